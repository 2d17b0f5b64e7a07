"""Samples of the long checks. They stand apart from the engine's tests, which also run where there are no processes."""

import pytest

from crobarium.wild.arena.battle import result
from crobarium.wild.arena.players import named_players
from crobarium.wild.rules.policies import control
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
