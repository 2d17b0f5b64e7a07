"""Cover: a coarse raster of what the nearer streams hide, from which the farther ones take their shadows."""

import numpy as np

from crobarium.core.arrays import Floats, Ints, Points

PIXELS = 200
"""Along the side of a square of the picture's area."""
_MARGIN = 12
"""Pixels beyond the picture's edge."""


class Cover:
    def __init__(self, height: float) -> None:
        """It starts bare, on a picture that is 1 wide and `height` tall."""
        self._scale = PIXELS / height**0.5
        self._shape = round(self._scale * height) + 2 * _MARGIN, round(self._scale) + 2 * _MARGIN
        self._hidden = np.zeros(self._shape, np.bool_)
        self._sums = np.zeros((self._shape[0] + 1, self._shape[1] + 1), np.int32)
        """A summed-area table."""

    def _pixels(self, places: Points) -> Points:
        return np.asarray(places * self._scale + complex(_MARGIN, _MARGIN))

    def add(self, outline: Points) -> None:
        """Hides the inside of a polygon, by counting the edges that each row of pixels crosses."""
        rows, columns = self._shape
        start = self._pixels(outline)
        end = np.roll(start, -1)
        middles = np.arange(rows)[:, None] + 0.5
        row, edge = np.nonzero((start.imag < middles) != (end.imag < middles))
        step = (end - start)[edge]
        x = start.real[edge] + (row + 0.5 - start.imag[edge]) / step.imag * step.real
        crossed = row * (columns + 1) + np.clip(x + 0.5, 0, columns).astype(np.intp)
        winding = np.bincount(crossed, np.sign(step.imag), rows * (columns + 1)).reshape(rows, -1).cumsum(axis=1)
        self._hidden |= winding[:, :-1] != 0
        self._sums[1:, 1:] = self._hidden.cumsum(axis=0, dtype=np.int32).cumsum(axis=1, dtype=np.int32)

    def near(self, places: Points, reach: int) -> Floats:
        """How much is hidden of the square that reaches so many pixels from each place."""
        rows, columns = self._shape
        pixels = self._pixels(places)
        top, bottom = _span(pixels.imag, reach, rows)
        left, right = _span(pixels.real, reach, columns)
        sums = self._sums
        hidden = sums[bottom, right] - sums[top, right] - sums[bottom, left] + sums[top, left]
        return np.asarray(hidden / ((bottom - top) * (right - left)))


def _span(middle: Floats, reach: int, size: int) -> tuple[Ints, Ints]:
    pixel = np.clip(middle, 0, size - 1).astype(np.intp)
    return np.maximum(pixel - reach, 0), np.minimum(pixel + reach + 1, size)
