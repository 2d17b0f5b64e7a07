"""Lengths and headings as whole numbers. They are int32, like WebAssembly's own, unless a docstring says not."""

import numpy as np

from crobarium.core.arrays import Ints, counting
from crobarium.core.plane import cosine, sine

CELL_BITS = 8
CELL = 1 << CELL_BITS
"""The width of a cell of the mat."""
TURN = 1 << 14
"""A whole circle. A heading runs clockwise on the screen from east."""
QUARTER = TURN // 4
HALF = TURN // 2
UNIT_BITS = 12
"""A sine of 1 is this many bits."""

COSINE = np.rint(cosine(counting(TURN) / TURN) * (1 << UNIT_BITS)).astype(np.int32)
SINE = np.rint(sine(counting(TURN) / TURN) * (1 << UNIT_BITS)).astype(np.int32)
_WIDE_COSINE = COSINE.astype(np.int64)
_WIDE_SINE = SINE.astype(np.int64)


def degrees(angle: float) -> int:
    """An angle in degrees, as parts of a TURN."""
    return round(angle * TURN / 360)


def moved(x: Ints, y: Ints, heading: Ints, distance: Ints | int) -> tuple[Ints, Ints]:
    """The places at a distance along a heading. The arguments are broadcast."""
    heading = heading & TURN - 1
    return x + (COSINE.take(heading) * distance >> UNIT_BITS), y + (SINE.take(heading) * distance >> UNIT_BITS)


def rightward(dx: Ints, dy: Ints, heading: Ints) -> Ints:
    """How far an offset reaches to the right of a heading. It is int64, as an offset may span the widest mat."""
    heading = heading & TURN - 1
    return dy * _WIDE_COSINE.take(heading) - dx * _WIDE_SINE.take(heading) >> UNIT_BITS


def slant(angle: Ints) -> Ints:
    """The angle between two lines that have no way along them: from a quarter turn left to a quarter right."""
    return (angle + QUARTER & HALF - 1) - QUARTER


def geometric_mean(values: Ints, other: int) -> Ints:
    """The whole root of each product, as int64. The product is exact in floats, and IEEE 754 fixes a root's bits."""
    means: Ints = np.sqrt(values * float(other)).astype(np.int64)
    return means
