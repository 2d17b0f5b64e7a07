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
MOST_SOURCES = 12
_BRUSH = {"zone": 0.06, "barrier": 0.018, "radiation": 0.08, "eraser": 0.06}
"""Radii, as shares of the width. Radiation's is the least distance between two sources."""
_PEAK_DOSE, _HALF_DOSE_AT = LETHAL // 50, 0.1


@dataclass
class Field:
    """Cells are numbered row by row, with a border of barriers one cell thick all round."""

    width: int
    safe: Flags
    barrier: Flags
    source: Flags

    @classmethod
    def bare(cls, width: int) -> "Field":
        nowhere = np.zeros((width + 2) ** 2, np.bool_)
        field = cls(width, nowhere, nowhere.copy(), nowhere.copy())
        field.barrier |= field.border
        return field

    @cached_property
    def places(self) -> Points:
        """Of every cell's middle, from 0 to 1 inside the border."""
        row, column = np.divmod(counting((self.width + 2) ** 2), self.width + 2)
        return point((column - 0.5) / self.width, (row - 0.5) / self.width)

    @cached_property
    def border(self) -> Flags:
        return np.asarray(np.maximum(np.abs(self.places.real - 0.5), np.abs(self.places.imag - 0.5)) > 0.5)

    @cached_property
    def compass(self) -> Ints:
        """The step to each neighbour, clockwise from north."""
        row = self.width + 2
        return np.array([-row, 1 - row, 1, row + 1, row, row - 1, -1, -row - 1], np.int64)

    def within(self, centre: complex, radius: float) -> Flags:
        return np.asarray(dot(self.places - centre, self.places - centre) <= radius * radius) & ~self.border

    def set_zone(self, zone: str) -> None:
        x, y = np.abs(self.places.real - 0.5), np.abs(self.places.imag - 0.5)
        self.safe = {
            "east": self.places.real > 0.7,
            "corners": (0.5 - x) * (0.5 - x) + (0.5 - y) * (0.5 - y) < 0.25 * 0.25,
            "centre": x * x + y * y < 0.25 * 0.25,
            "edges": np.maximum(x, y) > 0.44,
            "stripes": np.abs(x - 0.3) < 0.05,
            "painted": self.border,
        }[zone] & ~self.border

    def strew_stones(self, dice: Dice, count: int) -> None:
        for stone in map(dice.fork, map(str, range(count))):
            centre = complex(stone.between("x", 0.15, 0.85), stone.between("y", 0.12, 0.88))
            self.barrier |= self.within(centre, stone.between("size", 0.02, 0.06))

    def set_radiation(self, on: bool) -> None:
        if on:
            self.paint("radiation", 0.45 + 0.3j)
        else:
            self.source[:] = False

    def paint(self, brush: str, at: complex) -> None:
        """`at` runs from 0 to 1."""
        touched = self.within(at, max(_BRUSH[brush], 0.75 / self.width))
        if brush == "zone":
            self.safe |= touched
        elif brush == "barrier":
            self.barrier |= touched
        elif brush == "eraser":
            for layer in (self.safe, self.barrier, self.source):
                layer[touched] = False
        elif not self.source[touched].any() and self.source.sum() < MOST_SOURCES:
            self.source[np.argmin(np.where(self.border, np.inf, dot(self.places - at, self.places - at)))] = True

    def doses(self) -> Ints:
        """What a tick in each cell adds. It falls with the square of the distance from each source."""
        offsets = (self.places[:, None] - self.places[self.source]) * (1 / _HALF_DOSE_AT)
        return np.asarray((_PEAK_DOSE / (1 + dot(offsets, offsets))).astype(np.int64).sum(axis=1))
