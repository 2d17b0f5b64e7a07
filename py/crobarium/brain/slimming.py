"""Slimming: rounding a brain's weights just enough for its text to fit a message."""

from bisect import bisect_left

import numpy as np

from crobarium.brain.bases import bases_for
from crobarium.brain.network import HUNDREDTH, Network
from crobarium.brain.text import write_short
from crobarium.core.errors import InputError

COARSEST = 25 * HUNDREDTH
"""Rounded more coarsely than this, little is left of a brain."""
_STEPS = range(HUNDREDTH // 4, COARSEST + 1, HUNDREDTH // 4)
_HEAVIEST = np.iinfo(np.int16).max


def slimmed(brain: Network, room: int) -> Network:
    """A brain much like this one, whose short text has at most `room` characters.

    Each weight's difference from the nearest base is rounded to the finest step that fits. A brain that fits already
    comes back as it is. Raises InputError if no step will do.
    """
    if len(write_short(brain)) <= room:
        return brain
    bases = bases_for(brain.shape).values()
    nearest = min(bases, key=lambda base: np.abs(brain.weights.astype(np.int64) - base.weights).sum())
    finest = bisect_left(_STEPS, True, key=lambda step: len(write_short(_rounded(brain, nearest, step))) <= room)
    if finest == len(_STEPS):
        raise InputError(f"That brain can't be slimmed to {room:,} characters and still be itself. Share it as a file.")
    return _rounded(brain, nearest, _STEPS[finest])


def _rounded(brain: Network, base: Network, step: int) -> Network:
    difference = brain.weights.astype(np.int64) - base.weights
    weights = base.weights + (difference + step // 2) // step * step
    # The heaviest weights are rounded toward zero, so that they still fit 16 bits.
    weights -= step * np.sign(weights) * (np.abs(weights) > _HEAVIEST)
    return Network(brain.shape, weights.astype(np.int16))
