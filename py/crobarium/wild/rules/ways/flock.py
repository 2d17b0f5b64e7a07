"""Flocks: each family streams after a goal that loops about the sky. Kin align, and all keep a distance."""

import numpy as np

from crobarium.core.arrays import Floats, Ints, Points
from crobarium.core.grid import ROW_HEIGHT, SIGHT
from crobarium.core.plane import bearing, capped, point, sine, unit
from crobarium.wild.rules.crobes import FINE, NONE
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.senses import Senses
from crobarium.wild.rules.state import State
from crobarium.wild.rules.ways.way import Way
from crobarium.wild.traits.niches import FAMILIES, FREE_SHARES

LEAD = 10
_AWAY = np.array([(-2 * q - r, -round(2 * r * ROW_HEIGHT)) for q, r in SIGHT], np.int64)
_AWAY[:6] *= 4
"""The push from a neighbour in each cell in sight, in whole numbers so that sums don't depend on order."""


class Flock(Way):
    agility = 0.25
    area = 1.5

    def __init__(self, habitat: Habitat) -> None:
        super().__init__(habitat)
        dice, count = habitat.shape_dice.fork("flock"), habitat.crowd
        self.orbit = 0.46 + 0.12 * dice.fractions("orbit", FAMILIES)
        self.curls = -1.3 - 1.4 * dice.fractions("curls", FAMILIES)
        self.phase = dice.fractions("phase", FAMILIES)
        self.spin = dice.pick("spin", (1.0, -1.0))
        self.span = np.sqrt(np.array(FREE_SHARES) / 100) * dice.between("span", 0.8, 1.1)
        self.rate = habitat.pace * 2 / max(habitat.grid.extent.real, habitat.grid.extent.imag) / 5.2
        # A niche is a place in the flock: so far behind the goal, and so far to one side.
        self.lag = habitat.dice.fractions("lag", count)
        self.side = (habitat.dice.fractions("side", count) * 2 - 1) * np.sqrt(sine(self.lag * 0.5) + 0.001) * 0.2

    def _goal(self, family: Ints, time: Floats) -> Points:
        orbit, turn = self.orbit[family], time * self.spin + family / FAMILIES
        return bearing(turn) * orbit + bearing(turn * self.curls[family] + self.phase[family]) * (0.76 - orbit)

    def wish(self, state: State, senses: Senses, position: Points, heading: Points) -> Points:
        habitat, crobes = self.habitat, state.crobes
        family, lag = crobes.family, self.lag[crobes.niche]
        time = (state.tick + LEAD) * self.rate - lag * self.span[family]
        goal = self._goal(family, time)
        across = unit(self._goal(family, time + 0.06) - self._goal(family, time - 0.06)) * 1j
        billow = 0.75 + 0.35 * sine(time * 2.3 + self.phase[family])
        gap = goal + across * (self.side[crobes.niche] * billow) - habitat.in_square(position)
        lean = capped(habitat.in_cells(gap) * (1 / LEAD), habitat.pace * 1.3)

        seen = senses.neighbour != NONE
        kin = seen & (family[senses.neighbour] == family[:, None])
        together = (crobes.heading[senses.neighbour] * kin[..., None]).sum(axis=1) + crobes.heading
        apart = seen.astype(np.int64) @ _AWAY
        align = point(together[:, 0], together[:, 1]) * (1 / FINE / (kin.sum(axis=1) + 1))
        return np.asarray(lean * 0.7 + align * 0.3 + point(apart[:, 0], apart[:, 1]) * 0.004)
