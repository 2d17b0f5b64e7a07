"""What real browsers and slow devices do to the page."""

import json

from tests.browser.using import downloaded, press, settle, told, turn_to, upload
from tests.samples import HASH
from tools.hosting import PHONE
from tools.studio import system_browser

PAUSED = f"?hash={HASH}&paused=1&cells=24"
CANVAS = "document.querySelector('#stage canvas')"


def test_a_paused_mint_is_painted_again_after_the_gpu_restarts(visit):
    page = visit(PAUSED + "&world=seabed&tick=100")
    before = page.evaluate(f"{CANVAS}.toDataURL()")
    page.evaluate(f"{CANVAS}.getContext('2d').reset(), {CANVAS}.dispatchEvent(new Event('contextrestored'))")
    page.wait_for_function(f"(before) => {CANVAS}.toDataURL() === before", arg=before)


def test_a_slow_screen_gets_fewer_pixels_until_it_is_paused_or_recovers(visit):
    screen = """
        let waiting = [], now = 0;
        window.requestAnimationFrame = (callback) => waiting.push(callback);
        window.widthAfter = async (seconds, rate) => {
            for (let frame = 0; frame < seconds * rate; frame++) {
                now += 1000 / rate;
                for (const callback of waiting.splice(0)) callback(now);
                if (frame % 5 === 0) await crobarium.census();
            }
            await crobarium.census();
            return document.querySelector("#stage canvas").width;
        };
    """
    page = visit(f"?hash={HASH}&cells=20", screen, device_scale_factor=3, **PHONE)
    assert page.evaluate("widthAfter(2, 30)") == 1080
    assert page.evaluate("widthAfter(5, 15)") == 390
    assert page.evaluate("widthAfter(6, 60)") == 540
    assert page.evaluate("crobarium.set('paused', true).then(() => widthAfter(1, 15))") == 1080


def test_it_can_be_installed_and_the_app_opens_its_own_mint(browser, site, tmp_path):
    # Chromium installs nothing from a private window, which is what every other test has.
    with browser.browser_type.launch_persistent_context(tmp_path, executable_path=system_browser()) as context:
        page = context.new_page()
        page.goto(site + PAUSED)
        page.evaluate("crobarium.set('world', 'trials')")
        chromium = context.new_cdp_session(page)
        assert chromium.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        assert chromium.send("Page.getAppManifest")["manifest"]["startUrl"] == page.url
        assert f"hash={HASH}&world=trials" in page.url


def test_a_file_input_is_in_the_document_while_its_picker_is_open(visit):
    page = visit(PAUSED)
    with page.expect_file_chooser() as chooser:
        press(page, "Brains", "Open a brain")
    assert chooser.value.element.evaluate("(input) => input.isConnected")
    chooser.value.set_files({"name": "brain", "mimeType": "text/plain", "buffer": b"Only some words."})
    told(page, "holds no brain")
    assert page.locator("input[type=file]").count() == 0


def test_the_clipboard_is_asked_for_within_the_tap_and_a_late_link_gets_a_tap_of_its_own(visit):
    spy = """
        window.asked = [];
        navigator.clipboard.write = async ([item]) => {
            asked.push(window.event?.type, await (await item.getType("text/plain")).text());
        };
        navigator.share = async () => asked.push(`shared in a ${window.event?.type}`);
        Object.defineProperty(navigator, "userActivation", { value: { isActive: false } });
    """
    page = visit(PAUSED + "&world=seabed", spy)
    press(page, "Brains", "Copy")
    told(page, "Copied the brain")
    press(page, "Share", "Send this hand")
    page.get_by_role("dialog").get_by_role("button", name="Send the hand's link").click()
    assert page.evaluate("asked") == ["click", page.evaluate("crobarium.brain()"), "shared in a click"]


def test_the_shelf_asks_to_be_kept_and_goes_to_another_browser_as_one_file(visit):
    page = visit(PAUSED, "navigator.storage.persist = async () => { window.persisted = true }")
    turn_to(page, "Brains")
    assert page.evaluate("window.persisted") is None
    page.get_by_label("A name for it").fill("Émile 🦠")
    page.keyboard.press("Enter")
    page.wait_for_function("window.persisted")
    file = downloaded(page, "Brains", "Download the shelf")
    assert [entry["name"] for entry in json.loads(file)["brains"]] == ["Émile 🦠"]

    other = visit(PAUSED)
    upload(other, "Brains", "Open a shelf", file)
    told(other, "Added 1 brain")
    settle(other)
    other.reload()
    turn_to(other, "Brains")
    other.get_by_text("Émile 🦠").wait_for()


def test_charts_are_drawn_where_the_system_has_no_language(visit):
    page = visit(PAUSED + "&tick=80", "Object.defineProperty(navigator, 'language', { value: 'C' })")
    turn_to(page, "Look closer")
    page.locator(".uplot").first.wait_for()
