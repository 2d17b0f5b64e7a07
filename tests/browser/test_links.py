"""Links, from one browser to another."""

import random

import pytest

from crobarium.app.session import Session
from tests.browser.using import CLIPBOARD, press, settle, told, turn_to
from tests.samples import HASH
from tools.hosting import DESK, PHONE

KEYS = {
    "wild": ["n", "x", "x", "k e", "k k", "k b", "k s", "d", "a", "k z"],
    "meadow": ["n", "k e", "k k", "k b", "d", "k z"],
    "trials": ["n", "x", "w", "k e", "b", "paint", "paint", "paint", "k z"],
}


def play(page, world, luck, ticks):
    for keys in luck.choices(KEYS[world], k=8):
        if keys == "paint":
            page.evaluate("brush => crobarium.set('brush', brush)", luck.choice(["zone", "barrier", "radiation"]))
            page.mouse.click(luck.randrange(300, 800), luck.randrange(100, 600))
        else:
            for key in keys.split():
                page.keyboard.press(key)
        page.evaluate("ticks => crobarium.step(ticks, { paint: false })", luck.choice(ticks))


def copied_link(page):
    page.bring_to_front()
    page.keyboard.press("9")
    told(page, "Copied the link")
    return page.evaluate("navigator.clipboard.readText()"), page.inner_text("#message")


@pytest.mark.parametrize("world", KEYS)
def test_after_random_commands_a_second_browser_gets_the_same_digest(visit, world):
    luck = random.Random(world)
    page = visit(f"?hash={HASH}&world={world}&cells=30&paused=1", **DESK, **CLIPBOARD)
    play(page, world, luck, [0])
    census = page.evaluate("crobarium.step(40, { paint: false })")
    link, message = copied_link(page)
    assert message == "Copied the link"
    friend = visit(link + "&paused=1")
    assert settle(friend) == census

    play(page, world, luck, [0, 5, 20])
    link, message = copied_link(page)
    friend.goto("about:blank")
    friend.goto(link + "&paused=1")
    assert settle(friend) == settle(page) or "will differ" in message


def test_a_far_tick_shows_progress_and_can_be_stopped(browser, site):
    with browser.new_page() as page:
        page.goto(f"{site}?hash={HASH}&cells=24&paused=1&tick=99999999")
        page.get_by_text("Running 99,999,999 ticks").wait_for(timeout=60_000)
        page.get_by_role("button", name="Start from here").click()
        told(page, "Stopped at tick")
        assert "tick" not in page.url


def test_a_cut_off_hash_can_be_corrected_in_a_box(visit):
    page = visit(f"?hash={HASH[:40]}&cells=24&paused=1", **PHONE)
    box = page.get_by_label("The hash")
    assert box.input_value() == HASH[:40]
    box.fill(HASH[:-1])
    box.press("Enter")
    page.get_by_text("it has 63 hex digits").wait_for()
    box.fill(f"“{HASH}”.")
    page.get_by_role("button", name="Open", exact=True).click()
    page.wait_for_selector("html[data-state=paused]", state="attached")
    assert settle(page) == Session(HASH, [("cells", 24)]).census()


def test_on_a_phone_traits_are_explained_and_the_picture_keeps_its_ways_back(visit):
    page = visit(f"?hash={HASH}&paused=1", **PHONE, forced_colors="active")
    turn_to(page, "About")
    page.get_by_text("Its traits", exact=True).tap()
    page.get_by_text("Placement", exact=True).tap()
    assert len(page.inner_text(".trait[open] p")) > 10
    backgrounds = "all => new Set(all.map(one => getComputedStyle(one).background)).size"
    assert page.locator("[data-name=paused] .knob, [data-name=wall] .knob").evaluate_all(backgrounds) == 2
    press(page, "Look closer", "Follow a creature")
    page.evaluate("crobarium.set('diagnostic', 'family')")
    page.get_by_role("button", name="Done", exact=True).tap()
    assert page.locator("#legend li").count() == 3
    legend, back = page.locator("#legend").bounding_box(), page.locator("#leave").bounding_box()
    assert legend["y"] + legend["height"] <= back["y"]
    page.get_by_role("button", name="Back to the artwork").tap()
    page.locator("#legend").wait_for(state="hidden")
    page.locator("#corner").get_by_role("button", name="Stop following").tap()
    told(page, "Not following")
