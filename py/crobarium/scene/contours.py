"""Contours of a field, by marching squares."""

from collections.abc import Sequence

import numpy as np

from crobarium.core.arrays import Flags, Floats, Points

_Edge = tuple[tuple[int, int], tuple[int, int]]
"""The two grid points, as (row, column), that an outline passes between: the one inside it, then the one outside."""
_CORNERS = ((0, 0), (0, 1), (1, 1), (1, 0))


def loops(field: Floats, places: Points, level: float) -> list[Points]:
    """The closed outlines of where a field is above a level.

    Args:
        field: (rows, columns) of heights.
        places: (rows, columns): where each height is in the picture.
        level: The height of the outlines.

    Returns:
        The points of each outline. Holes wind the other way.
    """
    # A border far below the level closes the outlines that reach the edge.
    heights = np.pad(field - level, 1, constant_values=-1e9)
    places = np.pad(places, 1, "edge")
    onward = _links(heights > 0)

    found = []
    while onward:
        edge = next(iter(onward))
        path = []
        while edge in onward:
            path.append(edge)
            edge = onward.pop(edge)
        ends = np.array(path)
        inner = tuple(ends[:, 0].T)
        outer = tuple(ends[:, 1].T)
        share = heights[inner] / (heights[inner] - heights[outer])
        found.append(places[inner] + (places[outer] - places[inner]) * share)
    return found


def _links(above: Flags) -> dict[_Edge, _Edge]:
    """For each edge that an outline crosses, the next that it crosses."""
    corners_above = above[:-1, :-1].astype(int) + above[:-1, 1:] + above[1:, 1:] + above[1:, :-1]
    onward = {}
    # No outline passes through a square with none of its corners above, or all four.
    for row, column in np.argwhere(corners_above % 4).tolist():
        corners = [(row + down, column + across) for down, across in _CORNERS]
        sides = zip(corners, corners[1:] + corners[:1], strict=True)
        crossed = [(a, b) for a, b in sides if above[a] != above[b]]
        for (a, b), leaving in zip(crossed, crossed[1:] + crossed[:1], strict=True):
            if above[b]:
                onward[b, a] = leaving
    return onward


def as_one(outlines: Sequence[Points]) -> Points:
    """Outlines as one polygon, (1, points), that fills as they would together. The joins have no width."""
    if not outlines:
        return np.zeros((0, 3), np.complex128)
    return np.concatenate([[*outline, outline[0], outlines[0][0]] for outline in outlines])[None]
