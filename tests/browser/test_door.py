"""The front door: arriving, Another, Share and the Gallery."""

import io
from urllib.parse import parse_qs, urlsplit

import pytest
from PIL import Image

from tests.browser.test_exports import VIDEO_FACTS
from tests.browser.using import downloaded, framed, press, settle, told, turn_to
from tests.samples import HASH
from tools.hosting import PHONE

SEABED = f"?hash={HASH}&world=seabed&cells=24"
SHARE_SHEET = """navigator.canShare = () => true;
navigator.share = async ({ files, text }) => {
    window.sent = { text, bytes: [...new Uint8Array(await files[0].arrayBuffer())] };
};"""

WRITES_DONE = """() => new Promise((done) => {
    indexedDB.open("keyval-store").onsuccess = ({ target }) => {
        target.result.transaction("keyval").objectStore("keyval").count().onsuccess = () => done();
    };
})"""
"""A reading waits for the writes that were begun before it."""


def query_of(page):
    return {name: values[0] for name, values in parse_qs(urlsplit(page.url).query).items()}


def test_the_bare_address_fills_the_screen_and_a_return_finds_the_last_picture(visit, site):
    page = visit("", **PHONE)
    first = query_of(page)
    assert (first["world"], first["aspect"]) == ("seabed", "9:16")
    assert page.locator("#stage canvas").bounding_box() == pytest.approx({"x": 0, "y": 0, **PHONE["viewport"]}, abs=0.1)
    press(page, "Make it yours", "The hand coil")
    page.locator("#done").tap()
    page.get_by_role("button", name="Another").tap()
    page.wait_for_url(lambda url: first["hash"] not in url)
    assert ({**query_of(page), "hash": first["hash"]}, page.url.endswith("#brain=coil")) == (first, True)
    press(page, "Make it yours", "Iron Rain")
    made = query_of(page)["hash"]
    page.wait_for_url("**palette=Iron+Rain*")
    page.evaluate(WRITES_DONE)
    page.goto(site)
    page.get_by_role("button", name="Your last picture").tap()
    page.wait_for_url(f"**{made}*palette=Iron+Rain*")
    turn_to(page, "Worlds")
    page.get_by_role("button", name="The wild").tap()
    page.wait_for_url("**rules=free*series=2*aspect=9%3A16*")


def test_share_sends_the_picture_with_its_link_and_a_wallpaper_of_the_screens_size(visit):
    page = visit(f"{SEABED}&paused=1&tick=200", SHARE_SHEET, **PHONE)

    def sent(label):
        page.evaluate("window.sent = null")
        press(page, "Share", label)
        page.wait_for_function("window.sent || document.querySelector('dialog[open] button + button')")
        if not page.evaluate("!!window.sent"):
            page.get_by_role("button", name="Send it").tap()
        shared = page.wait_for_function("window.sent").json_value()
        return Image.open(io.BytesIO(bytes(shared["bytes"]))).size, shared["text"]

    size, link = sent("Send the picture")
    assert (size, link.endswith("cells=24&tick=200")) == ((2048, 2048), True)
    assert sent("Wallpaper") == ((360, 640), None)


def test_the_film_of_it_growing_lasts_ten_seconds_and_fits_a_chat(visit):
    page = visit(f"{SEABED}&paused=1&aspect=1:3")
    film = downloaded(page, "Share", "A film of it growing")
    assert page.evaluate(VIDEO_FACTS, list(film))[0] == pytest.approx(10, abs=0.1)
    assert len(film) < 10_000_000


def test_the_gallery_keeps_worlds_and_makes_a_picture_of_any_text(visit):
    page = visit(f"{SEABED}&paused=1&tick=30", **PHONE)
    kept = settle(page)
    press(page, "Share", "Keep in the Gallery")
    told(page, "Kept")
    turn_to(page, "Gallery")
    page.get_by_label("Your name, or any text").fill("Ada")
    page.keyboard.press("Enter")
    told(page, "The picture of “Ada”")
    page.get_by_role("button", name="Remove the world kept").tap()
    page.locator("#toast").get_by_role("button", name="Undo").tap()
    page.get_by_role("button", name="Open the world kept").tap(position={"x": 20, "y": 20})
    told(page, "Loaded")
    assert settle(page) == kept


def test_a_search_leads_to_a_folded_control(visit):
    page = visit(f"{SEABED}&paused=1", **PHONE)
    turn_to(page, "More")
    page.get_by_label("Find a control").fill("bleed")
    page.locator(".page:visible").get_by_role("button", name="Bleed").tap()
    page.locator(".control[data-name=bleed]").wait_for()


def test_in_a_frame_the_controls_wait_for_a_touch(visit, host):
    frame = framed(visit, host, f"{SEABED}&paused=1")
    opacity = "getComputedStyle(verbs).opacity === '{}'"
    frame.wait_for_function(opacity.format(0))
    frame.locator("#stage").click()
    frame.wait_for_function(opacity.format(1))
