"""Rivers: the currents of the free wild. Each says how far across it a spot of the torus lies.

Spots are in a square from -1 to 1, whose edges wrap round. The answer is 0 in midstream, and -1 and 1 at the banks.
The water runs along its contours. Only `core.plane` is used, so that a river is the same to the bit everywhere.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np

from crobarium.core.arrays import Floats, Points
from crobarium.core.dice import Dice
from crobarium.core.plane import bearing, dot, length, point, sine, turned
from crobarium.wild.free.traits import Course, RiverTraits
from crobarium.wild.rules.ways.wander import Wander
from crobarium.wild.rules.ways.way import Way

BANK = 0.8
BREATH = 14_000
"""The ticks in which a river's bends tighten and slacken once."""
_SLOPES = (1j, 1j, 1j, 1 + 1j, 1 - 1j, 1 + 0j)
"""The ways that a river's level may rise. They are whole, so that it meets itself at the seams."""


def _wrapped(offset: Floats) -> Floats:
    """The shortest way round the torus."""
    shortest: Floats = offset - 2 * np.rint(offset / 2)
    return shortest


def _from(centre: complex, spots: Points) -> Points:
    return point(_wrapped(spots.real - centre.real), _wrapped(spots.imag - centre.imag))


@dataclass(frozen=True)
class Eddy:
    """Twists all that is within its radius, which is at most 1."""

    centre: complex
    radius: float
    turns: float

    def stirred(self, spots: Points, strength: float) -> Points:
        offset = _from(self.centre, spots)
        near = np.maximum(0.0, 1.0 - dot(offset, offset) / (self.radius * self.radius))
        twisted: Points = spots - offset + turned(offset, near * near * near * (self.turns * strength))
        return twisted


class Waterway(ABC):
    """All that the rules ask of the water, in any series."""

    breadth: float
    """About the share of the square that is water."""
    hand: int
    """1 or -1: which way it runs along its contours."""
    bank = BANK
    """Past this far across, the water sets toward midstream."""
    wandering = 0.16
    """A crobe's own rhythm, against 1 for the water."""
    proportions: float | None = None
    """The grid's width over its height, if that is not the picture's."""
    founders: type[Way] = Wander
    """It says where they start, and in which colours."""

    @abstractmethod
    def across(self, spots: Points, tick: int) -> Floats:
        """How far across the water each spot is."""


class River(Waterway):
    focus: complex
    """Where the eye is led."""

    def __init__(self, dice: Dice, traits: RiverTraits) -> None:
        self.dice = dice
        self.breadth = traits.breadth / 100
        self.swells = traits.swells
        self.hand = dice.pick("hand", (1, -1))
        self.slope = dice.pick("slope", _SLOPES)
        self.focus = complex(dice.between("x", -0.36, 0.36), dice.between("y", -0.3, 0.3))

    def _tightness(self, tick: int) -> float:
        return 1.0 + 0.2 * float(sine(tick / BREATH))

    def _level(self, spots: Points) -> Floats:
        """The distance from a straight line through the focus, where 2 is once round the torus."""
        return dot(spots - self.focus, self.slope)

    def _along(self, spots: Points) -> Floats:
        """The distance along that line, in turns of the torus."""
        return dot(spots - self.focus, self.slope * 1j if self.slope.real * self.slope.imag == 0 else 1 + 0j) / 2


class Breaker(River):
    """One bank is rolled up into a great wave."""

    def across(self, spots: Points, tick: int) -> Floats:
        dice = self.dice
        roll = Eddy(self.focus, 1.0, dice.between("turns", 0.5, 0.9) * self.hand)
        spots = roll.stirred(spots, self._tightness(tick))
        swell = sine(self._along(spots) + dice.between("phase")) * dice.between("swell", 0.05, 0.22)
        crest = swell - sine(dice.between("phase")) * dice.between("swell", 0.05, 0.22)
        return _wrapped(self._level(spots) + crest - self.breadth * 0.9) / self.breadth


class Meander(River):
    """It swings in deep loops, which lean."""

    def across(self, spots: Points, tick: int) -> Floats:
        dice = self.dice
        lean = Eddy(self.focus, 1.0, dice.between("turns", 0.15, 0.35) * self.hand)
        spots = lean.stirred(spots, self._tightness(tick))
        along = self._along(spots)
        loops = sine(along) * dice.between("swing", 0.35, 0.6) + sine(2 * along + dice.between("phase")) * 0.16
        return _wrapped(self._level(spots) + loops) / (self.breadth * (1 + 0.3 * sine(along + dice.between("pool"))))


class Strait(River):
    """It is drawn through a twisted waist, and fans out on both sides."""

    def across(self, spots: Points, tick: int) -> Floats:
        dice = self.dice
        twist = Eddy(self.focus, dice.between("radius", 0.8, 1.0), dice.between("turns", 0.2, 0.5) * self.hand)
        spots = twist.stirred(spots, self._tightness(tick))
        along = self._along(spots)
        bend = sine(along + dice.between("phase")) - sine(dice.between("phase"))
        return _wrapped(self._level(spots) + 0.16 * bend) / (self.breadth * (1 - 0.52 * sine(along + 0.25)))


class Maelstrom(River):
    """A ring that runs off the picture, round an eye that is far from its middle."""

    def __init__(self, dice: Dice, traits: RiverTraits) -> None:
        super().__init__(dice, traits)
        self.focus = complex(bearing(dice.between("eye"))) * 0.5

    def across(self, spots: Points, tick: int) -> Floats:
        dice = self.dice
        wring = Eddy(self.focus, 1.0, dice.between("turns", 0.3, 0.7) * self.hand)
        offset = _from(self.focus, wring.stirred(spots, self._tightness(tick)))
        # The distance is measured on a torus, and so has no crease at the seams.
        away = length(point(sine(offset.real / 4), sine(offset.imag / 4)))
        lopsided = away + 0.17 * dot(point(sine(offset.real / 2), sine(offset.imag / 2)), bearing(dice.between("side")))
        return (lopsided - 0.28 - self.breadth * 0.72) / (self.breadth * 0.72)


class Braid(River):
    """Its banks are rolled up in turn, by a large eddy and a small one."""

    def across(self, spots: Points, tick: int) -> Floats:
        dice = self.dice
        onward = self.slope * 1j if self.slope.real * self.slope.imag == 0 else self.slope * 0.7j
        other = self.focus + onward * 0.95 + self.slope * (1.7 * self.breadth / float(dot(self.slope, self.slope)))
        for eddy in (Eddy(self.focus, 0.85, 0.62 * self.hand), Eddy(other, 0.7, dice.pick("turns", (0.5, -0.5)))):
            spots = eddy.stirred(spots, self._tightness(tick))
        return _wrapped(self._level(spots) - self.breadth * 0.85) / self.breadth


_RIVERS: dict[Course, type[River]] = {
    Course.BREAKER: Breaker,
    Course.MEANDER: Meander,
    Course.STRAIT: Strait,
    Course.MAELSTROM: Maelstrom,
    Course.BRAID: Braid,
}


def river_of(dice: Dice, traits: RiverTraits) -> River:
    """`dice` are those that every start of a mint shares."""
    return _RIVERS[traits.course](dice.fork("river"), traits)
