"""A lesson holds in a mirror, and turned any way round. So each step can be learned twelve times over."""

from functools import cache

import numpy as np

from crobarium.brain.learning import Steps
from crobarium.core.arrays import Ints
from crobarium.core.grid import FAR, HORIZON, NEAR, SIGHT, SYMMETRIES, reflected

_MOVES = (*NEAR, (0, 0))
_SENSES = (NEAR, NEAR, FAR, FAR, _MOVES, HORIZON, HORIZON, SIGHT + HORIZON, ((0, 0),), ((0, 0),))
"""The cell that each input is about, in the order of `network_inputs`."""


@cache
def _orders(*groups: tuple[tuple[int, int], ...]) -> Ints:
    """(12, cells): where each cell of each group lies under each symmetry."""
    places = [(number, cell) for number, group in enumerate(groups) for cell in group]
    return np.array([[places.index((n, reflected(cell, way))) for n, cell in places] for way in range(SYMMETRIES)])


def mirrored(steps: Steps) -> Steps:
    """Twelve rows for each step: its inputs, legal moves and action under each of the grid's symmetries."""
    width = steps.inputs.shape[1]
    moves = _orders(_MOVES)
    return Steps(
        id=np.repeat(steps.id, SYMMETRIES),
        inputs=steps.inputs[:, _orders(*_SENSES)[:, :width]].reshape(-1, width),
        legal=steps.legal[:, moves].reshape(-1, len(_MOVES)),
        action=np.argsort(moves, axis=1).T[steps.action].ravel(),
    )
