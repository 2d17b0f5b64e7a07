"""The second series' water: a channel with no banks, which fills the torus and runs from west to east."""

import numpy as np

from crobarium.core.arrays import Floats, Points
from crobarium.core.dice import Dice
from crobarium.core.plane import point, sine
from crobarium.wild.free.rivers import Waterway
from crobarium.wild.rules.ways.wander import Wander

LANES = 2.5
"""How far across its level rises from the middle to the seam. The water's fast and slow lanes then meet there."""
RIPPLE = 0.014
"""How far its contours swing, in the square."""
DRIFT = 1500
"""The ticks in which a ripple moves on by its own length."""
_GOLDEN = 0.6180339887498949


class Scattered(Wander):
    """Founders who stand evenly all over the square, each family in a stretch of its own."""

    def spots(self, lead: float = 0.0) -> Points:
        crowd = self.habitat.crowd
        along = self.habitat.dice.fractions("scatter", crowd) * 0.04 + np.arange(crowd) * _GOLDEN
        return point(along - np.floor(along) + lead, (np.arange(crowd) + 0.5) / crowd) * 1.98 - (0.99 + 0.99j)

    def colour_order(self) -> Floats:
        spots = self.spots()
        return sine(spots.real / 2 + spots.imag + self.habitat.dice.between("livery"))


class Channel(Waterway):
    breadth = 1.0
    hand = -1
    bank = 2 * LANES
    wandering = 0.05
    proportions = 1.9
    founders = Scattered

    def __init__(self, dice: Dice) -> None:
        self._ripples = dice.whole("ripples", 1, 2)
        self._phase = dice.between("ripple")

    def across(self, spots: Points, tick: int) -> Floats:
        ripple = sine(spots.real * (self._ripples / 2) + spots.imag / 2 + (self._phase + tick / DRIFT))
        level: Floats = (spots.imag + ripple * RIPPLE) * LANES
        return level
