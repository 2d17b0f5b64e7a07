"""The lattice that a bed's tables are filled in on, whatever the bed is made from."""

from dataclasses import dataclass

import numpy as np

from crobarium.core.arrays import Floats, Ints, Points, counting
from crobarium.core.plane import point
from crobarium.seabed.geometry import CELL

SPACING_BITS = 10
SPACING = 1 << SPACING_BITS
"""Between the points of the lattice: four cells."""
USUAL_SIZE = 800
"""Cells across a square picture."""
MARGIN = 0.035
"""The mat runs this far past the frame, as a share of the picture's size, or strokes would taper along it."""


@dataclass(frozen=True)
class Lattice:
    """That of a picture as large as a square of `size` cells, and `aspect` times as wide as it is tall."""

    size: int = USUAL_SIZE
    aspect: float = 1.0

    @property
    def extent(self) -> complex:
        """The picture's width and height, in the side of that square."""
        root = float(np.sqrt(self.aspect))
        return complex(root, 1 / root)

    @property
    def points(self) -> Points:
        """(rows, columns), in the same measure, from the picture's middle."""
        step = SPACING / CELL / self.size
        margin = MARGIN + 3 * step
        columns = int((self.extent.real + 2 * margin) / step)
        rows = int((self.extent.imag + 2 * margin) / step)
        x = (counting(columns) - (columns - 1) / 2) * step
        y = (counting(rows) - (rows - 1) / 2) * step
        return point(x[None, :], y[:, None])

    @property
    def shore(self) -> Floats:
        """(rows, columns): how many cells it is to where all mat must end, a little short of the lattice's edge."""
        points = self.points
        corner = points[-1, -1]
        inside: Floats = np.minimum(corner.real - np.abs(points.real), corner.imag - np.abs(points.imag))
        return inside * self.size - 2 * SPACING / CELL

    @property
    def frame(self) -> tuple[int, int, int, int]:
        """The picture's left, top, width and height, in parts of a CELL from the first point."""
        rows, columns = self.points.shape
        cells = self.extent * self.size
        width = round(cells.real * CELL)
        height = round(cells.imag * CELL)
        return ((columns - 1) * SPACING - width) // 2, ((rows - 1) * SPACING - height) // 2, width, height


def table_of(fields: Floats, unit: int) -> Ints:
    """Fields over a lattice as one of the rules' tables, in which `unit` stands for 1."""
    return np.rint(fields * unit).astype(np.int16).ravel()
