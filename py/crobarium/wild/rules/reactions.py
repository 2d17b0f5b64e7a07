"""Reacting to what is in sight. A policy scores the seven moves; the best legal one is taken if it is sure."""

from dataclasses import dataclass

import numpy as np

from crobarium.brain.choice import best_legal
from crobarium.core.arrays import Ints
from crobarium.wild.rules.board import Board
from crobarium.wild.rules.crobes import NONE
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.policies import SURE, control
from crobarium.wild.rules.senses import Senses, network_inputs
from crobarium.wild.rules.state import State

STAMINA = 12
WINDED = 40


@dataclass(frozen=True)
class Reactions:
    rows: Ints
    """Those who were asked."""
    inputs: Ints
    """What their networks were told."""
    scores: Ints
    """(rows, 7)."""
    move: Ints
    """(n,): the move taken, or NONE."""


def react(habitat: Habitat, state: State, board: Board, senses: Senses, luck: Ints) -> Reactions:
    rows = np.flatnonzero(senses.alert & (state.crobes.strain >= 0))
    inputs = network_inputs(board, senses, rows, state.pool.shape)
    if habitat.traits.brains == "control":
        scores = control(board, senses, rows)
    else:
        scores = state.pool.think(state.crobes.brain[rows], inputs).signals[-1]
    best = best_legal(scores, senses.legal[rows], luck[rows])
    move = np.full(len(luck), NONE, np.int64)
    move[rows] = np.where(scores[np.arange(len(rows)), best] > SURE, best, NONE)
    return Reactions(rows, inputs, scores, move)


def tire(state: State, reactions: Reactions) -> None:
    """A crobe that keeps reacting gets winded. Otherwise a pair can chase each other to the wall, and stay."""
    strain = state.crobes.strain
    strain += np.where(reactions.move == NONE, -np.sign(strain), 2)
    strain[strain >= STAMINA] = -WINDED
