"""A bed: the tables that the rules and the look read. Whatever fills them can be grazed and drawn."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from crobarium.core.arrays import Flags, Floats, Ints
from crobarium.seabed.bed.lattice import SPACING, SPACING_BITS, Lattice

MAIN, SECOND, ACCENT = range(3)
"""The families, by the part that they play."""
BARE = -1
"""In place of a family, where no mat grows."""


@dataclass(frozen=True, eq=False)
class Washes:
    """A flat tone under each stratum, which haze makes paler. They are printed from the back to the front."""

    edges: Floats
    """(strata, rows, columns): each lies where its field is positive, and runs on under those in front."""
    rows: Ints
    """(strata, 2): the lattice's rows between which the haze of each changes."""
    haze: Floats
    """(strata, 2): at those rows, from 0 to 1."""
    sun: complex
    """Where the sky is brightest, in the measure of the lattice's points."""
    has_accent: bool
    """Whether any stroke may take the accent's ink."""


@dataclass(frozen=True, eq=False)
class Scenery:
    """The look's tables. The rules never read them, so they change the picture and not the world."""

    presence: Floats
    """By spot: how strongly strokes show."""
    is_air: Flags
    """For each stratum, whether it is sky or spray."""
    stone: int | None
    """The stratum that is a stone, if one can be seen."""
    body: Floats
    """For each point: positive within the subject, and negative in the air."""
    warmth: Floats
    """For each point, from 0 to 1: how far the accent's colour has spread to it."""
    washes: Washes | None = None
    """With none, the whole subject is printed on one dark silhouette."""


@dataclass(frozen=True, eq=False)
class Bed:
    """The rules' tables, which hold whole numbers. Lengths are in parts of a CELL, from the mat's top left corner.

    Each stratum has its own copy of the fields, which runs on smoothly under its neighbours. A spot indexes them:
    it is a stratum's number times the size of the lattice, and a point's number.
    """

    columns: int
    rows: int
    """Of the lattice."""
    frame: tuple[int, int, int, int]
    """The left, top, width and height of what the picture shows."""
    families: Ints
    """For each stratum, the family whose colours it has, or BARE. Stratum 0 is the sky."""
    stratum: Ints
    """For each point, the stratum that is seen there."""
    soil: Ints
    """For each point, who may settle there, or BARE. In a mint, that is its stratum's family."""
    richness: Ints
    """By spot: the half-width of an ordinary crobe's stroke."""
    current: Ints
    """By spot: the way that the water runs, as a heading."""
    shore: Ints
    """By spot: the distance to the edge of the stratum, which is negative outside it."""
    scenery: Scenery

    @property
    def width(self) -> int:
        return (self.columns - 1) * SPACING

    @property
    def height(self) -> int:
        return (self.rows - 1) * SPACING

    def point_at(self, x: Ints, y: Ints) -> Ints:
        """The number of the lattice's point that is above and to the left of each place, which must be on the mat."""
        number: Ints = (y >> SPACING_BITS) * self.columns + (x >> SPACING_BITS)
        return number

    def spot_at(self, stratum: Ints, x: Ints, y: Ints) -> Ints:
        return stratum * (self.columns * self.rows) + self.point_at(x, y)

    def shore_at(self, spot: Ints, x: Ints, y: Ints) -> Ints:
        """The distance to the shore between the points of the lattice, so that an edge is smooth."""
        here = self.shore[spot].astype(np.int32)
        east = (self.shore[spot + 1] - here) * (x & SPACING - 1)
        south = (self.shore[spot + self.columns] - here) * (y & SPACING - 1)
        distance: Ints = here + (east + south >> SPACING_BITS)
        return distance

    def on_mat(self, x: Ints, y: Ints) -> tuple[Ints, Ints]:
        """The nearest places that are on the mat."""
        return np.minimum(np.maximum(x, 0), self.width - 1), np.minimum(np.maximum(y, 0), self.height - 1)


Beds: TypeAlias = Callable[[Lattice], Bed]
"""A source of beds: one subject, on a lattice of any size and shape. The same lattice always gives the same bed."""
