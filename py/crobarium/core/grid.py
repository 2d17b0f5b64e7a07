"""A hexagonal grid, bounded or a torus. Cells are numbered row by row; odd rows sit half a cell east."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from crobarium.core.arrays import Ints, Points, counting
from crobarium.core.plane import point

ROW_HEIGHT = 0.8660254037844386
"""The distance between rows, in cells: half the square root of 3."""

# Axial (q, r) offsets of the 18 cells in sight, numbered like this:
#
#         8   9  10
#       7   1   2  11
#     6   0   .   3  12
#      17   5   4  13
#        16  15  14
NEAR = ((-1, 0), (0, -1), (1, -1), (1, 0), (0, 1), (-1, 1))
FAR = tuple(
    offset
    for (q, r), (next_q, next_r) in zip(NEAR, NEAR[1:] + NEAR[:1], strict=True)
    for offset in ((2 * q, 2 * r), (q + next_q, r + next_r))
)
SIGHT = NEAR + FAR
HORIZON = tuple((q, r) for r in range(-3, 4) for q in range(-3, 4) if max(abs(q), abs(r), abs(q + r)) == 3)
"""The offsets of the third ring, just out of sight."""
STAY = 6
"""The seventh move, after the six directions."""
STEPS: Points = np.array([complex(q + r / 2, r * ROW_HEIGHT) for q, r in (*NEAR, (0, 0))])
"""Each of the seven moves, as a vector."""
MOVE_NAMES = ("west", "north-west", "north-east", "east", "south-east", "south-west", "stay")
SYMMETRIES = 12


def offset_position(offset: tuple[int, int]) -> complex:
    """An axial offset as a vector, in cells."""
    q, r = offset
    return complex(q + r / 2, r * ROW_HEIGHT)


def ahead(sight: Ints, cells: Ints, ways: Ints) -> Ints:
    """The neighbour of each cell in its own direction, from 0 to 5. `sight` is `Grid.sight`."""
    return sight.ravel()[cells * len(SIGHT) + ways.astype(np.int32)]


def reflected(offset: tuple[int, int], symmetry: int) -> tuple[int, int]:
    """An axial offset under one of the hexagon's twelve symmetries: six turns, mirrored or not."""
    q, r = offset if symmetry < 6 else offset[::-1]
    for _ in range(symmetry % 6):
        q, r = -r, q + r
    return q, r


@dataclass(frozen=True)
class Grid:
    """The cells of a world, and which are next to which. Positions are in cells, from the middle of the grid.

    Example:
        >>> grid = Grid(columns=4, rows=4, torus=True)
        >>> grid.sight[5, :6].tolist()  # The six neighbours of cell 5, clockwise from the west.
        [4, 1, 2, 6, 10, 9]
    """

    columns: int
    rows: int
    torus: bool

    def __post_init__(self) -> None:
        if self.torus and self.rows % 2:
            raise ValueError("a torus needs an even number of rows, or its seam would not meet")

    @classmethod
    def shaped(cls, columns: int, aspect: float, torus: bool) -> "Grid":
        """The grid of this width whose width over height is nearest to `aspect`."""
        return cls(columns, 2 * round(columns / aspect / ROW_HEIGHT / 2), torus)

    @property
    def size(self) -> int:
        """The number of cells. It is also the number of the one cell that stands for all of outside."""
        return self.columns * self.rows

    @property
    def extent(self) -> complex:
        """The width and the height, in cells."""
        return complex(self.columns, self.rows * ROW_HEIGHT)

    @cached_property
    def centres(self) -> Points:
        """The position of each cell."""
        row, column = np.divmod(counting(self.size), self.columns)
        return point(column + 0.25 + (row & 1) * 0.5, (row + 0.5) * ROW_HEIGHT) - self.extent / 2

    @cached_property
    def sight(self) -> Ints:
        """(cells, 18): the cells in sight of each cell."""
        return self._around(SIGHT)

    @cached_property
    def horizon(self) -> Ints:
        """(cells, 18): the ring of cells just out of each cell's sight."""
        return self._around(HORIZON)

    def _around(self, offsets: tuple[tuple[int, int], ...]) -> Ints:
        row, column = np.divmod(np.arange(self.size, dtype=np.int32), self.columns)
        odd = row & 1
        neighbours = [self._number(column + q + ((odd + r) >> 1), row + r) for q, r in offsets]
        return np.stack(neighbours, axis=1)

    def cell_at(self, position: Points) -> Ints:
        """The cell under each position, taking cells as bricks."""
        corner = position + self.extent / 2
        row = np.floor(corner.imag / ROW_HEIGHT).astype(np.int32)
        column = np.floor(corner.real + 0.25 - (row & 1) * 0.5).astype(np.int32)
        return self._number(column, row)

    def shortest(self, offset: Any) -> Points:
        """The shortest way to cover an offset, which on a torus may cross the seam."""
        if not self.torus:
            return np.asarray(offset)
        width = self.extent.real
        height = self.extent.imag
        x, y = offset.real, offset.imag
        return point(x - width * np.rint(x / width), y - height * np.rint(y / height))

    def _number(self, column: Ints, row: Ints) -> Ints:
        """The number of the cell at each column and row. Beyond the edge it wraps round, or is `size`."""
        if self.torus:
            return (row % self.rows * self.columns + column % self.columns).astype(np.int32)
        inside = (column >= 0) & (column < self.columns) & (row >= 0) & (row < self.rows)
        return np.where(inside, row * self.columns + column, self.size).astype(np.int32)
