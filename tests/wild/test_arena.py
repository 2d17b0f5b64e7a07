import subprocess
import sys

import numpy as np
import pytest

from crobarium.brain.network import blank_brain
from crobarium.school.variations import some_variations
from crobarium.wild.arena.battle import Tally, fight, result
from crobarium.wild.arena.bouts import STARVING, Bouts, Versus
from crobarium.wild.arena.players import named_players
from crobarium.wild.arena.rounds import round_of
from crobarium.wild.arena.sparring import LearningRule, Sparring
from crobarium.wild.networks import WildNetworks
from crobarium.wild.rules.policies import control
from crobarium.wild.rules.senses import ADVANCED, SHAPE
from crobarium.wild.schooling.curriculum import WildCurriculum
from crobarium.wild.schooling.episode import StandGame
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

    def watch(report):
        eaters = report.outcome.eaters
        victims = report.outcome.victims
        crobes = report.board.crobes
        kin = (report.team[eaters] == report.team[victims]) & ~crobes.waste[victims]
        eaten.extend(crobes.energy[eaters[kin]].tolist())

    Bouts("kin", range(20)).finish(control, watch)
    assert 0 < max(eaten) < STARVING


FIGHT_UNDER_OTHER_ODDS = """
from crobarium.mint.picker import parameters
from crobarium.wild.traits.parameters import Traits

odds = dict(cells=200, torus=True, stones=3, aggression=160, wander=2, stride=8, tempo="stop and go", digestion=10)
for name, parameter in parameters(Traits).items():
    object.__setattr__(parameter, "odds", odds.get(name))

from crobarium.wild.arena.battle import fight
from crobarium.wild.rules.policies import control

print(fight((control, control), "odds", range(8)).tolist())
"""


def test_changing_the_artworks_odds_changes_no_battle():
    # A fresh process, so that the odds have changed before the arena is imported or has cached a round.
    altered = subprocess.run([sys.executable, "-c", FIGHT_UNDER_OTHER_ODDS], capture_output=True, text=True, check=True)
    assert altered.stdout.strip() == str(fight((control, control), "odds", range(8)).tolist())


def drive(game, policy):
    while not game.over:
        game.observe()  # Looking twice must change nothing.
        observation = game.observe()
        game.apply(observation, policy(observation))
    return game


def test_bouts_driven_from_outside_end_as_a_battle_does():
    players = PLAYERS["shipped"], control
    bouts = drive(Bouts("driven", range(2)), Versus(*players))
    assert bouts.strengths.tolist() == fight(players, "driven", range(2)).tolist()


def test_a_stand_driven_from_outside_is_passed_by_the_teacher_and_not_by_standing_still():
    def passes(policy):
        games = [StandGame(stand, some_variations(stand, "driven", 2, held_out=True)) for stand in stands]
        return np.mean([drive(game, policy).passed for game in games])

    stands = WildCurriculum().stands.values()
    assert passes(PLAYERS["teacher"]) > 0.7 > passes(lambda observation: observation.legal * 0)


def test_the_wilson_interval():
    assert Tally(81, 180, 2).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)


@pytest.mark.parametrize(("first", "second", "least"), [("shipped", "control", 0.9), ("teacher", "control", 0.85)])
def test_a_sample_of_the_shipped_brain_and_its_teacher_in_battle(first, second, least):
    assert result((PLAYERS[first], PLAYERS[second]), "sample", 100).share >= least


@pytest.mark.parametrize("shape", [SHAPE, ADVANCED])
def test_either_network_learns_in_the_arena_and_in_a_mint(shape):
    brain = blank_brain(shape)
    assert Sparring(brain, control, "spar", range(2), LearningRule(8), 40).finish().precision > 0.3
    world = crowded(HASH, brains="hivemind")
    networks = WildNetworks(world)
    networks.give(brain)
    for _ in range(60):
        world.step()
    assert networks.shown().shape == shape
    assert networks.shown().precision > brain.precision == 0
    assert len(set(world.state.crobes.brain.tolist())) == 1
