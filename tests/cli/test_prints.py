"""Prints and films, with no browser."""

import io
import zlib
from dataclasses import replace
from pathlib import Path

import av
import numpy as np
import pypdfium2
import pytest
from PIL import Image
from resvg_py import svg_to_bytes

from crobarium.app.session import Session
from crobarium.cli.drawing.films import video
from crobarium.lab import raster
from crobarium.lab.png import to_png
from crobarium.lab.raster import Screen, layer_images, picture
from crobarium.prints.pdf import POINTS, Leaf, to_pdf
from crobarium.scene.paper import Printing
from crobarium.scene.svg import to_svg
from crobarium.wild.look.traces import MOST_STAMPS
from crobarium.wild.traits.presets import NO_FADE
from tests.samples import HASH, hashes, wild

RENDER = ["render", HASH, "--set", "cells=30"]
FILM = [*RENDER, "--size", 96, "--jobs", 1]


def levels(first, second, size=200):
    """The mean difference of two pictures, in levels of 255."""
    first, second = (np.asarray(each.convert("RGB").resize((size, size), Image.BOX), float) for each in (first, second))
    return np.abs(first - second).mean()


def test_a_print_has_its_papers_pixels_and_its_dpi_and_the_same_composition(inline):
    inline(*RENDER, "--ticks", 40, "-o", "plain.png", "--size", 400)
    inline(*RENDER, "--ticks", 40, "-o", "print.png", "--paper", "120x200mm", "--dpi", 127, "--mat", 20, "--bleed", 3)
    printed = Image.open("print.png")
    assert (printed.size, round(printed.info["dpi"][0])) == ((630, 1030), 127)
    assert levels(printed.crop((115, 315, 515, 715)), Image.open("plain.png")) < 2
    assert np.asarray(printed.crop((0, 0, 630, 310))).std(axis=(0, 1)).max() < 6


def test_an_a2_pdf_is_of_shapes_and_has_its_trim_box_and_link(inline):
    inline(*RENDER, "--ticks", 9, "-o", "print.pdf", "--paper", "a2", "--bleed", 3)
    document = pypdfium2.PdfDocument("print.pdf")
    assert np.array(document[0].get_trimbox()) / POINTS == pytest.approx([3, 3, 423, 597], abs=0.01)
    assert sum(each.type == pypdfium2.raw.FPDF_PAGEOBJ_PATH for each in document[0].get_objects()) > 20
    assert document.get_metadata_value("Subject") == f"?hash={HASH}&cells=30&tick=9"


@pytest.mark.parametrize("preset", ["cubez", "koi", "petri", "corona", "gauze"])
def test_a_pdf_keeps_blends_gradients_and_fades(preset):
    scene = wild(hashes(1, preset)[0], ticks=50, preset=preset).scene()
    page = pypdfium2.PdfDocument(to_pdf([Leaf(Printing(dpi=72).of(scene, 1000))], "", ""))[0]
    assert levels(page.render().to_pil(), picture(scene, 1000)) < 2.5


def test_a_picture_of_a_save_carries_the_link_that_remakes_it(inline):
    inline("run", *RENDER[1:], "--lock", "Hour=day", "--brain", "blank", "--ticks", 20, "--save", "world")
    inline("render", "--load", "world", "-o", "save.png", "--size", 64)
    inline("render", Image.open("save.png").text["Source"], "-o", "link.png", "--size", 64)
    assert Path("link.png").read_bytes() == Path("save.png").read_bytes()


@pytest.mark.parametrize("kind", ["mp4", "webm"])
def test_a_video_starts_at_any_tick(inline, kind):
    inline(*FILM, "-o", f"film.{kind}", "--start", 60, "--ticks", 9)
    inline(*FILM, "-o", "still.png", "--ticks", 60)
    with av.open(f"film.{kind}") as film:
        frames = [frame.to_image() for frame in film.decode(video=0)]
        assert f"{HASH}&cells=30&tick=60" in str(film.metadata)
    assert len(frames) == 10
    assert levels(frames[0], Image.open("still.png"), 24) < 4


def test_a_loop_has_no_seam_where_a_plain_film_has(inline):
    def seam(*options):
        inline(*FILM, "-o", "film.gif", "--start", 30, "--ticks", 90, *options)
        film = Image.open(io.BytesIO(Path("film.gif").read_bytes()))
        frames = [(film.seek(number), film.convert("RGB"))[1] for number in range(film.n_frames)]
        steps = list(map(levels, frames, [*frames[1:], frames[0]]))
        return steps[-1] / max(steps[:-1])

    assert seam("--loop") <= 1.1
    assert seam() > 1.5


@pytest.mark.parametrize(
    "settings", [{"world": "seabed", "cells": 20}, {"lock": "Preset:cubez"}, {"lock": "Overprint:on"}]
)
def test_frames_shown_one_after_another_match_the_whole_picture(settings):
    session = Session(HASH, settings.items())
    screen = Screen(session.frame(), 200)
    for number in range(25):
        session.advance(2)
        frame = session.frame(whole=not number)
        shown = screen.show(frame, layer_images(frame, 200))
    assert levels(shown, picture(session.frame(whole=True), 200)) < 2


def test_a_mint_that_never_fades_exports_what_its_wake_has_let_go(monkeypatch):
    def pictured(stamps):
        monkeypatch.setattr("crobarium.wild.look.traces.MOST_STAMPS", stamps)
        world = wild(ticks=400, preset="guilloche", fade=NO_FADE, crowd=60)
        kept = picture(world.scene(), 400)
        world.look.traces.residue.clear()
        return kept, picture(world.scene(), 400)

    whole, _ = pictured(MOST_STAMPS)
    kept, lacking = pictured(MOST_STAMPS // 20)
    assert levels(kept, whole) < 0.6
    assert levels(lacking, whole) > 3


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["-o", "a.png", "--paper", "A9"], "such as 50x70cm"),
        (["-o", "a.png", "--paper", "A0", "--dpi", 600], "lower DPI"),
        (["-o", "a.pdf", "--paper", "A6", "--mat", 60], "no room"),
        (["-o", "a.pdf", "--size", 16_384, "--dpi", 72, "--ticks", 10**9], "at most 5,080"),
        (["-o", "a.pdf", "--paper", "500x100cm", "--bleed", 50], "at most 5,080"),
        (["-o", "a.pdf", "--size", 16, "--dpi", 2400], "too small"),
        (["-o", "a.png", "--loop"], "for films"),
        (["-o", "a.mp4", "--paper", "A4"], "for stills"),
        (["-o", "a.gif", "--ticks", 99_999], "too large"),
        (["-o", "a.png", "--load", "world"], "not both"),
    ],
)
def test_what_cant_be_made_is_refused(inline, files, options, cause):
    done = inline(*RENDER, *options)
    assert (done.returncode, files()) == (2, {})
    assert cause in done.stderr


@pytest.mark.parametrize("kind", [".mp4", ".webm"])
def test_a_video_says_what_its_colours_are_and_plays_in_them(kind):
    green = (33, 157, 75)
    with av.open(io.BytesIO(video([Image.new("RGB", (63, 64), green)] * 5, kind, ""))) as film:
        tags = film.streams.video[0].codec_context
        assert (tags.colorspace, tags.color_primaries, tags.color_trc, tags.color_range) == (1, 1, 13, 1)
        frames = list(film.decode(video=0))
    played = frames[-1].reformat(format="rgb24", src_colorspace="ITU709").to_image()
    assert played.getpixel((30, 30)) == pytest.approx(green, abs=3)
    assert (len(frames), frames[0].time) == (5, 0)


def test_an_mp4_has_its_index_first_and_no_edit_list():
    film = video([Image.new("RGB", (16, 16))] * 5, ".mp4", "")
    assert film.index(b"moov") < film.index(b"mdat")
    assert b"elst" not in film


@pytest.mark.parametrize(
    "settings",
    [{"world": "seabed", "aspect": "3:2"}, {"lock": "Preset:cubez"}, {"lock": "Overprint:on"}, {"world": "meadow"}],
)
def test_strips_make_the_picture_that_is_drawn_whole(monkeypatch, settings):
    session = Session(HASH, {"cells": 24, **settings}.items())
    session.advance(30)
    scene = replace(session.frame(), margin=0.05, grain=0.04)
    whole = Image.open(io.BytesIO(svg_to_bytes(to_svg(scene, 1000, "")))).convert("RGB")
    monkeypatch.setattr(raster, "STRIP_PIXELS", 70_000)
    drawn = []
    monkeypatch.setattr(raster, "svg_to_bytes", lambda svg, **_: drawn.append(svg) or svg_to_bytes(svg))
    file = to_png(scene, 1000, {"Source": "Zoë’s"})  # noqa: RUF001
    image = Image.open(io.BytesIO(file))
    assert (image.size, image.text) == (whole.size, {"Source": "Zoë’s"})  # noqa: RUF001
    by_row = np.abs(np.asarray(image, float) - np.asarray(whole)).mean(axis=(1, 2))
    assert by_row.max() < 1.5
    assert sum(svg.count("<path") for svg in drawn) < len(drawn) / 2 * to_svg(scene, 1000, "").count("<path")
    # Unlike Pillow, zlib checks the sum that ends the stream.
    stream = b"".join(chunk[:-8] for chunk in file.removesuffix(b"IEND\xaeB`\x82").split(b"IDAT")[1:])
    assert len(zlib.decompress(stream)) == image.height * (3 * image.width + 1)


def test_a_large_picture_is_the_same_on_any_number_of_workers(inline, files, monkeypatch):
    monkeypatch.setattr(raster, "STRIP_PIXELS", 2000)
    for jobs in (1, 2):
        inline(*RENDER, "--ticks", 5, "--size", 100, "--jobs", jobs, "-o", f"{jobs}.png")
    assert files()["1.png"] == files()["2.png"]
