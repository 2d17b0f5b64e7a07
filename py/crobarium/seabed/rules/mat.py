"""The mat: a hex grid in which a grazed cell names the step that grazed it. No rule ever sweeps it."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from crobarium.core.arrays import Ints
from crobarium.seabed.geometry import CELL, CELL_BITS

CELL_STRENGTH = 8
"""The strength in a cell that has not been grazed."""
_ROWS_PER_LENGTH = 296
_ROW_BITS = 16
"""Rows are 0.866 of a cell apart, so a length times the one, shifted by the other, is a row."""


@dataclass
class Mat:
    """Cells are numbered row by row. A row is a whole number of cells and a half, which sets the next one off."""

    stride: int
    """The length of a row."""
    steps: Ints
    """For each cell, the step that grazed it, or 0."""

    @classmethod
    def fresh(cls, width: int, height: int) -> Self:
        stride = (width // CELL + 1) * CELL + CELL // 2
        rows = (height * _ROWS_PER_LENGTH >> _ROW_BITS) + 1
        return cls(stride, np.zeros(rows * stride // CELL + 1, np.int32))

    def cells_at(self, x: Ints, y: Ints) -> Ints:
        return (y * _ROWS_PER_LENGTH >> _ROW_BITS) * self.stride + x >> CELL_BITS

    def steps_at(self, x: Ints, y: Ints) -> Ints:
        """The step that grazed each place, or 0. Above and below the mat, its corners answer."""
        return self.steps.take(self.cells_at(x, y), mode="clip")

    def graze(self, cells: Ints, steps: Ints) -> Ints:
        """Gives each cell that is still whole to the last of the steps that claim it. Returns the claims that won."""
        claims = (self.steps.take(cells) == 0).nonzero()[0]
        cells = cells.take(claims)
        # Where an index is repeated, numpy keeps the last value.
        self.steps[cells] = claims
        won: Ints = claims[self.steps.take(cells) == claims]
        self.steps[cells] = steps.take(claims)
        return won
