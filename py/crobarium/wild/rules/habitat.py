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
from crobarium.wild.traits.parameters import Traits
from crobarium.wild.traits.placements import place

SECTIONS = {1: (1, 1), 2: (2, 1), 4: (2, 2), 6: (3, 2), 9: (3, 3)}
"""Columns and rows, for each number of sections that the grid can be divided into."""


@dataclass(frozen=True)
class Stone:
    centre: complex
    radius: float


@dataclass(frozen=True)
class Habitat:
    traits: Traits
    grid: Grid
    crowd: int
    shape_dice: Dice
    """Keyed by the hash alone: the geometry that every start of this mint shares."""
    dice: Dice
    """Keyed by the hash and the placement seed."""
    sections: int = 1
    advanced: bool = False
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
    def pace(self) -> float:
        return self.traits.pace / 100

    @cached_property
    def stones(self) -> list[Stone]:
        dice, count = self.shape_dice.fork("stones"), self.traits.stones
        half = min(self.grid.extent.real, self.grid.extent.imag) / 2
        return [
            Stone(
                complex(bearing(dice.between("angle") + i / count) * half * dice.between(f"out {i}", 0.3, 0.5)),
                half * dice.between(f"radius {i}", 0.13, 0.3) / (1 + 0.5 * i),
            )
            for i in range(count)
        ]

    @cached_property
    def walls(self) -> Flags:
        """(cells + 1,): barriers, the fences between sections, and last of all the outside."""
        centres = self.grid.centres
        walls = np.zeros(len(centres), np.bool_)
        for stone in self.stones:
            walls |= length(centres - stone.centre) < stone.radius
        if self.sections > 1:
            offset, half = centres - self.section_centre(centres), self.section_half
            walls |= (np.abs(offset.real) > half.real - 0.8) | (np.abs(offset.imag) > half.imag - 0.8)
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
        if self.sections == 1:
            return np.zeros_like(position)
        size, corner = self.section_half * 2, position + self.grid.extent / 2
        index = point(np.floor(corner.real / size.real), np.floor(corner.imag / size.imag))
        return stretched(index + (0.5 + 0.5j), size) - self.grid.extent / 2

    def in_square(self, position: Points) -> Points:
        """Positions from -1 to 1 within their own section."""
        half = self.section_half
        return stretched(position - self.section_centre(position), complex(1 / half.real, 1 / half.imag))

    def in_cells(self, offset: Points) -> Points:
        """Offsets in that square, as offsets in cells."""
        return stretched(offset, self.section_half)
