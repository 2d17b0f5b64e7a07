"""Every way of giving a command: touch, keys and gestures."""

from functools import partial
from urllib.parse import urlencode

import pytest

from crobarium.app.session import Session
from crobarium.world.controls import Setting
from crobarium.world.sections import Page
from tests.browser.using import CLIPBOARD, settle, told, turn_to, unfold
from tests.samples import FXHASH, HASH
from tools.hosting import DESK, PHONE
from tools.setup import ROOT

WORLDS = {
    "wild": {"world": "wild", "rules": "composed"},
    "free": {"world": "wild", "rules": "free"},
    "seabed": {"world": "seabed"},
}
SMALL = {"cells": 24, "picture_size": 64, "video_seconds": 1}
QUICK = f"?hash={HASH}&paused=1&{urlencode(SMALL)}"
STEADY = SMALL | {"aspect": "16:9", "video_loop": 0, "wall": 0}
"""What each command starts from, whatever the last one did. It keeps videos short, and the menu open."""
OPENERS = {"open", "random", "reset", "recall", "fill", "hand_on", "hand_on_last", "hand_on_random"}
"""The commands that change settings other than their own."""
DIALS = {"mutation", "crowd", "energy", "brood", "maturity", "aggression", "open_text", "wallpaper", "growth"}
DIALS |= {"selection", "series", "words", "grain", "plot", "plates", "pens", "inks", "stock", "pen_width"}
"""The only commands with no key."""
TYPED = {"words": "Ada", "line": "#204060"}
BROWSER_SPY = """
    window.did = [];
    navigator.canShare = () => true;
    navigator.share = async () => did.push("share");
    navigator.clipboard.writeText = async () => did.push("copy");
    navigator.clipboard.write = async () => did.push("write");
    navigator.clipboard.readText = async () => "no brain";
    Element.prototype.requestFullscreen = async () => did.push("fullscreen");
    HTMLAnchorElement.prototype.click = function () { did.push(this.download.split(".").pop()); };
    HTMLInputElement.prototype.click = function () { did.push("file"); this.oncancel(); };
"""
PROOFED = " && (document.querySelector('dialog[open] img') || toast.textContent.includes('Only a seabed'))"
SIGNS = {
    "share": "did.includes('share')",
    "wallpaper": "did.includes('share')",
    "copy_link": "did.includes('copy')",
    "copy_brain": "did.includes('write')",
    "fullscreen": "did.includes('fullscreen')",
    "png": "did.includes('png')",
    "svg": "did.includes('svg')",
    "video": "did.includes('mp4') || did.includes('webm')",
    "save": "did.includes('crobarium')",
    "qr": "document.querySelector('dialog[open] img')?.naturalWidth",
    "keep": "toast.textContent.includes('Kept')",
    "recall": "requests.some(request => request[1] === 'load')",
    "random": "requests.some(request => request[1] === 'deal')",
    "plot": "requests.some(request => request[1] === 'plot')" + PROOFED,
    "plates": "requests.some(request => request[1] === 'plates')" + PROOFED,
    "fill": "requests.some(request => request[1] === 'aspect')",
    "hand_on_last": "requests.some(request => request[1] === 'hand_on')",
    "hand_on_random": "requests.some(request => request[1] === 'hand_on')",
}


def commands_of(session):
    return [command for command in session.instance.controls.values() if command.page and command.name != "picture"]


def reach_every_command(page, world, give, but=()):
    settings = unsettled = WORLDS[world] | STEADY
    for command in commands_of(Session(HASH, WORLDS[world].items())):
        if command.name in but:
            continue
        for setting in unsettled.items():
            page.evaluate("setting => crobarium.set(...setting)", list(setting))
        page.evaluate("crobarium.step(0).then(() => { requests.length = did.length = 0 })")
        give(command)
        asked = (
            "did.includes('file')"
            if getattr(command, "takes", "") == "file"
            else f"requests.some(r => r[1] === '{command.name}')"
        )
        page.wait_for_function(SIGNS.get(command.name, asked))
        page.evaluate("crobarium.census().then(() => document.querySelector('dialog').close())")
        unsettled = settings if command.name in {*settings, *OPENERS} else {}


@pytest.mark.parametrize("world", WORLDS)
def test_every_command_by_touch(visit, world):
    page = visit(f"{QUICK}&{urlencode(WORLDS[world])}", BROWSER_SPY, **PHONE, **CLIPBOARD)

    def touch(command):
        turn_to(page, command.page)
        control = page.locator(f".page:visible :is(.control, .field, button)[data-name={command.name}]")
        if command.page is Page.YOURS and control.is_hidden():
            page.get_by_role("button", name=command.section.heading, exact=True).tap()
        unfold(control)
        if control.evaluate("control => control.matches('button')"):
            return control.tap()
        if getattr(command, "widget", "") in TYPED:
            control.locator("input").fill(TYPED[command.widget])
            return page.keyboard.press("Enter")
        if control.locator("input").count():
            control.locator("input").fill(FXHASH)
        return control.locator("button:not([aria-disabled=true])").last.tap()

    # The film is long, and has a test of its own.
    reach_every_command(page, world, touch, but={"growth"})


@pytest.mark.parametrize("world", WORLDS)
def test_every_command_by_keyboard(visit, world):
    # Cold, so that each command has to fetch the packs that it needs.
    page = visit(f"{QUICK}&{urlencode(WORLDS[world])}", BROWSER_SPY, cold=True, **DESK, **CLIPBOARD)

    def type_keys(command):
        page.evaluate("document.activeElement.blur()")
        for key in command.key.split():
            page.keyboard.press(key if key == "Space" else key.lower())
        if page.locator(f"[data-name={command.name}] input").count():
            page.wait_for_function("document.activeElement.matches('input')")
            page.keyboard.type(FXHASH + "\n")

    reach_every_command(page, world, type_keys, but=DIALS)


def test_typing_and_browser_shortcuts_are_left_alone(visit):
    page = visit(QUICK, **DESK)
    page.keyboard.press("h")
    page.wait_for_function("document.activeElement.matches('input')")
    page.keyboard.type("<b>ntd wbp</b>")
    page.evaluate(
        "document.activeElement.blur(); addEventListener('keydown', e => window.taken ||= e.defaultPrevented)"
    )
    for keys in ("Control+d", "Meta+t", "Alt+n", "F6"):
        page.keyboard.press(keys)
    settle(page)
    assert not page.evaluate("taken || requests.some(([method]) => method === 'press')")
    page.get_by_role("button", name="Open a hash").click()
    told(page, "“<b>ntd wbp</b>” is not a hash")
    assert page.get_by_label("Token hash").input_value() == "<b>ntd wbp</b>"
    page.keyboard.press("Escape")
    assert page.locator("#menu").is_hidden()


def test_gestures(visit):
    page = visit(f"?hash={HASH}&paused=1", **PHONE)
    touch = page.context.new_cdp_session(page)

    def stroke(*steps, rest=0):
        for index, fingers in enumerate(steps):
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
            touch.send(
                "Input.dispatchTouchEvent", {"type": "touchMove" if index else "touchStart", "touchPoints": points}
            )
        page.wait_for_timeout(rest)
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    stroke([(8, 300)], [(100, 300)], [(200, 300)])
    stroke([(180, 200)], [(180, 300)], [(185, 400)])
    settle(page)
    assert not page.evaluate("requests.some(([method]) => method === 'press')"), "those two are the browser's"
    for act, words in [
        (lambda: stroke([(280, 300)], [(200, 300)], [(100, 305)]), "Colours"),
        (lambda: stroke([(100, 300)], [(200, 300)], [(280, 305)]), "Night"),
        (lambda: stroke([(100, 300), (200, 300)]), "Calculated"),
        (lambda: stroke([(100, 300)], rest=1200), "New placement"),
    ]:
        act()
        told(page, words)
    page.evaluate("crobarium.step(60, { paint: false })")
    session = Session(HASH, [("seed", 1)])
    session.advance(60)
    look = session.world.look
    spot = next(p for p in look.sheet.place(look.traces.figures.path[:, 0]) if abs(p - 0.5 - 0.5j) < 0.4)
    page.touchscreen.tap(float(spot.real) * 360, 140 + float(spot.imag) * 360)
    page.get_by_role("heading", name="Crobe ").wait_for()
    assert "It " in page.inner_text("[data-name=report]")
    page.locator("#stage").dblclick()
    told(page, "Pause: off")


AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
LAYOUT_FAULTS = """() => [...document.querySelectorAll("button, input, textarea, .page")]
    .filter(element => element.checkVisibility() && !element.closest(".strip"))
    .filter(element => {
        const { width, height, left, right } = element.getBoundingClientRect();
        const sideways = !element.matches("input, #undo") && element.scrollWidth > element.clientWidth + 1;
        return width < 44 || height < 44 || left < NOTCH || right > innerWidth - NOTCH || sideways;
    })
    .map(element => element.outerHTML.slice(0, 120))"""


def check_screen(page, notch=0):
    assert page.evaluate(LAYOUT_FAULTS.replace("NOTCH", str(notch))) == []
    found = page.evaluate("axe.run()")["violations"]
    assert [(fault["id"], [node["html"] for node in fault["nodes"]]) for fault in found] == []


@pytest.mark.parametrize(("width", "height"), [(320, 568), (1280, 800)])
def test_the_seabeds_own_screens_fit_and_pass_axe(visit, width, height):
    page = visit(f"{QUICK}&world=seabed&tick=50", **{**PHONE, "viewport": {"width": width, "height": height}})
    page.add_script_tag(path=AXE)
    for name in ("Make it yours", "Draw", "Words", "Words", "Your own colours"):
        page.get_by_role("button", name=name, exact=True).tap()
        settle(page)
        check_screen(page)
    page.get_by_role("button", name="Breed a hand").tap()
    page.get_by_role("button", name="Use it").wait_for()
    check_screen(page)


@pytest.mark.parametrize(("width", "height", "notch", "dark"), [(320, 568, 0, False), (844, 390, 47, True)])
def test_every_page_fits_and_passes_axe(visit, width, height, notch, dark):
    page = visit(
        f"?hash={HASH}&paused=1&dark={dark}&brains=own", **{**PHONE, "viewport": {"width": width, "height": height}}
    )
    page.context.new_cdp_session(page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": {"left": notch, "right": notch}}
    )
    page.add_script_tag(path=AXE)

    check = partial(check_screen, page, notch)
    page.evaluate("crobarium.step(70, { paint: false }).then(() => crobarium.set('diagnostic', 'age'))")
    check()
    page.keyboard.press("i")
    page.locator(".uplot").first.wait_for()
    for name in ["More", *(name for name in Page if name is not Page.BREED), Page.CLOSER]:
        turn_to(page, name)
        settle(page)
        check()
    picture, menu = page.locator("#stage canvas").bounding_box(), page.locator("#menu").bounding_box()
    assert picture["width"] > 200
    assert picture["y"] + picture["height"] <= menu["y"] + 1 or picture["x"] + picture["width"] <= menu["x"] + 1
    page.keyboard.press("q")
    page.get_by_alt_text("QR code").wait_for()
    check()


@pytest.mark.parametrize("world", WORLDS)
def test_no_two_commands_share_a_key_and_every_setting_steps_within_its_range(world):
    session = Session(HASH, WORLDS[world].items())
    commands = commands_of(session)
    keys = [command.key for command in commands if command.name not in DIALS]
    assert all(keys)
    assert len(set(keys)) == len(keys)
    assert not {key.split()[0] for key in keys if " " in key} & set(keys)
    for setting in (command for command in commands if isinstance(command, Setting)):
        for by in (1, -1):
            stepped = setting.stepped(session.values[setting.name], by)
            assert setting.parse(stepped) == stepped
        if setting.widget not in TYPED:
            assert setting.stepped(session.values[setting.name], 1) != session.values[setting.name]
