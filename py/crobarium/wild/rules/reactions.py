"""Reacting to what is in sight. A policy scores the seven moves; the best legal one is taken if it is sure."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from crobarium.brain.choice import best_legal
from crobarium.brain.network import ONE
from crobarium.core.arrays import Ints
from crobarium.core.grid import STAY
from crobarium.wild.rules.crobes import MEAN_STRENGTH, NONE
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.senses import PREDATOR, PREY, WALL, Senses, network_inputs
from crobarium.wild.rules.state import State

SURE = ONE * 6 // 10
"""A move must score over this, 0.6, or the crobe goes its own way."""
STAMINA = 12
WINDED = 40

Policy: TypeAlias = Callable[[State, Senses, Ints], Ints]
"""Gives (rows, 7) scores, from 0 to ONE, for the given rows."""

_BEYOND = np.array([[6 + (2 * side + turn) % 12 for turn in (-1, 0, 1)] for side in range(6)])
"""The three far cells that touch each near one."""


def network(state: State, senses: Senses, rows: Ints) -> Ints:
    crobes = state.crobes
    return state.pool.think(crobes.brain[rows], network_inputs(senses.view[rows], crobes.last_move[rows]))[-1]


def control(state: State, senses: Senses, rows: Ints) -> Ints:
    """Toward prey, the stronger the better, but not next to a predator. It chases, and never flees."""
    view = senses.view[rows]
    taste = 1 + np.minimum(state.crobes.strength[senses.neighbour[rows]] * 4 // MEAN_STRENGTH, 15)
    worth = np.where(view == PREY, taste, 0) - 40 * (view == PREDATOR)
    points = np.zeros((len(rows), STAY + 1), np.int64)
    points[:, :STAY] = np.where(view[:, :STAY] == WALL, -ONE, 3 * worth[:, :STAY] + worth[:, _BEYOND].sum(axis=2))
    return np.clip(SURE + points, 0, ONE)


@dataclass(frozen=True)
class Reactions:
    rows: Ints
    """Those who were asked."""
    scores: Ints
    """(rows, 7)."""
    move: Ints
    """(n,): the move taken, or NONE."""


def react(habitat: Habitat, state: State, senses: Senses, luck: Ints) -> Reactions:
    policy: Policy = control if habitat.traits.brains == "control" else network
    rows = np.flatnonzero(senses.alert & (state.crobes.strain >= 0))
    scores = policy(state, senses, rows)
    best = best_legal(scores, senses.legal[rows], luck[rows])
    move = np.full(len(luck), NONE, np.int64)
    move[rows] = np.where(scores[np.arange(len(rows)), best] > SURE, best, NONE)
    return Reactions(rows, scores, move)


def tire(state: State, reactions: Reactions) -> None:
    """A crobe that keeps reacting gets winded. Otherwise a pair can chase each other to the wall, and stay."""
    strain = state.crobes.strain
    strain += np.where(reactions.move == NONE, -np.sign(strain), 2)
    strain[strain >= STAMINA] = -WINDED
