"""Warps of the plane, like those that a marbler makes with a stylus or a comb.

Each takes points of the finished picture, and says where they were before it. They use only `core.plane`, and so give
the same bits everywhere.
"""

from dataclasses import dataclass

import numpy as np

from crobarium.core.arrays import Points
from crobarium.core.plane import bearing, dot, sine, turned


@dataclass(frozen=True)
class Swirl:
    """Twists what is near a centre."""

    centre: complex
    radius: float
    turns: float

    def __call__(self, points: Points) -> Points:
        offset = points - self.centre
        falloff = 1 / (1 + dot(offset, offset) / (self.radius * self.radius))
        return self.centre + turned(offset, self.turns * falloff * falloff)


@dataclass(frozen=True)
class Wave:
    """Sways the plane from side to side, along a direction."""

    direction: float
    length: float
    height: float
    phase: float

    def __call__(self, points: Points) -> Points:
        along = bearing(self.direction)
        sway = self.height * sine(dot(points, along) / self.length + self.phase)
        swayed: Points = points + sway * (along * 1j)
        return swayed


@dataclass(frozen=True)
class Pull:
    """Drags what is near a line along it, as a stylus does, which raises a peak."""

    through: complex
    direction: float
    width: float
    distance: float

    def __call__(self, points: Points) -> Points:
        along = bearing(self.direction)
        aside = dot(points - self.through, along * 1j) / self.width
        pulled: Points = points - (self.distance / np.sqrt(1 + aside * aside)) * along
        return pulled


@dataclass(frozen=True)
class Pinch:
    """Gathers all that flows in a direction into a narrow waist."""

    centre: complex
    direction: float
    length: float
    tightness: float

    def __call__(self, points: Points) -> Points:
        along = bearing(self.direction)
        offset = points - self.centre
        away = dot(offset, along) / self.length
        spread = dot(offset, along * 1j) * self.tightness / (1 + away * away)
        pinched: Points = points + spread * (along * 1j)
        return pinched
