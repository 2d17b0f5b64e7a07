"""Surveying: a figure's strata, measured on a lattice, become the tables of a bed."""

import numpy as np

from crobarium.core.arrays import Floats, Points
from crobarium.core.plane import angle, dot, length, point
from crobarium.seabed.bed.bed import BARE, Bed, Scenery
from crobarium.seabed.bed.lattice import SPACING, USUAL_SIZE, Lattice, table_of
from crobarium.seabed.bed.strata import Figure, Stratum
from crobarium.seabed.geometry import CELL, TURN

GLOW = 0.6
"""How much stronger the focus is than the far distance."""
BREADTH_SHARE = 0.085
"""The most that a stroke's half-width may be, of its stratum's thickness."""
FULLNESS = 0.16
"""The presence that is added to the body at the focus."""
MIST = 0.4
MIST_REACH = 0.014
"""How much fainter a stratum is beside one in front of it, and how far, as a share of the picture's size."""
FINEST = 0.8
"""The half-width of a stroke on the poorest ground, in cells."""
_PALEST = 0.02
_SLIVER = 2.5
"""Cells. A stratum that is nowhere so far from its shore is left out."""
FARTHEST_SHORE = 100
"""Cells. No stroke is wide enough to care about more."""


def survey(figure: Figure, lattice: Lattice, broadest: float) -> Bed:
    """The bed of a figure that was composed on the lattice's points. `broadest` is a stroke's half-width, in cells."""
    points = lattice.points
    size = lattice.size
    strata, shores, clearances = _seen_parts(figure.strata, lattice.shore)
    seen = np.argmax(shores, axis=0).astype(np.int32)
    families = np.array([stratum.role.family for stratum in strata], np.int32)

    is_air = np.array([stratum.role.is_air for stratum in strata])
    is_body = np.array([stratum.role.is_body for stratum in strata])
    body = shores[is_body].max(axis=0, initial=-FARTHEST_SHORE) - shores[~is_body].max(axis=0)

    nearness = 1 / (1 + dot(points - figure.focus, points - figure.focus) * 4)
    # A finer mat would take longer than a season to graze, if its strokes were as few cells wide.
    finest = FINEST * max(1.0, size / USUAL_SIZE)
    broadest_here = broadest * (0.35 + 0.65 * nearness)
    richness = [finest + _between(each.role.richness, each) * _breadth(each, broadest_here) for each in strata]
    presence = np.stack(
        [_presence(each, nearness, clear / size) for each, clear in zip(strata, clearances, strict=True)]
    )
    # Where nothing would show, no mat grows.
    shores = np.maximum(np.minimum(shores, (presence + _PALEST) * size), -FARTHEST_SHORE)
    stone = next((number for number, stratum in enumerate(strata) if stratum.role.is_stone), None)
    warmth = figure.warmth(points).astype(np.float32).ravel()
    rows, columns = points.shape
    return Bed(
        columns,
        rows,
        lattice.frame,
        families,
        stratum=seen.ravel(),
        soil=np.where(shores.max(axis=0) > 1, families[seen], BARE).astype(np.int32).ravel(),
        richness=table_of(np.stack(richness), CELL),
        current=table_of(np.stack([angle(slope(each.course)) + 0.25 for each in strata]), TURN),
        shore=table_of(shores, CELL),
        scenery=Scenery(presence.astype(np.float32).ravel(), is_air, stone, body.astype(np.float32).ravel(), warmth),
    )


def slope(depth: Floats) -> Points:
    """How fast a depth changes, from one point of the lattice to the next."""
    down, across = np.gradient(depth)
    return point(across, down)


def _seen_parts(strata: list[Stratum], edge: Floats) -> tuple[list[Stratum], Floats, list[Floats]]:
    """The strata that can be seen; the distance to the shore of each; and that to what is in front of it, in cells.

    A stratum ends at its own edges, where one in front of it begins, and at the `edge` of the mat.
    """
    clear = np.full(edge.shape, float(FARTHEST_SHORE))
    found = []
    for stratum in strata[::-1]:
        inside = np.minimum.reduce([side / (length(slope(side)) + 1e-9) for side in stratum.edges]) * (SPACING / CELL)
        shore = np.minimum(np.minimum(inside, clear), edge)
        if stratum is strata[0] or shore.max() > _SLIVER:
            found.append((stratum, np.maximum(shore, -FARTHEST_SHORE), clear))
            clear = np.minimum(clear, -inside)
    seen, shores, clearances = zip(*found[::-1], strict=True)
    return list(seen), np.stack(shores), list(clearances)


def _between(ends: tuple[float, float], stratum: Stratum) -> Floats:
    """A quantity that runs from one value on a stratum's lit side to another on its shaded side."""
    between: Floats = ends[0] + (ends[1] - ends[0]) * np.clip(stratum.shade, 0, 1)
    return between


def _breadth(stratum: Stratum, broadest: Floats) -> Floats:
    """Where the current squeezes a stratum thin, its strokes are fine too."""
    thickness = (SPACING / CELL) / (length(slope(stratum.shade)) + 1e-9)
    return np.minimum(broadest, thickness * BREADTH_SHARE)


def _presence(stratum: Stratum, nearness: Floats, clearance: Floats) -> Floats:
    """How strongly a stratum's strokes show: most near the focus, and least just behind another stratum."""
    mist = MIST * (not stratum.role.is_stone) / (1 + (np.maximum(clearance, 0) / MIST_REACH) ** 2)
    own = _between(stratum.role.presence, stratum)
    # Round the focus even the hollows are full. Sky and spray, which fade right out, get none of that.
    fullness = FULLNESS * nearness * (not stratum.role.is_air)
    presence: Floats = (own * (1 + GLOW * (nearness - 0.6)) + fullness) * (1 - mist)
    return np.minimum(presence, 0.8 + 0.2 * presence - 0.1)
