"""Taking it away: pictures, video, links and saves, with and without the browser's leave."""

import io
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from crobarium.app.session import Session
from tests.browser.using import CLIPBOARD, downloaded, framed, press, settle, told, upload
from tests.samples import HASH
from tools.hosting import DESK

SHARE = "Share"
VIDEO_FACTS = """async (bytes) => {
    const src = URL.createObjectURL(new Blob([Uint8Array.from(bytes)]));
    const video = Object.assign(document.createElement("video"), { src });
    await new Promise((resolve, reject) => Object.assign(video, { onloadedmetadata: resolve, onerror: reject }));
    return [video.duration, video.videoWidth, video.videoHeight];
}"""


def small(png):
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB").resize((160, 90), Image.BOX), float)


def test_exports_match_the_screen_and_leave_the_world_alone(visit):
    page = visit(f"?hash={HASH}&paused=1&aspect=16:9&picture_size=4500&video_seconds=1", **DESK)
    census = page.evaluate("crobarium.step(60, { paint: false })")
    png = downloaded(page, SHARE, "Save a picture")
    assert Image.open(io.BytesIO(png)).size == (4500, 2531)
    page.add_style_tag(content="#toast, #top, #foot { display: none }")
    assert np.abs(small(png) - small(page.locator("#stage canvas").screenshot())).mean() < 4
    assert ElementTree.fromstring(downloaded(page, SHARE, "Save as SVG")).get("width") == "4500"
    video = downloaded(page, SHARE, "Save a video")
    assert page.evaluate(VIDEO_FACTS, list(video)) == [pytest.approx(1, abs=0.04), 1080, 608]

    page.evaluate("crobarium.set('picture_size', 16384)")
    page.on("download", lambda _: pytest.fail("a cancelled export was delivered"))
    press(page, SHARE, "Save a picture")
    page.wait_for_function("document.querySelector('dialog progress').value > 0")
    page.get_by_role("button", name="Cancel").click()
    assert settle(page) == census


def test_a_link_carries_the_settings(visit):
    page = visit(f"?hash={HASH}&paused=1&utm_source=chat", **DESK, **CLIPBOARD)
    page.evaluate("crobarium.set('sections', 4), crobarium.set('cells', 33), crobarium.set('calculated', true)")
    census = page.evaluate("crobarium.step(20)")
    press(page, SHARE, "Copy the link")
    told(page, "Copied the link")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == page.url.replace("&paused=1", "&tick=20")
    assert "calculated=1" in link
    assert settle(visit(link + "&paused=1")) == census


def test_saves_travel_between_the_page_and_cpython(visit):
    page = visit(f"?hash={HASH}&paused=1&cells=40", **DESK)
    page.evaluate("crobarium.step(50, { paint: false })")
    save = downloaded(page, SHARE, "Save the world")
    press(page, SHARE, "Keep in the Gallery")
    told(page, "Kept")
    census = page.evaluate("crobarium.step(30, { paint: false })")
    session = Session.load(save)
    session.advance(30)
    assert session.census() == census

    for data, cause in ((save[:-40], "cut short"), (b"", "not a Crobarium save")):
        upload(page, SHARE, "Load a world", data)
        told(page, cause)
    assert settle(page) == census
    upload(page, SHARE, "Load a world", Session(HASH).save())
    told(page, "Loaded, at tick 0")
    press(page, SHARE, "Go back to the kept world")
    told(page, "Loaded, at tick 50")
    assert page.evaluate("crobarium.step(30, { paint: false })") == census


def test_bad_or_full_storage_never_stops_a_start(visit):
    page = visit(f"?hash={HASH}&paused=1&cells=24", **DESK)
    press(page, SHARE, "Keep in the Gallery")
    told(page, "Kept")
    page.evaluate("""() => new Promise(done => {
        indexedDB.open("keyval-store").onsuccess = ({ target }) => {
            const store = target.result.transaction("keyval", "readwrite").objectStore("keyval");
            store.clear();
            store.put({ not: "a save" }, "world");
            store.put("Crobe1x junk", "brain junk");
            store.put(7, 7).onsuccess = done;
        };
    })""")
    page.add_init_script("IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }")
    page.reload()
    assert settle(page)["tick"] == 0
    press(page, SHARE, "Go back to the kept world")
    told(page, "not a Crobarium save")
    press(page, SHARE, "Keep in the Gallery")
    assert Session.load(page.get_by_label("Text to copy").input_value().encode()).census() == settle(page)


def test_a_sandboxed_frame_runs_and_offers_everything_by_hand(visit, host):
    frame = framed(visit, host, f"?hash={HASH}&paused=1&cells=30&picture_size=200")
    session = Session(HASH, [("cells", 30)])
    session.advance(20)
    assert frame.evaluate("crobarium.step(20)") == session.census()

    def offered(label, words):
        press(frame, SHARE, label)
        frame.locator("dialog", has_text=words).wait_for()
        value = frame.locator("dialog :is(textarea, img)").evaluate(
            "e => e.value ?? e.decode().then(() => e.naturalWidth)"
        )
        frame.get_by_role("button", name="Close", exact=True).click()
        return value

    assert offered("Copy the link", "clipboard is denied").endswith(f"?hash={HASH}&cells=30&tick=20")
    assert offered("Save a picture", "Downloads may be denied") == 200
    assert offered("Save as SVG", "Downloads may be denied").startswith("<svg")
    assert offered("QR code", "Scan") > 0
    for label in ("Save the world", "Keep in the Gallery"):
        assert Session.load(offered(label, "denied").encode()).census() == session.census()
    press(frame, SHARE, "Go back to the kept world")
    told(frame, "storage is denied")
    press(frame, "Settings", "Full screen")
    told(frame, "Full screen is denied")


@pytest.mark.parametrize(("label", "start"), [("Make a plot", b"<svg"), ("Make plates", b"%PDF")])
def test_a_plot_and_plates_are_seen_before_they_are_saved(visit, label, start):
    page = visit(f"?hash={HASH}&world=seabed&cells=30&paused=1&tick=150")
    press(page, "Share", label)
    page.wait_for_function("document.querySelector('dialog[open] img')?.naturalWidth > 0")
    assert ("metres of line" in page.locator("dialog").inner_text()) == (start == b"<svg")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save it").click()
    assert download.value.path().read_bytes().startswith(start)
