"""What stays fixed while a seabed runs: its bed, its calendar, and how many crobes it holds."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from crobarium.core.arrays import Ints, counting
from crobarium.core.dice import Dice
from crobarium.seabed.bed.bed import BARE, Bed
from crobarium.seabed.bed.lattice import SPACING
from crobarium.seabed.geometry import CELL
from crobarium.seabed.rules.state import FAMILIES

HOMELAND = 1 << 14
"""How many points stand for a line's soil."""


@dataclass(frozen=True)
class Calendar:
    """The lengths of a season's parts, in ticks."""

    growth: int = 960
    rest: int = 450
    sinking: int = 90

    @property
    def length(self) -> int:
        return self.growth + self.rest + self.sinking


@dataclass(frozen=True)
class Biology:
    """The numbers of a crobe's life that settings of the same names can change."""

    mutation: int = 2
    """How many weights of its parent's brain a bud changes."""
    energy: int = 44
    """The most strength that a crobe keeps from one step. The rest of what it eats goes to the silt."""
    brood: int = 1
    """How many buds a family has at a time."""
    maturity: int = 12
    """The steps that a crobe must graze between two buds."""


@dataclass(frozen=True, eq=False)
class Habitat:
    bed: Bed
    dice: Dice
    slots: int
    """The most crobes that can live at once."""
    calendar: Calendar
    soils: tuple[int, ...] = (0, 1, 2, 0, 1, 2)
    """For each line, the soil that it settles on."""
    fills: bool = False
    """Whether founders fill every slot, and graze the whole season with no births or deaths. It makes a fair test."""
    biology: Biology = field(default_factory=Biology)
    founding_pairs: int = 1
    """How many pairs of founders begin a season on each stratum."""

    @cached_property
    def soil_of_line(self) -> Ints:
        return np.array(self.soils, np.int32)

    @cached_property
    def homelands(self) -> Ints:
        """(LINES, HOMELAND): lattice points, spread evenly over each line's soil. A line with none has point 0."""
        lands = [(self.bed.soil == soil).nonzero()[0].astype(np.int32) for soil in self.soils]
        spread = counting(HOMELAND)
        return np.stack(
            [land[spread * len(land) // HOMELAND] if len(land) else np.zeros(HOMELAND, np.int32) for land in lands]
        )

    @cached_property
    def cells_of_family(self) -> Ints:
        """About how many cells of mat each family has to graze. A hexagon is 13/15 of a square of its width."""
        bed = self.bed
        points = np.bincount(bed.families[bed.stratum[bed.soil != BARE]], minlength=FAMILIES).astype(np.int64)
        return points * (SPACING // CELL) ** 2 * 15 // 13

    @property
    def fertile_cells(self) -> int:
        return int(self.cells_of_family.sum())
