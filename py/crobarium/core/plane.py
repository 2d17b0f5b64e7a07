"""Geometry that gives the same bits on every platform.

IEEE 754 fixes the result of + - * / and the square root, and nothing else is used here. numpy's own
`sin`, `abs` of a complex number and product of two complex numbers all differ between builds, so code
that feeds world state calls these instead. Angles are in turns: 1.0 is a full circle.
"""

from typing import Any

import numpy as np

from crobarium.core.arrays import Floats, Ints, Points

FINE = 1024
"""State keeps a vector as a pair of whole numbers, in this many parts of a cell."""
_TINY = 1e-9
"""Added to a length before dividing by it, so that a zero vector is no error."""


def vectors(pairs: Ints) -> Points:
    """Fixed-point pairs, (n, 2), as vectors in cells. The inverse of `fixed`."""
    return (pairs * (1 / FINE)).view(np.complex128)[:, 0]


def fixed(vector: Points) -> Ints:
    """Vectors in cells as fixed-point pairs, (n, 2), fit to be kept in state."""
    return np.rint(np.ascontiguousarray(vector).view(np.float64) * FINE).astype(np.int64).reshape(-1, 2)


def sine(turns: Any) -> Floats:
    """The sine of an angle in turns, by a least-squares polynomial that is within 0.00001 of the truth."""
    x = turns - np.rint(turns)
    square = x * x
    wave: Floats = x * (0.25 - square) * (25.13217 + square * (-64.79286 + square * (66.24103 - square * 32.61801)))
    return wave


def cosine(turns: Any) -> Floats:
    return sine(turns + 0.25)


def point(x: Any, y: Any) -> Points:
    """x + yj, for numbers or arrays."""
    if isinstance(x, np.ndarray) and isinstance(y, np.ndarray) and x.shape == y.shape and x.dtype == np.float64:
        # Much faster than casting both to complex and adding.
        parts = np.empty(x.shape, np.complex128)
        parts.real = x
        parts.imag = y
        return parts
    joined: Points = x + 1j * y
    return joined


def bearing(turns: Any) -> Points:
    """The unit vector at an angle, clockwise on screen from east."""
    return point(cosine(turns), sine(turns))


def dot(a: Any, b: Any) -> Floats:
    product: Floats = a.real * b.real + a.imag * b.imag
    return product


def length(vector: Any) -> Floats:
    return np.sqrt(dot(vector, vector))


def unit(vector: Any) -> Points:
    """The same direction at length one. Zero stays zero."""
    scaled: Points = vector * (1.0 / (length(vector) + _TINY))
    return scaled


def capped(vector: Any, limit: Any) -> Points:
    """A vector, shortened to `limit` where it is longer."""
    scaled: Points = vector * np.minimum(1.0, limit / (length(vector) + _TINY))
    return scaled


def turned(vector: Any, turns: Any) -> Points:
    """A vector, turned clockwise on screen by an angle."""
    return rotated(vector, bearing(turns))


def rotated(vector: Any, by: Any) -> Points:
    """A vector, turned by the angle of the unit vector `by`."""
    product: Points = vector * by.real + vector * 1j * by.imag
    return product


def corners(points: Points) -> tuple[complex, complex]:
    """The top left and bottom right of the box round some points."""
    top_left = complex(points.real.min(), points.imag.min())
    bottom_right = complex(points.real.max(), points.imag.max())
    return top_left, bottom_right


def stretched(vector: Any, by: complex) -> Points:
    """x times the real part of `by`, and y times its imaginary part."""
    return point(vector.real * by.real, vector.imag * by.imag)


def angle(vector: Any) -> Floats:
    """The inverse of `bearing`, from -0.5 to 0.5. A polynomial stands in for the arctangent, to 0.0003 of a turn."""
    x = np.abs(vector.real)
    y = np.abs(vector.imag)
    ratio = np.minimum(x, y) / (np.maximum(x, y) + 1e-30)
    turns = ratio * (0.125 + (1 - ratio) * (0.03895 + 0.01055 * ratio))
    turns = np.where(y > x, 0.25 - turns, turns)
    turns = np.where(vector.real < 0, 0.5 - turns, turns)
    signed: Floats = np.where(vector.imag < 0, -turns, turns)
    return signed
