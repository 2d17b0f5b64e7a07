import math
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

from crobarium.app.session import Session
from crobarium.mint.buckets import DEALT
from crobarium.mint.palettes import all_palettes
from crobarium.mint.picker import parameters
from crobarium.scene.colour import from_hex, to_hex
from crobarium.wild.look.colouring import SCHEMES, Colouring
from crobarium.wild.traits.constraints import traits_of
from crobarium.wild.traits.parameters import Traits
from tests.samples import DRAWING, HASH, first_with, hashes, showing, start, wild


@pytest.mark.parametrize("name", DRAWING)
def test_each_drawing_feature_changes_the_scene_wherever_it_applies(name):
    for traits in islice(showing(name, hashes(600, name)), 4):
        scenes = set()
        for value in (values := parameters(Traits)[name].samples().values()):
            world = start(HASH, replace(traits, **{name: value, "cells": 30, "crowd": 24, "energy": 20}))
            for _ in range(24):
                world.step()
            scenes.add(world.scene().pack())
        assert len(scenes) == len(values), traits


@pytest.mark.parametrize("tails", ["angular", "curvy (strength)"])
def test_no_tail_streaks_across_a_torus(tails):
    world = wild(preset="none", style="comets", way="current", current="drift", tails=tails, fade=1, cells=60, tail=12)
    state = world.simulation.state
    crossings = 0
    for _ in range(90):
        before = state.crobes.take(np.arange(len(state.crobes)))
        world.step()
        _, old, new = np.intersect1d(before.id, state.crobes.id, return_indices=True)
        centres = world.simulation.habitat.grid.centres
        crossings += np.count_nonzero(abs(centres[before.cell[old]] - centres[state.crobes.cell[new]]) > 2)
    scene = world.scene()
    assert crossings > 10
    for layer in (layer.marks for layer in scene.layers):
        for first, count in zip(layer.marks["first"], layer.marks["count"], strict=True):
            assert np.abs(np.diff(layer.points[first : first + count])).max() < 0.2


def test_a_polychroic_mint_has_every_palette():
    token = first_with(polychroic=True)
    assert sorted(Session(token).instance.schema.setting("palette").options) == sorted(DEALT)


@pytest.mark.parametrize("night", [False, True])
def test_every_colour_stands_clear_of_its_ground(night):
    traits = traits_of(HASH)
    family = np.repeat(np.arange(3), 256)
    shade = np.tile(np.arange(256), 3)
    for name in [*(all_palettes()[name] for name in DEALT), *SCHEMES]:
        colouring = Colouring(traits, name, night, hue=0.3)
        assert (colouring.ground[0] < 0.6) == night
        assert min(math.dist(colour, colouring.ground) for colour in colouring.of(family, shade, 0)) > 0.08, name


@pytest.mark.parametrize("colour", ["#000000", "#ffffff", "#d2381f", "#0b1026"])
def test_oklab_gives_a_colour_back(colour):
    assert to_hex(from_hex(colour)) == colour


@pytest.mark.parametrize("token", hashes(4, "life"))
def test_the_first_thirty_seconds_mark_a_chase_a_meal_and_a_birth_even_in_the_closest_crop(token):
    world = wild(token, zoom=160)
    assert world.look.sheet.zoom == 1.6
    assert seen_by(world, 900) == {"chase", "meal", "birth"}


def seen_by(world, last):
    """The kinds of event that are marked inside the picture's frame."""
    seen = set()
    while world.tick < last and len(seen) < 3:
        world.step()
        hunts = world.simulation.state.hunts
        traces = world.look.traces
        hunters = [hunt.hunter for hunt in hunts if world.tick - hunt.began >= 5]
        events = [("chase", head) for head in traces.figures.path[np.searchsorted(traces.figures.id, hunters), 0]]
        events += [("meal", complex(meal.x, meal.y)) for meal in traces.meals]
        events += [("birth", complex(birth.x, birth.y)) for birth in traces.births]
        offsets = [(kind, world.look.sheet.place(place) - (0.5 + 0.5j)) for kind, place in events]
        seen |= {kind for kind, offset in offsets if max(abs(offset.real), abs(offset.imag)) < 0.41}
    return seen
