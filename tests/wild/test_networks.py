"""What the wild says of its brains and its features."""

import pytest

from crobarium.brain.network import blank_brain
from crobarium.brain.text import write_brain
from crobarium.spec.instance import open
from crobarium.wild.rules.policies import shipped_brain
from crobarium.wild.rules.senses import ADVANCED
from crobarium.wild.world import WildMint
from tests.samples import HASH, instance_of, wild


@pytest.mark.parametrize("minds", ["control", "own", "hivemind"])
def test_there_is_a_caveat_just_where_no_network_is_asked(minds):
    world = wild(settings={"brains": minds, "cells": 24})
    asked = 0
    for _ in range(80):
        world.step()
        asked += world.simulation.census()["thinking"]
    assert bool(world.brains.caveat) == (not asked) == (minds == "control")


def test_the_caveat_says_where_the_setting_is():
    (row,) = [row for row in WildMint(HASH).controls if row.name == "brains"]
    caveat = wild(settings={"cells": 24}, brains="control").brains.caveat
    assert all(words in caveat for words in (row.label, row.page, row.section.heading, *row.options[1:]))


@pytest.mark.parametrize("advanced", [True, False])
def test_advanced_mode_follows_the_brain_in_use_and_changes_no_digest(advanced):
    settings = {"advanced": advanced, "brains": "own", "cells": 24}
    other = shipped_brain() if advanced else blank_brain(ADVANCED)
    instance = instance_of(HASH, **settings)
    instance.advance(5)
    instance.make(instance.brain_kind.read(write_brain(other)))
    assert instance.values["advanced"] is not advanced
    restored = open(instance.spec, instance.snapshot())
    assert restored.values == instance.values

    untold = wild(ticks=5, settings=settings)
    untold.brains.give(other)
    for world in (instance.world, restored.world, untold):
        for _ in range(20):
            world.step()
    assert instance.world.simulation.census() == restored.world.simulation.census() == untold.simulation.census()


def test_every_feature_is_explained():
    mint = WildMint(HASH)
    assert mint.explanations.keys() == mint.features.keys()
    assert all(explanation.endswith(".") for explanation in mint.explanations.values())
