"""Lines for the pen, as dabs: points that lie close together along a line, each with a radius.

Lengths are in cells of the pen's own mat, from the top left of the picture.
"""

from dataclasses import dataclass
from itertools import pairwise
from typing import Self

import numpy as np

from crobarium.core.arrays import Floats, Ints, Points, counting
from crobarium.core.plane import length, point, sine, unit
from crobarium.core.table import Table
from crobarium.seabed.geometry import CELL
from crobarium.seabed.rules.state import FAMILIES
from crobarium.world.checks import require

SIZE = 960
"""Cells across a square picture."""
PITCH = 6
"""The most cells between two dabs."""
TIP = 0.3
"""A line's radius at its ends, as a share of that in its middle."""
TAPER = 4
"""The length of a line's tapered start, in radii."""
SWELL = 0.14
SWELL_LENGTH = 22
"""A finger's line swells and narrows by this share, once in so many radii."""
_FARTHEST = 1e6


@dataclass
class Dabs(Table):
    """Whole numbers, with lengths in parts of a CELL."""

    x: Ints
    y: Ints
    radius: Ints
    family: Ints
    begins: Ints
    """1 for the first dab of a line."""

    @classmethod
    def along(cls, places: Points, radii: Floats, family: int, begins: bool) -> Self:
        x, y, radius = (np.rint(each * CELL).astype(np.int32) for each in (places.real, places.imag, radii))
        firsts = (counting(len(places)) == 0) & begins
        return cls(x, y, radius, np.full(len(places), family, np.int32), firsts.astype(np.int32))

    @classmethod
    def none(cls) -> Self:
        return cls.along(np.zeros(0, np.complex128), np.zeros(0), 0, begins=False)

    @property
    def places(self) -> Points:
        return point(self.x / CELL, self.y / CELL)


def subdivided(corners: Points) -> Points:
    """The same line, with points added until none is over PITCH from the next."""
    pieces = [corners[:1]]
    for start, end in pairwise(corners):
        count = int(length(end - start) / PITCH) + 1
        pieces.append(start + (end - start) * ((counting(count) + 1) / count))
    return np.concatenate(pieces)


class Finger:
    """Turns a finger's points into dabs as they come. It rounds every corner, and tapers both ends."""

    def __init__(self, first: complex, radius: float, family: int) -> None:
        self._radius = radius
        self._family = family
        self._corner = first
        """The finger's last point, which the line has yet to pass."""
        self._end = first
        self._heading = 1 + 0j
        self._travelled = 0.0

    def numbers(self) -> Floats:
        """All that it knows, for a save."""
        places = np.array([self._corner, self._end, self._heading], np.complex128)
        return np.array([*places.view(np.float64), self._radius, self._family, self._travelled])

    @classmethod
    def of(cls, numbers: Floats) -> Self:
        *places, radius, family, travelled = numbers.tolist()
        require(np.abs(numbers).max() < _FARTHEST and radius >= 1 and family in range(FAMILIES), "no such finger")
        finger = cls(0j, radius, int(family))
        finger._corner, finger._end, finger._heading = map(complex, places[::2], places[1::2])
        finger._travelled = travelled
        return finger

    def begin(self) -> Dabs:
        return Dabs.along(np.array([self._end]), np.array([self._radius * TIP]), self._family, begins=True)

    def move_to(self, place: complex) -> Dabs:
        """The curve round the last point, from halfway to it until halfway to this one."""
        start, corner, end = self._end, self._corner, (self._corner + place) * 0.5
        way = float(length(corner - start) + length(end - corner))
        count = int(way / PITCH) + 1
        share = (counting(count) + 1) / count
        curve = start * ((1 - share) * (1 - share)) + corner * (2 * share * (1 - share)) + end * (share * share)
        travelled = self._travelled + way * share
        self._heading = complex(unit(np.array([place - corner]))[0])
        self._corner, self._end, self._travelled = place, end, self._travelled + way
        return Dabs.along(curve, self._radii(travelled), self._family, begins=False)

    def lift(self) -> Dabs:
        """The flick with which the line ends. A tap leaves a small leaf."""
        reach = float(length(self._corner - self._end)) + self._radius * (2 if self._travelled else 3.5)
        share = (counting(int(reach / PITCH) + 2) + 1) / (int(reach / PITCH) + 2)
        radii = self._radii(self._travelled + reach * share * 3) * (1 - (1 - TIP) * share * share)
        return Dabs.along(self._end + self._heading * (reach * share), radii, self._family, begins=False)

    def _radii(self, travelled: Floats) -> Floats:
        left = np.maximum(1 - travelled / (TAPER * self._radius), 0)
        swell = 1 + SWELL * sine(travelled / (SWELL_LENGTH * self._radius))
        radii: Floats = self._radius * (1 - (1 - TIP) * left * left) * swell
        return radii
