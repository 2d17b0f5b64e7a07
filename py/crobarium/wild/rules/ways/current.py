"""Currents: crobes follow the contours of a slowly changing landscape, each keeping to its niche's contour."""

import numpy as np

from crobarium.core.arrays import Floats, Points, counting, ranks
from crobarium.core.plane import length, point, sine, stretched, unit
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.senses import Senses
from crobarium.wild.rules.state import State
from crobarium.wild.rules.ways.waters import WATERS
from crobarium.wild.rules.ways.way import Way

NUDGE = 0.004
"""How far apart, in the square, the heights that give a slope are taken."""
PROBES = np.array([[0.0], [NUDGE], [NUDGE * 1j]])
_SURVEY = point(counting(28 * 28) % 28 + 0.3, counting(28 * 28) // 28 + 0.6) * (1 / 14) - (1 + 1j)
"""An even scatter of spots over the square, whose heights say how much land lies at each level."""
SURVEY_EVERY = 32
LOOK_AHEAD = 1.5
"""A crobe reads the land where it will be in this many ticks."""
SLOWEST = 0.82
PACE_SPREAD = 0.3
"""Each niche has its own speed, in paces."""
RETURN_CELLS = 14.0
"""A crobe that is off its contour aims to rejoin it this far on."""
MOST_CORRECTION = 0.25
"""The hardest that it steers for that, against 1 for the flow."""
FULL_PULL_SLOPE = 0.9
"""It steers less where the slope across the square, times this, is under 1."""
RIM_PUSH = 30.0
RIM_SLACK = 28.5
"""In a dish, the push inward is distance from the middle times the first, less the second. It starts at 0.95."""


class Current(Way):
    agility = 0.45
    conformity = 4

    def __init__(self, habitat: Habitat) -> None:
        super().__init__(habitat)
        dice = habitat.shape_dice.fork("current")
        # Fences stop the wrapping, and an open current would pile everyone against them.
        fenced_torus = habitat.sections > 1 and habitat.grid.torus
        self.water = WATERS["gyres" if fenced_torus else habitat.traits.current](dice)
        self.spin = dice.pick("spin", (1j, -1j))
        self._surveyed: tuple[int, Floats] = (-1, np.zeros(0))
        start = self.water.height(self.spots(), 0)
        order = ranks(start % 2.0 if self.water.through else np.abs(start))
        self.places = self._rivers(order / habitat.crowd, start)
        self.paces = habitat.pace * (SLOWEST + PACE_SPREAD * habitat.dice.fractions("pace", habitat.crowd))

    @property
    def area(self) -> float:
        return 3.5 * self.water.flooded

    def _rivers(self, place: Floats, start: Floats) -> Floats:
        """Draws places from 0 to 1 together into a few rivers, with dry land between."""
        dice = self.habitat.shape_dice.fork("rivers")
        if self.water.through:
            place = start * 0.5
            # The seam falls on dry land, so that no river is split between two edges of the picture.
            rivers = dice.pick("count", (1, 2, 2, 3))
            phase = rivers % 2 * 0.5 + dice.between("phase", -0.1, 0.1)
            least = 0.55 + 0.13 * (rivers == 1)
        else:
            rivers = dice.whole("count", 2, 3)
            phase = 0.0
            least = 0.7
        river = np.floor(place * rivers + phase)
        across = place * rivers + phase - river - 0.5
        breadth = least + 0.25 * dice.fractions("breadth", rivers)[river.astype(np.intp) % rivers]
        # Few keep to the banks, so that a river frays at its edges.
        across = (across - 0.05 * sine(across)) * breadth
        return np.asarray((river + 0.5 + across - phase) / rivers)

    def levels(self, tick: int) -> Floats:
        """Each niche's contour. The land is surveyed now and then, so that equal areas get equal numbers."""
        if self.water.through:
            return self.places * 2.0
        when = tick - tick % SURVEY_EVERY
        if self._surveyed[0] != when:
            ground = np.sort(np.abs(self.water.height(_SURVEY, when)))
            rank = (0.985 - self.water.flooded * np.clip(1.0 - self.places, 0.0, 1.0)) * (len(ground) - 1)
            below = rank.astype(np.intp)
            self._surveyed = (when, ground[below] + (ground[below + 1] - ground[below]) * (rank - below))
        return self._surveyed[1]

    def colour_order(self) -> Floats:
        return self.places % 1.0 + 0.1 * self.habitat.dice.fractions("speckle", self.habitat.crowd)

    def wish(self, state: State, senses: Senses, position: Points, heading: Points) -> Points:
        habitat = self.habitat
        niche = self.habitat.places[state.crobes.niche]
        spot = habitat.in_square(position + heading * LOOK_AHEAD)
        here, east, south = self.water.height(spot + PROBES, state.tick)
        half = habitat.section_half
        level = self.levels(state.tick)[niche]
        uphill = stretched(point(east - here, south - here), complex(1 / NUDGE / half.real, 1 / NUDGE / half.imag))
        if self.water.through:
            # Contours that are 2 apart are the same one.
            climb = level - here - 2.0 * np.rint((level - here) * 0.5)
        else:
            climb = np.where(here < 0, -level, level) - here
        # Where the land is flat nobody is pulled, or all who can't reach their contour would knot on a hilltop.
        slope = length(uphill)
        most = MOST_CORRECTION * np.minimum(1.0, slope * half.real * FULL_PULL_SLOPE)
        correction = np.clip(climb / (slope * RETURN_CELLS + 1e-9), -most, most)
        flow = unit(uphill) * self.spin + unit(uphill) * correction
        if self.water.dished:
            flow = flow - unit(spot) * np.maximum(0.0, length(spot) * RIM_PUSH - RIM_SLACK)
        return unit(flow) * self.paces[niche]
