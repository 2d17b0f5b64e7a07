"""What battles and autotrain show and say."""

import numpy as np

from crobarium.brain.text import write_brain
from crobarium.wild.arena.bouts import Bouts, Versus
from crobarium.wild.arena.drawing import Ringside
from crobarium.wild.arena.players import named_players
from crobarium.wild.arena.shows import Training
from tests.samples import HASH, wild

PLAYERS = named_players()


def test_a_round_that_ends_early_stays_on_show_as_it_ended_with_its_result():
    theme = wild(HASH, settings={"cells": 24}).look.theme()
    policy = Versus(PLAYERS["teacher"], PLAYERS["blank"])
    bouts = Bouts("early", range(4))
    # The first round's second team is all waste, so it loses on the next tick.
    bouts.fighters.waste |= (bouts.fighters.bout == 0) & (bouts.fighters.team == 1)
    bouts.step(policy)
    assert bouts.running.tolist() == [False, True, True, True]
    ended = bouts.fighters_of_first(1)
    assert ended.strength[~ended.waste].sum() == bouts.strengths[0, 0] > 0

    bouts.step(policy)
    assert np.array_equal(bouts.fighters_of_first(1).cell, ended.cell)
    shown = Ringside().scene(bouts, theme).pack()
    bouts.running[0] = True
    unframed = Ringside().scene(bouts, theme).pack()
    bouts._retired.clear()
    assert len(shown) > len(unframed) > len(Ringside().scene(bouts, theme).pack())


def test_autotrain_says_when_it_has_left_the_brain_unchanged():
    show = Training(write_brain(PLAYERS["shipped"]), "stopped")
    assert "unchanged" in show.farewell()
    show.training.crowned = 1
    assert show.farewell() == "It crowned 1 champion."
