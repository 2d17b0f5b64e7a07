"""What the painter puts on a canvas, read back as pixels."""

import base64
import io
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from crobarium.lab.raster import picture
from crobarium.mint.picker import parameters
from crobarium.scene.marks import DrawList
from crobarium.scene.svg import to_svg
from crobarium.wild.free.shoals.poses import SPELL
from crobarium.wild.look.traces import FADE_STEPS
from crobarium.wild.traits.parameters import Traits
from tests.samples import DRAWING, HASH, first_with, hashes, showing, start, wild
from tests.wild.test_shoals import shoals
from tools.bundle import esbuild
from tools.studio import Studio

PRESETS = ("cubez", "koi", "petri", "corona", "circuit", "guilloche", "gauze", "strata")


@pytest.fixture(scope="module")
def studio(browser):
    studio = Studio(browser.new_page())
    studio.page.add_script_tag(content=esbuild("tests/browser/play.js").decode())
    return studio


def pixels(png, size=None):
    image = Image.open(io.BytesIO(png)).convert("RGB")
    return np.asarray(image.resize((size, size), Image.BOX) if size else image, float)


@pytest.mark.parametrize("name", DRAWING)
def test_each_drawing_feature_changes_the_pixels(studio, name):
    traits = next(showing(name, hashes(600)))
    values = parameters(Traits)[name].samples().values()
    pictures = []
    for value in values:
        world = start(HASH, replace(traits, **{name: value, "cells": 50, "crowd": 60, "energy": 150}))
        for _ in range(45):
            world.step()
        pictures.append(pixels(studio.picture(world.scene().pack(), 400)))
    for index, one in enumerate(pictures):
        for other in pictures[:index]:
            assert np.count_nonzero(np.abs(one - other).max(axis=2) > (1 if name == "grain" else 3)) > 20


@pytest.mark.parametrize("preset", PRESETS)
def test_the_picture_is_the_same_at_any_size_and_as_svg(studio, browser, preset):
    scene = wild(hashes(1, preset)[0], ticks=60, preset=preset).scene()
    small, large = (pixels(studio.picture(scene.pack(), size), 200) for size in (400, 4000))
    assert small.std(axis=(0, 1)).max() > 8, "the picture is blank"
    assert np.abs(small - large).mean() < 2.5

    painted = pixels(studio.picture(scene.pack(), 800))
    page = browser.new_page(viewport={"width": 800, "height": 800})
    source = base64.b64encode(to_svg(scene, 800, "A mint").encode()).decode()
    page.set_content(f'<body style="margin:0"><img style="display:block" src="data:image/svg+xml;base64,{source}">')
    assert np.abs(pixels(page.screenshot()) - painted).mean() < 1.5
    page.close()
    assert np.abs(np.asarray(picture(scene, 800)) - painted).mean() < 2.5


def played(studio, scenes, rough=False):
    """The canvas after these frames are painted one after another."""
    frames = [base64.b64encode(replace(scene, grain=0).pack()).decode() for scene in scenes]
    return pixels(base64.b64decode(studio.page.evaluate("given => play(given)", [frames, 300, rough])))


def frames(world, count):
    for _ in range(count):
        world.step()
        yield world.scene(since=world.tick - 1)


@pytest.mark.parametrize("preset", ["koi", "corona"])
def test_rough_painting_is_all_but_the_same(studio, preset):
    scene = wild(ticks=60, preset=preset).scene()
    assert 0 < np.abs(played(studio, [scene], rough=True) - played(studio, [scene])).mean() < 1.5


def test_a_fade_painted_tick_by_tick_matches_the_whole_picture(studio):
    world = wild(preset="cubez")
    running = played(studio, [world.scene(), *frames(world, 250)])
    assert np.abs(running - played(studio, [world.scene()])).mean() < 1.5


def test_layers_that_change_places_keep_their_paint(studio):
    world = shoals(ticks=2 * SPELL - 10, cells=24).world
    running = played(studio, [world.scene(), *frames(world, 60)])
    assert np.abs(running - played(studio, [world.scene()])).max() <= 2


@pytest.mark.parametrize("fade", [1, 3, 8])
def test_a_fade_ends_at_the_exact_ground(studio, fade):
    world = wild(preset="cubez", fade=fade)
    drawn = [world.scene(), *frames(world, 20)]
    after = [
        replace(scene, layers=[replace(layer, marks=DrawList.of([])) for layer in scene.layers])
        for scene in frames(world, 2 * FADE_STEPS * fade)
    ]
    assert len(np.unique(played(studio, drawn + after[:1]).reshape(-1, 3), axis=0)) > 10
    assert (played(studio, drawn + after) == list(bytes.fromhex(drawn[0].ground[1:]))).all()


def test_painting_recolouring_and_resizing_leave_the_digest_alone(visit):
    token = first_with(preset="cubez")
    page = visit(f"?hash={token}&paused=1", viewport={"width": 500, "height": 500})
    page.evaluate("crobarium.step(20)")
    page.evaluate("crobarium.set('calculated', true).then(() => crobarium.set('dark', 1))")
    page.set_viewport_size({"width": 320, "height": 700})
    assert page.evaluate("crobarium.step(20)")["digest"] == wild(token, ticks=40).simulation.census()["digest"]
