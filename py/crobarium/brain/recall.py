"""Recall: each brain's last question and its answer. A crobe that drifts with its neighbours often asks it again."""

import numpy as np

from crobarium.brain.pool import Pool
from crobarium.core.arrays import Ints, counting, rows_of

_PLACES = 1 << counting(54)
_NOTHING = -1


class Recall:
    """For brains whose inputs are each 0 or ONE, and at most 54. It must be told of any that changes."""

    def __init__(self) -> None:
        self._pool: Pool | None = None
        self._questions = np.zeros(0, np.int64)
        self._answers = np.zeros((0, 0), np.int32)

    def forget(self, slots: Ints) -> None:
        """The weights in these slots of the pool have changed."""
        self._questions[slots[slots < len(self._questions)]] = _NOTHING

    def scores(self, pool: Pool, which: Ints, inputs: Ints) -> Ints:
        """The scores that `pool.think` would give."""
        if pool is not self._pool or len(pool.weights) != len(self._questions):
            self._pool = pool
            self._questions = np.full(len(pool.weights), _NOTHING, np.int64)
            self._answers = np.zeros((len(pool.weights), pool.shape.ends[1]), np.int32)
        which = which.astype(np.intp)
        questions = _as_numbers(inputs)
        scores: Ints = rows_of(self._answers, which)
        new = np.flatnonzero(self._questions[which] != questions)
        scores[new] = answers = pool.think(which[new], rows_of(inputs, new)).signals[-1]
        # Where crobes share a brain, one of their questions is kept, and it must be kept with its own answer.
        self._questions[which[new]] = questions[new]
        kept = np.flatnonzero(self._questions[which[new]] == questions[new])
        self._answers[which[new[kept]]] = rows_of(answers, kept)
        return scores


def _as_numbers(inputs: Ints) -> Ints:
    """Each row of inputs as the bits of one number."""
    numbers: Ints = inputs @ _PLACES[: inputs.shape[1]]
    return numbers
