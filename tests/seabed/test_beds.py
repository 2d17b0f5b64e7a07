"""A bed is passed in: whatever fills its tables is grazed, drawn, bred on and trained on."""

from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

from crobarium.brain.network import blank_brain
from crobarium.lab.raster import picture
from crobarium.seabed.bed.bed import BARE, MAIN, SECOND, Bed, Scenery
from crobarium.seabed.bed.lattice import table_of
from crobarium.seabed.bed.strata import Figure, Role, Stratum, disc
from crobarium.seabed.bed.survey import survey
from crobarium.seabed.geometry import CELL, TURN
from crobarium.seabed.hands.breeding import Dishes
from crobarium.seabed.hands.training import GENERATION, Autotrain
from crobarium.seabed.rules.senses import SHAPE
from crobarium.seabed.world import SeabedMint
from tests.samples import HASH
from tests.seabed.small_worlds import run

RADIUS = 0.3


def filled_in(lattice):
    """A round patch of mat, written straight into the tables."""
    points = lattice.points
    shore = np.minimum((RADIUS - abs(points)) * lattice.size, lattice.shore).clip(-100, 100).ravel()
    rows, columns = points.shape
    everywhere = np.ones((2, points.size))
    return Bed(
        columns,
        rows,
        lattice.frame,
        families=np.array([BARE, MAIN], np.int32),
        stratum=(shore > 0).astype(np.int32),
        soil=np.where(shore > 1, MAIN, BARE).astype(np.int32),
        richness=table_of(2 * everywhere, CELL),
        current=table_of(everywhere / 8, TURN),
        shore=table_of(np.stack([-shore, shore]), CELL),
        scenery=Scenery(
            presence=everywhere.astype(np.float32).ravel(),
            is_air=np.array([True, False]),
            stone=None,
            body=shore.astype(np.float32),
            warmth=np.zeros(points.size, np.float32),
        ),
    )


def surveyed(lattice):
    """The same patch, as a stratum."""
    points = lattice.points
    sky = Stratum((np.ones(points.shape),), points.imag, points.imag, Role(BARE, (0.1, 0.1), (0.4, 0)))
    patch = disc(points, 0j, RADIUS, Role(SECOND, (0.5, 0.5), (0.9, 0.9)))
    return survey(Figure([sky, patch], focus=0j, opening=0j), lattice, broadest=3)


def world_on(beds):
    mint = SeabedMint(HASH)
    mint.beds = beds
    return mint.assemble(mint.defaults | {"cells": 30, "aspect": "3:2"})


def pixels_of(world):
    return np.asarray(picture(world.look.scene(None, []), 120).convert("RGB"), int)


@pytest.mark.parametrize("beds", [filled_in, surveyed])
def test_any_bed_is_grazed_and_drawn_where_its_mat_is(beds):
    world = world_on(beds)
    before = pixels_of(world)
    run(world.simulation, 400)
    rows, columns = (abs(pixels_of(world) - before).max(axis=2) > 30).nonzero()
    from_middle = np.hypot(rows - 39.5, columns - 59.5) / np.sqrt(120 * 80)
    assert before.shape == (80, 120, 3)
    assert world.simulation.grazed > 0.5
    assert len(rows) > 1000
    # A crobe that is turning may swing out past its shore, but not far.
    assert (from_middle < RADIUS + 0.02).mean() > 0.95
    assert from_middle.max() < RADIUS + 0.1


def test_scenery_changes_the_picture_and_not_the_world():
    def faint(lattice):
        bed = filled_in(lattice)
        return replace(bed, scenery=replace(bed.scenery, presence=bed.scenery.presence / 3))

    worlds = [world_on(filled_in), world_on(faint)]
    first, second = (run(world.simulation, 100).census() for world in worlds)
    assert first == second
    assert not np.array_equal(*map(pixels_of, worlds))


def test_dishes_are_cut_from_the_bed_that_they_are_handed():
    look = world_on(filled_in).look
    dishes = Dishes(HASH, filled_in, look.style, look.inks, [blank_brain(SHAPE)], "a seed").simulation
    assert set(dishes.habitat.bed.current) == {TURN // 8}
    assert run(dishes, 60).grazed > 0


def test_autotrain_grazes_the_beds_that_it_is_handed():
    training = Autotrain(blank_brain(SHAPE), "a seed", lambda token: filled_in)
    list(islice(training.run(), GENERATION + 1))
    assert set(training.simulation.habitat.bed.current) == {TURN // 8}
    assert training.history[0][1] > 0
