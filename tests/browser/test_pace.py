"""Time: frame rates, hidden tabs, reduced motion and the wall."""

import pytest

from crobarium.app.session import Session
from tests.browser.using import settle, told, turn_to
from tests.samples import HASH
from tools.hosting import DESK

SCREEN = """
    let waiting = [], now = 0;
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.showFrames = async (count, rate) => {
        const before = (await crobarium.census()).tick;
        for (let frame = 0; frame < count; frame++) {
            now += 1000 / rate;
            for (const callback of waiting.splice(0)) callback(now);
            await crobarium.census();
        }
        return (await crobarium.census()).tick - before;
    };
"""


def test_the_pace_is_the_same_on_any_screen_and_does_not_race_after_a_rest(visit):
    page = visit(f"?hash={HASH}&cells=24", SCREEN, viewport={"width": 200, "height": 200})
    for rate in (60, 165):
        assert page.evaluate(f"showFrames({2 * rate}, {rate})") == pytest.approx(60, abs=1)
    assert page.evaluate("showFrames(1, 1 / 3600)") == 1, "an hour with no frames is not made up for"
    assert page.evaluate("showFrames(60, 60)") <= 32


def test_reduced_motion_opens_still_on_the_preview_frame(visit):
    page = visit(f"?hash={HASH}", reduced_motion="reduce")
    assert page.get_attribute("html", "data-state") == "paused"
    assert settle(page)["tick"] == Session(HASH).mint.preview_tick
    page.get_by_role("button", name="Play").click()
    page.wait_for_selector("html[data-state=running]", state="attached")


def test_menus_answer_while_the_engine_is_busy_and_resizing_keeps_the_picture(visit):
    page = visit(f"?hash={HASH}&paused=1", **DESK)
    page.evaluate("crobarium.step(80, { paint: false })")
    pixels = "document.querySelector('#stage canvas').toDataURL()"
    before = page.evaluate(pixels)
    for width, height in ((400, 900), tuple(DESK["viewport"].values())):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(f"document.querySelector('#stage canvas').width === {min(width, height)}")
    assert page.evaluate(pixels) == before
    page.evaluate("void crobarium.step(1e9, { paint: false })")
    turn_to(page, "Settings")
    assert page.get_by_role("group", name="Speed").is_visible()


def test_wall_mode_holds_a_wake_lock_and_hides_the_controls(visit):
    spy = "navigator.wakeLock.request = async () => { window.awake = true; return { release() { awake = false } } }"
    page = visit(f"?hash={HASH}&cells=24&wall=1&sells=<i>1&speed=999", spy, **DESK)
    told(page, "no setting called “sells”")
    told(page, "speed takes a whole number from 1 to 240")
    page.wait_for_function("awake && getComputedStyle(verbs).opacity === '0'")
    assert page.evaluate("getComputedStyle(stage).cursor") == "none"
    page.mouse.move(50, 50)
    page.wait_for_function("getComputedStyle(verbs).opacity === '1'")
    page.keyboard.press("l")
    page.wait_for_function("!awake")
