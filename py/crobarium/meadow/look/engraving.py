"""The marks of a map that never change: strokes that follow a field's contours, and ranges of peaks."""

from collections.abc import Callable

import numpy as np

from crobarium.core.arrays import Floats, Points
from crobarium.core.dice import Dice
from crobarium.core.plane import unit
from crobarium.scene.contours import loops

Field = Callable[[Points], Floats]
"""Of places in map widths, from the middle."""

LATTICE = np.linspace(-0.5, 0.5, 130) + 1j * np.linspace(-0.5, 0.5, 130)[:, None]
NUDGE = 0.003
_ALONG = np.linspace(0, 1, 11)
_SWELL = np.sin(np.pi * _ALONG**0.75).clip(0)
_PEAK = np.array([-0.9 + 0.35j, -1.05j, 0.9 + 0.35j, 0.15 + 0.55j])
"""Its left foot, summit, right foot and near foot."""


def scattered(count: int, dice: Dice) -> Points:
    """A golden lattice, which is even without showing rows."""
    number = np.arange(count)
    at = (number * 0.6180339887498949 % 1 - 0.5) + 1j * ((number + 0.5) / count - 0.5)
    return np.asarray(at + 0.006 * np.exp(2j * np.pi * dice.fractions("scatter", count)))


def from_middle(at: Points) -> Floats:
    """0.5 on the edge of the map."""
    return np.asarray(np.maximum(np.abs(at.real), np.abs(at.imag)))


def strokes(field: Field, spacing: float, floor: float, dice: Dice) -> tuple[Points, Floats]:
    """Outlines like those of the wild's tails, along each contour above `floor`; and a shade for each."""
    heights, spines = field(LATTICE), [np.zeros((0, len(_ALONG)), np.complex128)]
    for level in np.arange(max(floor, heights.min()) + spacing * 0.7, heights.max(), spacing):
        for line in loops(heights, LATTICE, level):
            lengths = 9 + 22 * dice.fork(str(len(spines))).fractions("length", len(line) // 9)
            # Each overlaps the next a little, so that their tips interlock.
            places = (np.cumsum(lengths) - lengths)[:, None] + lengths[:, None] * 1.15 * _ALONG
            spines.append(np.interp(places[places[:, 3] < len(line)], np.arange(len(line)), line, period=len(line)))
    spine = np.concatenate(spines)
    height, east, south = field(spine + np.array([0, NUDGE, NUDGE * 1j])[:, None, None])
    room = np.minimum(spacing * NUDGE / (np.hypot(east - height, south - height) + 1e-9), 0.022)
    half = room * (0.2 + 0.45 * dice.fractions("width", len(spine))[:, None]) * _SWELL
    # A contour is closed along the edge of the map, where there should be no stroke.
    side = unit(np.gradient(spine, axis=1)) * 1j * half * (from_middle(spine) + half < 0.497)
    shades = 0.2 + 0.3 * np.cos(height[:, 5] * 0.43 / spacing) + 0.6 * dice.fractions("shade", len(spine))
    return np.hstack([spine + side, (spine - side)[:, ::-1]]), shades


def peaks(field: Field, dice: Dice) -> tuple[Points, Floats]:
    """(n, 4) corners of peaks wherever a field is above zero, the farthest first; and how high each is, from 0 to 1."""
    at = scattered(800, dice)
    rise = np.minimum(field(at) / 0.05, 1)
    size = 0.016 + 0.052 * rise * (0.4 + 0.6 * dice.fractions("peak", len(at)))
    corners = at[:, None] + _PEAK * np.minimum(size, 0.52 - from_middle(at))[:, None]
    return corners[rise > 0], rise[rise > 0]
