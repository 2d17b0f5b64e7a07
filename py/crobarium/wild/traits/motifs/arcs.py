"""Motifs of open curves that bend round a centre."""

import numpy as np

from crobarium.core.arrays import Floats, counting
from crobarium.core.dice import Dice
from crobarium.core.plane import bearing, turned
from crobarium.wild.traits.bands import ALONG, ONWARD, Band, blob, patch, strip


def _arc(centre: complex, radius: float, start: float, sweep: float, half: Floats | float) -> Band:
    return strip(bearing(start + ONWARD * sweep) * radius + centre, half)


def spiral(dice: Dice) -> list[Band]:
    """Each arm swells as it unwinds, and ends in a point."""
    arms, turns = dice.pick("winding", ((1, 2.1), (1, 1.7), (2, 1.05), (2, 0.85), (3, 0.75)))
    growth = ONWARD * (0.45 + 0.55 * ONWARD)
    spine = bearing(ONWARD * turns) * (0.06 * arms + growth)
    tip = ONWARD * ONWARD * ONWARD * ONWARD
    taper = (1.02 - tip * tip) * np.sqrt(np.minimum(1, 0.1 + ONWARD * 5))
    half = (0.36 + 0.55 * ONWARD) * (0.55 / arms / turns) * taper
    return [strip(turned(spine, arm / arms), half) for arm in range(arms)]


def crescent(dice: Dice) -> list[Band]:
    """A moon, with a disc in its arms."""
    half = dice.between("half", 0.26, 0.34)
    size = dice.between("disc", 0.28, 0.42)
    sweep = dice.between("sweep", 0.62, 0.8)
    moon = _arc(0j, 0.75, 0.0, sweep, half * (1.02 - ALONG * ALONG))
    return [moon, patch(blob() * size, bearing(sweep / 2 + 0.5) * dice.between("out", 0.15, 0.55))]


def arches(dice: Dice) -> list[Band]:
    """Arches inside one another, over a disc."""
    count = dice.whole("count", 2, 3)
    legs = dice.between("legs", 0.4, 0.7)
    bend = np.clip(ALONG * 1.6, -1, 1)
    curve = bearing(bend * 0.25 - 0.25)
    drop = 1j * np.abs(ALONG * 1.6 - bend) * (legs / 0.6)
    radii = 1.0 - (counting(count) + 0.5) * (0.66 / count)
    return [*(strip(curve * radius + drop, 0.27 / count) for radius in radii), patch(blob() * 0.28, 0j)]


def labyrinth(dice: Dice) -> list[Band]:
    """Broken rings round a disc."""
    count = dice.whole("count", 2, 3)
    bands = [patch(blob() * 0.22, 0j)]
    half = 0.28 / count
    for index in range(count):
        radius = 0.26 + (index + 0.5) * 0.76 / count
        pieces = dice.whole(f"pieces {index}", 1, 2 + index)
        start = dice.between(f"start {index}")
        gap = (half * 0.32 + dice.between("gap", 0.015, 0.04)) / radius
        bands += [_arc(0j, radius, start + piece / pieces, 1 / pieces - gap, half) for piece in range(pieces)]
    return bands


def pinwheel(dice: Dice) -> list[Band]:
    """Curled blades that meet at the middle."""
    count = dice.pick("count", (3, 5, 6))
    curl = dice.between("curl", 0.2, 0.34)
    spine = bearing(ONWARD * curl) * (0.16 + 0.84 * ONWARD)
    half = (0.25 + ONWARD) * np.sqrt(1.01 - ALONG * ALONG) * (1.15 - curl) * (2.0 / (count + 1.5))
    return [strip(turned(spine, blade / count), half) for blade in range(count)]
