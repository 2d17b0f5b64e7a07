"""The teacher: the best rule that we could write from the network's own 43 inputs, and nothing else.

It thinks in 19 cells, the 18 in sight and its own, and values each of the seven that it can end this tick in.
"""

import numpy as np

from crobarium.brain.network import ONE
from crobarium.core.arrays import Floats, Ints
from crobarium.core.grid import SIGHT, STAY
from crobarium.wild.rules.observation import Observation
from crobarium.wild.rules.phases import SURE
from crobarium.wild.rules.senses import EMPTY, PREDATOR, PREY, WALL

_CELLS = (*SIGHT, (0, 0))
_ENDS = [*range(STAY), len(SIGHT)]
_APART = np.array([[max(abs(q - a), abs(r - b), abs(q + r - a - b)) for a, b in _CELLS] for q, r in _CELLS])
"""(19, 19): the steps between each pair of cells."""
_TOUCH = np.equal(_APART, 1).astype(np.float32)
_TWO_APART = np.equal(_APART, 2).astype(np.float32)

# The points that make up a cell's score, in 256ths.
CALM = 184
"""An open cell with nothing near it."""
ONTO_PREY = 16
NEXT_TO_PREY = 14
EACH_PREY = 2
NEARLY_THERE = 5
"""Within two steps of prey, going round any wall."""
IN_REACH = -90
"""Next to any predator."""
EACH_THREAT = -10
EACH_PURSUER = -3
"""For each predator next to the cell, and each that is two cells off."""
EACH_WAY_OUT = 5
USUAL_WAYS_OUT = 4
TRAPPED = -20
"""While a predator is in sight: for each safe neighbour more than usual, and for having one at most."""
MARGIN = 8
"""How far over SURE the best move is lifted, at least."""


def teacher(observation: Observation) -> Ints:
    """The teacher, as a policy."""
    return scores_for(observation.view)


def scores_for(sight: Ints) -> Ints:
    """(n, 7), from the (n, 18) cells in sight."""
    view = np.column_stack([sight, np.full(len(sight), EMPTY, sight.dtype)])
    prey, predators, walls = ((view == code).astype(np.float32) for code in (PREY, PREDATOR, WALL))
    threats = predators @ _TOUCH
    open_cells = 1 - walls - predators
    safe = open_cells * (threats == 0)

    # From here on, only the cells that it can end in.
    ways_out = safe @ _TOUCH[:, _ENDS]
    threats = threats[:, _ENDS]
    threatened = predators.any(axis=1, keepdims=True)
    room = (EACH_WAY_OUT * (ways_out - USUAL_WAYS_OUT) + TRAPPED * (ways_out <= 1)) * threatened
    danger = IN_REACH * (threats > 0) + EACH_THREAT * threats + EACH_PURSUER * (predators @ _TWO_APART[:, _ENDS])
    appetite = _appetite(prey, open_cells)[:, _ENDS]
    scores = ((CALM + appetite + room + danger) * open_cells[:, _ENDS]).astype(np.int64)
    # When every move is bad, the least bad still beats wandering.
    lift = np.maximum(0, SURE + MARGIN - scores.max(axis=1, keepdims=True))
    return np.asarray(np.clip(scores + lift, 0, ONE))


def _appetite(prey: Floats, open_cells: Floats) -> Floats:
    """Prey may stay where it is or step anywhere beside that. Further off, what counts is the way round any wall."""
    beside = prey @ _TOUCH
    one_step = np.minimum(1, prey + beside) * open_cells
    two_steps = np.minimum(1, one_step + one_step @ _TOUCH)
    return np.asarray(ONTO_PREY * prey + NEXT_TO_PREY * one_step + EACH_PREY * beside + NEARLY_THERE * two_steps)
