"""What a meadow has that never changes, and what does."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from crobarium.brain.pool import Pool
from crobarium.core.arrays import Ints
from crobarium.core.dice import Dice
from crobarium.core.table import digest
from crobarium.meadow.rules.actions import Repertoire
from crobarium.meadow.rules.herd import Herd
from crobarium.meadow.rules.land import LUSH, SCENT, Land, moisture_of
from crobarium.meadow.rules.species import Fauna
from crobarium.meadow.rules.terrain import Terrain

DEATHS = ("eaten", "old age", "thirst", "hunger", "hunger beside food")


@dataclass(frozen=True)
class Habitat:
    terrain: Terrain
    fauna: Fauna
    repertoire: Repertoire
    dice: Dice
    thirsting: int = 4
    """The thirst that a tick adds."""
    blunt: bool = False
    """Take the top score unchecked, and rest if it is refused."""

    @cached_property
    def moisture(self) -> Ints:
        return moisture_of(self.terrain)

    @cached_property
    def richness(self) -> Ints:
        """The most that each cell's plants can weigh."""
        return np.asarray(self.terrain.open * (LUSH // 4 + self.moisture * self.moisture * LUSH * 3 // (4 * SCENT**2)))


@dataclass
class State:
    herd: Herd
    land: Land
    pool: Pool
    next_id: int
    wanted: Ints
    """How often each action has had the top score, and how often it has been done."""
    done: Ints
    deaths: Ints = field(default_factory=lambda: np.zeros(len(DEATHS), np.int64))
    tick: int = 0
    interventions: int = 0

    def masses(self) -> dict[str, int]:
        return self.land.masses() | {"animals": int(self.herd.frame.sum() + self.herd.store.sum())}

    def counts(self, fauna: Fauna) -> Ints:
        return np.bincount(self.herd.species.astype(np.intp), minlength=len(fauna.names))

    def digest(self) -> str:
        herd = self.herd.take(np.argsort(self.herd.id, kind="stable"))
        herd.brain = self.pool.fingerprints(herd.brain)
        counters = np.array([self.tick, self.next_id, self.interventions], np.int64)
        return digest([counters, self.deaths, *herd.columns().values(), *self.land.columns().values()])
