"""All that changes on the seabed: the crobes, the trail that they have left this season, and the mat."""

from dataclasses import dataclass, fields
from enum import IntEnum
from typing import Any, Self

import numpy as np

from crobarium.brain.pool import Pool
from crobarium.core.arrays import Ints
from crobarium.core.journal import NO_JOURNAL, Journal
from crobarium.core.table import Table
from crobarium.seabed.rules.mat import Mat

FAMILIES = 3
SIDES = 2
LINES = SIDES * FAMILIES
"""A line is a family on one side of a contest: `side * FAMILIES + family`. With no contest, all are on side 0."""
WHIMS = 256


class Doing(IntEnum):
    NOTHING = 0
    """The slot is empty."""
    GRAZING = 1
    SWIMMING = 2


@dataclass
class Crobes(Table):
    """A fixed number of slots. A crobe keeps its slot for life, and its brain is in the same row of the pool."""

    doing: Ints
    id: Ints
    """Its number within the season."""
    generation: Ints
    line: Ints
    strength: Ints
    x: Ints
    y: Ints
    heading: Ints
    bend: Ints
    """Its last turn, in parts of the tightest."""
    width: Ints
    """Half the width of its stroke."""
    stratum: Ints
    run: Ints
    """The steps in its stroke so far."""
    travel: Ints
    """The length of that stroke, in its own sizes."""
    whim: Ints
    """A byte that it draws for each stroke."""
    fed: Ints
    """Steps since it last budded."""
    ground: Ints
    """All the cells that it has grazed."""
    wait: Ints
    """The ticks that a swimmer has yet to swim."""
    goal_x: Ints
    goal_y: Ints

    @classmethod
    def none(cls, slots: int) -> Self:
        return cls(*(np.zeros(slots, np.int32) for _ in fields(cls)))

    def that_are(self, doing: Doing) -> Ints:
        """Their slots, in order."""
        slots: Ints = (self.doing == int(doing)).nonzero()[0]
        return slots


@dataclass
class Trail(Table):
    """Every step of a season. A slot's crobe takes step `(age + 1) * slots + slot` at that age of the season.

    So a stroke is a run of steps that are one row of slots apart. Step 0 is never taken, and stands for none.
    The narrow columns must meet an int32 before any arithmetic.
    """

    x: Ints
    y: Ints
    heading: Ints
    width: Ints
    run: Ints
    """The step's place in its stroke, from 1. It is 0 where no step was taken."""
    line: Ints
    stratum: Ints
    whim: Ints

    @classmethod
    def blank(cls, steps: int) -> Self:
        kinds: tuple[type[Any], ...] = (np.int32, np.int32, np.int16, np.int16, np.int16, np.int8, np.int8, np.uint8)
        return cls(*(np.zeros(steps, kind) for kind in kinds))


@dataclass
class State:
    crobes: Crobes
    pool: Pool
    mat: Mat
    trail: Trail
    heirs: Ints
    """(LINES, weights): the brain of each line's best grazer this season, which will found the next."""
    records: Ints
    """For each line, the ground of that grazer."""
    generations: Ints
    """And its generation."""
    ground: Ints
    """For each line, the cells that it has grazed this season."""
    sides: int = 1
    """2 in a contest."""
    silt: int = 0
    """Strength that has gone back to the bed, from which the next season's mat grows."""
    tick: int = 0
    next_id: int = 0
    births: int = 0
    meals: int = 0
    thinking: int = 0
    """How many networks were asked in the last tick."""
    journal: Journal = NO_JOURNAL
