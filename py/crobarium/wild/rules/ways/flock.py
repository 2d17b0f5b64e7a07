"""Flocks: all stream after a goal that loops about the sky. Kin align, and all keep a distance."""

import numpy as np

from crobarium.core.arrays import Floats, Ints, Points, counting, ranks
from crobarium.core.grid import ROW_HEIGHT, SIGHT
from crobarium.core.plane import bearing, capped, dot, point, sine
from crobarium.wild.rules.crobes import FINE
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.senses import Senses
from crobarium.wild.rules.state import State
from crobarium.wild.rules.ways.way import Way

LEAD = 8
AWAY = np.array([(-2 * q - r, -round(2 * r * ROW_HEIGHT)) for q, r in SIGHT], np.int64)
AWAY[:6] *= 4
"""The push from a neighbour in each cell in sight, in whole numbers so that sums don't depend on order."""


class Flock(Way):
    agility = 0.25
    area = 2.0

    def __init__(self, habitat: Habitat) -> None:
        super().__init__(habitat)
        dice, count = habitat.shape_dice.fork("flock"), habitat.crowd
        self.curl = dice.pick("curl", (-2.0, -2.0, 2.0, -1.5, 1.6)) + dice.between("precession", -0.12, 0.12)
        self.wheel = dice.between("wheel", 0.14, 0.22)
        self.phase, self.twist = dice.between("phase"), dice.between("twist", 1.3, 2.6)
        self.spin = dice.pick("spin", (1.0, -1.0))
        self.span = dice.between("span", 1.15, 1.7) / abs(self.curl)
        speed = habitat.pace * 2 / max(habitat.grid.extent.real, habitat.grid.extent.imag)
        self.rate = speed / (3.9 * abs(self.curl) + 1.6)
        # A niche is a place in the flock: so far behind the goal, and so far to one side. Each founder
        # takes the place at its own bearing, so that the flock gathers without a stampede.
        start = habitat.in_square(super().starts()[0])
        places = counting(96) / 96
        gaps = start[:, None] - self._leader(-places * self.span)
        nearest = np.argmin(dot(gaps, gaps), axis=1)
        evenly = (ranks(nearest, habitat.dice.fractions("lag", count)) + 0.5) / count
        self.lag = evenly + 0.1 * sine(evenly)
        self.side = habitat.dice.fractions("side", count) * 2 - 1
        self.breadth = self.side * np.sqrt(sine(self.lag * 0.5) + 0.001) * dice.between("breadth", 0.25, 0.31)
        self.striped = dice.pick("striped", (True, False))

    def _leader(self, time: Floats) -> Points:
        turn = time * self.spin
        return bearing(turn) * self.wheel + bearing(turn * self.curl + self.phase) * (0.76 - self.wheel)

    def colour_order(self) -> Floats:
        noise = self.habitat.dice.fractions("speckle", self.habitat.crowd)
        return np.asarray(
            self.side + 0.4 * noise + self.lag if self.striped else self.lag + 0.2 * noise + 0.12 * self.side
        )

    def goals(self, niche: Ints, tick: int) -> Points:
        """Where these places in the flock will shortly be, in the square."""
        time = (tick + LEAD) * self.rate - self.lag[niche] * self.span
        billow = 0.72 + 0.36 * sine(time * self.twist + tick * self.rate * 0.3)
        across = bearing(time * self.spin * self.curl + self.phase)
        return np.asarray(self._leader(time) + across * (self.breadth[niche] * billow))

    def wish(self, state: State, senses: Senses, position: Points, heading: Points) -> Points:
        habitat, crobes, count = self.habitat, state.crobes, len(position)
        family, goal = crobes.family, self.goals(crobes.niche, state.tick)
        lean = capped(habitat.in_cells(goal - habitat.in_square(position)) * (1 / LEAD), habitat.pace * 1.7)

        seer, slot, seen = senses.sightings
        kin = family[seer] == family[seen]
        together = _sums(seer[kin], crobes.heading[seen[kin]], count) * (1 / FINE) + heading
        align = together * (1 / (np.bincount(seer[kin], minlength=count) + 1))
        return np.asarray(lean * 0.75 + align * 0.25 + _sums(seer, AWAY[slot], count) * 0.004)


def _sums(rows: Ints, pairs: Ints, count: int) -> Points:
    """Adds whole (x, y) pairs up by row."""
    return point(np.bincount(rows, pairs[:, 0], count), np.bincount(rows, pairs[:, 1], count))
