"""What a world has that does change, and its digest."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from crobarium.brain.learning import Steps
from crobarium.brain.pool import Pool
from crobarium.core.arrays import Array, Ints
from crobarium.core.table import digest
from crobarium.wild.rules.crobes import Crobes
from crobarium.wild.rules.phases import reindex


class Hunt(NamedTuple):
    """The ids of a hunter and its quarry, and the tick at which the hunt began."""

    hunter: int
    quarry: int
    began: int


@dataclass
class State:
    crobes: Crobes
    pool: Pool
    occupant: Ints
    """(cells + 1,): the row of the crobe in each cell, or NONE."""
    scent: Ints
    """(cells + 1, families + 1) where crobes leave scent: its strengths, then the tick it was laid."""
    next_id: int
    recent: Steps
    """What the networks were asked in the last tick, in case it leads to a meal or a death in this one."""
    hunts: list[Hunt] = field(default_factory=list)
    tick: int = 0
    last_kill: int = 0
    last_birth: int = 0
    births: int = 0
    meals: int = 0
    thinking: int = 0
    """How many networks were asked in the last tick."""

    def replace(self, crobes: Crobes, vacated: Ints) -> None:
        """Takes a new population, and updates the index in only the cells concerned."""
        reindex(self.occupant, vacated, crobes)
        self.crobes = crobes

    def row_of(self, crobe_id: int) -> int | None:
        """The row of the crobe with this id, or None if it is gone."""
        rows = np.flatnonzero(self.crobes.id == crobe_id)
        return int(rows[0]) if len(rows) else None

    def digest(self) -> str:
        """A hash of the whole state that depends neither on row order nor on where brains lie in the pool."""
        crobes = self.crobes.take(np.argsort(self.crobes.id, kind="stable"))
        crobes.brain = self.pool.fingerprints(crobes.brain)
        counters = np.array(
            [self.tick, self.next_id, self.last_kill, self.last_birth, self.births, self.meals], np.int64
        )
        recent = self.recent.take(np.argsort(self.recent.id, kind="stable"))
        columns = [*crobes.columns().values(), *recent.columns().values()]
        return digest([counters, np.array(self.hunts, np.int64), self.scent, *columns, *self._more_to_digest()])

    def _more_to_digest(self) -> list[Array]:
        return []
