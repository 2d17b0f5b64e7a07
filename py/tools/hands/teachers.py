"""The rules that the written hands were schooled from. Each sees only what a crobe senses, and says what turn it wants.

Turns run from -1, the tightest to the left, to 1. Inputs run from -1 to 1.
"""

from collections.abc import Callable

import numpy as np

from crobarium.brain.network import ONE
from crobarium.core.arrays import Floats, Ints


class Senses:
    """A crobe's inputs by name, and the turns that would keep it beside a trace."""

    bend: Floats
    slope: Floats
    hug: Floats
    """The turn that keeps it along the nearer trace."""
    downstream: Floats
    athwart: Floats
    """The turns toward the current, and across it."""

    def __init__(self, inputs: Ints) -> None:
        signals: Floats = inputs.T / ONE
        self.left, self.right = signals[0:2] > 0
        left_gap, right_gap, left_slant, right_slant = signals[2:6]
        self.across, self.along, self.wave, self.slope, self.bend, self.age, self.whim = signals[8:]
        self.near = self.left | self.right
        self.hug_left = left_slant * 1.15 - left_gap * 0.5
        self.hug_right = right_slant * 1.15 + right_gap * 0.5
        left_is_nearer = self.left & (~self.right | (left_gap < right_gap))
        self.hug = np.where(left_is_nearer, self.hug_left, self.hug_right)
        self.parallel = np.abs(np.where(left_is_nearer, left_slant, right_slant)) < 0.5
        self.downstream = np.where(self.along > 0, self.across, np.sign(self.across)) * 0.6
        self.athwart = -np.where(self.along < 0, self.across, np.sign(self.across)) * 0.6


def comb(s: Senses) -> Floats:
    """Follows the current, close beside its neighbours."""
    return np.where(s.near, s.hug * 0.55 + s.downstream * 0.55, s.downstream * 1.3)


def agate(s: Senses) -> Floats:
    """Follows its nearest neighbour wherever that goes, and by itself sweeps round in wide arcs."""
    arc: Floats = np.clip(s.whim * 4, -1, 1) * 0.22
    return np.where(s.near, s.hug + s.bend * 0.15, arc)


def ripple(s: Senses) -> Floats:
    """Waves about the current."""
    return np.where(s.near, s.hug * 0.8 + s.slope * 0.1, s.slope * 0.36 + s.downstream * 0.22)


def coil(s: Senses) -> Floats:
    """Winds round whatever is on its right, and so round itself."""
    return np.where(s.right, s.hug_right + 0.04, 0.7)


def ruler(s: Senses) -> Floats:
    """Runs dead straight."""
    return np.zeros_like(s.hug)


def fern(s: Senses) -> Floats:
    """Runs with the current, and then curls up, away from its neighbour."""
    curl = np.clip(s.age + 0.45, 0, 1)
    way = np.where(
        np.abs(s.bend) > 0.15, np.sign(s.bend), np.where(s.left != s.right, s.left * 2.0 - 1, np.sign(s.whim))
    )
    hemmed = s.left & s.right & (np.abs(s.bend) < 0.15)
    return np.where((curl > 0) & ~hemmed, way * (0.2 + curl * 1.2), comb(s))


def rib(s: Senses) -> Floats:
    """Crosses the current, in a slight bow."""
    return np.where(s.near & s.parallel, s.hug * 0.6 + s.athwart * 0.2, s.athwart * 0.5 + 0.08)


def meander(s: Senses) -> Floats:
    """Doubles back on itself, to the left and the right in turn."""
    return np.where(np.abs(s.wave) > 0.76, np.sign(s.wave), np.where(s.near, s.hug * 0.5, 0))


def thorn(s: Senses) -> Floats:
    """Zigzags."""
    return np.where(s.near & s.parallel, s.hug, np.where(np.abs(s.wave) > 0.95, np.sign(s.wave), 0))


TEACHERS: dict[str, Callable[[Senses], Floats]] = {
    rule.__name__: rule for rule in (comb, agate, ripple, coil, ruler, fern, rib, meander, thorn)
}


def wanted(name: str, inputs: Ints) -> Floats:
    """The turn that a teacher wants for each row of inputs."""
    return np.clip(TEACHERS[name](Senses(inputs)), -1, 1)
