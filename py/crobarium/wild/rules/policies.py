"""The wild's own policies, which score the seven moves in parts of ONE: the control rule, and networks."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from crobarium.brain.bases import shipped_brain as shipped_brain
from crobarium.brain.network import ONE, Network
from crobarium.core.arrays import Ints
from crobarium.core.grid import STAY
from crobarium.wild.rules.crobes import MEAN_STRENGTH
from crobarium.wild.rules.observation import Observation
from crobarium.wild.rules.phases import SURE
from crobarium.wild.rules.senses import PREDATOR, PREY, WALL
from crobarium.wild.rules.state import State
from crobarium.world.policy import Policy

Player: TypeAlias = Network | Policy[Observation]
"""What a battle or an exam accepts. `policy_of` makes a policy of either."""

TASTE = 4
"""The control rule's points for prey: one, and this many more for each mean strength that the prey has."""
MOST_TASTE = 15
FEAR = 40
"""The points that it takes off for a predator."""
NEAR_WEIGHT = 3
"""How many times more the cell moved to counts than one beyond it."""

_BEYOND = np.array([[6 + (2 * side + turn) % 12 for turn in (-1, 0, 1)] for side in range(6)])
"""The three far cells that touch each near one."""


def control(observation: Observation) -> Ints:
    """The control rule: toward prey, the stronger the better, but not next to a predator. It never flees."""
    view = observation.view
    strength = observation.board.crobes.strength[observation.senses.neighbour[observation.rows]]
    taste = 1 + np.minimum(strength * TASTE // MEAN_STRENGTH, MOST_TASTE)
    worth = np.where(view == PREY, taste, 0) - FEAR * (view == PREDATOR)
    step_worth = NEAR_WEIGHT * worth[:, :STAY] + worth[:, _BEYOND].sum(axis=2)
    points = np.zeros((len(view), STAY + 1), np.int64)
    points[:, :STAY] = np.where(view[:, :STAY] == WALL, -ONE, step_worth)
    return np.clip(SURE + points, 0, ONE)


@dataclass(frozen=True)
class PoolPolicy:
    """Each crobe of a mint asks the network that it holds in the state's pool."""

    state: State

    def __call__(self, observation: Observation) -> Ints:
        pool = self.state.pool
        held = self.state.crobes.brain[observation.rows]
        return pool.think(held, observation.inputs(pool.shape)).signals[-1]


def policy_of(player: Player) -> Policy[Observation]:
    """Under a network, every crobe asks that same one."""
    if isinstance(player, Network):
        return lambda observation: player.scores(observation.inputs(player.shape))
    return player
