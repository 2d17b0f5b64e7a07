"""The field: a square lattice with a safe zone, barriers and sources of radiation."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from crobarium.core.arrays import Flags, Ints, Points, counting
from crobarium.core.dice import Dice
from crobarium.core.plane import dot, point

ZONES = ("east", "corners", "centre", "edges", "stripes", "painted")
BRUSHES = ("off", "zone", "barrier", "radiation", "eraser")
LETHAL = 1 << 16
"""The dose of radiation that kills."""
MOST_SOURCES = 12
_BRUSH = {"zone": 0.06, "barrier": 0.018, "radiation": 0.08, "eraser": 0.06}
"""Radii, as shares of the width. Radiation's is the least distance between two sources."""
_FINEST_BRUSH = 0.75
"""In cells. Any less could fall between them."""
_PEAK_DOSE = LETHAL // 50
"""What a tick at a source adds."""

# Places and sizes, as shares of the width.
_HALF_DOSE_AT = 0.1
_FIRST_SOURCE = 0.45 + 0.3j
_EAST_BEGINS = 0.7
_ROUND_ZONE_RADIUS = 0.25
_EDGES_BEGIN = 0.44
_STRIPE_OFFSET = 0.3
_STRIPE_HALF_WIDTH = 0.05


@dataclass
class Field:
    """Flags for each cell. Cells are numbered row by row, with a border of barriers one cell thick all round."""

    width: int
    safe: Flags
    barrier: Flags
    source: Flags

    @classmethod
    def bare(cls, width: int) -> "Field":
        """A field with nothing but its border."""
        nowhere = np.zeros((width + 2) ** 2, np.bool_)
        field = cls(width, nowhere, nowhere.copy(), nowhere.copy())
        field.barrier |= field.border
        return field

    @cached_property
    def places(self) -> Points:
        """The middle of every cell, from 0 to 1 inside the border."""
        row, column = np.divmod(counting((self.width + 2) ** 2), self.width + 2)
        return point((column - 0.5) / self.width, (row - 0.5) / self.width)

    @cached_property
    def border(self) -> Flags:
        return np.asarray(np.maximum(np.abs(self.places.real - 0.5), np.abs(self.places.imag - 0.5)) > 0.5)

    @cached_property
    def compass(self) -> Ints:
        """What to add to a cell's number to reach each neighbour, clockwise from north."""
        row = self.width + 2
        return np.array([-row, 1 - row, 1, row + 1, row, row - 1, -1, -row - 1], np.int64)

    def within(self, centre: complex, radius: float) -> Flags:
        """The cells of a disc, leaving out the border."""
        return np.asarray(dot(self.places - centre, self.places - centre) <= radius * radius) & ~self.border

    def set_zone(self, zone: str) -> None:
        """Replaces the safe cells with one of ZONES. "painted" has none."""
        x = np.abs(self.places.real - 0.5)
        y = np.abs(self.places.imag - 0.5)
        radius_squared = _ROUND_ZONE_RADIUS * _ROUND_ZONE_RADIUS
        self.safe = {
            "east": self.places.real > _EAST_BEGINS,
            "corners": (0.5 - x) * (0.5 - x) + (0.5 - y) * (0.5 - y) < radius_squared,
            "centre": x * x + y * y < radius_squared,
            "edges": np.maximum(x, y) > _EDGES_BEGIN,
            "stripes": np.abs(x - _STRIPE_OFFSET) < _STRIPE_HALF_WIDTH,
            "painted": self.border,
        }[zone] & ~self.border

    def strew_stones(self, dice: Dice, count: int) -> None:
        """Adds round barriers, of random places and sizes."""
        for number in range(count):
            stone = dice.fork(str(number))
            centre = complex(stone.between("x", 0.15, 0.85), stone.between("y", 0.12, 0.88))
            self.barrier |= self.within(centre, stone.between("size", 0.02, 0.06))

    def set_radiation(self, on: bool) -> None:
        """Adds the usual source, or removes every source."""
        if on:
            self.paint("radiation", _FIRST_SOURCE)
        else:
            self.source[:] = False

    def paint(self, brush: str, at: complex) -> None:
        """Makes one dab of a brush, at a place whose coordinates run from 0 to 1."""
        touched = self.within(at, max(_BRUSH[brush], _FINEST_BRUSH / self.width))
        if brush == "zone":
            self.safe |= touched
        elif brush == "barrier":
            self.barrier |= touched
        elif brush == "eraser":
            for layer in (self.safe, self.barrier, self.source):
                layer[touched] = False
        elif not self.source[touched].any() and self.source.sum() < MOST_SOURCES:
            apart = np.where(self.border, np.inf, dot(self.places - at, self.places - at))
            self.source[np.argmin(apart)] = True

    def doses(self) -> Ints:
        """The dose that a tick in each cell adds. It falls with the square of the distance from each source."""
        offsets = (self.places[:, None] - self.places[self.source]) * (1 / _HALF_DOSE_AT)
        return np.asarray((_PEAK_DOSE / (1 + dot(offsets, offsets))).astype(np.int64).sum(axis=1))
