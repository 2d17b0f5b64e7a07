"""The pen's bed: bare at first, and given a tube of mat along each line, dab by dab."""

import numpy as np

from crobarium.core.arrays import Floats, Ints, counting
from crobarium.core.plane import angle
from crobarium.seabed.bed.bed import BARE, Bed, Scenery
from crobarium.seabed.bed.lattice import SPACING, Lattice
from crobarium.seabed.geometry import CELL, TURN
from crobarium.seabed.pen.lines import PITCH, Dabs
from crobarium.seabed.rules.mat import Mat
from crobarium.seabed.rules.state import FAMILIES

FRINGE = 9
"""Cells outside a tube in which its tables are filled in, for crobes that feel past its shore."""
LANES = 0.16
FINEST = 1.5
"""A crobe's half-width: as a share of a tube's radius, and at least, in cells."""
CROSSING = 5
"""A line that comes back to a place after so many radii crosses over itself."""
LIGHT = -0.55 - 0.83j
"""The way to the light."""
_STEP = SPACING // CELL
_NO_SHORE = -100 * CELL


class FreshMat:
    """Each family's lines are one stratum. A later line takes over the ground of any that it crosses."""

    def __init__(self, lattice: Lattice) -> None:
        rows, columns = lattice.points.shape
        spots = (FAMILIES + 1) * rows * columns
        flat = np.zeros(rows * columns, np.float32)
        self.bed = Bed(
            columns,
            rows,
            lattice.frame,
            families=np.arange(BARE, FAMILIES, dtype=np.int32),
            stratum=np.zeros(rows * columns, np.int32),
            soil=np.full(rows * columns, BARE, np.int32),
            richness=np.full(spots, CELL, np.int16),
            current=np.zeros(spots, np.int16),
            shore=np.full(spots, _NO_SHORE, np.int16),
            scenery=Scenery(np.zeros(spots, np.float32), np.zeros(FAMILIES + 1, np.bool_), None, flat, flat),
        )
        self._edge = lattice.shore
        self._x = counting(columns) * _STEP - lattice.frame[0] / CELL
        self._y = counting(rows) * _STEP - lattice.frame[1] / CELL
        self._inside = np.full((rows, columns), -100.0)
        self._owner = np.full((rows, columns), -(1 << 30), np.int32)
        """For each point: how many cells it is inside its tube, and the dab that has it."""

    def lay(self, dabs: Dabs, number: int, line_begins: int, mat: Mat | None) -> None:
        """Lays the piece of tube that leads to a dab. Whatever of the `mat` has been grazed under it grows back."""
        (x0, x1), (y0, y1) = (dabs.x[number - 1 : number + 1] / CELL), (dabs.y[number - 1 : number + 1] / CELL)
        radius = dabs.radius[number] / CELL
        reach = radius + FRINGE + PITCH
        columns = slice(*np.searchsorted(self._x, [x1 - reach, x1 + reach]))
        rows = slice(*np.searchsorted(self._y, [y1 - reach, y1 + reach]))
        run_x, run_y = x1 - x0, y1 - y0
        span = run_x * run_x + run_y * run_y + 1e-9
        dx, dy = self._x[columns] - x0, (self._y[rows] - y0)[:, None]
        share = np.minimum(np.maximum((dx * run_x + dy * run_y) / span, 0), 1)
        dx, dy = dx - share * run_x, dy - share * run_y
        inside = np.minimum(radius - np.sqrt(dx * dx + dy * dy), self._edge[rows, columns])

        is_crossed = self._owner[rows, columns] < max(line_begins, number - int(CROSSING * radius / PITCH) - 4)
        taken = (inside > -FRINGE) & ((inside > self._inside[rows, columns]) | (is_crossed & (inside > 0)))
        down, across = taken.nonzero()
        points = (down + rows.start) * self.bed.columns + across + columns.start
        if mat:
            self._regrow(mat, points[is_crossed[taken] & (inside[taken] > 0)])
        self._inside.ravel()[points] = inside[taken]
        self._owner.ravel()[points] = number
        lit = (dx[taken] * LIGHT.real + dy[taken] * LIGHT.imag) / radius
        self._fill(points, inside[taken], lit, radius, int(dabs.family[number]), complex(run_x, run_y))

    def _fill(self, points: Ints, inside: Floats, lit: Floats, radius: float, family: int, run: complex) -> None:
        bed = self.bed
        bed.shore.reshape(FAMILIES + 1, -1)[:, points] = np.rint(np.minimum(inside, -inside) * CELL)
        spots = (family + 1) * len(bed.stratum) + points
        bed.stratum[points] = family + 1
        bed.soil[points] = np.where(inside > 0, family, BARE)
        bed.shore[spots] = np.rint(inside * CELL)
        bed.richness[spots] = round(max(FINEST, radius * LANES) * CELL)
        bed.current[spots] = np.rint(angle(np.array([run])) * TURN)
        bed.scenery.presence[spots] = 0.78 + 0.26 * np.minimum(np.maximum(lit, -1), 1)

    def _regrow(self, mat: Mat, points: Ints) -> None:
        within = counting(_STEP + 1) * (SPACING // (_STEP + 1))
        x = (points % self.bed.columns * SPACING)[:, None, None] + within
        y = (points // self.bed.columns * SPACING)[:, None, None] + within[:, None]
        mat.steps[np.minimum(mat.cells_at(x, y), len(mat.steps) - 1)] = 0
