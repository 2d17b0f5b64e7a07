"""Samples of the long checks. They stand apart from the engine's tests, which also run where there are no processes."""

import pytest

from crobarium.wild.arena.battle import result
from crobarium.wild.arena.players import named_players
from crobarium.wild.rules.policies import control
from crobarium.wild.schooling.coaching import coach
from tests.samples import hashes
from tools.bench.brains import trained
from tools.bench.sweep import examine

PLAYERS = named_players()


@pytest.mark.parametrize("token", hashes(4, "sweep"))
def test_a_sample_of_the_sweep(token):
    assert examine(token, last=900).faults == set()


def test_autotrain_from_blank_beats_control():
    before, after = (result((brain, control), "unseen", 100) for brain in (PLAYERS["blank"], trained("test", 40_000)))
    assert after.interval[0] > max(0.5, before.interval[1])


def test_coaching_from_blank_beats_the_first_rung(monkeypatch):
    monkeypatch.setattr(coach, "TEST_EVERY", 100)
    coaching = coach.Coach(PLAYERS["blank"], PLAYERS["rung1"], "test", sessions=24)
    assert sum(coaching.run()) == len(coaching.curve) == 2
    assert coaching.curve[0].tally.share < 0.5 < result((coaching.champion, PLAYERS["rung1"]), "unseen", 60).interval[0]
