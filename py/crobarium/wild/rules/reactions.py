"""Reacting to what is in sight. A policy scores the seven moves; the best legal one is taken if it is sure."""

from dataclasses import dataclass

import numpy as np

from crobarium.core.arrays import Ints
from crobarium.wild.rules.crobes import NONE
from crobarium.wild.rules.observation import Observation
from crobarium.wild.rules.phases import sure_moves
from crobarium.wild.rules.state import State

EFFORT = 2
"""The strain that a reaction adds. A tick without one brings strain 1 nearer to zero."""
STAMINA = 12
"""The strain at which a crobe is winded."""
WINDED = 40
"""Ticks for which a winded crobe is not asked."""


@dataclass(frozen=True)
class Reactions:
    rows: Ints
    """Those who were asked."""
    inputs: Ints
    """What they saw, as their networks would be told it."""
    scores: Ints
    """(rows, 7)."""
    move: Ints
    """(n,): the move taken, or NONE."""


def react(state: State, observation: Observation, scores: Ints) -> Reactions:
    """Turns a policy's scores into moves, and keeps both for learning and for the inspector."""
    inputs = observation.inputs(state.pool.shape)
    move = sure_moves(observation, scores, otherwise=NONE)
    return Reactions(observation.rows, inputs, scores, move)


def tire(state: State, reactions: Reactions) -> None:
    """A crobe that keeps reacting gets winded. Otherwise a pair can chase each other to the wall, and stay."""
    strain = state.crobes.strain
    strain += np.where(reactions.move == NONE, -np.sign(strain), EFFORT)
    strain[strain >= STAMINA] = -WINDED
