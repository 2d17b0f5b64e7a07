"""Currents: crobes follow the contours of a slowly changing landscape, each keeping to its niche's contour."""

import numpy as np

from crobarium.core.arrays import Floats, Points, counting
from crobarium.core.plane import bearing, dot, length, point, sine, stretched, unit
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.senses import Senses
from crobarium.wild.rules.state import State
from crobarium.wild.rules.ways.way import Way

WAVES = 4
NUDGE = 0.004
PROBES = np.array([[0.0], [NUDGE], [NUDGE * 1j]])
LOWEST, HIGHEST = 0.1, 0.82
"""The contours that can be held, as shares of the highest ground."""
_SURVEY = point(counting(24 * 24) % 24, counting(24 * 24) // 24) * (1 / 12) - (0.96 + 0.96j)
_MODES = ((1, 1), (1, 2), (2, 1), (2, 2), (1, 3), (3, 1), (2, 3), (3, 2), (3, 3), (1, 4), (4, 2))
SURVEY_EVERY = 64


class Current(Way):
    agility = 0.45

    def __init__(self, habitat: Habitat) -> None:
        super().__init__(habitat)
        dice, self.kind = habitat.shape_dice.fork("current"), habitat.traits.current
        self.modes = dice.shuffled("modes", _MODES)[:WAVES]
        self.phases = dice.fractions("phases", 3 * WAVES).reshape(WAVES, 3).tolist()
        self.periods = (7000 + 9000 * dice.fractions("periods", WAVES)).tolist()
        self.slope = dice.pick("slope", (1j, 1j, 1 + 0j, 1 + 1j, 1 - 1j))
        self.spin = dice.pick("spin", (1j, -1j))
        self._surveyed = (-1, 1.0)
        self.levels = self._deal_levels()
        self.paces = habitat.pace * (0.82 + 0.3 * habitat.dice.fractions("pace", habitat.crowd))

    @property
    def area(self) -> float:
        return {"gyres": 2.3, "whirlpool": 1.9, "eddies": 1.8, "drift": 2.6}[self.kind]

    def height(self, spot: Points, tick: int) -> Floats:
        x, y = spot.real, spot.imag
        height = np.zeros(spot.shape)
        for index, ((m, n), (a, b, c), period) in enumerate(zip(self.modes, self.phases, self.periods, strict=True)):
            time = tick / period
            swell = float(sine(a + time)) * 0.7 + (0.9 if index == 0 else 0.0)
            if self.kind == "gyres":
                height = height + sine((x + 1) * (m / 4)) * sine((y + 1) * (n / 4)) * swell
            elif self.kind == "whirlpool":
                height = height + sine(x * (m / 4) + b) * sine(y * (n / 4) + c) * swell
            elif self.kind == "drift":
                crest = x * ((m + 1) // 2 / 2) + y * ((n // 2) * (1 if index % 2 else -1) / 2)
                height = height + sine(crest + (b + time)) * (0.085 + 0.05 * swell)
            else:
                eye = bearing(index / WAVES + b * 0.2 + tick / self.periods[0]) * (0.42 + 0.16 * sine(c + time))
                spread = 1.0 + dot(spot - eye, spot - eye) * (2.0 + 7.0 * a)
                height = height + (1.0 if index < 3 else -0.8) / (spread * spread)
        if self.kind == "whirlpool":
            height = (height + 0.45) * (0.96 - dot(spot, spot))
        elif self.kind == "eddies":
            height = height * (1.0 - x * x * x * x) * (1.0 - y * y * y * y)
        elif self.kind == "drift":
            return height + dot(spot, self.slope)
        return height

    def _peak(self, tick: int) -> float:
        """The highest ground or deepest hollow, measured now and then."""
        when = tick - tick % SURVEY_EVERY
        if self._surveyed[0] != when:
            spots = _SURVEY[length(_SURVEY) < 0.95] if self.kind == "whirlpool" else _SURVEY
            self._surveyed = (
                when,
                1.0 if self.kind == "drift" else float(np.abs(self.height(spots, when)).max()),
            )
        return self._surveyed[1]

    def _deal_levels(self) -> Floats:
        """Each niche keeps the contour that it starts on, drawn together into a few rivers."""
        habitat = self.habitat
        level = self.height(habitat.in_square(super().starts()[0]), 0) / self._peak(0)
        if self.kind == "drift":
            return level + 0.14 * sine(level + habitat.shape_dice.between("rivers"))
        rivers = habitat.shape_dice.between("rivers", 2.5, 4.5)
        size = LOWEST + (HIGHEST - LOWEST) * np.minimum(np.abs(level), 1.0)
        return np.asarray(size + sine(size * rivers) * (0.1 / rivers))

    def wish(self, state: State, senses: Senses, position: Points, heading: Points) -> Points:
        habitat, niche = self.habitat, state.crobes.niche
        spot = habitat.in_square(position + heading * 1.5)
        here, east, south = self.height(spot + PROBES, state.tick) * (1 / self._peak(state.tick))
        half = habitat.section_half
        uphill = stretched(point(east - here, south - here), complex(1 / NUDGE / half.real, 1 / NUDGE / half.imag))
        if self.kind == "drift":
            # The landscape rises by 2 across the torus, so contours that far apart are the same one.
            climb = self.levels[niche] - here
            climb = climb - 2.0 * np.rint(climb * 0.5)
        else:
            climb = np.where(here < 0, -self.levels[niche], self.levels[niche]) - here
        correction = np.clip(climb / (length(uphill) * 14.0 + 1e-9), -0.22, 0.22)
        flow = unit(uphill) * self.spin + unit(uphill) * correction
        if self.kind == "whirlpool":
            flow = flow - unit(spot) * np.maximum(0.0, length(spot) * 30.0 - 28.5)
        return unit(flow) * self.paces[niche]
