"""Bands: the closed ribbons that placements are drawn with, in a square from -1 to 1."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from crobarium.core.arrays import Floats, Points, counting
from crobarium.core.dice import Dice
from crobarium.core.plane import bearing, cosine, dot, length, point, sine, unit

SAMPLES = 384
"""Points in each edge of a band."""
_CAP_POINTS = 30
"""Points round each end of a strip."""
AROUND: Floats = counting(SAMPLES) / SAMPLES
"""Turns round a ring."""
ALONG: Floats = counting(SAMPLES // 3 + 1) / (SAMPLES // 6) - 1.0
"""-1 to 1 along a strip."""
ONWARD: Floats = (ALONG + 1) / 2
"""0 to 1 along a strip."""


@dataclass(frozen=True)
class Band:
    """The area between two closed curves of SAMPLES points each. Its lanes lie between them."""

    inner: Points
    outer: Points

    @property
    def width(self) -> float:
        return total(length(self.outer - self.inner)) / SAMPLES

    def lane_length(self, across: float) -> float:
        """The length of the lane that lies this share of the way from the inner edge to the outer."""
        return total(_steps(self.inner + (self.outer - self.inner) * across))


def total(values: Floats) -> float:
    """A sum taken strictly in order. `np.sum` groups its terms differently from one build to another."""
    return float(np.cumsum(values)[-1])


def _steps(curve: Points) -> Floats:
    return length(np.roll(curve, -1) - curve)


def ring(inner: Points, outer: Points) -> Band:
    """A band sampled evenly along whichever edge is the longer at each place."""
    steps = np.maximum(_steps(inner), _steps(outer)) + 1e-9
    ends = np.cumsum(steps)
    wanted = AROUND * ends[-1]
    before = np.searchsorted(ends, wanted, side="right")
    share = 1.0 - (ends[before] - wanted) / steps[before]
    after = (before + 1) % len(inner)
    return Band(*(edge[before] + (edge[after] - edge[before]) * share for edge in (inner, outer)))


def strip(spine: Points, half_width: Floats | float, upright: float = 0.0) -> Band:
    """A racetrack round an open curve: out along one side and back along the other.

    `upright` leans the width toward the vertical, so that lanes don't cross inside tight bends.
    """
    forward = unit(np.concatenate([spine[1:], spine[-1:]]) - np.concatenate([spine[:1], spine[:-1]]))
    side = unit(forward * -1j - 1j * upright) * half_width
    bend = (counting(_CAP_POINTS) + 1) / (2 * _CAP_POINTS + 2)
    caps = [side[end] * cosine(bend) + forward[end] * length(side[end]) * sine(bend) for end in (-1, 0)]
    middle = np.concatenate([spine, np.full(_CAP_POINTS, spine[-1]), spine[::-1], np.full(_CAP_POINTS, spine[0])])
    reach = np.concatenate([side, caps[0], -side[::-1], -caps[1]])
    return ring(middle + reach * 0.04, middle + reach)


def patch(outline: Points, centre: Any, hole: float = 0.18) -> Band:
    """A shape drawn about zero, moved to its place and filled nearly to its middle."""
    return ring(outline * hole + centre, outline + centre)


def blob(squareness: Floats | float = 0.0) -> Points:
    """A unit circle, or as `squareness` nears 1, a square with round corners."""
    circle = bearing(AROUND)
    x = circle.real * circle.real
    y = circle.imag * circle.imag
    x = x * x
    y = y * y
    eighth_norm = np.sqrt(np.sqrt(np.sqrt(x * x + y * y)))
    return circle * (1.0 + squareness * (1.0 / eighth_norm - 1.0))


def lens() -> Points:
    """An almond two units wide and two tall."""
    height = sine(AROUND)
    return point(cosine(AROUND), height * (0.35 + 0.65 * np.abs(height)))


def petal(bend: float = 0.0) -> Points:
    """A drop two units long and about two wide, with its point to the east."""
    x = cosine(AROUND)
    return point(x, sine(AROUND) * np.sqrt(0.52 - 0.48 * x) * 1.25 + bend * (x + 0.3) * (x + 0.3) * 0.5)


def cell(facings: Points, distances: Floats) -> Points:
    """The room inside straight walls, each at a distance along its facing, with the corners rounded."""
    nearness = np.maximum(0.0, dot(bearing(AROUND), facings[:, None])) / distances[:, None]
    for _ in range(4):
        nearness = nearness * nearness
    # The 16-norm is a soft maximum. Squares and square roots give the same bits everywhere, and powers don't.
    norm = np.cumsum(nearness, axis=0)[-1]
    for _ in range(4):
        norm = np.sqrt(norm)
    return np.asarray(bearing(AROUND) * (1 / norm))


def polygon(sides: int) -> Points:
    """A regular polygon with round corners, whose sides are 1 from its centre."""
    return cell(bearing(counting(sides) / sides), np.ones(sides))


def wobbly(dice: Dice, curve: Points, amount: float) -> Points:
    """A closed curve, swollen into a few uneven lobes."""
    lobes = dice.whole("lobes", 2, 5)
    swell = sine(AROUND * lobes + dice.between("swell")) + 0.6 * sine(AROUND * (lobes - 1) + dice.between("lean"))
    return curve * (1.0 + amount * swell)
