"""Nothing is sent cut short, and no message claims what didn't happen."""

import numpy as np

from crobarium.brain.network import Network
from crobarium.brain.text import read_brain, write_brain
from tests.browser.using import CLIPBOARD, press, settle, told
from tests.samples import HASH

SMALL = f"?hash={HASH}&cells=24"
LOCK = """window.asked = 0; window.tapped = false;
addEventListener("pointerdown", () => { tapped = true; }, true);
navigator.wakeLock.request = async () => {
    asked++;
    if (!tapped) throw new DOMException("No tap yet", "NotAllowedError");
    return (window.held = { released: false, release() { this.released = true; } });
};"""


def test_a_long_link_is_owned_up_to_first_and_the_file_is_offered(visit):
    page = visit(f"{SMALL}&brains=own&paused=1", **CLIPBOARD)
    page.evaluate("navigator.clipboard.writeText('')")
    shape = read_brain(page.evaluate("crobarium.brain()")).shape
    noise = Network(shape, np.random.default_rng(1).integers(-2000, 2000, shape.weight_count).astype(np.int16))
    page.evaluate("text => crobarium.loadBrain(text)", write_brain(noise))
    press(page, "Share", "Copy the link")
    page.get_by_text("some chats cut a link").wait_for()
    assert page.evaluate("navigator.clipboard.readText()") == ""
    with page.expect_download() as download:
        page.get_by_role("button", name="Save it as a file").click()
    assert download.value.suggested_filename.endswith(".crobarium")
    told(page, "Downloading")


def test_a_link_pasted_into_the_bad_hash_screen_opens_whole(visit):
    page = visit("?hash=0x12", cold=True)
    page.get_by_label("The hash").fill(f"https://example.org/{SMALL}&world=seabed&paused=1&tick=7#brain=coil")
    page.get_by_role("button", name="Open", exact=True).click()
    page.wait_for_selector("html[data-state=paused]", state="attached")
    assert (settle(page)["tick"], "world=seabed" in page.url, page.url.endswith("#brain=coil")) == (7, True, True)


def test_a_browser_in_an_app_gets_the_picture_to_save_by_hand(visit):
    script = "Object.defineProperty(navigator, 'userAgent', { value: 'Mozilla/5.0 (iPhone) Instagram 300' })"
    page = visit(f"{SMALL}&paused=1&picture_size=64", script)
    press(page, "Share", "Save a picture")
    assert "may drop downloads" in page.locator("dialog[open]:has(img)").inner_text()


def test_a_knock_on_a_sleeping_wall_takes_the_wake_lock_and_leaves_it_running(visit):
    page = visit(f"{SMALL}&wall=1", LOCK)
    page.wait_for_selector("html[data-idle]", state="attached")
    page.evaluate("""() => { for (const type of ["down", "up", "down", "up"]) {
        const at = { bubbles: true, isPrimary: true, clientX: 200, clientY: 200 };
        document.querySelector("#stage").dispatchEvent(new PointerEvent(`pointer${type}`, at));
    } }""")
    page.wait_for_function("window.held?.released === false")
    settle(page)
    assert page.evaluate("document.documentElement.dataset.state") == "running"
