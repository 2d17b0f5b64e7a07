"""Make it yours: words, a finger and a photo, as a visitor gives them."""

import io

import numpy as np
import pytest
from PIL import ExifTags, Image

import crobarium
from tests.browser.using import press, settle, told, turn_to
from tests.samples import HASH
from tools.hosting import PHONE

SEABED = f"?hash={HASH}&world=seabed&cells=24&aspect=9:16"
RED, BLUE = (200, 40, 40), (40, 60, 200)
LOADING = "([bytes, type]) => crobarium.loadPicture(new File([new Uint8Array(bytes)], 'mine', { type }))"
DROPPING = """([event, bytes]) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "mine.png", { type: "image/png" }));
    dispatchEvent(event === "drop" ? new DragEvent(event, { dataTransfer: data })
        : new ClipboardEvent(event, { clipboardData: data }));
}"""

TWO_QUICK_STROKES = """() => {
    const canvas = document.querySelector("#stage canvas");
    for (const clientY of [200, 400])
        for (const [type, clientX] of [["pointerdown", 60], ["pointermove", 300], ["pointerup", 300]])
            canvas.dispatchEvent(new PointerEvent(type, { clientX, clientY, buttons: 1, isPrimary: true }));
}"""


def red_over_blue():
    image = Image.new("RGB", (90, 160), BLUE)
    image.paste(RED, (0, 0, 90, 80))
    return image


def saved(image, kind="PNG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def colours_shown(page):
    """Of the picture's upper part and its lower part, when it is grown."""
    page.evaluate("crobarium.step(500, { paint: false })")
    bare = "#top, #foot, #menu, #toast { opacity: 0 !important }"
    shot = Image.open(io.BytesIO(page.locator("#stage canvas").screenshot(style=bare)))
    return np.asarray(shot.convert("RGB").resize((1, 4), Image.Resampling.BOX), int)[[0, 3], 0]


def test_strokes_that_wait_for_a_busy_engine_stay_apart(visit):
    page = visit(f"{SEABED}&paused=1&brush=fine", **PHONE)
    page.evaluate(TWO_QUICK_STROKES)
    page.get_by_role("button", name="Undo: A stroke").wait_for()
    page.wait_for_function("requests.filter(([method, , , ends]) => method === 'draw' && ends).length === 2")
    pieces = page.evaluate("requests.filter(([method]) => method === 'draw')")
    assert [(len({y for _, y in points}), begins) for _, points, begins, _ in pieces] == [(1, 1), (1, 0), (1, 1)]


def test_words_and_a_stroke_go_along_to_another_picture_and_into_its_link(visit):
    page = visit(f"{SEABED}&paused=1", **PHONE)
    press(page, "Make it yours", "Words")
    page.keyboard.type("Zoë 猫\n")
    told(page, "can't write “猫”")
    page.get_by_label("Your words").fill("Zoë")
    page.get_by_role("button", name="Write").tap()
    page.wait_for_selector("html[data-state=running]")
    press(page, "Make it yours", "Draw")
    page.wait_for_selector("html[data-brushing]")
    page.mouse.move(60, 200)
    page.mouse.down()
    page.mouse.move(300, 260, steps=8)
    page.mouse.up()
    page.locator("#done").tap()
    page.get_by_role("button", name="Another").tap()
    page.wait_for_url(lambda url: HASH not in url)
    census = page.evaluate("crobarium.step(40)")
    link = page.evaluate("crobarium.link()")
    assert "words=Zo%C3%AB" in link
    assert "#painting=" in link
    assert crobarium.open(link).census()["digest"] == census["digest"]
    page.get_by_role("button", name="Clear my words and drawing").tap()
    page.wait_for_url(lambda url: "words" not in url and "painting" not in url)


def test_a_chosen_photo_is_turned_upright_and_can_be_cropped_and_stays_on_the_device(visit):
    page = visit(SEABED, **PHONE)
    methods = set()
    page.on("request", lambda request: methods.add(request.method))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    sideways = saved(red_over_blue().transpose(Image.Transpose.ROTATE_90), "JPEG", exif=exif)
    with page.expect_file_chooser() as chooser:
        press(page, "Make it yours", "Photo")
    chooser.value.set_files({"name": "me.jpg", "mimeType": "image/jpeg", "buffer": sideways})
    told(page, "Drawing your photo")
    assert abs(colours_shown(page) - [RED, BLUE]).max() < 60
    assert (page.evaluate("crobarium.link()"), methods <= {"GET"}) == ("", True)

    page.get_by_role("button", name="Crop").tap()
    page.get_by_label("Zoom").fill("4")
    for _ in range(10):
        page.get_by_label("The part to draw").press("ArrowDown")
    page.get_by_role("button", name="Draw this part").tap()
    told(page, "Crop")
    assert abs(colours_shown(page) - BLUE).max() < 60


@pytest.mark.parametrize("event", ["paste", "drop"])
def test_a_photo_is_pasted_or_dropped_on_any_world(visit, event):
    page = visit(f"?hash={HASH}&paused=1")
    page.evaluate(DROPPING, [event, list(saved(red_over_blue()))])
    told(page, "Drawing your photo")
    turn_to(page, "Make it yours")
    assert page.get_by_role("button", name="own", exact=True).get_attribute("aria-pressed") == "true"


def test_what_is_no_photo_is_refused_by_its_cause_and_the_world_goes_on(visit):
    page = visit(f"{SEABED}&paused=1&tick=9")
    before = settle(page)
    whole = saved(Image.effect_noise((400, 400), 60), "JPEG")
    for data, kind, cause in [
        (b"%PDF-1.7", "application/pdf", "not a JPEG, PNG, WebP or HEIC"),
        (b"", "image/png", "damaged"),
        (whole[: len(whole) // 2], "image/jpeg", "damaged"),
        (b"\0\0\0\x18ftypheic", "image/heic", "can't read HEIC"),
        (saved(Image.new("1", (9000, 9000))), "image/png", "81 megapixels"),
        (saved(Image.new("RGBA", (40, 40))), "image/png", "wholly transparent"),
    ]:
        with pytest.raises(Exception, match=cause):
            page.evaluate(LOADING, [list(data), kind])
    assert settle(page) == before
