"""Scores are a ranking, not an order: the best action that the world allows is the one taken."""

import numpy as np

from crobarium.core.arrays import Flags, Ints, counting

_WORST = -(1 << 62)


def best_legal(scores: Ints, legal: Flags, luck: Ints) -> Ints:
    """The highest-scoring legal action in each row of (n, actions).

    `luck` (n,) breaks ties. XOR with its low bits puts either of two actions first equally often.
    """
    span = 1 << max(3, (scores.shape[1] - 1).bit_length())
    tie_break = counting(scores.shape[1]) ^ (luck[:, None] & span - 1)
    return np.asarray(np.argmax(np.where(legal, scores.astype(np.int64) * span + tie_break, _WORST), axis=1))
