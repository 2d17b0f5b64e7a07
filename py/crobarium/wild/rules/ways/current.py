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
PROBES = np.array([[0.0], [NUDGE], [NUDGE * 1j]])
_SURVEY = point(counting(28 * 28) % 28 + 0.3, counting(28 * 28) // 28 + 0.6) * (1 / 14) - (1 + 1j)
SURVEY_EVERY = 32


class Current(Way):
    agility = 0.45
    conformity = 4

    def __init__(self, habitat: Habitat) -> None:
        super().__init__(habitat)
        dice = habitat.shape_dice.fork("current")
        # Fences stop the wrapping, and an open current would pile everyone against them.
        self.water = WATERS["gyres" if habitat.sections > 1 and habitat.grid.torus else habitat.traits.current](dice)
        self.spin = dice.pick("spin", (1j, -1j))
        self._surveyed: tuple[int, Floats] = (-1, np.zeros(0))
        start = self.water.height(self.spots(), 0)
        self.places = self._rivers(ranks(start % 2.0 if self.water.through else np.abs(start)) / habitat.crowd, start)
        self.paces = habitat.pace * (0.82 + 0.3 * habitat.dice.fractions("pace", habitat.crowd))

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
            phase, least = rivers % 2 * 0.5 + dice.between("phase", -0.1, 0.1), 0.55 + 0.13 * (rivers == 1)
        else:
            rivers, phase, least = dice.whole("count", 2, 3), 0.0, 0.7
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
        habitat, niche = self.habitat, self.habitat.places[state.crobes.niche]
        spot = habitat.in_square(position + heading * 1.5)
        here, east, south = self.water.height(spot + PROBES, state.tick)
        half, level = habitat.section_half, self.levels(state.tick)[niche]
        uphill = stretched(point(east - here, south - here), complex(1 / NUDGE / half.real, 1 / NUDGE / half.imag))
        if self.water.through:
            # Contours that are 2 apart are the same one.
            climb = level - here - 2.0 * np.rint((level - here) * 0.5)
        else:
            climb = np.where(here < 0, -level, level) - here
        # Where the land is flat nobody is pulled, or all who can't reach their contour would knot on a hilltop.
        slope = length(uphill)
        most = 0.25 * np.minimum(1.0, slope * half.real * 0.9)
        correction = np.clip(climb / (slope * 14.0 + 1e-9), -most, most)
        flow = unit(uphill) * self.spin + unit(uphill) * correction
        if self.water.dished:
            flow = flow - unit(spot) * np.maximum(0.0, length(spot) * 30.0 - 28.5)
        return unit(flow) * self.paces[niche]
