"""Homes: each niche moves on a repeating track within its band, and its holder follows."""

import numpy as np

from crobarium.core.arrays import Floats, Ints, Points, counting
from crobarium.core.plane import capped, cosine, length, point, sine
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.senses import Senses
from crobarium.wild.rules.state import State
from crobarium.wild.rules.ways.tracks import lay_tracks
from crobarium.wild.rules.ways.way import Way
from crobarium.wild.traits.bands import total
from crobarium.wild.traits.options import Track

LEAD = 4
"""A crobe makes for where its home will be in this many ticks."""
SWAY_TICKS = 5200
"""How long the slow bending of the figure takes to come round."""
CATCH_UP = 1.4
"""The fastest that a crobe makes for its home, in paces."""
BREEDING_REACH = 9.0
"""A crobe may fill a niche if the square of its distance from it, times the crowd, is under this."""


class Home(Way):
    agility = 0.55
    conformity = 6

    def __init__(self, habitat: Habitat) -> None:
        super().__init__(habitat)
        self.tracks = lay_tracks(habitat)
        dice = habitat.shape_dice.fork("sway")
        self.slant = dice.between("slant", -0.6, 1.3)
        self.flourish = dice.pick("flourish", (0.0, 0.0, 0.3, -0.35, 0.5))
        self.sway = [(dice.between(f"waves {axis}", 0.25, 0.55), dice.between(f"phase {axis}")) for axis in "xy"]

    @property
    def area(self) -> float:
        return min(3.2, total(self.habitat.figure.areas))

    def homes(self, niche: Ints, tick: int) -> Points:
        """Where these niches are at a tick, in the square."""
        track = self.tracks.take(self.habitat.places[niche])
        turn = track.phase + track.beat * tick
        rise = sine(turn)
        run = cosine(turn)
        if self.habitat.traits.track == Track.SCRIPT:
            # Two slower waves make tall and short letters, in an order that never repeats.
            tall = sine(turn * 0.381 + track.along * 91) * sine(turn * 0.237 + track.along * 53)
            rise = rise * (0.55 + 0.45 * tall * tall + 0.4 * tall * rise) + self.flourish * sine(turn * 0.5) * 0.4
            run = run * (0.65 + 0.5 * sine(turn * 0.291)) + self.slant * rise + self.flourish * sine(turn * 2) * 0.5
        along = track.along + track.drift * tick + track.swing_along * run
        across = track.across + track.swing_across * rise
        return self._swayed(self.habitat.figure.at(track.band, along, across), tick)

    def _swayed(self, spot: Points, tick: int) -> Points:
        """Bends the whole figure slowly, so that no two looks at it are the same."""
        amount = self.habitat.traits.sway / 100
        time = tick / SWAY_TICKS
        (x_waves, x_phase), (y_waves, y_phase) = self.sway
        bend = point(sine(spot.imag * x_waves + (x_phase + time)), sine(spot.real * y_waves + (y_phase - time * 0.7)))
        return spot * (1.0 - 0.7 * amount) + bend * amount

    def wish(self, state: State, senses: Senses, position: Points, heading: Points) -> Points:
        home = self.homes(state.crobes.niche, state.tick + LEAD)
        gap = self.habitat.in_cells(home - self.habitat.in_square(position))
        return capped(gap * (1 / LEAD), self.habitat.pace * CATCH_UP)

    def claims(self, state: State, rows: Ints, niche: int) -> Floats:
        """The nearest breeds, and only if it is near, so that its child need not cross the picture to get home."""
        spots = self.habitat.in_square(self.habitat.grid.centres[state.crobes.cell[rows]])
        distance = length(spots - self.homes(np.array([niche]), state.tick))
        return np.where(distance * distance * self.habitat.crowd < BREEDING_REACH, distance, np.inf)

    def starts(self) -> tuple[Points, Points]:
        here, ahead = (self.homes(counting(self.habitat.crowd), tick) for tick in (0, 1))
        return here, ahead - here
