"""Contours of a field, by marching squares."""

from collections.abc import Sequence

import numpy as np

from crobarium.core.arrays import Floats, Points

_Edge = tuple[tuple[int, int], tuple[int, int]]
_CORNERS = ((0, 0), (0, 1), (1, 1), (1, 0))


def loops(field: Floats, places: Points, level: float) -> list[Points]:
    """The closed outlines of where a (rows, columns) field is above a level. Holes wind the other way."""
    heights = np.pad(field - level, 1, constant_values=-1e9)
    places, above = np.pad(places, 1, "edge"), heights > 0
    count = above[:-1, :-1].astype(int) + above[:-1, 1:] + above[1:, 1:] + above[1:, :-1]
    onward: dict[_Edge, _Edge] = {}
    for row, column in np.argwhere(count % 4).tolist():
        corners = [(row + down, column + across) for down, across in _CORNERS]
        crossed = [(a, b) for a, b in zip(corners, corners[1:] + corners[:1], strict=True) if above[a] != above[b]]
        for (a, b), leaving in zip(crossed, crossed[1:] + crossed[:1], strict=True):
            if above[b]:
                onward[b, a] = leaving

    found = []
    while onward:
        edge, path = next(iter(onward)), []
        while edge in onward:
            path.append(edge)
            edge = onward.pop(edge)
        inner, outer = (tuple(ends.T) for ends in np.array(path).transpose(1, 0, 2))
        share = heights[inner] / (heights[inner] - heights[outer])
        found.append(places[inner] + (places[outer] - places[inner]) * share)
    return found


def as_one(outlines: Sequence[Points]) -> Points:
    """(1, points): one polygon that fills as they would together. The lines that join them have no width."""
    if not outlines:
        return np.zeros((0, 3), np.complex128)
    return np.concatenate([[*outline, outline[0], outlines[0][0]] for outline in outlines])[None]
