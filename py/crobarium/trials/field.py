"""The field: a square lattice with a safe zone, barriers and sources of radiation."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from crobarium.core.arrays import Flags, Ints, Points, counting
from crobarium.core.dice import Dice
from crobarium.core.plane import dot, point

ZONES = ("east", "corners", "centre", "edges", "stripes", "painted")
LETHAL = 1 << 16
"""The dose of radiation that kills."""
_PEAK_DOSE = LETHAL // 50
"""What a tick at a source adds."""

# Places and sizes, as shares of the width.
_HALF_DOSE_AT = 0.1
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
    """The sources of radiation that give a dose."""
    dormant: Flags
    """Painted sources that give none, as radiation is off."""
    doses: Ints
    """The dose that a tick in each cell adds."""

    @classmethod
    def bare(cls, width: int) -> "Field":
        """A field with nothing but its border."""
        nowhere = np.zeros((width + 2) ** 2, np.bool_)
        field = cls(width, nowhere, nowhere.copy(), nowhere.copy(), nowhere.copy(), nowhere.astype(np.int64))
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

    def nearest(self, place: complex) -> Flags:
        """The one cell inside the border that is nearest to a place."""
        apart = np.where(self.border, np.inf, dot(self.places - place, self.places - place))
        return np.asarray(counting(len(apart)) == np.argmin(apart))

    def zone(self, name: str) -> Flags:
        """The cells of one of ZONES. "painted" has none."""
        x = np.abs(self.places.real - 0.5)
        y = np.abs(self.places.imag - 0.5)
        radius_squared = _ROUND_ZONE_RADIUS * _ROUND_ZONE_RADIUS
        cells = {
            "east": self.places.real > _EAST_BEGINS,
            "corners": (0.5 - x) * (0.5 - x) + (0.5 - y) * (0.5 - y) < radius_squared,
            "centre": x * x + y * y < radius_squared,
            "edges": np.maximum(x, y) > _EDGES_BEGIN,
            "stripes": np.abs(x - _STRIPE_OFFSET) < _STRIPE_HALF_WIDTH,
            "painted": self.border,
        }[name]
        return np.asarray(cells & ~self.border)

    def stones(self, dice: Dice, count: int) -> Flags:
        """The cells of so many discs, of random places and sizes."""
        cells = np.zeros_like(self.border)
        for number in range(count):
            stone = dice.fork(str(number))
            centre = complex(stone.between("x", 0.15, 0.85), stone.between("y", 0.12, 0.88))
            cells |= self.within(centre, stone.between("size", 0.02, 0.06))
        return cells

    def set_sources(self, source: Flags) -> None:
        """Replaces the sources and their doses, which fall with the square of the distance from each."""
        if (source == self.source).all():
            return
        self.source = source
        offsets = (self.places[:, None] - self.places[source]) * (1 / _HALF_DOSE_AT)
        self.doses = (_PEAK_DOSE / (1 + dot(offsets, offsets))).astype(np.int64).sum(axis=1)
