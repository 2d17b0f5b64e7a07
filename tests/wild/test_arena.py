import numpy as np
import pytest

from crobarium.brain.network import blank_brain
from crobarium.wild.arena.battle import Tally, fight, result
from crobarium.wild.arena.bouts import STARVING, Bouts
from crobarium.wild.arena.players import named_players
from crobarium.wild.arena.rounds import round_of
from crobarium.wild.arena.sparring import Schooling, Sparring
from crobarium.wild.rules.policies import control
from crobarium.wild.rules.senses import ADVANCED, SHAPE
from crobarium.wild.simulation import WildNetworks
from tests.samples import HASH, crowded

PLAYERS = named_players()


def test_a_pair_of_rounds_is_one_start_with_equal_sides_swapped():
    first, second = (round_of("pairs", number).fighters for number in (6, 7))
    assert np.array_equal(first.cell, second.cell)
    assert np.array_equal(first.team, 1 - second.team)
    assert first.strength[first.team == 0].sum() == first.strength[first.team == 1].sum()


def test_the_arena_favours_neither_side():
    low, high = Tally.of(fight((control, control), "fair", range(0, 800, 2))).interval
    assert low < 0.5 < high


def test_a_round_is_the_same_whatever_it_is_fought_beside():
    players = PLAYERS["shipped"], PLAYERS["teacher"]
    together = fight(players, "alone", range(4))
    assert together.tolist() == [fight(players, "alone", range(n, n + 1))[0].tolist() for n in range(4)]


def test_teammates_are_food_only_for_the_starving():
    eaten = []

    def watch(moment):
        eaters, victims, crobes = moment.outcome.eaters, moment.outcome.victims, moment.board.crobes
        kin = (moment.team[eaters] == moment.team[victims]) & ~crobes.waste[victims]
        eaten.extend(crobes.energy[eaters[kin]].tolist())

    Bouts((control, control), "kin", range(20)).finish(watch)
    assert 0 < max(eaten) < STARVING


def test_the_wilson_interval():
    assert Tally(81, 180, 2).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)


@pytest.mark.parametrize(("first", "second", "least"), [("shipped", "control", 0.9), ("teacher", "control", 0.85)])
def test_a_sample_of_the_shipped_brain_and_its_teacher_in_battle(first, second, least):
    assert result((PLAYERS[first], PLAYERS[second]), "sample", 100).share >= least


@pytest.mark.parametrize("shape", [SHAPE, ADVANCED])
def test_either_network_learns_in_the_arena_and_in_a_mint(shape):
    brain = blank_brain(shape)
    assert Sparring(brain, control, "spar", range(2), Schooling(8), 40).finish().precision > 0.3
    world = crowded(HASH, brains="hivemind")
    networks = WildNetworks(world)
    networks.give(brain)
    for _ in range(60):
        world.step()
    assert networks.shown().shape == shape
    assert networks.shown().precision > brain.precision == 0
    assert len(set(world.state.crobes.brain.tolist())) == 1
