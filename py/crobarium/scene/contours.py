"""Contours of a field, by marching squares."""

from collections.abc import Sequence

import numpy as np

from crobarium.core.arrays import Flags, Floats, Points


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
        inner, outer = (ends.astype(np.intp) for ends in np.divmod(np.array(path, np.int64), heights.size))
        share = heights.take(inner) / (heights.take(inner) - heights.take(outer))
        found.append(places.take(inner) + (places.take(outer) - places.take(inner)) * share)
    return found


def _links(above: Flags) -> dict[int, int]:
    """For each edge that an outline crosses, the next that it crosses.

    An edge is the number of its grid point that is inside the outline, times the grid's size, and that of the other.
    """
    width = above.shape[1]
    corners_above = above[:-1, :-1].astype(np.int8) + above[:-1, 1:] + above[1:, 1:] + above[1:, :-1]
    # No outline passes through a square with none of its corners above, or all four.
    rows, columns = (corners_above & 3).nonzero()
    corners = (rows * width + columns)[:, None] + np.array([0, 1, width + 1, width], np.intp)
    is_in = above.take(corners)
    square, side = (~is_in & np.roll(is_in, -1, axis=1)).nonzero()
    # Going round from that side, it leaves just before the next corner that is outside.
    later = (side[:, None] + np.arange(2, 5)) % 4
    out = later[np.arange(len(side)), is_in[square[:, None], later].argmin(axis=1)]
    corners = corners.astype(np.int64)
    entering = corners[square, (side + 1) % 4] * above.size + corners[square, side]
    leaving = corners[square, out - 1] * above.size + corners[square, out]
    return dict(zip(entering.tolist(), leaving.tolist(), strict=True))


def as_one(outlines: Sequence[Points]) -> Points:
    """Outlines as one polygon, (1, points), that fills as they would together. The joins have no width."""
    if not outlines:
        return np.zeros((0, 3), np.complex128)
    return np.concatenate([[*outline, outline[0], outlines[0][0]] for outline in outlines])[None]
