"""Plots, plates and honest vector files."""

import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
import vpype
import vpype_cli
from PIL import Image

import crobarium
from crobarium.core.errors import InputError
from crobarium.prints.pixels import pixels_of
from crobarium.prints.plot.routes import routed, simplified
from crobarium.scene.lines import Lines
from tests.samples import HASH
from tools.bench.photos import likeness
from tools.bench.plots import by_vpype, drawn

SMALL = {"world": "seabed", "cells": 40}
RENDER = ["render", HASH, "--set", "world=seabed", "--set", "cells=30", "--ticks", 120]
INKSCAPE = "{http://www.inkscape.org/namespaces/inkscape}"
MM = vpype.convert_length("1mm")


@pytest.fixture(scope="module", params=["first", "second", "photo"])
def grown(request):
    photo = Image.radial_gradient("L").convert("RGB")
    own = {"first": {"words": "Zoë"}, "second": {"series": 2}, "photo": {"picture": photo}}[request.param]
    world = crobarium.open(HASH, **SMALL, **own)
    world.step(600)
    return world


def lines_of(*paths):
    points = np.concatenate(paths).astype(complex)
    begins = np.concatenate([np.arange(len(path)) == 0 for path in paths])
    return Lines(points, begins, np.zeros(len(points), int), np.ones(len(points)))


def test_the_rough_raster_is_the_picture(grown):
    rough = pixels_of(grown._instance.world.scene(), 600).reshape(60, 10, 60, 10, 3).mean(axis=(1, 3))
    assert np.abs(rough * 255 - np.asarray(grown.image(600).reduce(10))).mean() < 6


@pytest.mark.parametrize("stock", ["#ffffff", "#000000"])
def test_a_plot_keeps_the_tones_and_is_ready_to_plot(grown, stock):
    svg = grown.plot(3, paper="A3", stock=stock)
    assert likeness(grown.image(200), drawn(svg, stock)) >= 0.85
    travel, saved = by_vpype(svg)
    assert travel <= 0.25
    assert saved < 0.1


def test_a_plot_is_numbered_layers_of_strokes_in_millimetres_inside_the_mat(inline):
    told = inline(*RENDER, "-o", "plot.svg", "--pens", 2, "--paper", "A5", "--mat", 20, "--inks", "0078BF ff48b0")
    plot = vpype_cli.execute("read --no-crop plot.svg")
    assert np.array(plot.page_size) / MM == pytest.approx([148, 210], abs=0.01)
    left, top, right, bottom = np.array(plot.bounds()) / MM
    assert (left >= 20.2, top >= 51.2, right <= 127.8, bottom <= 158.8) == (True,) * 4
    assert float(re.search(r"([\d.]+) metres", told.stderr)[1]) == pytest.approx(plot.length() / MM / 1000, abs=0.06)
    _, _, *layers = ElementTree.parse("plot.svg").getroot()
    assert [layer.get(f"{INKSCAPE}label") for layer in layers] == ["1 #0078bf", "2 #ff48b0"]
    assert {(layer.get("fill"), layer.get("stroke-width")) for layer in layers} == {("none", "0.4")}
    assert {each.tag.rpartition("}")[2] for layer in layers for each in layer} == {"path"}
    world = crobarium.open(HASH, world="seabed", cells=30)
    world.step(120)
    assert world.plot(2, paper="A5", mat=20, inks=["#0078bf", "#ff48b0"]) == Path("plot.svg").read_text("utf-8")


def test_the_pages_settings_stand_for_the_flags_of_their_names(inline):
    given = {"pens": 2, "paper": "A3", "mat": 20, "inks": "#0078bf,#ff48b0", "stock": "#000000", "pen_width": 0.8}
    inline(*RENDER, "-o", "flags.svg", *(f"--{name.replace('_', '-')}={value}" for name, value in given.items()))
    inline(*RENDER, "-o", "set.svg", *(f"--set={name}={value}" for name, value in given.items()))
    assert Path("set.svg").read_bytes() == Path("flags.svg").read_bytes()


def test_pens_run_along_the_crobes_paths(grown):
    lines = grown.lines()
    assert set(lines["families"]) <= {0, 1, 2}
    assert list(map(len, lines["points"])) == list(map(len, lines["widths"]))
    paths = [path @ [1, 1j] for path in lines["points"]]
    places, steps = np.concatenate([path[1:] for path in paths]), np.concatenate(list(map(np.diff, paths)))
    pens = [
        np.array([complex(*map(float, pair.split(","))) for pair in path.split()]) / 200
        for path in re.findall(r'd="M([^"]*)"', grown.plot(1, paper="200x200mm"))[::10]
    ]
    nearest = [np.abs(places - (pen[0] + pen[1]) / 2).argmin() for pen in pens]
    slants = np.angle([pen[1] - pen[0] for pen in pens]) - np.angle(steps[nearest])
    assert np.median(np.abs(np.sin(slants))) < 0.25


def test_a_plot_has_no_fossils():
    world = crobarium.open(HASH, world="seabed", cells=20, dark=True)
    world.step(1500)
    assert world.svg().count("<path") > 200
    assert world.plot(1, stock="#000000").count("<path") < 5


def test_lines_are_simplified_turned_round_and_joined():
    assert simplified(lines_of([0, 1, 2 + 0.05j, 3, 3 + 1j, 3 + 2j]), 0.1).points.tolist() == [0, 3, 3 + 2j]
    route = routed(lines_of([20, 30], [10, 5.2], [1, 5]), joining=0.5)
    assert (route.points.tolist(), route.firsts.tolist()) == ([1, 5, 5.2, 10, 20, 30], [0, 4])


def test_plates_are_grey_and_registered_and_overprint_as_the_proof_shows(grown):
    inks = np.array([[0, 120, 191], [255, 72, 176]]) / 255
    pages = pypdfium2.PdfDocument(grown.plates(2, paper="100x100mm", inks="#0078bf,#ff48b0"))
    *plates, proof = (
        page.render(400 / page.get_width()).to_pil().convert("RGB").crop((0, 0, 400, 400)) for page in pages
    )
    greys = np.array(plates) / 255
    assert (len(plates), np.ptp(greys, axis=-1).max()) == (2, 0)
    cover = 1 - greys[:, 50:350, 50:350, :1]
    assert 0.5 < cover.max() < 0.85
    overprint = (1 - cover * (1 - inks[:, None, None])).prod(axis=0)
    assert np.abs(overprint - np.asarray(proof)[50:350, 50:350] / 255).mean() < 0.02
    assert likeness(grown.image(200), proof.crop((48, 48, 352, 352))) > 0.9
    corners = greys[:, :40, :40]
    assert corners.min() < 0.8
    assert (corners[0] == corners[1]).all()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("a.png --pens 2", "ends in .svg"),
        ("a.svg --plates 2", "ends in .pdf"),
        ("a.svg --inks #fff", "go with --pens or --plates"),
        ("a.svg --pens 1 --inks #000,#f00", "2 inks"),
        ("a.svg --pens 1 --inks blue", "hex codes"),
        ("a.svg --pens 1 --inks #fefefe", "wouldn't show"),
        ("a.svg --pens 1 --pen-width 0", "A pen is from"),
        ("a.svg --pens 1 --pen-width 0.05 --paper A0", "too fine"),
        ("a.pdf --plates 2 --stock cream", "one hex code"),
    ],
)
def test_what_cannot_be_plotted_is_refused_by_its_cause(inline, files, flags, cause):
    told = inline(*RENDER, "-o", *flags.split())
    assert (told.returncode, cause in told.stderr, files()) == (2, True, {})


@pytest.mark.parametrize("make", ["plot", "plates", "lines"])
def test_a_world_with_no_lines_says_so(make):
    with pytest.raises(InputError, match="Only a seabed"):
        getattr(crobarium.open(HASH, cells=20), make)()


def test_an_svg_for_paper_is_in_millimetres_and_is_clipped_and_has_no_shape_far_off(inline):
    inline(*RENDER, "-o", "a4.svg", "--paper", "A4", "--mat", 20)
    svg = Path("a4.svg").read_text("utf-8")
    assert 'width="210mm" height="297mm"' in svg
    assert 'clip-path="url(#frame)"' in svg
    numbers = [float(number) for path in re.findall(r' d="([^"]*)"', svg) for number in re.findall(r"-?[\d.]+", path)]
    assert 0 < min(numbers) < max(numbers) < 1415


def test_grain_can_be_off_or_as_fine_as_the_dpi(inline):
    def mat_with(grain, kind):
        inline(
            *RENDER,
            "--set",
            f"grain={grain}",
            "-o",
            name := f"{grain}.{kind}",
            "--paper",
            "A2",
            "--dpi",
            150,
            "--mat",
            190,
        )
        if kind == "svg":
            return Path(name).read_text("utf-8")
        return np.asarray(Image.open(name).convert("L").crop((0, 0, 200, 200)), float)

    def likeness_of_neighbours(levels):
        return np.corrcoef(levels[:, 1:].ravel(), levels[:, :-1].ravel())[0, 1]

    assert mat_with("off", "png").std() == 0
    assert abs(likeness_of_neighbours(mat_with("fine", "png"))) < 0.1 < likeness_of_neighbours(mat_with("soft", "png"))
    assert "<image" not in mat_with("off", "svg")
    tile = float(re.search(r'<image width="([\d.]+)"', mat_with("fine", "svg"))[1])
    assert 160 / (tile / 1000 * 420 / 25.4) == pytest.approx(150, abs=1)
