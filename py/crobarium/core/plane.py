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


def vectors(pairs: Ints) -> Points:
    """(n, 2) in fixed point, as vectors."""
    return (pairs * (1 / FINE)).view(np.complex128)[:, 0]


def fixed(vector: Points) -> Ints:
    return np.rint(np.ascontiguousarray(vector).view(np.float64) * FINE).astype(np.int64).reshape(-1, 2)


def sine(turns: Any) -> Floats:
    """A least-squares polynomial, within 0.00001 of the true sine."""
    x = turns - np.rint(turns)
    square = x * x
    wave: Floats = x * (0.25 - square) * (25.13217 + square * (-64.79286 + square * (66.24103 - square * 32.61801)))
    return wave


def cosine(turns: Any) -> Floats:
    return sine(turns + 0.25)


def point(x: Any, y: Any) -> Points:
    if isinstance(x, np.ndarray) and isinstance(y, np.ndarray) and x.shape == y.shape and x.dtype == np.float64:
        # Much faster than casting both to complex and adding.
        parts = np.empty(x.shape, np.complex128)
        parts.real, parts.imag = x, y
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
    scaled: Points = vector * (1.0 / (length(vector) + 1e-9))
    return scaled


def capped(vector: Any, limit: Any) -> Points:
    """Shortened to `limit` where it is longer."""
    scaled: Points = vector * np.minimum(1.0, limit / (length(vector) + 1e-9))
    return scaled


def turned(vector: Any, turns: Any) -> Points:
    return rotated(vector, bearing(turns))


def rotated(vector: Any, by: Any) -> Points:
    """Turned by the angle of a unit vector."""
    product: Points = vector * by.real + vector * 1j * by.imag
    return product


def corners(points: Points) -> tuple[complex, complex]:
    """The top left and bottom right of the box round some points."""
    return complex(points.real.min(), points.imag.min()), complex(points.real.max(), points.imag.max())


def stretched(vector: Any, by: complex) -> Points:
    """x times the real part of `by`, and y times its imaginary part."""
    return point(vector.real * by.real, vector.imag * by.imag)
