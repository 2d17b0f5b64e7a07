"""Exploring, printing from the page, and an edition's own site."""

import io
import json
import subprocess

import numpy as np
import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect

from crobarium.mint.project import NO_PROJECT
from crobarium.spec.schema import read_schema
from tests.browser.using import STORING, downloaded, press, settle, told, turn_to
from tests.golden.test_golden import STORED
from tests.samples import HASH, ODD_PROJECT, ODD_TEXT, hashes
from tools.hosting import DESK, PHONE
from tools.setup import in_venv

SHARE = "Share"
TOKENS = hashes(3)


def choose(page, feature, mode, value):
    page.get_by_label("Feature", exact=True).select_option(feature)
    page.get_by_role("button", name=mode, exact=True).tap()
    page.get_by_role("group", name=feature, exact=True).get_by_role("button", name=value).tap()


def test_a_phone_filters_locks_stars_and_opens_and_its_favourites_last(visit):
    page = visit(f"?hash={HASH}&paused=1", **PHONE)
    turn_to(page, "Gallery")
    choose(page, "Hour", "Filter", "day")
    choose(page, "Preset", "Lock", "koi")
    page.wait_for_url("**lock=Preset*")
    tile = page.locator(".tiles li:has(img)").first
    token = tile.get_attribute("data-hash")
    assert read_schema(token, NO_PROJECT, {"lock": "Preset:koi"}).mint.features["Hour"] == "day"
    tile.get_by_role("button", name="Star").tap()
    tile.get_by_role("button", name="Open").tap(position={"x": 20, "y": 20})
    told(page, "Opened")
    assert (settle(page)["hash"], page.evaluate("$features.Preset")) == (token, "koi")

    page.reload()
    settle(page)
    press(page, "Gallery", "Yours 1")
    assert json.loads(downloaded(page, "Gallery", "Save the list")) == {
        "hash": token,
        "settings": {"lock": ["Preset:koi"]},
    }


def test_favourites_as_they_were_released_are_still_there(visit):
    page = visit(f"?hash={HASH}&paused=1&cells=20")
    page.evaluate(STORING, ["favourites", STORED["favourites"]])
    page.reload()
    press(page, "Gallery", "Yours 1")
    listed = json.loads(downloaded(page, "Gallery", "Save the list"))
    assert listed == {"hash": HASH, "settings": {"world": "seabed", "lock": ["Hour:day"]}}


def test_a_saved_list_has_each_hash_once_and_says_so(visit):
    page = visit(f"?hash={HASH}&paused=1&cells=20")
    starred = [{"hash": HASH, "chosen": chosen} for chosen in ([], [["world", "seabed"]])]
    page.evaluate(STORING, ["favourites", starred])
    page.reload()
    press(page, "Gallery", "Yours 2")
    page.get_by_text("An edition has each hash once").wait_for()
    assert json.loads(downloaded(page, "Gallery", "Save the list")) == {"hash": HASH, "settings": {"world": "seabed"}}


def test_the_page_makes_a_print_a_pdf_and_a_looping_gif_that_carry_their_link(visit):
    page = visit(f"?hash={HASH}&paused=1&cells=30&tick=20&paper=A4&dpi=100&mat=20&video_seconds=1&video_loop=1", **DESK)
    link = page.url.partition("?")[0] + f"?hash={HASH}&cells=30&tick=20"
    png = Image.open(io.BytesIO(downloaded(page, SHARE, "Save a picture")))
    assert (png.size, round(png.info["dpi"][0]), png.info["Source"]) == ((827, 1169), 100, link)
    pdf = pypdfium2.PdfDocument(downloaded(page, SHARE, "Save as PDF"))
    assert (pdf[0].get_size(), pdf.get_metadata_value("Subject")) == (pytest.approx((595.3, 841.9), abs=0.1), link)
    gif = downloaded(page, SHARE, "Save a GIF")
    assert (Image.open(io.BytesIO(gif)).n_frames, link.encode() in gif) == (10, True)


@pytest.fixture(scope="module")
def edition(tmp_path_factory, host):
    folder = tmp_path_factory.mktemp("edition")
    second = '[[palettes]]\nname = "Second"\nground = "#101820"\nramps = ["#e0a030"]\n'
    own = f'[odds.Subject]\nfan = 9\n[tokens."{TOKENS[1]}"]\ndark = true\nbrain = "coil"\n'
    (folder / "crobarium.toml").write_text(ODD_PROJECT + second + own, "utf-8")
    (folder / "list.txt").write_text("\n".join(TOKENS))
    options = ["--from", "list.txt", "--project", ".", "-o", "out", "--size", "400", "--jobs", "1"]
    subprocess.run([in_venv("crobarium"), "edition", *options], cwd=folder, check=True)
    return folder / "out", host(folder=folder / "out")


@pytest.mark.parametrize("number", range(len(TOKENS)))
def test_the_metadata_the_preview_and_the_live_page_agree(visit, edition, number):
    folder, address = edition
    metadata = json.loads((folder / "metadata" / str(number)).read_text("utf-8"))
    page = visit(f"{address}live/{number}.html?paused=1&tick=40", viewport={"width": 400, "height": 400})
    features = {name: value for name, value in page.evaluate("$features").items() if value != "n/a"}
    assert features == {each["trait_type"]: each["value"] for each in metadata["attributes"]}
    page.add_style_tag(content="#toast, #top, #foot { display: none }")
    pictures = io.BytesIO(page.screenshot()), folder / "metadata" / metadata["image"]
    live, preview = (np.asarray(Image.open(each).convert("RGB").reduce(4), float) for each in pictures)
    assert np.abs(live - preview).mean() < 2.5

    page.locator("#verbs [data-page=More]").dispatch_event("click")
    page.get_by_role("button", name="About").dispatch_event("click")
    page.get_by_role("heading", name=f"{ODD_TEXT} by {ODD_TEXT}").wait_for()
    tagged = page.get_attribute("meta[property='og:title']", "content")
    assert (page.title(), tagged, page.evaluate("window.ran")) == (ODD_TEXT, f"{ODD_TEXT} #{number}", None)
    assert page.text_content("#gallery") == f"#{number} · Gallery"
    page.keyboard.press("r")
    page.wait_for_url("**/live/index.html?hash=*")
    expect(page.locator("#gallery")).to_have_text("Gallery")
    assert page.evaluate("document.querySelector('#gallery').href") == f"{address}index.html"


def test_a_tokens_picture_stands_in_while_python_loads(browser, edition):
    with browser.new_page() as page:
        page.route("**/*.wasm", lambda _: None)
        page.goto(f"{edition[1]}live/0.html")
        page.locator("#poster").wait_for()
        assert TOKENS[0] in page.get_attribute("#poster", "src")


def test_the_gallery_filters_and_shows_rarity_and_text_stays_text(browser, edition):
    with browser.new_page() as page:
        page.goto(edition[1])
        assert (page.inner_text("h1"), page.evaluate("window.ran")) == (ODD_TEXT, None)
        page.get_by_label("Filter by feature").select_option(label="night (1)")
        assert page.locator("main a:visible").evaluate_all("tiles => tiles.map(a => a.pathname)") == ["/live/1.html"]
        assert "Rarity" in page.inner_text("main a:visible")
        assert page.url.endswith("?Hour=night")
        page.reload()
        assert page.locator("main a:visible").count() == 1
        page.get_by_role("button", name="Hour: night").click()
        assert (page.locator("main a:visible").count(), page.url) == (len(TOKENS), edition[1])
