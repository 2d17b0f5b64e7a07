"""Motifs that share the picture out among separate shapes."""

import numpy as np

from crobarium.core.arrays import Points, counting
from crobarium.core.dice import Dice
from crobarium.core.plane import bearing, corners, dot, length, point, stretched, turned, unit
from crobarium.wild.traits.bands import AROUND, Band, blob, cell, patch, ring, wobbly


def discs(dice: Dice) -> list[Band]:
    """Discs packed into a dish or a tray, each where there is most room."""
    spots = point(dice.fractions("x", 600) * 2 - 1, dice.fractions("y", 600) * 2 - 1)
    in_dish = dice.pick("dish", (True, False))
    room = 1.0 - (length(spots) if in_dish else np.maximum(np.abs(spots.real), np.abs(spots.imag)))
    largest = dice.between("largest", 0.45, 0.75)
    bands = []
    squash = complex(1.0, dice.pick("squash", (1.0, 1.0, 0.8)))
    shape = stretched(blob(dice.pick("squareness", (0.0, 0.0, 0.45))), squash)
    shape = wobbly(dice, shape, dice.pick("wobble", (0.0, 0.05)))
    for index in range(dice.whole("count", 5, 11)):
        radius = min(largest / (1 + 0.16 * index), float(room.max()))
        if radius < 0.12:
            break
        centre = spots[np.argmin(np.where(room >= radius, room, 9.0))]
        outer = turned(shape, dice.between(f"turn {index}")) * (radius * 0.96)
        bands.append(ring(outer * (0.12 + 0.03 / radius) + centre, outer + centre))
        room = np.minimum(room, length(spots - centre) - radius - 0.04)
    return bands


def cairn(dice: Dice) -> list[Band]:
    """A pile of flat stones."""
    widths = dice.shuffled("widths", (1.0, 0.4, 0.8, 0.55))[: dice.whole("count", 3, 4)]
    top = 0.0
    bands = []
    for index, width in enumerate(widths):
        own = dice.fork(str(index))
        size = complex(width, own.between("height", 0.8, 1.1) / len(widths))
        stone = turned(stretched(wobbly(own, blob(0.25), 0.03), size), own.between("tilt", -0.012, 0.012))
        bands.append(patch(stone, complex(own.between("shift", -0.3, 0.3), top - size.imag)))
        top -= 2.1 * size.imag
    return bands


def _cells(seeds: Points, edge: Points) -> list[Band]:
    """Each seed gets what is nearer to it than to any other, inside walls that face the way of `edge`."""
    for _ in range(3):
        outlines = []
        for seed in seeds:
            others = seeds[seeds != seed] - seed
            distances = np.concatenate([length(others) * 0.5 - 0.035, 1.0 - dot(edge, seed)])
            outlines.append(seed + cell(np.concatenate([unit(others), edge]), np.maximum(0.04, distances)))
        seeds = np.array([(low + high) * 0.5 for low, high in map(corners, outlines)])
    return [patch(outline - seed, seed) for outline, seed in zip(outlines, seeds, strict=True)]


def cobbles(dice: Dice) -> list[Band]:
    """Uneven cells that fill a polygon."""
    count = dice.whole("count", 3, 8)
    walls = dice.pick("walls", (4, 4, 6, 12))
    seeds = bearing(counting(count) * 0.382 + dice.fractions("turn", count) * 0.15)
    return _cells(seeds * np.sqrt(dice.fractions("out", count)) * 0.85, bearing(counting(walls) / walls))


def rose(dice: Dice) -> list[Band]:
    """A ring of cells round a middle one, as in a rose window."""
    count = dice.whole("count", 5, 7)
    return _cells(np.append(bearing(counting(count) / count) * 0.68, 0j), bearing(counting(count * 2) / (count * 2)))


def panes(dice: Dice) -> list[Band]:
    """Four panes of unequal size."""
    mullion = dice.fractions("mullion", 2) * 0.6 - 0.3
    pane = blob(dice.between("squareness", 0.7, 1.0))
    bands = []
    for x in (-1, 1):
        for y in (-1, 1):
            half = complex(1 - x * mullion[0], 1 - y * mullion[1]) * 0.5
            centre = complex(x * (1 - half.real), y * (1 - half.imag))
            outer = stretched(pane, half - (0.04 + 0.04j))
            bands.append(ring(outer * dice.between(f"hole {x} {y}", 0.12, 0.45) + centre, outer + centre))
    return bands


def rooms(dice: Dice) -> list[Band]:
    """The largest room is halved across its length, again and again."""
    plan = [(0j, 1 + 1j)]
    for cut in range(dice.whole("cuts", 2, 5)):
        middle, half = plan.pop(int(np.argmax([half.real * half.imag for _, half in plan])))
        share = dice.between(f"share {cut}", 0.3, 0.44)
        across = (half.real + 0j if half.real >= half.imag else 1j * half.imag) * dice.pick(f"side {cut}", (1, -1))
        along = complex(abs(across.real), abs(across.imag))
        plan += [
            (middle + across * (1 - share), half - along * (1 - share)),
            (middle - across * share, half - along * share),
        ]
    shape = blob(dice.between("squareness", 0.6, 1.0))
    return [patch(stretched(shape, half - (0.035 + 0.035j)), middle) for middle, half in plan]


def quilt(dice: Dice) -> list[Band]:
    """Squares with some corners rounded right off: discs, leaves, drops and domes."""
    side = dice.pick("side", (2, 2, 3))
    bands = []
    cuts = dice.shuffled("cuts", ((1, 0, 1, 0), (1, 0, 0, 0), (1, 1, 0, 0), (0, 0, 0, 0), (1, 0, 1, 0)))
    for tile in range(side * side):
        squareness = np.array(cuts[dice.whole(f"cut {tile}", 0, 1)], float)[(AROUND * 4).astype(np.intp)]
        shape = turned(blob(squareness * 1.15), dice.whole(f"turn {tile}", 0, 3) / 4)
        bands.append(patch(shape * 0.465, complex(*divmod(tile, side)), dice.between(f"hole {tile}", 0.14, 0.4)))
    return bands
