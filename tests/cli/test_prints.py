"""Prints and films, with no browser."""

import io
from pathlib import Path

import av
import numpy as np
import pypdfium2
import pytest
from PIL import Image

from crobarium.app.session import Session
from crobarium.lab.raster import Screen, layer_images, picture
from crobarium.prints.pdf import POINTS, to_pdf
from crobarium.scene.paper import Printing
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
    page = pypdfium2.PdfDocument(to_pdf(Printing(dpi=72).of(scene, 1000), "", ""))[0]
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
