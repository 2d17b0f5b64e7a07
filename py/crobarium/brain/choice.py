"""From scores to an action: the best that the world allows, or one drawn by lot."""

import numpy as np

from crobarium.core.arrays import Flags, Ints, counting

_WORST = -(1 << 62)


def best_legal(scores: Ints, legal: Flags, luck: Ints) -> Ints:
    """The highest-scoring legal action of each creature, or action 0 if none is legal.

    Args:
        scores: (n, actions).
        legal: (n, actions).
        luck: (n,) rolls that break ties. XOR with their low bits puts either of two actions first equally often.

    Example:
        >>> best_legal(np.array([[5, 9, 7]]), np.array([[True, False, True]]), np.array([0])).tolist()
        [2]
    """
    span = 1 << max(3, (scores.shape[1] - 1).bit_length())
    # The tie-break rides in a score's low bits, and so the greatest gives its action back.
    luck = luck & span - 1
    ranked = scores.T.astype(np.int64, order="C") * span + (counting(scores.shape[1])[:, None] ^ luck)
    best = np.where(legal.T, ranked, _WORST).max(axis=0)
    return np.where(best == _WORST, 0, (best & span - 1) ^ luck).astype(np.intp)


def in_proportion(odds: Ints, luck: Ints) -> Ints:
    """Draws an action for each creature, in proportion to its odds.

    Args:
        odds: (actions, n). A column of zeros gives one past the last action.
        luck: (n,) rolls of 32 bits.
    """
    ends = np.cumsum(odds, axis=0, dtype=np.int32)
    return np.asarray((ends <= (luck * ends[-1] >> 32).astype(np.int32)).sum(axis=0))
