"""The teacher: the best rule that we could write from the network's own 43 inputs, and nothing else.

It thinks in 19 cells, the 18 in sight and its own, and values each of the seven that it can end this tick in.
"""

import numpy as np

from crobarium.brain.network import ONE
from crobarium.core.arrays import Floats, Ints
from crobarium.core.grid import SIGHT, STAY
from crobarium.wild.rules.board import Board
from crobarium.wild.rules.policies import SURE
from crobarium.wild.rules.senses import EMPTY, PREDATOR, PREY, WALL, Senses

_CELLS = (*SIGHT, (0, 0))
_ENDS = [*range(STAY), len(SIGHT)]
_APART = np.array([[max(abs(q - a), abs(r - b), abs(q + r - a - b)) for a, b in _CELLS] for q, r in _CELLS])
_TOUCH, _TWO_APART = (np.equal(_APART, apart).astype(np.float32) for apart in (1, 2))

CALM = 184
ONTO_PREY, NEXT_TO_PREY, EACH_PREY, NEARLY_THERE = 16, 14, 2, 5
IN_REACH, EACH_THREAT, EACH_PURSUER, EACH_WAY_OUT, TRAPPED = -90, -10, -3, 5, -20


def teacher(board: Board, senses: Senses, rows: Ints) -> Ints:
    return scores_for(senses.view[rows])


def scores_for(sight: Ints) -> Ints:
    """(n, 7), from the (n, 18) cells in sight."""
    view = np.column_stack([sight, np.full(len(sight), EMPTY, sight.dtype)])
    prey, predators, walls = ((view == code).astype(np.float32) for code in (PREY, PREDATOR, WALL))
    threats = predators @ _TOUCH
    open_cells = 1 - walls - predators
    safe = open_cells * (threats == 0)

    ways_out = safe @ _TOUCH
    room = (EACH_WAY_OUT * (ways_out - 4) + TRAPPED * (ways_out <= 1)) * predators.any(axis=1, keepdims=True)
    danger = IN_REACH * (threats > 0) + EACH_THREAT * threats + EACH_PURSUER * (predators @ _TWO_APART)
    scores = ((CALM + _appetite(prey, open_cells) + room + danger) * open_cells)[:, _ENDS].astype(np.int64)
    # When every move is bad, the least bad still beats wandering.
    return np.asarray(np.clip(scores + np.maximum(0, SURE + 8 - scores.max(axis=1, keepdims=True)), 0, ONE))


def _appetite(prey: Floats, open_cells: Floats) -> Floats:
    """Prey may stay where it is or step anywhere beside that. Further off, what counts is the way round any wall."""
    beside = prey @ _TOUCH
    one_step = np.minimum(1, prey + beside) * open_cells
    two_steps = np.minimum(1, one_step + one_step @ _TOUCH)
    return np.asarray(ONTO_PREY * prey + NEXT_TO_PREY * one_step + EACH_PREY * beside + NEARLY_THERE * two_steps)
