"""Motifs whose parts meet or cross."""

import numpy as np

from crobarium.core.dice import Dice
from crobarium.core.plane import bearing, point, stretched, turned
from crobarium.wild.traits.bands import ALONG, Band, blob, patch, strip


def crossroads(dice: Dice) -> list[Band]:
    """Four elbows back to back, so that traffic turns at the middle and never jams."""
    half = dice.between("half", 0.17, 0.23)
    middle = point(*(dice.fractions("middle", 2) * 0.5 - 0.25))
    knee = np.sqrt(ALONG * ALONG + dice.between("knee", 0.05, 0.12))
    across = (knee + ALONG) / 2
    down = (knee - ALONG) / 2
    elbows = (
        point(
            x * (half * 0.9 + across * (0.8 - x * middle.real)),
            y * (half * 0.9 + down * (0.8 - y * middle.imag)),
        )
        for x in (-1, 1)
        for y in (-1, 1)
    )
    return [strip(middle + elbow, half) for elbow in elbows]


def junction(dice: Dice) -> list[Band]:
    """Three, five or six roads round an island."""
    roads = dice.pick("roads", (3, 3, 5, 6))
    half = 0.9 / (roads + 1)
    knee = np.sqrt(ALONG * ALONG + dice.between("knee", 0.06, 0.14))
    middle = bearing(0.5 / roads)
    island = dice.between("island", 0.2, 0.3)
    elbow = ((knee + ALONG) + bearing(1 / roads) * (knee - ALONG)) * 0.5 + middle * (island + half * 0.6)
    return [*(strip(turned(elbow, road / roads), half) for road in range(roads)), patch(blob() * island, 0j)]


def lattice(dice: Dice) -> list[Band]:
    """Two sets of diagonal bars, one over the other."""
    count = dice.pick("count", (2, 2, 3))
    half = dice.between("half", 0.3, 0.38) / (0.4 + 0.6 * count)
    gap = dice.between("gap", 2.3, 3.0)
    offsets = [(index - (count - 1) / 2) * half * gap for index in range(count)]
    return [
        strip(turned(point(ALONG * (1.1 - abs(offset) * 0.7), offset), angle), half)
        for angle in (0.125, 0.375)
        for offset in offsets
    ]


def parquet(dice: Dice) -> list[Band]:
    """Pairs of planks, each pair across its neighbours."""
    round_one = dice.whole("round one", 0, 5)
    plank = stretched(blob(1.0), 0.45 + 0.2j)
    bands = []
    for tile in range(4):
        row, column = divmod(tile, 2)
        middle = complex(column, row)
        turn = (row + column) % 2 * 0.25
        pair = [patch(turned(plank, turn), middle + bearing(turn + way) * 0.245) for way in (0.25, 0.75)]
        bands += [patch(blob() * 0.46, middle)] if tile == round_one else pair
    return bands


def blades(dice: Dice) -> list[Band]:
    """Two bowed blades, crossed."""
    bands = []
    for side in (-1, 1):
        own = dice.fork(str(side))
        spine = point(ALONG, own.between("bow", -0.45, 0.45) * ALONG * ALONG + own.between("shift", -0.15, 0.15))
        half = own.between("half", 0.27, 0.36) * (1.0 - 0.85 * ALONG * ALONG)
        bands.append(strip(turned(spine, side * own.between("angle", 0.07, 0.13)), half))
    return bands
