"""The short form of a brain's text: its difference from a base, in whole steps.

It has three lists: the base's number, the step and the shape; the gaps between the weights that differ; and by how
many steps each does. With no gaps, the last list has every weight, or none.
"""

import math

import numpy as np

from crobarium.brain import packing, rice
from crobarium.brain.bases import Base, bases_for
from crobarium.brain.network import Network

SHORT = 2
"""The version that holds a difference."""
_LARGEST = 1 << 16
"""No two weights differ by this much."""


def pack_difference(brain: Network) -> str:
    """The shortest line of this form, among all the bases and both ways of listing the weights."""
    candidates = []
    for number, base in bases_for(brain.shape).items():
        difference = brain.weights.astype(np.int64) - base.weights
        step = math.gcd(*difference.tolist()) or 1
        header = np.concatenate([np.array([number, step], np.int64), packing.numbers_of(brain.shape)])
        steps = rice.fold(difference // step)
        changed = np.flatnonzero(steps).astype(np.int64)
        candidates.append(packing.encode([header, changed[:0], steps]))
        candidates.append(packing.encode([header, packing.gaps_between(changed), steps[changed]]))
    return packing.line_of(SHORT, min(candidates, key=len))


def unpack_difference(body: str) -> Network:
    """The inverse of `pack_difference`. Raises ValueError, OverflowError or LookupError if the body is damaged."""
    header, gaps, steps = packing.lists_in(SHORT, body, 3)
    number, step = header[:2].tolist()
    shape = packing.shape_of(header[2:])
    listed = len(gaps) if len(gaps) or not len(steps) else shape.weight_count
    if len(steps) != listed or not 0 < step < _LARGEST:
        raise ValueError("steps")
    weights = bases_for(shape)[Base(number)].weights.astype(np.int64)
    places = packing.places_after(gaps) if len(gaps) else slice(listed)
    weights[places] += rice.unfold(steps) * step
    return packing.brain_of(shape, weights)
