"""What stays fixed in a free wild, or changes only with the clock: its genome, its diet and its water."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

import numpy as np

from crobarium.core.arrays import Floats, Ints, Points
from crobarium.core.plane import capped, point, sine, stretched, unit
from crobarium.wild.free.rivers import BANK, Waterway
from crobarium.wild.rules.genes import Gene, Genome
from crobarium.wild.rules.habitat import Habitat

SURVEY_EVERY = 64
"""Ticks. The water changes so slowly that it is worked out only this often."""
SHEAR = 0.16
"""How much faster and slower than the mean its lanes run. It draws the families out into streaks."""
RETURN = 1.1
MOST_RETURN = 0.75
"""Past a bank, the water sets toward midstream: so much harder for each unit further, and at most."""
LOOK_AHEAD = 1.1
"""Cells."""
_NUDGE = 0.004
"""How far apart, in the square, the levels that give a slope are taken."""


class Diet(StrEnum):
    CYCLE = "cycle"
    STRENGTH = "strength"


@dataclass(frozen=True)
class Water:
    """The river at one time. Each array has an entry for each cell."""

    flow: Points
    """Its velocity, in paces."""
    across: Floats
    """0 in midstream, and -1 and 1 at the banks."""


@dataclass(frozen=True, kw_only=True)
class FreeHabitat(Habitat):
    river: Waterway
    diet: Diet
    silenced: tuple[Gene, ...] = ()
    """Genes that are inherited and mutate, but have no effect. They are the control in an experiment on selection."""
    _surveys: dict[int, Water] = field(default_factory=dict, init=False, repr=False, compare=False)

    @cached_property
    def genome(self) -> Genome:
        """The composed rules' genome, but for short lives, gentler changes of colour, and pauses that any may learn."""
        genome = Genome.of(self.traits)
        genome.low[Gene.MATURITY] = 20
        genome.high[Gene.MATURITY] = 2 * self.traits.maturity - 20
        genome.step[Gene.MATURITY] = 12
        genome.step[Gene.SHADE] = 30
        genome.low[Gene.PAUSE] = 0
        genome.high[Gene.PAUSE] = 20
        genome.step[Gene.PAUSE] = 2
        return genome

    def expressed(self, genes: Ints) -> Ints:
        """Each crobe's genes, as they act. A silenced one acts as the founders' middle value in all."""
        if not self.silenced:
            return genes
        genome = self.genome
        middle = np.clip((genome.founder_low + genome.founder_high) // 2, genome.low, genome.high)
        return np.where([gene in self.silenced for gene in Gene], middle, genes)

    def water(self, tick: int) -> Water:
        when = tick - tick % SURVEY_EVERY
        if when not in self._surveys:
            self._surveys.clear()
            self._surveys[when] = self._survey(when)
        return self._surveys[when]

    def _survey(self, tick: int) -> Water:
        spots = self.in_square(self.grid.centres)
        here, east, south = (self._across(spots + nudge, tick) for nudge in (0, _NUDGE, _NUDGE * 1j))
        half = self.section_half
        outward = unit(stretched(point(east - here, south - here), complex(1 / half.real, 1 / half.imag)))
        bank = self.river.bank if self.sections == 1 else BANK
        beyond = here - np.clip(here, -bank, bank)
        heading = unit(outward * (1j * self.river.hand) - capped(outward * (beyond * RETURN), MOST_RETURN))
        # A crobe turns late, so each cell tells it of the water in the next. Otherwise all would swing wide at a bend.
        heading = heading[self.grid.cell_at(self.grid.centres + heading * LOOK_AHEAD)]
        return Water(heading * (1 + SHEAR * sine(here * 0.8)), here)

    def _across(self, spots: Points, tick: int) -> Floats:
        if self.sections == 1:
            return self.river.across(spots, tick)
        # A river would pile everyone against a fence, so each section has a gyre that keeps off its walls.
        x = spots.real * spots.real
        y = spots.imag * spots.imag
        gyre: Floats = 1.2 - 2.1 * (1 - x) * (1 - y)
        return gyre
