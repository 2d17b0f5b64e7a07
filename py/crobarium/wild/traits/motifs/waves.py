"""Motifs that run across the picture."""

import numpy as np

from crobarium.core.arrays import Floats, counting
from crobarium.core.dice import Dice
from crobarium.core.plane import bearing, cosine, point, sine, stretched
from crobarium.wild.traits.bands import ALONG, ONWARD, Band, blob, lens, patch, strip


def _wave(dice: Dice, name: str, cycles: float) -> Floats:
    return sine(ALONG * (cycles / 2) + dice.between(name))


def waves(dice: Dice) -> list[Band]:
    """Two or three waves in step."""
    count = dice.pick("count", (2, 3, 3))
    cycles = dice.between("cycles", 0.9, 1.6)
    height = dice.between("height", 0.36, 0.5) / (cycles + 0.1 * count)
    pitch = (2.1 - 2 * height) / count
    half = min(0.33, pitch * 0.43) * (0.85 + 0.15 * _wave(dice, "swell", cycles))
    spine = point(ALONG * 0.85, height * _wave(dice, "phase", cycles))
    return [strip(spine + 1j * pitch * row, half, upright=1.5) for row in range(count)]


def serpent(dice: Dice) -> list[Band]:
    """One river, whose bearing swings so far that its bends lie side by side."""
    bends = dice.pick("bends", (1.5, 2.0, 2.5))
    swing = dice.between("swing", 0.26, 0.3)
    size = 1.0 + dice.between("growth", 0.0, 0.5) * ALONG
    spine = np.cumsum(bearing(cosine(ONWARD * bends) * swing) * size) * (1 / 64)
    return [strip(spine, 0.095 / bends * size * (1.0 - 0.8 * ALONG * ALONG * ALONG * ALONG))]


def swell(dice: Dice) -> list[Band]:
    """Rows of waves, each slipping a little behind the last."""
    count = dice.whole("count", 3, 5)
    slow = dice.between("slow", 0.6, 1.1)
    fast = dice.between("fast", 1.7, 2.7)
    slip = dice.between("slip", 0.04, 0.12)
    pitch = 1.75 / count
    bands = []
    for row in range(count):
        height = 0.2 * sine(ALONG * (slow / 2) + dice.between("phase") + slip * row)
        height = height + 0.07 * sine(ALONG * (fast / 2) + dice.between("ripple") - slip * row)
        half = pitch * (0.33 + 0.09 * _wave(dice, f"swell {row}", slow))
        bands.append(strip(point(ALONG * 0.92, height + pitch * row), half, upright=1.0))
    return bands


def chevrons(dice: Dice) -> list[Band]:
    """Rows of zigzags."""
    count = dice.whole("count", 3, 4)
    cycles = dice.pick("cycles", (0.5, 0.5, 1.0, 1.5))
    turn = ALONG * (cycles / 2 + 0.15) + dice.between("phase", 0.2, 0.3)
    spine = point(ALONG, (sine(turn) - sine(turn * 3) / 9 + sine(turn * 5) / 40) * (0.36 / (cycles + 0.3)))
    return [strip(spine + 1.5j * row / count, 0.52 / count, upright=4.0) for row in range(count)]


def sheaf(dice: Dice) -> list[Band]:
    """Stalks drawn together at a waist."""
    count = dice.whole("count", 4, 6)
    waist = ALONG - dice.between("waist", -0.7, 0.7)
    spread = 0.22 + 1.6 * waist * waist / (1.2 + waist * waist)
    bend = _wave(dice, "bend", 0.6) * 0.16
    half = spread * (0.86 / count) * np.sqrt(1.02 - ALONG * ALONG * ALONG * ALONG)
    offsets = (counting(count) * 2 + 1) / count - 1
    return [strip(point(ALONG, bend + spread * offset), half, upright=3.0) for offset in offsets]


def helix(dice: Dice) -> list[Band]:
    """Strands that wind over one another."""
    strands = dice.pick("strands", (2, 2, 3))
    cycles = dice.between("cycles", 0.75, 1.25)
    phase = dice.between("phase")
    height = dice.between("height", 0.5, 0.7) * (1.0 - dice.between("spindle", 0.0, 0.5) * ALONG * ALONG)
    half = dice.between("half", 0.36, 0.44) / strands
    return [
        strip(point(ALONG, height * sine(ALONG * (cycles / 2) + phase + strand / strands)), half, upright=0.3)
        for strand in range(strands)
    ]


def chain(dice: Dice) -> list[Band]:
    """Two strands that part and meet, with a seed in each gap."""
    links = dice.whole("links", 2, 3)
    shape = lens() if dice.pick("pointed", (True, False)) else blob()
    gap = 0.3 - 0.4 / links * cosine(ONWARD * links)
    half = dice.between("half", 0.15, 0.2) * np.sqrt(1.02 - ALONG * ALONG * ALONG * ALONG)
    strands = [strip(point(ALONG, side * (gap + 0.2)), half, upright=1.5) for side in (-1, 1)]
    seeds = (counting(links) * 2 + 1) / links - 1
    return strands + [patch(stretched(shape, complex(0.62 / links, 0.32)), seed) for seed in seeds]


def page(dice: Dice) -> list[Band]:
    """Lines of text, with a short one at the end of each paragraph."""
    count = dice.whole("count", 4, 8)
    pitch = 2.0 / count
    bands = []
    for row in range(count):
        short = row == count - 1 or dice.whole(f"paragraph {row}", 0, 3) == 0
        reach = dice.between(f"ragged {row}", *((0.45, 0.75) if short else (0.92, 1.0)))
        bands.append(strip(point((ALONG + 1) * 0.85 * reach, pitch * row), pitch * 0.44))
    return bands


def reeds(dice: Dice) -> list[Band]:
    """Columns, each broken in two at a height that wanders."""
    count = dice.whole("count", 4, 6)
    bands = []
    breaks = sine(counting(count) * dice.between("stride", 0.1, 0.22) + dice.between("phase")) * 0.45
    for column, gap in enumerate(breaks):
        for side in (-1, 1):
            half = (1 - side * gap) / 2
            spine = point(2 * column / count, side * (1 - half) + ALONG * max(0.02, half - 1.05 / count))
            bands.append(strip(spine, 0.86 / count))
    return bands
