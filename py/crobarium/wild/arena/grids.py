"""Many small grids numbered as one, so that a single table of crobes can play on them all at once."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from crobarium.core.arrays import Flags, Ints, counting
from crobarium.core.grid import Grid
from crobarium.wild.rules.crobes import NONE


class JoinedGrids:
    """A `Ground` made of separate grids, each with its own walls. Nobody can see or step from one to another."""

    def __init__(self, grids: Sequence[Grid], walls: Sequence[Flags]) -> None:
        self.grids = grids
        # Each grid is followed by its own outside.
        self.walls = np.concatenate([part for own in walls for part in (own, [True])])
        self.starts = np.cumsum([0, *(grid.size + 1 for grid in grids[:-1])], dtype=np.int32)
        """The number of each grid's first cell."""

    @cached_property
    def sight(self) -> Ints:
        return self._joined([grid.sight for grid in self.grids])

    @cached_property
    def horizon(self) -> Ints:
        return self._joined([grid.horizon for grid in self.grids])

    @cached_property
    def walls_in_sight(self) -> Flags:
        return self.walls.take(self.sight)

    def _joined(self, tables: list[Ints]) -> Ints:
        """Each grid's table of neighbours, renumbered, with a filler row for its outside."""
        parts = []
        for table, start in zip(tables, self.starts, strict=True):
            parts += [table + start, table[:1] + start]
        return np.concatenate(parts)

    def index(self, cells: Ints) -> Ints:
        """The row of whoever is in each cell, or NONE."""
        occupant = np.full(len(self.walls), NONE, np.int32)
        occupant[cells] = counting(len(cells))
        return occupant
