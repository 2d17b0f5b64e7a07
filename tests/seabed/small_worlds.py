"""Seabeds with small mats and short seasons."""

from dataclasses import replace

from crobarium.seabed.hands import cast
from crobarium.seabed.rules.habitat import Calendar
from crobarium.seabed.simulation import SeabedSimulation, habitat_of
from crobarium.seabed.traits import traits_of
from crobarium.seabed.world import SeabedMint

SHORT = Calendar(growth=220, rest=3, sinking=2)


def cast_of(token):
    """The shape and the weights of a mint's own hands."""
    return cast.weights_of(cast.cast_of(traits_of(token).hands))


def small_world(token="small", cells=24, calendar=SHORT):
    habitat = habitat_of(token, SeabedMint(token).beds, {"cells": cells, "aspect": "1:1", "seed": 0})
    return SeabedSimulation(replace(habitat, calendar=calendar), *cast_of(token))


def run(world, ticks):
    for _ in range(ticks):
        world.step()
    return world
