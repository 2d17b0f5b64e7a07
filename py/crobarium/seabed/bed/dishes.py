"""A tray of dishes: one detail of a bed, laid out several times over, so that one simulation grows them all at once."""

from dataclasses import replace

import numpy as np

from crobarium.core.arrays import Array, counting
from crobarium.seabed.bed.bed import BARE, Bed
from crobarium.seabed.bed.lattice import SPACING
from crobarium.seabed.geometry import CELL

SIDE = 50
"""Of a dish, in points of the lattice."""
RIM = 2
"""Points. No mat grows there."""
RICHNESS = (CELL * 3 // 2, CELL * 2)
LEAST_PRESENCE = 0.6
"""A dish is there to show a handwriting, so its strokes are all plain to see."""
_SEARCH_STEP = 6


def tray_of(bed: Bed, columns: int, rows: int) -> Bed:
    """Each dish is a soil of its own, numbered across and then down. The bed must be at least a dish across."""
    top, left = _roomiest_corner(bed)

    def tiled(field: Array) -> Array:
        detail = field.reshape(-1, bed.rows, bed.columns)[:, top : top + SIDE, left : left + SIDE]
        return np.tile(detail, (1, rows, columns)).reshape(len(detail), -1)

    from_edge = np.minimum(counting(SIDE), counting(SIDE)[::-1]) - RIM
    inside = np.tile(np.minimum.outer(from_edge, from_edge), (rows, columns)).ravel() * SPACING
    numbers = counting(rows * columns).reshape(rows, columns).repeat(SIDE, axis=0).repeat(SIDE, axis=1).ravel()
    scenery = replace(
        bed.scenery,
        presence=np.maximum(tiled(bed.scenery.presence), LEAST_PRESENCE).ravel(),
        body=np.minimum(tiled(bed.scenery.body), inside / CELL + 2).ravel(),
        warmth=tiled(bed.scenery.warmth).ravel(),
        washes=None,
    )
    return replace(
        bed,
        columns=SIDE * columns,
        rows=SIDE * rows,
        frame=(0, 0, (SIDE * columns - 1) * SPACING, (SIDE * rows - 1) * SPACING),
        stratum=tiled(bed.stratum).ravel(),
        soil=np.where((tiled(bed.soil).ravel() != BARE) & (inside > 0), numbers, BARE).astype(np.int32),
        richness=np.clip(tiled(bed.richness), *RICHNESS).ravel(),
        current=tiled(bed.current).ravel(),
        shore=np.minimum(tiled(bed.shore), inside).astype(np.int16).ravel(),
        scenery=scenery,
    )


def _roomiest_corner(bed: Bed) -> tuple[int, int]:
    """The row and column at which a dish would hold the most mat that is far from any shore, and least sky."""
    points = counting(len(bed.stratum))
    room = np.minimum(bed.shore[bed.stratum * len(points) + points], 30 * CELL).astype(np.int64) + 10 * CELL
    room = (room * ((bed.soil != BARE) & (bed.scenery.body > 0))).reshape(bed.rows, bed.columns)
    corners = [
        (top, left)
        for top in range(0, bed.rows - SIDE + 1, _SEARCH_STEP)
        for left in range(0, bed.columns - SIDE + 1, _SEARCH_STEP)
    ]
    return max(corners, key=lambda at: int(room[at[0] : at[0] + SIDE, at[1] : at[1] + SIDE].sum()))
