"""A photo as the seabed's bed, in the page."""

import json
from urllib.parse import urlencode

import numpy as np
import pytest
from PIL import Image, ImageDraw

from crobarium.app.session import Session
from crobarium.core.errors import InputError
from crobarium.lab.raster import picture
from crobarium.page.bridge import Bridge
from crobarium.seabed.photo.bed import skin_in
from crobarium.seabed.photo.crop import own_aspect, window
from crobarium.seabed.photo.pixels import planes_of, size_of, small_copy, ycc_of
from crobarium.spec.packs import PACKS
from tools.bench.photos import likeness

HASH = "0x" + "5eed" * 16
SKINS = [(255, 224, 200), (234, 180, 145), (198, 134, 90), (141, 85, 54), (92, 56, 40), (58, 38, 30)]


def pixels(width=80, height=64):
    """Whole numbers alone, so that the digest can be pinned."""
    y, x = np.mgrid[:height, :width]
    disc = (x - width // 2) ** 2 + (y - height // 2) ** 2 < (height // 3) ** 2
    planes = [np.where(disc, 220, x * 90 // width), np.where(disc, 160, y * 200 // height), 130 + 0 * x, 255 + 0 * x]
    return width, height, np.stack(planes, axis=-1).astype(np.uint8).tobytes()


def face(skin):
    image = Image.new("RGBA", (256, 256), (120, 150, 175))
    pen = ImageDraw.Draw(image)
    pen.ellipse((58, 30, 198, 226), skin)
    for x in (100, 156):
        pen.ellipse((x - 16, 102, x + 16, 122), "white")
        pen.ellipse((x - 8, 104, x + 8, 120), "black")
    return image


def page(query="world=seabed&cells=40"):
    bridge = Bridge()
    bridge.open(f"?hash={HASH}&{query}")
    return bridge


@pytest.fixture
def bridge():
    bridge = page()
    bridge.load_picture(*pixels())
    return bridge


def test_a_small_copy_is_small_and_keeps_the_colours():
    copy = small_copy(1024, 1024, bytes([200, 120, 40, 255]) * 1024 * 1024)
    assert len(copy) < 600_000
    assert size_of(copy) == (542, 542)
    for plane, level in zip(planes_of(copy), ycc_of(np.array([200, 120, 40])), strict=True):
        assert np.abs(plane - level).max() < 1 / 255


@pytest.mark.parametrize(("ink", "is_on_paper"), [(20, True), (250, False)])
def test_a_cut_out_is_laid_on_a_ground_that_it_shows_against(ink, is_on_paper):
    rgba = np.zeros((16, 16, 4), np.uint8)
    rgba[4:12, 4:12] = ink, ink, ink, 255
    light = planes_of(small_copy(16, 16, rgba.tobytes()))[0]
    assert (light[0, 0] - light[8, 8]) * (1 if is_on_paper else -1) > 0.8


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ((4, 400, bytes(6400)), "too thin"),
        ((2000, 8, bytes(64_000)), "1,024"),
        ((16, 16, bytes(10)), "not 10"),
        ((16, 16, bytes(1024)), "transparent"),
    ],
)
def test_bad_pixels_are_refused_and_the_world_goes_on(bridge, given, cause):
    before = bridge.session.instance
    with pytest.raises(InputError, match=cause):
        bridge.load_picture(*given)
    assert bridge.session.instance is before


@pytest.mark.parametrize("skin", SKINS)
def test_skin_of_every_tone_is_known(skin):
    assert skin_in(*ycc_of(np.array(skin))) > 0.9
    assert skin_in(*ycc_of(np.array(skin[::-1]))) == 0


@pytest.mark.parametrize("skin", [SKINS[0], SKINS[-1]])
def test_a_face_keeps_its_tone_and_both_its_eyes(skin):
    photo = face(skin)
    session = Session(HASH, [("world", "seabed"), ("picture", small_copy(256, 256, photo.tobytes()))])
    session.advance(990)
    drawn = picture(session.frame(), 256)
    assert likeness(photo, drawn) > 0.95
    light = np.asarray(drawn.convert("L"), float)
    cheek = light[140:190, 100:156]
    assert abs(cheek.mean() - photo.convert("L").getpixel((128, 160))) < 8
    assert np.abs(cheek - cheek.mean()).max() < 25
    for x in (100, 156):
        assert light[109:115, x - 3 : x + 3].mean() < 50


def test_the_digest_is_the_same_everywhere(bridge):
    bridge.advance(200)
    assert bridge.census()["digest"] == "5c580fafed9f255c21c4e160b812c88e"


def test_a_photo_comes_from_any_world_in_one_step_for_undo():
    bridge = page("paused=1")
    values = bridge.load_picture(*pixels())["values"]
    assert [values[name] for name in ("world", "paused", "palette", "aspect")] == ["seabed", False, "own", "1:1"]
    assert bridge.press("undo")["values"]["world"] == "wild"
    assert bridge.press("redo")["values"] == values


def test_a_status_has_only_a_fingerprint_and_no_link(bridge):
    status = bridge.set("fidelity", 75)
    assert bridge.session.values["picture"][20:80] not in json.dumps(status)
    assert len(status["values"]["picture"]) == 14
    assert "photo" in status["link"]["refusal"]
    assert [name for name, _ in status["address"]["query"]] == ["hash", "world", "cells"]


def test_its_features_claim_no_subject_or_palette_that_it_lacks():
    features = Session(HASH, [("world", "seabed"), ("picture", small_copy(*pixels()))]).mint.features
    assert [features[name] for name in ("Subject", "Sky", "Stone", "Palette")] == ["photo", "n/a", "n/a", "own"]


def test_a_new_worker_opens_the_same_values_without_the_photo(bridge):
    status = Bridge().open("?" + urlencode({"hash": HASH, **bridge.status()["values"]}))
    assert (status["values"]["picture"], status["values"]["cells"]) == ("", 40)
    assert status["message"].startswith("The photo is not here")
    assert "setting" not in status["message"]


def test_any_palette_that_is_chosen_outlasts_a_restart_and_a_save(bridge):
    mints_own = page().status()["values"]["palette"]
    bridge.set("palette", mints_own)
    assert bridge.set("fidelity", 0)["values"]["palette"] == mints_own
    assert Session.load(bridge.save()).values["palette"] == mints_own
    assert bridge.load_picture(*pixels(64, 64))["values"]["palette"] == mints_own


def test_a_photo_travels_and_can_be_cleared(bridge):
    photo = bridge.set("crop", "0.25, 0, .5, 1")["values"]["picture"]
    bridge.session.restart(token="0x" + "ab" * 32)
    assert bridge.set("world", "wild")["message"].endswith("Left behind: the photo.")
    values = bridge.set("world", "seabed")["values"]
    assert (values["picture"], values["crop"], values["palette"]) == (photo, "0.25,0,0.5,1", "own")
    status = bridge.press("clear_picture")
    assert not status["values"]["picture"]
    assert not status["link"]["refusal"]
    assert status["values"]["palette"] != "own"


def test_a_save_goes_on_alike_with_words_and_a_contest():
    copy = small_copy(*pixels())
    session = Session(
        HASH, [("world", "seabed"), ("picture", copy), ("cells", 20), ("versus", "coil"), ("words", "hi")]
    )
    session.advance(200)
    loaded = Session.load(session.save())
    for each in (session, loaded):
        each.advance(60)
    assert loaded.census() == session.census()
    assert loaded.frame().pack() == session.frame().pack()


def test_frames_add_up_to_the_whole_picture(bridge):
    counts = np.zeros(3, int)
    for _ in range(60):
        bridge.advance(1)
        counts += [len(layer.marks.marks) for layer in bridge.session.frame().layers[:3]]
    assert counts.all()
    assert counts.tolist() == [len(layer.marks.marks) for layer in bridge.session.frame(True).layers[:3]]


def test_a_crop_fills_the_picture():
    copy = small_copy(*pixels(96))
    assert window(copy, "0,0,1,1", 1) == pytest.approx((1 / 6, 0, 2 / 3, 1))
    assert (own_aspect(copy), own_aspect(copy, "0,0,0.5,1"), own_aspect(copy, "0,0,1,0.1")) == ("3:2", "3:4", "3:1")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("crop", "0,0,1"),
        ("crop", "0.5,0,0.6,1"),
        ("crop", "0,0,0,1"),
        ("crop", "nan,0,1,1"),
        ("picture", "photo:8x8:AA"),
    ],
)
def test_bad_settings_are_refused(bridge, name, value):
    with pytest.raises(InputError, match=f"The setting {name} takes"):
        bridge.set(name, value)


def test_the_code_is_in_a_pack_of_its_own():
    assert next(pack.name for pack in PACKS if pack.holds("crobarium.seabed.photo.bed")) == "photo"


def test_a_hand_can_be_bred_and_every_picture_exported(bridge):
    photo = bridge.session.values["picture"]
    bridge.advance(30)
    for kind, start in (("svg", b"<"), ("pdf", b"%PDF")):
        bridge.begin_still(kind, "")
        assert bridge.still().startswith(start)
    assert bridge.press("breed")["staged"]
    assert bridge.frame(2, whole=True, timed=True)
    assert bridge.session.values["picture"] == photo


def test_a_photo_that_the_screens_shape_would_cut_down_has_its_own():
    bridge = page("world=seabed&cells=24&aspect=9:19")
    assert bridge.load_picture(*pixels(60, 100))["values"]["aspect"] == "9:19"
    assert bridge.load_picture(*pixels(96, 64))["values"]["aspect"] == "3:2"
