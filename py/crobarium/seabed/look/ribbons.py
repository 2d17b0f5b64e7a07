"""Ribbons: lengths of stroke, smoothed and tapered, as outlines in the picture.

A stroke is painted in pieces of a few steps. A piece is final once enough steps have followed it to know whether the
stroke's tapered end reaches back into it, so each is painted just once, and a whole picture is the same pieces.
"""

from dataclasses import dataclass

import numpy as np

from crobarium.core.arrays import Floats, Ints, Points
from crobarium.core.plane import point
from crobarium.core.table import Table
from crobarium.seabed.geometry import COSINE, SINE, UNIT_BITS
from crobarium.seabed.rules.habitat import Habitat
from crobarium.seabed.rules.state import Trail

PIECE = 6
TAPER = 8
"""Steps."""
SHORTEST = 5
"""A stroke of fewer steps would be litter, and is not painted."""
OVERLAP = 2
"""Steps that a piece reaches back under the last, so that no seam shows."""
_SMOOTHING = 2
"""Steps on each side."""
_REACH = 3.5
"""A tip reaches this many half-widths past its stroke, so that tips that meet overlap like feathers."""
LAG = PIECE + TAPER
"""A piece is final this many ticks after its first step."""

_NORMALS = point(-SINE / (1 << UNIT_BITS), COSINE / (1 << UNIT_BITS)).astype(np.complex64)


@dataclass
class Ribbons(Table):
    """Each is a row of points along a stroke. Lengths are in the picture's width."""

    steps: Ints
    """(n, points): the step at each point."""
    spine: Points
    normal: Points
    """Of length one, to the right."""
    width: Floats
    """Half-widths."""
    taper: Floats
    """From 0 at the ends of a stroke to 1."""

    def every(self, nth: int) -> "Ribbons":
        """The same ribbons with fewer points."""
        return Ribbons(*(column[:, ::nth] for column in vars(self).values()))

    def lane(self, left: Floats, right: Floats, first: int = 0) -> Points:
        """The outlines of the band between two offsets from the spine, from each ribbon's `first` point on."""
        one = self.spine + self.normal * left
        other = self.spine + self.normal * right
        return np.concatenate([one[:, first:], other[:, first:][:, ::-1]], axis=1)


def pieces_begun(trail: Trail, first: int, end: int) -> Ints:
    """The steps, from `first` up to `end`, at which a piece begins."""
    first = max(first, 0)
    steps: Ints = (trail.run[first : max(end, 0)] % PIECE == 1).nonzero()[0] + first
    return steps


def ribbons_from(habitat: Habitat, trail: Trail, firsts: Ints, length: int) -> Ribbons:
    """A ribbon of so many steps from each of these, or as far as its stroke has gone. Stubs are left out."""
    slots = habitat.slots
    run = trail.run[firsts].astype(np.int32)[:, None]
    onward = np.arange(1, length + TAPER + 1, dtype=np.int32)
    ahead = (trail.run.take(firsts[:, None] + onward * slots, mode="clip") == run + onward).sum(axis=1, keepdims=True)
    kept = (run + ahead >= SHORTEST)[:, 0].nonzero()[0]
    run = run[kept]
    ahead = ahead[kept]

    wanted = np.arange(-OVERLAP - _SMOOTHING, length + 1 + _SMOOTHING, dtype=np.int32)
    offsets = np.minimum(np.maximum(wanted, 1 - run), ahead)
    steps = firsts[kept, None] + offsets * slots
    left, top, picture_width, _ = habitat.bed.frame
    scale = np.float32(1 / picture_width)
    spine = np.empty(steps.shape, np.complex64)
    spine.real = trail.x.take(steps) - left
    spine.imag = trail.y.take(steps) - top
    spine = (spine[:, 1:-3] + spine[:, 2:-2] * 2 + spine[:, 3:-1]) * (scale / 4)
    width = trail.width.take(steps).astype(np.float32)
    width = (width[:, :-4] + width[:, 1:-3] + width[:, 2:-2] + width[:, 3:-1] + width[:, 4:]) * (scale / 5)

    offsets = offsets[:, _SMOOTHING:-_SMOOTHING]
    steps = steps[:, _SMOOTHING:-_SMOOTHING]
    # From 1 at each end of the stroke, to 0 where its taper is over.
    tail = np.maximum(TAPER + 1 - run - offsets, 0).astype(np.float32) / TAPER
    head = np.maximum(TAPER + offsets - ahead, 0).astype(np.float32) / TAPER
    tail *= tail
    head *= head
    normal = _NORMALS.take(trail.heading.take(steps))
    spine += normal * (width * (tail - head) * np.complex64(_REACH * 1j))
    return Ribbons(steps, spine, normal, width, 1 - np.maximum(tail, head))
