"""The marks of a map that never change: strokes that follow a field's contours, and ranges of peaks."""

from collections.abc import Callable

import numpy as np

from crobarium.core.arrays import Floats, Points
from crobarium.core.dice import Dice
from crobarium.core.plane import unit
from crobarium.scene.contours import loops

Field = Callable[[Points], Floats]
"""A height at every place on the map."""

LATTICE = np.linspace(-0.5, 0.5, 130) + 1j * np.linspace(-0.5, 0.5, 130)[:, None]
"""The places at which a field is sampled to trace its contours, in map widths from the middle."""
NUDGE = 0.003
"""The step over which a field's slope is measured."""
_GOLDEN = 0.6180339887498949
_JITTER = 0.006
_ALONG = np.linspace(0, 1, 11)
"""Where a stroke has its points, as shares of its length."""
_SWELL = np.sin(np.pi * _ALONG**0.75).clip(0)
"""A stroke's width at those points."""
_SHORTEST = 9
"""A stroke spans at least this many points of its contour, and up to _LENGTH_SPREAD more."""
_LENGTH_SPREAD = 22
_OVERLAP = 1.15
"""Each stroke runs a little into the next, so that their tips interlock."""
_WIDEST = 0.022
_PEAK_SITES = 800
_PEAK = np.array([-0.9 + 0.35j, -1.05j, 0.9 + 0.35j, 0.15 + 0.55j])
"""Its left foot, summit, right foot and near foot."""


def scattered(count: int, dice: Dice) -> Points:
    """Places spread over the map on a golden lattice, which is even without showing rows."""
    number = np.arange(count)
    at = (number * _GOLDEN % 1 - 0.5) + 1j * ((number + 0.5) / count - 0.5)
    return np.asarray(at + _JITTER * np.exp(2j * np.pi * dice.fractions("scatter", count)))


def from_middle(at: Points) -> Floats:
    """How far out places are: 0 in the middle of the map, and 0.5 anywhere on its edge."""
    return np.asarray(np.maximum(np.abs(at.real), np.abs(at.imag)))


def strokes(field: Field, heights: Floats, spacing: float, floor: float, dice: Dice) -> tuple[Points, Floats]:
    """The outlines of tapered strokes along a field's contours, and a shade for each.

    `heights` is the field on the LATTICE. Contours are `spacing` apart in height, and none is below `floor`.
    """
    spines = [np.zeros((0, len(_ALONG)), np.complex128)]
    for level in np.arange(max(floor, heights.min()) + spacing * 0.7, heights.max(), spacing):
        for line in loops(heights, LATTICE, level):
            luck = dice.fork(str(len(spines))).fractions("length", len(line) // _SHORTEST)
            lengths = _SHORTEST + _LENGTH_SPREAD * luck
            starts = np.cumsum(lengths) - lengths
            places = starts[:, None] + lengths[:, None] * _OVERLAP * _ALONG
            on_the_line = places[places[:, 3] < len(line)]
            spines.append(np.interp(on_the_line, np.arange(len(line)), line, period=len(line)))
    spine = np.concatenate(spines)
    height, east, south = field(spine + np.array([0, NUDGE, NUDGE * 1j])[:, None, None])
    # The steeper the field, the closer its contours, and the thinner a stroke must be.
    room = np.minimum(spacing * NUDGE / (np.hypot(east - height, south - height) + 1e-9), _WIDEST)
    half = room * (0.2 + 0.45 * dice.fractions("width", len(spine))[:, None]) * _SWELL
    # A contour is closed along the edge of the map, where there should be no stroke.
    side = unit(np.gradient(spine, axis=1)) * 1j * half * (from_middle(spine) + half < 0.497)
    shades = 0.2 + 0.3 * np.cos(height[:, 5] * 0.43 / spacing) + 0.6 * dice.fractions("shade", len(spine))
    return np.hstack([spine + side, (spine - side)[:, ::-1]]), shades


def peaks(field: Field, dice: Dice) -> tuple[Points, Floats]:
    """(n, 4) corners of peaks wherever a field is above zero, the farthest first; and how high each is, from 0 to 1."""
    at = scattered(_PEAK_SITES, dice)
    rise = np.minimum(field(at) / 0.05, 1)
    size = 0.016 + 0.052 * rise * (0.4 + 0.6 * dice.fractions("peak", len(at)))
    corners = at[:, None] + _PEAK * np.minimum(size, 0.52 - from_middle(at))[:, None]
    return corners[rise > 0], rise[rise > 0]
