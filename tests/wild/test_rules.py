from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from crobarium.brain.network import ONE
from crobarium.core.grid import STAY
from crobarium.mint.token import hash_from_text
from crobarium.wild.rules import senses
from crobarium.wild.rules.contests import contest
from crobarium.wild.rules.crobes import NONE
from crobarium.wild.rules.genes import Gene
from crobarium.wild.rules.phases import sure_moves
from crobarium.wild.rules.policies import control
from crobarium.wild.simulation import WildSimulation
from tests.samples import HASH, WAYS, crowded, hashes, start, wild
from tests.wild.plain_model import PlainWorld, crobes_of

MINTS = st.fixed_dictionaries(
    {
        "token": st.integers(0, 10**6).map(lambda number: hash_from_text(str(number))),
        "brains": st.sampled_from(["control", "own", "hivemind"]),
        "cells": st.integers(20, 25),
        "torus": st.booleans(),
        "stones": st.sampled_from([0, 1, 3]),
        "gait": st.sampled_from(["glide", "lattice", "isometric"]),
        "freedom": st.sampled_from([0, 40]),
        "waste": st.sampled_from(["oozing", "normal"]),
    }
)


@pytest.mark.parametrize("way", WAYS)
@settings(max_examples=5, phases=[Phase.generate])
@given(mint=MINTS)
def test_the_arrays_match_the_plain_model(way, mint):
    world = crowded(way=way, **mint)
    assert_matches_plain_model(world, 75)
    assert world.state.meals > 0
    assert world.state.births > 0


def test_famine_stale_waste_and_ooze_match_the_plain_model():
    traits = wild(preset="cubez", waste="oozing", cells=60, crowd=40, pace=30).simulation.habitat.traits
    world = start(HASH, replace(traits, rest=3000, energy=400)).simulation
    assert_matches_plain_model(world, 420)
    assert world.state.next_id > 40 + world.state.births, "no waste oozed"


def assert_matches_plain_model(world, ticks):
    plain = PlainWorld(world)
    state = world.state
    for _ in range(ticks):
        plain.step()
        world.step()
        assert list(map(vars, plain.crobes)) == list(map(vars, crobes_of(state))), f"tick {state.tick}"
        assert (plain.meals, plain.births) == (state.meals, state.births)


@pytest.mark.parametrize("way", WAYS)
def test_shuffling_the_rows_changes_nothing(way):
    tidy = crowded(HASH, way=way)
    shuffled = crowded(HASH, way=way)
    random = np.random.default_rng(1)
    for _ in range(120):
        crobes = shuffled.state.crobes
        shuffled.state.replace(crobes.take(random.permutation(len(crobes))), crobes.cell)
        for world in (tidy, shuffled):
            world.step()
        assert shuffled.state.digest() == tidy.state.digest()


@pytest.mark.parametrize("token", hashes(10))
def test_strength_is_exact_and_every_crobe_has_a_free_cell_to_itself(token):
    world = crowded(token, waste="oozing")
    state = world.state
    total = world.state.crobes.strength.sum()
    for _ in range(200):
        world.step()
        crobes = state.crobes
        assert crobes.strength.sum() == total
        assert crobes.strength.min() > 0
        assert np.count_nonzero(state.occupant != NONE) == len(crobes)
        assert (state.occupant[crobes.cell] == np.arange(len(crobes))).all()
        assert not world.habitat.walls[crobes.cell].any()


def arranged(cells, strengths, **locked):
    """A torus holding only these hungry kin."""
    world = crowded(HASH, **{"way": "home", "torus": True, **locked})
    crobes = world.state.crobes.take(np.arange(len(cells)))
    crobes.cell = np.array(cells, np.int32)
    crobes.strength = np.array(strengths, np.int64)
    crobes.rested[:] = crobes.family[:] = 0
    crobes.genes[:, Gene.AGGRESSION] = 128
    world.state.replace(crobes, world.state.crobes.cell)
    return world


@pytest.mark.parametrize("sides", [(0, 1, 2, 3, 4, 5), (0, 3), (1, 2), (5, 0, 2)])
def test_no_direction_wins_more_than_chance_allows(sides):
    ring = crowded(HASH, way="home", torus=True).habitat.grid.sight[220]
    world = arranged(ring[list(sides)], [1000] * len(sides))
    habitat = world.habitat
    state = world.state
    inward = (np.array(sides) + 3) % 6
    wins = Counter()
    rounds = 3000
    for state.tick in range(rounds):
        luck = habitat.dice.rolls("luck", state.crobes.id, state.tick)
        (winner,) = np.flatnonzero(contest(world.observe().board, inward, luck).move != STAY)
        wins[winner] += 1
    share = 1 / len(sides)
    for row in range(len(sides)):
        assert abs(wins[row] - rounds * share) < 3.5 * (rounds * share * (1 - share)) ** 0.5


def test_the_network_is_given_the_43_bits_in_order():
    sight = crowded(HASH, way="home", torus=False).habitat.grid.sight
    on_west_wall = 21 * 10
    cells = [on_west_wall, sight[on_west_wall, 3], sight[on_west_wall, 12]]
    world = arranged(cells, [1000, 10, 9000], torus=False)
    board = world.observe().board
    bits = "".join(map(str, senses.network_inputs(board, senses.sense(board), np.arange(1), senses.SHAPE)[0] // 256))
    assert [bits[:6], bits[6:12], bits[12:24], bits[24:36], bits[36:]] == [
        "000100",
        "110001",
        "000000100000",
        "111000100011",
        "0000001",
    ]


def test_only_those_with_something_in_sight_are_asked():
    world = arranged([100, 102, 300], [1000, 10, 500], brains="own")
    world.step()
    assert world.census()["thinking"] == 2


def test_the_control_rule_chases_the_stronger_prey_and_never_flees():
    sight = crowded(HASH, way="home", torus=True).habitat.grid.sight[220]
    world = arranged([220, sight[6], sight[12]], [900_000, 1000, 200_000], brains="control")
    observation = world.observe()
    moves = sure_moves(observation, control(observation), otherwise=NONE)
    assert moves.tolist() == [3, NONE, NONE]


@pytest.mark.parametrize("brains", ["own", "hivemind", "control"])
def test_a_mint_driven_from_outside_is_the_same_as_one_that_steps(brains):
    stepped = crowded(HASH, brains=brains)
    driven = crowded(HASH, brains=brains)
    for _ in range(80):
        stepped.step()
        before = driven.census()
        observation = driven.observe()
        assert driven.census() == before, "observing changed the state"
        driven.apply(observation, driven.policy(observation))
    assert driven.census() == stepped.census()


def test_a_mint_obeys_the_policy_that_it_is_given():
    def stay(observation):
        return observation.legal * (np.arange(STAY + 1) == STAY) * ONE

    world = WildSimulation(crowded(HASH).habitat, stay)
    asked = 0
    for _ in range(30):
        world.step()
        reactions = world.turn.reactions
        asked += len(reactions.rows)
        assert (reactions.move[reactions.rows] == STAY).all()
    assert asked > 0


def test_genes_mutate_within_their_bounds():
    world = crowded(HASH, mutation=40)
    genome = world.habitat.genome
    ids = np.arange(400, dtype=np.int64)
    parents = genome.founders(world.habitat.dice, ids)
    children = genome.mutated(parents, world.habitat.dice, ids)
    assert (children != parents).any(axis=0).all()
    assert ((genome.low <= children) & (children <= genome.high)).all()


def test_a_placement_seed_is_another_start_of_the_same_mint():
    first = wild().simulation
    second = wild(settings={"seed": 1}).simulation
    assert first.census()["digest"] != second.census()["digest"]
    assert np.array_equal(first.habitat.figure.inner, second.habitat.figure.inner)
