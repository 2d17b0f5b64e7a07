"""The light on a form: brightest at its focus and along each stream's crest, and dark in every fold and shadow."""

from dataclasses import dataclass

import numpy as np

from crobarium.core.arrays import Floats, Points
from crobarium.core.dice import Dice
from crobarium.wild.free.shoals.cover import Cover
from crobarium.wild.free.shoals.streams import Stream, eased, spun, wave
from crobarium.wild.free.shoals.traits import Accent

GLOW = 0.4
"""How far from the focus its light falls to half, in the picture's size."""


@dataclass(frozen=True)
class Lattice:
    """Points all over one stream, with a row for each lane and a column for each station."""

    stream: Stream
    dice: Dice
    along: Floats
    across: Floats
    places: Points
    onward: Points
    """Unit vectors."""

    @property
    def fold(self) -> Floats:
        """0 at the crest of a pleat, and 1 in its trough."""
        return self.across * self.stream.pleats % 1


@dataclass(frozen=True)
class Lighting:
    dice: Dice
    focus: complex
    size: float
    accent: Accent

    def _away(self, lattice: Lattice) -> Floats:
        return np.asarray(np.abs(lattice.places - self.focus) / self.size)

    def tone(self, lattice: Lattice, cover: Cover) -> Floats:
        """From 0 in the deepest shade to about 1. `cover` holds the nearer streams, which cast shadows."""
        dice, places = lattice.dice, lattice.places
        if lattice.stream.faint:
            return np.broadcast_to(0.62 - 0.3 * lattice.fold, places.shape)
        sun = spun(self.dice.between("sun", 0.55, 0.95))
        glow = 1 / (1 + (self._away(lattice) / GLOW) ** 2)
        sheen = (lattice.onward * sun.conjugate()).imag ** 2
        gleam = wave(lattice.along * dice.between("gleams", 0.8, 1.8) + dice.between("gleam") + 0.2 * lattice.across)
        lit = 0.12 + 0.9 * glow + 0.16 * sheen + 0.17 * gleam + lattice.stream.light
        lit *= dice.pick("light", (0.45, 0.75, 0.9, 1.0, 1.1, 1.25))
        shadow = 0.6 * cover.near(places + sun * 0.015 * self.size, 10) + 0.4 * cover.near(places, 4)
        tone = np.maximum(lit, 0) * (1.25 - 1.17 * lattice.fold**0.65) * (1 - np.minimum(1.5 * shadow, 0.95))
        return np.asarray((tone + eased(tone, 0.05, 0.95)) / 2)

    def warmth(self, lattice: Lattice, is_seam: bool) -> Floats:
        """From 0 to 1: how many of the marks take the accent's ink."""
        away, fold = self._away(lattice), lattice.fold
        warmth = np.zeros(away.shape)
        if self.accent is Accent.EMBER:
            warmth += eased(away + 0.25 * fold + lattice.dice.between("ember", -0.07, 0.2), 0.46, 0.18)
        elif self.accent is Accent.SEAM:
            warmth += is_seam
        elif self.accent is Accent.CRESTS:
            warmth += eased(fold, 0.3, 0.08) * eased(away, 0.6, 0.25)
        elif self.accent is Accent.SPRAY:
            warmth += lattice.stream.loose or eased(lattice.along - 0.2 * fold, 0.55, 0.85) * (lattice.stream.fray > 0)
        return warmth * (lattice.stream.far < 0.6)
