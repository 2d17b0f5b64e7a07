"""Flocks: all stream after a goal that loops about the sky. Kin align, and all keep a distance."""

import numpy as np

from crobarium.core.arrays import Floats, Ints, Points, counting, ranks, rows_of
from crobarium.core.dice import Dice
from crobarium.core.grid import ROW_HEIGHT, SIGHT
from crobarium.core.plane import FINE, bearing, capped, corners, dot, length, point, sine, stretched, unit
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.senses import Senses
from crobarium.wild.rules.state import State
from crobarium.wild.rules.ways.way import Way
from crobarium.wild.traits.bands import AROUND, ring
from crobarium.wild.traits.niches import Figure

LEAD = 8
"""A crobe makes for where its place in the flock will be in this many ticks."""
CATCH_UP = 1.7
"""The fastest that it does so, in paces."""
GOAL_WEIGHT = 0.75
KIN_WEIGHT = 0.25
SPACE_WEIGHT = 0.004
"""How much a wish is made of that, of its kin's mean heading, and of its neighbours' pushes."""
_LOOPS = ((0, 1, 0.3828), (2, 3, 0.08), (2, 1, 0.17), (1, 2, 0.11), (1, 3, 0.15), (1, 4, 0.14), (1, 5, 0.13))
"""The goal's closed loops: how often its bearing goes round in a lap, how often it swings, and how far."""
AWAY = np.array([(-2 * q - r, -round(2 * r * ROW_HEIGHT)) for q, r in SIGHT], np.int64)
AWAY[:6] *= 4
"""The push from a neighbour in each cell in sight, in whole numbers so that sums don't depend on order."""


class Flock(Way):
    agility = 0.25
    conformity = 5
    area = 2.6

    def __init__(self, habitat: Habitat) -> None:
        super().__init__(habitat)
        dice = habitat.shape_dice.fork("flock")
        count = habitat.crowd
        self.sky = _sky(dice)
        lap = self.sky.bands[0].lane_length(0.5)
        self.span = min(dice.between("gap", 0.8, 0.98), 7.5 / lap)
        self.rate = habitat.pace * 1.7 / max(habitat.grid.extent.real, habitat.grid.extent.imag) / lap
        self.phase = dice.between("phase")
        self.twists = dice.between("twists", 1.5, 3.0) / self.span
        # A niche is a place in the flock: so far behind the goal, and so far to one side. Each founder
        # takes the place at its own bearing, so that the flock gathers without a stampede.
        start = self.spots()
        places = counting(96) / 96
        gaps = start[:, None] - self.sky.at(np.zeros(1, np.int64), self.phase - places * self.span, np.array([0.5]))
        nearest = np.argmin(dot(gaps, gaps), axis=1)
        evenly = (ranks(nearest, habitat.dice.fractions("lag", count)) + 0.5) / count
        self.lag = evenly + 0.1 * sine(evenly)
        self.side = habitat.dice.fractions("side", count) * 2 - 1
        self.breadth = self.side * np.sqrt(sine(self.lag * 0.5) + 0.001) * 0.5
        self.striped = dice.pick("striped", (True, False))

    def colour_order(self) -> Floats:
        noise = self.habitat.dice.fractions("speckle", self.habitat.crowd)
        if self.striped:
            return np.asarray(self.side + 0.25 * noise + self.lag)
        return np.asarray(self.lag + 0.12 * noise + 0.12 * self.side)

    def goals(self, niche: Ints, tick: int) -> Points:
        """Where these places in the flock will shortly be, in the square."""
        niche = self.habitat.places[niche]
        along = self.phase + (tick + LEAD) * self.rate - self.lag[niche] * self.span
        billow = 0.75 + 0.35 * sine((along - tick * self.rate * 0.3) * self.twists)
        return self.sky.at(np.zeros_like(niche), along, 0.5 + self.breadth[niche] * billow)

    def wish(self, state: State, senses: Senses, position: Points, heading: Points) -> Points:
        habitat = self.habitat
        crobes = state.crobes
        count = len(position)
        family = crobes.family
        goal = self.goals(crobes.niche, state.tick)
        lean = capped(habitat.in_cells(goal - habitat.in_square(position)) * (1 / LEAD), habitat.pace * CATCH_UP)

        seer, slot, seen = senses.sightings
        kin = np.flatnonzero(family[seer] == family[seen])
        follower = seer[kin]
        together = _sums(follower, rows_of(crobes.heading, seen[kin]), count) * (1 / FINE) + heading
        align = together * (1 / (np.bincount(follower, minlength=count) + 1))
        apart = _sums(seer, rows_of(AWAY, slot), count)
        return np.asarray(lean * GOAL_WEIGHT + align * KIN_WEIGHT + apart * SPACE_WEIGHT)


def _sky(dice: Dice) -> Figure:
    """The closed band that the flock flies round."""
    rounds, swings, swing = dice.pick("loop", _LOOPS)
    loop = np.cumsum(bearing(AROUND * rounds + sine(AROUND * swings) * swing + dice.between("turn")))
    loop = loop - loop[-1] * AROUND
    low, high = corners(loop)
    # One side swells and the other shrinks, so that no two flocks fly quite the same figure.
    loop = (loop - (low + high) * 0.5) * (2 / length(high - low))
    loop = loop * (1.0 + dot(loop, bearing(dice.between("swollen"))) * dice.between("swell", 0.1, 0.45))
    low, high = corners(loop)
    loop = stretched(loop - (low + high) * 0.5, complex(1.6 / (high - low).real, 1.6 / (high - low).imag))
    side = unit(np.roll(loop, -12) - np.roll(loop, 12)) * 1j * dice.between("breadth", 0.2, 0.25)
    return Figure.of([ring(loop - side, loop + side)])


def _sums(rows: Ints, pairs: Ints, count: int) -> Points:
    """Adds whole (x, y) pairs up by row."""
    return point(np.bincount(rows, pairs[:, 0], count), np.bincount(rows, pairs[:, 1], count))
