"""A meadow's data: the `Habitat`, which is fixed, and the `State`, which each tick changes."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from crobarium.brain.pool import Pool
from crobarium.core.arrays import Ints
from crobarium.core.dice import Dice
from crobarium.core.journal import NO_JOURNAL, Journal
from crobarium.core.table import digest
from crobarium.meadow.rules.actions import Repertoire
from crobarium.meadow.rules.herd import Herd
from crobarium.meadow.rules.land import LUSH, SCENT, Land, moisture_of
from crobarium.meadow.rules.species import Fauna
from crobarium.meadow.rules.terrain import Terrain

DEATHS = ("eaten", "old age", "thirst", "hunger", "hunger beside food")
"""The causes of death. Where several hold, the first is counted."""
THIRSTING = 4
"""The thirst that a tick adds, where animals drink at all."""


@dataclass(frozen=True)
class Habitat:
    """The land's shape, the species and their actions, and the dice from which all luck is drawn."""

    terrain: Terrain
    fauna: Fauna
    repertoire: Repertoire
    dice: Dice
    thirsting: int = THIRSTING
    """The thirst that a tick adds."""
    blunt: bool = False
    """Take the top score unchecked, and rest if it is refused."""

    @cached_property
    def moisture(self) -> Ints:
        """For each cell: SCENT on a shore, and less with each step from it."""
        return moisture_of(self.terrain)

    @cached_property
    def richness(self) -> Ints:
        """The most that each cell's plants can weigh: a quarter of LUSH on the driest ground, and all on a shore."""
        watered = self.moisture * self.moisture * LUSH * 3 // (4 * SCENT**2)
        return np.asarray(self.terrain.open * (LUSH // 4 + watered))


@dataclass
class State:
    """The animals, the land's grams, the brains and the running totals."""

    herd: Herd
    land: Land
    pool: Pool
    next_id: int
    wanted: Ints
    """How often each action has had the top score."""
    done: Ints
    """How often each action has been done."""
    deaths: Ints = field(default_factory=lambda: np.zeros(len(DEATHS), np.int64))
    tick: int = 0
    interventions: int = 0
    """How many pairs the keeper has released."""
    journal: Journal = NO_JOURNAL

    def masses(self) -> dict[str, int]:
        """Where the grams are. Their total never changes."""
        return self.land.masses() | {"animals": int(self.herd.frame.sum() + self.herd.store.sum())}

    def counts(self, fauna: Fauna) -> Ints:
        """How many of each species are alive."""
        return np.bincount(self.herd.species.astype(np.intp), minlength=len(fauna.names))

    def digest(self) -> str:
        """A fingerprint of the state, which depends neither on the order of rows nor on where brains are stored."""
        herd = self.herd.take(np.argsort(self.herd.id, kind="stable"))
        herd.brain = self.pool.fingerprints(herd.brain)
        counters = np.array([self.tick, self.next_id, self.interventions], np.int64)
        return digest([counters, self.deaths, *herd.columns().values(), *self.land.columns().values()])
