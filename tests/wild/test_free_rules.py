"""The free rules' arrays against their plain model, tick by tick."""

from dataclasses import replace

import numpy as np
import pytest

from crobarium.brain.pool import Pool
from crobarium.wild.free.rules.founding import take_sides
from crobarium.wild.free.rules.habitat import Diet
from crobarium.wild.free.simulation import FreeSimulation, habitat_of
from crobarium.wild.free.world import FreeMint
from crobarium.wild.traits.options import Ripeness, Waste
from tests.samples import HASH
from tests.wild.plain_free import PlainFreeWorld
from tests.wild.plain_model import crobes_of

SMALL = {"cells": 20, "crowd": 40, "energy": 20, "maturity": 30, "mutation": 50, "learning": True}
LIFE = {"kill", "kin eaten", "born", "wasted", "waste eaten"}
LEARNING = {"learned from a meal", "learned from a death"}


def small(waste=Waste.NORMAL, ripeness=Ripeness.STRENGTH_OR_AGE, **settings):
    """A small, hungry, short-lived simulation, in which most rules come into play within a few dozen ticks."""
    mint = FreeMint(HASH)
    traits = replace(mint.traits, waste=waste, ripeness=ripeness, digestion=4)
    return FreeSimulation(habitat_of(HASH, traits, mint.river, mint.defaults | SMALL | settings))


def assert_matches_plain_model(world, ticks):
    """Gives the names of the rules that came into play."""
    plain = PlainFreeWorld(world)
    state = world.state
    for _ in range(ticks):
        plain.step()
        world.step()
        assert list(map(vars, plain.crobes)) == list(map(vars, crobes_of(state))), f"tick {state.tick}"
        for counter in ("tick", "next_id", "meals", "births", "last_kill", "last_birth"):
            assert getattr(plain, counter) == getattr(state, counter), f"{counter} at tick {state.tick}"
    return set(+plain.events)


@pytest.mark.parametrize("brains", ["own", "hivemind"])
@pytest.mark.parametrize("diet", list(Diet))
def test_networks_that_eat_breed_and_learn_match_the_plain_model(diet, brains):
    assert assert_matches_plain_model(small(diet=diet, brains=brains), 60) >= LIFE | LEARNING


def test_without_learning_or_mutation_no_brain_changes_in_either():
    world = small(brains="own", learning=False, mutation=0, ripeness=Ripeness.STRENGTH_AND_AGE)
    founders = {crobe.brain for crobe in crobes_of(world.state)}
    assert assert_matches_plain_model(world, 50) >= {"kill", "born"}
    assert {crobe.brain for crobe in crobes_of(world.state)} == founders


def test_sections_and_ooze_match_the_plain_model():
    world = small(brains="control", sections=4, cells=25, waste=Waste.OOZING)
    assert assert_matches_plain_model(world, 150) >= LIFE | {"wall seen", "oozed"}


def test_defectors_match_the_plain_model():
    world = small(brains="control", diet=Diet.STRENGTH, crowd=80)
    assert assert_matches_plain_model(world, 150) >= {"defected", "lineage revived"}


def test_the_last_few_are_spared_as_in_the_plain_model():
    assert assert_matches_plain_model(small(brains="control", crowd=14, maturity=120), 80) >= {"wasted", "spared"}


@pytest.mark.parametrize(("diet", "brains", "by_rule"), [(Diet.CYCLE, "hivemind", False), (Diet.STRENGTH, "own", True)])
def test_a_fight_matches_the_plain_model(diet, brains, by_rule):
    world = small(diet=diet, brains=brains)
    state = world.state
    shipped = state.pool.weights[0]
    state.pool = Pool(state.pool.shape, np.stack([shipped, shipped - shipped // 4]))
    state.by_rule = by_rule
    take_sides(world.habitat, state, 2)
    assert assert_matches_plain_model(world, 60) >= LIFE | LEARNING | {"war"}
