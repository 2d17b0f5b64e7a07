"""Currents: crobes follow the contours of a slowly changing landscape, each keeping to its niche's contour."""

import numpy as np

from crobarium.core.arrays import Floats, Points, counting, ranks
from crobarium.core.plane import bearing, dot, length, point, sine, stretched, unit
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.senses import Senses
from crobarium.wild.rules.state import State
from crobarium.wild.rules.ways.way import Way

WAVES = 4
NUDGE = 0.004
PROBES = np.array([[0.0], [NUDGE], [NUDGE * 1j]])
_SURVEY = point(counting(28 * 28) % 28 + 0.3, counting(28 * 28) // 28 + 0.6) * (1 / 14) - (1 + 1j)
_MODES = ((1, 1), (1, 2), (2, 1), (2, 2), (1, 3), (3, 1), (2, 3), (3, 2), (3, 3), (1, 4), (4, 2))
SURVEY_EVERY = 32
_FLOODED = {"gyres": 0.74, "whirlpool": 0.68, "eddies": 0.62, "drift": 1.0, "archipelago": 0.9}
"""The share of the square, from the highest ground down, whose contours are in use."""


class Current(Way):
    agility = 0.45
    conformity = 4

    def __init__(self, habitat: Habitat) -> None:
        super().__init__(habitat)
        dice, self.kind = habitat.shape_dice.fork("current"), habitat.traits.current
        if habitat.sections > 1 and habitat.grid.torus:
            # Fences stop the wrapping, and an open current would pile everyone against them.
            self.kind = "gyres"
        self.modes = dice.shuffled("modes", _MODES)[:WAVES]
        self.phases = dice.fractions("phases", 3 * WAVES).reshape(WAVES, 3).tolist()
        self.periods = (9000 + 12000 * dice.fractions("periods", WAVES)).tolist()
        self.slope = dice.pick("slope", (1j, 1j, 1j, 1 + 0j, 1 + 0j, 1 + 1j, 1 - 1j))
        self.choppy = dice.between("choppy", 0.7, 1.4) * (4.0 if self.kind == "archipelago" else 1.0)
        self.turn = dice.between("turn")
        self.signs = dice.pick("signs", ((1.0, -1.0, 1.0, -1.0), (1.0, 1.0, 1.0, 1.0), (1.0, 1.0, -1.0, -0.6)))
        self.spreads = dice.pick("spreads", ((1.0, 1.0, 1.0, 1.0), (0.3, 1.1, 1.1, 1.1), (1.15, 0.5, 1.15, 0.5)))
        # Whole waves across the torus, one of them up it and one along it, so that no drift runs straight.
        self.crests = [0.5 + 0j, 0.5j, *dice.shuffled("crests", (0.5 + 0.5j, 0.5 - 0.5j, 1 + 0.5j, 0.5 - 1j, 1 + 0j))]
        self.spin = dice.pick("spin", (1j, -1j))
        self._surveyed: tuple[int, Floats] = (-1, np.zeros(0))
        start = self.height(self.spots(), 0)
        self.places = self._rivers(ranks(start % 2.0 if self.kind == "drift" else np.abs(start)) / habitat.crowd, start)
        self.paces = habitat.pace * (0.82 + 0.3 * habitat.dice.fractions("pace", habitat.crowd))

    @property
    def area(self) -> float:
        return 3.5 * _FLOODED[self.kind]

    def height(self, spot: Points, tick: int) -> Floats:
        x, y = spot.real, spot.imag
        height = np.zeros(spot.shape)
        for index, ((m, n), (a, b, c), period) in enumerate(zip(self.modes, self.phases, self.periods, strict=True)):
            time = tick / period
            swell = float(sine(a + time)) * 0.7 + (0.55 if index == 0 else 0.0)
            if self.kind == "gyres":
                height = height + sine((x + 1) * (m / 4)) * sine((y + 1) * (n / 4)) * swell
            elif self.kind == "whirlpool":
                height = height + sine(x * (m / 4) + b) * sine(y * (n / 4) + c) * swell
            elif self.kind in ("drift", "archipelago"):
                crest = dot(spot, self.crests[index])
                height = height + sine(crest + (b + time)) * (0.085 + 0.05 * swell) * self.choppy
            else:
                orbit = self.turn + index / WAVES + b * 0.16 + tick / self.periods[0] / 2
                eye = bearing(orbit) * (0.5 + 0.2 * sine(c + time)) * self.spreads[index]
                spread = 1.0 + dot(spot - eye, spot - eye) * (2.0 + 9.0 * a)
                height = height + self.signs[index] / (spread * spread)
        if self.kind == "whirlpool":
            height = np.sqrt(0.12 + (height + 0.7) * (height + 0.7)) * np.maximum(0.0, 1.0 - dot(spot, spot))
        elif self.kind == "eddies":
            height = height * (1.0 - x * x * x * x) * (1.0 - y * y * y * y)
        elif self.kind == "drift":
            return height + dot(spot, self.slope)
        return height

    def _rivers(self, place: Floats, start: Floats) -> Floats:
        """Draws places from 0 to 1 together into a few rivers, with dry land between."""
        dice = self.habitat.shape_dice.fork("rivers")
        if self.kind == "drift":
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
        if self.kind == "drift":
            return self.places * 2.0
        when = tick - tick % SURVEY_EVERY
        if self._surveyed[0] != when:
            ground = np.sort(np.abs(self.height(_SURVEY, when)))
            rank = (0.985 - _FLOODED[self.kind] * np.clip(1.0 - self.places, 0.0, 1.0)) * (len(ground) - 1)
            below = rank.astype(np.intp)
            self._surveyed = (when, ground[below] + (ground[below + 1] - ground[below]) * (rank - below))
        return self._surveyed[1]

    def colour_order(self) -> Floats:
        return self.places % 1.0 + 0.1 * self.habitat.dice.fractions("speckle", self.habitat.crowd)

    def wish(self, state: State, senses: Senses, position: Points, heading: Points) -> Points:
        habitat, niche = self.habitat, self.habitat.places[state.crobes.niche]
        spot = habitat.in_square(position + heading * 1.5)
        here, east, south = self.height(spot + PROBES, state.tick)
        half, level = habitat.section_half, self.levels(state.tick)[niche]
        uphill = stretched(point(east - here, south - here), complex(1 / NUDGE / half.real, 1 / NUDGE / half.imag))
        if self.kind == "drift":
            # The landscape rises by 2 across the torus, so contours that far apart are the same one.
            climb = level - here - 2.0 * np.rint((level - here) * 0.5)
        else:
            climb = np.where(here < 0, -level, level) - here
        # Where the land is flat nobody is pulled, or all who can't reach their contour would knot on a hilltop.
        slope = length(uphill)
        most = 0.25 * np.minimum(1.0, slope * half.real * 0.9)
        correction = np.clip(climb / (slope * 14.0 + 1e-9), -most, most)
        flow = unit(uphill) * self.spin + unit(uphill) * correction
        if self.kind == "whirlpool":
            flow = flow - unit(spot) * np.maximum(0.0, length(spot) * 30.0 - 28.5)
        return unit(flow) * self.paces[niche]
