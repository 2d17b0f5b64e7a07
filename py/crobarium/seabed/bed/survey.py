"""A bed: a composition, surveyed on a lattice into the tables of whole numbers that the rules look things up in."""

from dataclasses import dataclass

import numpy as np

from crobarium.core.arrays import Flags, Floats, Ints, Points, counting
from crobarium.core.dice import Dice
from crobarium.core.plane import angle, dot, length, point
from crobarium.seabed.bed.composition import compose
from crobarium.seabed.bed.frame import Frame
from crobarium.seabed.bed.strata import BARE, Stratum
from crobarium.seabed.geometry import CELL, TURN
from crobarium.seabed.traits import Traits

SPACING_BITS = 10
SPACING = 1 << SPACING_BITS
"""Between the points of the lattice: four cells."""
USUAL_SIZE = 800
"""Cells across a square picture."""
GLOW = 0.6
"""How much stronger the focus is than the far distance."""
BREADTH_SHARE = 0.085
"""The most that a stroke's half-width may be, of its stratum's thickness."""
FULLNESS = 0.16
"""The presence that is added to the body at the focus."""
MIST = 0.4
MIST_REACH = 0.014
"""How much fainter a stratum is beside one in front of it, and how far, as a share of the picture's size."""
MARGIN = 0.035
"""The mat runs this far past the frame, as a share of the picture's size, or strokes would taper along it."""
FINEST = 0.8
"""The half-width of a stroke on the poorest ground, in cells."""
_PALEST = 0.02
_SLIVER = 2.5
"""Cells. A stratum that is nowhere so far from its shore is left out."""
_FARTHEST_SHORE = 100
"""Cells. No stroke is wide enough to care about more."""


@dataclass(frozen=True, eq=False)
class Bed:
    """Lengths are in parts of a CELL, from the mat's top left corner.

    Each stratum has its own copy of the fields, which runs on smoothly under its neighbours. A spot indexes them:
    it is a stratum's number times the size of the lattice, and a point's number.
    """

    columns: int
    rows: int
    """Of the lattice."""
    frame: tuple[int, int, int, int]
    """The left, top, width and height of what the picture shows."""
    families: Ints
    """For each stratum, the family whose colours it has, or BARE. Stratum 0 is the sky."""
    stratum: Ints
    """For each point, the stratum that is seen there."""
    soil: Ints
    """For each point, who may settle there, or BARE. In a mint, that is its stratum's family."""
    richness: Ints
    """By spot: the half-width of an ordinary crobe's stroke."""
    current: Ints
    """By spot: the way that the water runs, as a heading."""
    shore: Ints
    """By spot: the distance to the edge of the stratum, which is negative outside it."""
    presence: Floats
    """By spot: how strongly strokes show. Only the look reads this and what follows."""
    is_air: Flags
    """For each stratum, whether it is sky or spray."""
    stone: int | None
    """The stratum that is a stone, if one can be seen."""
    body: Floats
    """For each point: positive within the subject, and negative in the air."""
    warmth: Floats
    """For each point, from 0 to 1: how far the accent's colour has spread to it."""

    @property
    def width(self) -> int:
        return (self.columns - 1) * SPACING

    @property
    def height(self) -> int:
        return (self.rows - 1) * SPACING

    def point_at(self, x: Ints, y: Ints) -> Ints:
        """The number of the lattice's point that is above and to the left of each place, which must be on the mat."""
        number: Ints = (y >> SPACING_BITS) * self.columns + (x >> SPACING_BITS)
        return number

    def spot_at(self, stratum: Ints, x: Ints, y: Ints) -> Ints:
        return stratum * (self.columns * self.rows) + self.point_at(x, y)

    def shore_at(self, spot: Ints, x: Ints, y: Ints) -> Ints:
        """The distance to the shore between the points of the lattice, so that an edge is smooth."""
        here = self.shore[spot].astype(np.int32)
        east = (self.shore[spot + 1] - here) * (x & SPACING - 1)
        south = (self.shore[spot + self.columns] - here) * (y & SPACING - 1)
        distance: Ints = here + (east + south >> SPACING_BITS)
        return distance

    def on_mat(self, x: Ints, y: Ints) -> tuple[Ints, Ints]:
        """The nearest places that are on the mat."""
        return np.minimum(np.maximum(x, 0), self.width - 1), np.minimum(np.maximum(y, 0), self.height - 1)


def survey(traits: Traits, dice: Dice, size: int, aspect: float, boldness: float = 1.0) -> Bed:
    """The bed of a picture as large as a square of `size` cells, and `aspect` times as wide as it is tall.

    `boldness` widens every stroke but the finest, against the picture.
    """
    root = float(np.sqrt(aspect))
    extent = complex(root, 1 / root)
    points = _lattice(extent, size)
    flip = -1 if traits.mirrored else 1
    laid_out = point(points.real * flip, points.imag)
    figure = compose(Frame(laid_out, extent, traits, dice.fork("composition")))
    strata, shores, clearances = _seen_parts(figure.strata, points, size)
    seen = np.argmax(shores, axis=0).astype(np.int32)
    families = np.array([stratum.role.family for stratum in strata], np.int32)

    is_air = np.array([stratum.role.is_air for stratum in strata])
    is_body = np.array([stratum.role.is_body for stratum in strata])
    body = shores[is_body].max(axis=0, initial=-_FARTHEST_SHORE) - shores[~is_body].max(axis=0)

    nearness = 1 / (1 + dot(laid_out - figure.focus, laid_out - figure.focus) * 4)
    # A finer mat would take longer than a season to graze, if its strokes were as few cells wide.
    finest = FINEST * max(1.0, size / USUAL_SIZE)
    broadest = traits.breadth * size / 1000 * boldness
    broadest_here = broadest * (0.35 + 0.65 * nearness)
    richness = [finest + _between(each.role.richness, each) * _breadth(each, broadest_here) for each in strata]
    presence = np.stack(
        [_presence(each, nearness, clear / size) for each, clear in zip(strata, clearances, strict=True)]
    )
    # Where nothing would show, no mat grows.
    shores = np.maximum(np.minimum(shores, (presence + _PALEST) * size), -_FARTHEST_SHORE)
    rows, columns = points.shape
    return Bed(
        columns,
        rows,
        _frame(columns, rows, extent * size),
        families,
        stratum=seen.ravel(),
        soil=np.where(shores.max(axis=0) > 1, families[seen], BARE).astype(np.int32).ravel(),
        richness=_whole(np.stack(richness), CELL),
        current=_whole(np.stack([angle(_slope(each.course)) + 0.25 for each in strata]), TURN),
        shore=_whole(shores, CELL),
        presence=presence.astype(np.float32).ravel(),
        is_air=is_air,
        stone=next((number for number, stratum in enumerate(strata) if stratum.role.is_stone), None),
        body=body.astype(np.float32).ravel(),
        warmth=figure.warmth(laid_out).astype(np.float32).ravel(),
    )


def _lattice(extent: complex, size: int) -> Points:
    step = SPACING / CELL / size
    margin = MARGIN + 3 * step
    columns = int((extent.real + 2 * margin) / step)
    rows = int((extent.imag + 2 * margin) / step)
    x = (counting(columns) - (columns - 1) / 2) * step
    y = (counting(rows) - (rows - 1) / 2) * step
    return point(x[None, :], y[:, None])


def _frame(columns: int, rows: int, cells: complex) -> tuple[int, int, int, int]:
    width = round(cells.real * CELL)
    height = round(cells.imag * CELL)
    return ((columns - 1) * SPACING - width) // 2, ((rows - 1) * SPACING - height) // 2, width, height


def _whole(fields: Floats, unit: int) -> Ints:
    return np.rint(fields * unit).astype(np.int16).ravel()


def _slope(depth: Floats) -> Points:
    """How fast a depth changes, from one point of the lattice to the next."""
    down, across = np.gradient(depth)
    return point(across, down)


def _seen_parts(strata: list[Stratum], points: Points, size: int) -> tuple[list[Stratum], Floats, list[Floats]]:
    """The strata that can be seen; the distance to the shore of each; and that to what is in front of it, in cells.

    A stratum ends at its own edges, where one in front of it begins, and short of the edge of the mat.
    """
    corner = points[-1, -1]
    edge = np.minimum(corner.real - np.abs(points.real), corner.imag - np.abs(points.imag)) * size - 2 * SPACING / CELL
    clear = np.full(points.shape, float(_FARTHEST_SHORE))
    found = []
    for stratum in strata[::-1]:
        inside = np.minimum.reduce([side / (length(_slope(side)) + 1e-9) for side in stratum.edges]) * (SPACING / CELL)
        shore = np.minimum(np.minimum(inside, clear), edge)
        if stratum is strata[0] or shore.max() > _SLIVER:
            found.append((stratum, np.maximum(shore, -_FARTHEST_SHORE), clear))
            clear = np.minimum(clear, -inside)
    seen, shores, clearances = zip(*found[::-1], strict=True)
    return list(seen), np.stack(shores), list(clearances)


def _between(ends: tuple[float, float], stratum: Stratum) -> Floats:
    """A quantity that runs from one value on a stratum's lit side to another on its shaded side."""
    between: Floats = ends[0] + (ends[1] - ends[0]) * np.clip(stratum.shade, 0, 1)
    return between


def _breadth(stratum: Stratum, broadest: Floats) -> Floats:
    """Where the current squeezes a stratum thin, its strokes are fine too."""
    thickness = (SPACING / CELL) / (length(_slope(stratum.shade)) + 1e-9)
    return np.minimum(broadest, thickness * BREADTH_SHARE)


def _presence(stratum: Stratum, nearness: Floats, clearance: Floats) -> Floats:
    """How strongly a stratum's strokes show: most near the focus, and least just behind another stratum."""
    mist = MIST * (not stratum.role.is_stone) / (1 + (np.maximum(clearance, 0) / MIST_REACH) ** 2)
    own = _between(stratum.role.presence, stratum)
    # Round the focus even the hollows are full. Sky and spray, which fade right out, get none of that.
    fullness = FULLNESS * nearness * (not stratum.role.is_air)
    presence: Floats = (own * (1 + GLOW * (nearness - 0.6)) + fullness) * (1 - mist)
    return np.minimum(presence, 0.8 + 0.2 * presence - 0.1)
