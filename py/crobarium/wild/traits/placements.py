"""The sixteen placements. Each draws its own geometry from the dice, as a list of bands."""

from collections.abc import Callable

import numpy as np

from crobarium.core.arrays import Floats, Points
from crobarium.core.dice import Dice
from crobarium.core.plane import bearing, corners, length, point, sine, stretched, turned
from crobarium.wild.traits.bands import ALONG, AROUND, Band, blob, lens, ring, strip

REACH = 0.95
"""How near the edge a placement comes."""


def _wave(dice: Dice, name: str, cycles: float) -> Floats:
    return sine(ALONG * (cycles / 2) + dice.between(name))


def _wobbly(dice: Dice, curve: Points, amount: float) -> Points:
    lobes = dice.whole("lobes", 2, 5)
    swell = sine(AROUND * lobes + dice.between("swell")) + 0.6 * sine(AROUND * (lobes - 1) + dice.between("lean"))
    return curve * (1.0 + amount * swell)


def _sinusoidal(dice: Dice) -> list[Band]:
    count = dice.pick("count", (2, 3, 3))
    cycles = dice.between("cycles", 0.9, 1.6)
    height = dice.between("height", 0.36, 0.5) / (cycles + 0.1 * count)
    pitch = (2.1 - 2 * height) / count
    half = min(0.33, pitch * 0.43) * (0.85 + 0.15 * _wave(dice, "swell", cycles))
    spine = point(ALONG * 0.85, height * _wave(dice, "phase", cycles))
    return [strip(spine + 1j * pitch * row, half, upright=1.5) for row in range(count)]


def _multiwave(dice: Dice) -> list[Band]:
    count = dice.whole("count", 3, 5)
    slow, fast = dice.between("slow", 0.6, 1.1), dice.between("fast", 1.7, 2.7)
    slip, pitch = dice.between("slip", 0.04, 0.12), 1.75 / count
    bands = []
    for row in range(count):
        height = 0.2 * sine(ALONG * (slow / 2) + dice.between("phase") + slip * row)
        height = height + 0.07 * sine(ALONG * (fast / 2) + dice.between("ripple") - slip * row)
        half = pitch * (0.33 + 0.09 * _wave(dice, f"swell {row}", slow))
        bands.append(strip(point(ALONG * 0.92, height + pitch * row), half, upright=1.0))
    return bands


def _deoxyribo(dice: Dice) -> list[Band]:
    strands = dice.pick("strands", (2, 2, 3))
    cycles, phase = dice.between("cycles", 0.75, 1.25), dice.between("phase")
    height = dice.between("height", 0.5, 0.7) * (1.0 - dice.between("spindle", 0.0, 0.5) * ALONG * ALONG)
    half = dice.between("half", 0.36, 0.44) / strands
    return [
        strip(point(ALONG, height * sine(ALONG * (cycles / 2) + phase + strand / strands)), half, upright=0.3)
        for strand in range(strands)
    ]


def _circular(dice: Dice) -> list[Band]:
    hole = dice.between("hole", 0.22, 0.55)
    shape = _wobbly(dice, blob(), dice.pick("wobble", (0.0, 0.0, 0.04, 0.08)))
    return [ring(shape * hole + (1 - hole) * dice.between("crescent", 0.0, 0.6), shape)]


def _nested(dice: Dice, shape: Points, count: int, twist: float) -> list[Band]:
    """Rings inside one another, their centres sliding to one side."""
    slide, radius, bands = dice.pick("slide", (0.0, 0.25, 0.45, 0.6)), 1.0, []
    for index in range(count):
        hole = radius - dice.between(f"width {index}", 0.6, 0.8) / count
        hole = max(hole, radius * 0.25)
        inner, outer = (turned(shape, twist * (1 - r)) * r + slide * (1 - r) for r in (hole, radius))
        bands.append(ring(inner, outer))
        radius = hole - 0.18 / count
    return bands


def _concentric(dice: Dice) -> list[Band]:
    return _nested(dice, blob(), dice.whole("count", 2, 3), 0.0)


def _eternal_eye(dice: Dice) -> list[Band]:
    opening, iris = dice.between("opening", 0.85, 1.0), dice.between("iris", 0.4, 0.48)
    lids = ring(stretched(lens(), complex(0.8, iris + 0.1)), stretched(lens(), complex(1.05, opening)))
    gaze = dice.between("gaze", -0.08, 0.08)
    return [lids, ring(blob() * (iris * dice.between("pupil", 0.2, 0.45)) + gaze, blob() * iris + gaze)]


def _blind_eye(dice: Dice) -> list[Band]:
    count, squash = dice.whole("count", 2, 3), dice.between("squash", 0.42, 0.62)
    fan, width = dice.pick("fan", (0.5 / count, 0.5 / count, 0.12)), dice.between("width", 0.4, 0.55) / count
    inner, outer = (
        stretched(blob(), complex(1 - width, squash - width)),
        stretched(blob(), complex(1, squash)),
    )
    return [ring(turned(inner, fan * index), turned(outer, fan * index)) for index in range(count)]


def _squared_circles(dice: Dice) -> list[Band]:
    square = blob(dice.between("squareness", 0.75, 1.0))
    return _nested(dice.fork("nest"), square, dice.whole("count", 2, 3), dice.pick("twist", (0.0, 0.08, 0.14)))


def _vertical_cross(dice: Dice) -> list[Band]:
    """Four elbows back to back, so that traffic turns at the middle and never jams."""
    half, middle = dice.between("half", 0.17, 0.23), point(*(dice.fractions("middle", 2) * 0.5 - 0.25))
    knee = np.sqrt(ALONG * ALONG + dice.between("knee", 0.05, 0.12))
    across, down = (knee + ALONG) / 2, (knee - ALONG) / 2
    elbows = (
        point(
            x * (half * 0.9 + across * (0.8 - x * middle.real)),
            y * (half * 0.9 + down * (0.8 - y * middle.imag)),
        )
        for x in (-1, 1)
        for y in (-1, 1)
    )
    return [strip(middle + elbow, half) for elbow in elbows]


def _criss_cross(dice: Dice) -> list[Band]:
    count = dice.pick("count", (2, 2, 3))
    half, gap = dice.between("half", 0.3, 0.38) / (0.4 + 0.6 * count), dice.between("gap", 2.3, 3.0)
    offsets = [(index - (count - 1) / 2) * half * gap for index in range(count)]
    return [
        strip(turned(point(ALONG * (1.1 - abs(offset) * 0.7), offset), angle), half)
        for angle in (0.125, 0.375)
        for offset in offsets
    ]


def _diagonal_cross(dice: Dice) -> list[Band]:
    bands = []
    for side in (-1, 1):
        own = dice.fork(str(side))
        spine = point(ALONG, own.between("bow", -0.45, 0.45) * ALONG * ALONG + own.between("shift", -0.15, 0.15))
        half = own.between("half", 0.27, 0.36) * (1.0 - 0.85 * ALONG * ALONG)
        bands.append(strip(turned(spine, side * own.between("angle", 0.07, 0.13)), half))
    return bands


def _colonies(dice: Dice) -> list[Band]:
    """Discs packed into a dish or a tray, each where there is most room."""
    spots = point(dice.fractions("x", 600) * 2 - 1, dice.fractions("y", 600) * 2 - 1)
    in_dish = dice.pick("dish", (True, False))
    room = 1.0 - (length(spots) if in_dish else np.maximum(np.abs(spots.real), np.abs(spots.imag)))
    largest, bands = dice.between("largest", 0.4, 0.75), []
    squash = complex(1.0, dice.pick("squash", (1.0, 1.0, 0.8)))
    shape = _wobbly(
        dice, stretched(blob(dice.pick("squareness", (0.0, 0.0, 0.45))), squash), dice.pick("wobble", (0.0, 0.05))
    )
    for index in range(dice.whole("count", 3, 11)):
        radius = min(largest / (1 + 0.16 * index), float(room.max()))
        if radius < 0.12:
            break
        centre = spots[np.argmin(np.where(room >= radius, room, 9.0))]
        outer = turned(shape, dice.between(f"turn {index}")) * (radius * 0.96)
        bands.append(ring(outer * (0.12 + 0.03 / radius) + centre, outer + centre))
        room = np.minimum(room, length(spots - centre) - radius - 0.04)
    return bands


def _textbook(dice: Dice) -> list[Band]:
    count = dice.whole("count", 4, 8)
    pitch, bands = 2.0 / count, []
    for row in range(count):
        short = row == count - 1 or dice.whole(f"paragraph {row}", 0, 3) == 0
        reach = dice.between(f"ragged {row}", *((0.45, 0.75) if short else (0.92, 1.0)))
        bands.append(strip(point((ALONG + 1) * 0.85 * reach, pitch * row), pitch * 0.44))
    return bands


def _window(dice: Dice) -> list[Band]:
    mullion, pane = dice.fractions("mullion", 2) * 0.6 - 0.3, blob(dice.between("squareness", 0.7, 1.0))
    bands = []
    for x in (-1, 1):
        for y in (-1, 1):
            half = complex(1 - x * mullion[0], 1 - y * mullion[1]) * 0.5
            centre = complex(x * (1 - half.real), y * (1 - half.imag))
            outer = stretched(pane, half - (0.04 + 0.04j))
            bands.append(ring(outer * dice.between(f"hole {x} {y}", 0.12, 0.45) + centre, outer + centre))
    return bands


def _all_over(dice: Dice) -> list[Band]:
    outer = _wobbly(dice, blob(dice.between("squareness", 0.3, 1.0)), dice.between("wobble", 0.03, 0.11))
    return [ring(outer * 0.1 + bearing(dice.between("eye")) * dice.between("off centre", 0.1, 0.4), outer)]


_TRUE_CIRCLES = ("eternal eye", "colonies (uniform)", "colonies (mixed)")
_QUARTERS = (0.0, 0.25, 0.5, 0.75)
_MOSTLY_LEVEL = (0.0, 0.5, 0.0, 0.5, 0.25, 0.75)
_ANY = tuple(step / 16 for step in range(16))

PLACEMENTS: dict[str, tuple[Callable[[Dice], list[Band]], tuple[float, ...]]] = {
    "sinusoidal": (_sinusoidal, _MOSTLY_LEVEL),
    "multiwave": (_multiwave, _MOSTLY_LEVEL),
    "deoxyribo": (_deoxyribo, (*_QUARTERS, 0.125, 0.375)),
    "circular": (_circular, _ANY),
    "concentric": (_concentric, _ANY),
    "eternal eye": (_eternal_eye, (*_MOSTLY_LEVEL, 0.125, 0.375)),
    "blind eye": (_blind_eye, _ANY),
    "squared circles": (_squared_circles, (*_QUARTERS, 0.125)),
    "vertical cross": (_vertical_cross, _QUARTERS),
    "criss-cross": (_criss_cross, _QUARTERS),
    "diagonal cross": (_diagonal_cross, _ANY),
    "colonies (uniform)": (_colonies, _QUARTERS),
    "colonies (mixed)": (_colonies, _QUARTERS),
    "textbook": (_textbook, _QUARTERS),
    "window": (_window, _QUARTERS),
    "all over": (_all_over, _QUARTERS),
}
"""Each placement's geometry, and the angles that it may be turned by."""


def place(name: str, dice: Dice, level: bool = False) -> list[Band]:
    """A placement's bands: flipped and turned unless they must be level, then centred and fitted to the square."""
    geometry, angles = PLACEMENTS[name]
    flip, angle = dice.pick("flip", (1 + 1j, -1 + 1j)), dice.pick("angle", angles)
    if level:
        flip, angle = 1 + 1j, 0.0
    edges = turned(stretched(np.array([(band.inner, band.outer) for band in geometry(dice)]), flip), angle)
    low, high = corners(edges)
    size = high - low
    scale = 2 * REACH / max(size.real, size.imag)
    if name not in _TRUE_CIRCLES:
        edges = stretched(edges - (low + high) * 0.5, _filling(size)) + (low + high) * 0.5
    return [Band(inner, outer) for inner, outer in (edges - (low + high) * 0.5) * scale]


def _filling(size: complex) -> complex:
    """How far to stretch the shorter side toward the longer."""
    longer = max(size.real, size.imag)
    return complex(min(1.4, longer / size.real), min(1.4, longer / size.imag))
