"""What a world has that does not change from tick to tick."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from crobarium.core.arrays import Flags, Ints, Points, counting, ranks
from crobarium.core.dice import Dice
from crobarium.core.grid import Grid
from crobarium.core.plane import bearing, length, point, stretched
from crobarium.wild.rules.genes import Genome
from crobarium.wild.traits.niches import Figure, Niches, lay_out
from crobarium.wild.traits.options import Minds
from crobarium.wild.traits.parameters import Traits
from crobarium.wild.traits.placements import place

SECTIONS = {1: (1, 1), 2: (2, 1), 4: (2, 2), 6: (3, 2), 9: (3, 3)}
"""Columns and rows, for each number of sections that the grid can be divided into."""
FENCE = 0.8
"""How far a fence reaches into each of its sections, in cells."""
STONE_DISTANCE = (0.3, 0.5)
STONE_RADIUS = (0.13, 0.3)
"""Ranges, as shares of the distance from the grid's middle to its nearest edge."""
STONE_SHRINK = 0.5
"""Each stone's radius is divided by one, plus this for each stone before it."""


@dataclass(frozen=True)
class Stone:
    centre: complex
    radius: float


@dataclass(frozen=True)
class Habitat:
    """A mint's traits, grid and dice, and the scenery that follows from them. It is the `Ground` of a mint."""

    traits: Traits
    grid: Grid
    crowd: int
    """How many niches there are, and so how many founders."""
    shape_dice: Dice
    """Keyed by the hash alone: the geometry that every start of this mint shares."""
    dice: Dice
    """Keyed by the hash and the placement seed."""
    sections: int = 1
    advanced: bool = False
    """Whether crobes start with the larger network."""
    learning: bool = True

    @property
    def sight(self) -> Ints:
        return self.grid.sight

    @property
    def horizon(self) -> Ints:
        return self.grid.horizon

    @cached_property
    def figure(self) -> Figure:
        return Figure.of(place(self.traits.motif, self.shape_dice.fork("placement"), self.traits.level))

    @cached_property
    def niches(self) -> Niches:
        return lay_out(self.figure, self.traits, self.crowd, self.grid.columns, self.dice.fork("niches"))

    @cached_property
    def genome(self) -> Genome:
        return Genome.of(self.traits)

    @property
    def has_networks(self) -> bool:
        """Whether the crobes' networks are in use, and so count as thinking and may learn."""
        return self.traits.brains != Minds.CONTROL

    @property
    def pace(self) -> float:
        """Cruising speed, in cells a tick."""
        return self.traits.pace / 100

    @cached_property
    def stones(self) -> list[Stone]:
        dice = self.shape_dice.fork("stones")
        count = self.traits.stones
        half = min(self.grid.extent.real, self.grid.extent.imag) / 2
        stones = []
        for index in range(count):
            direction = bearing(dice.between("angle") + index / count)
            centre = direction * half * dice.between(f"out {index}", *STONE_DISTANCE)
            radius = half * dice.between(f"radius {index}", *STONE_RADIUS) / (1 + STONE_SHRINK * index)
            stones.append(Stone(complex(centre), radius))
        return stones

    @cached_property
    def walls(self) -> Flags:
        """(cells + 1,): barriers, the fences between sections, and last of all the outside."""
        centres = self.grid.centres
        walls = np.zeros(len(centres), np.bool_)
        for stone in self.stones:
            walls |= length(centres - stone.centre) < stone.radius
        if self.sections > 1:
            offset = centres - self.section_centre(centres)
            half = self.section_half
            walls |= (np.abs(offset.real) > half.real - FENCE) | (np.abs(offset.imag) > half.imag - FENCE)
        return np.append(walls, True)

    @cached_property
    def walls_in_sight(self) -> Flags:
        return self.walls[self.sight]

    @cached_property
    def places(self) -> Ints:
        """The place in the composition that each niche follows. Fences deal them afresh, a spread to each section."""
        niches = counting(self.crowd)
        return niches if self.sections == 1 else ranks(self.dice.rolls("places", niches), niches)

    @property
    def section_half(self) -> complex:
        """Half a section's width and height. Each section holds the whole composition in miniature."""
        columns, rows = SECTIONS[self.sections]
        return complex(self.grid.extent.real / columns / 2, self.grid.extent.imag / rows / 2)

    def section_centre(self, position: Points) -> Points:
        """The middle of the section that each position lies in."""
        if self.sections == 1:
            return np.zeros_like(position)
        size = self.section_half * 2
        corner = position + self.grid.extent / 2
        index = point(np.floor(corner.real / size.real), np.floor(corner.imag / size.imag))
        return stretched(index + (0.5 + 0.5j), size) - self.grid.extent / 2

    def in_square(self, position: Points) -> Points:
        """Positions from -1 to 1 within their own section."""
        half = self.section_half
        return stretched(position - self.section_centre(position), complex(1 / half.real, 1 / half.imag))

    def in_cells(self, offset: Points) -> Points:
        """Offsets in the square of `in_square`, as offsets in cells."""
        return stretched(offset, self.section_half)
