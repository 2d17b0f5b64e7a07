"""Marks: batches of like shapes, and the flat list that they become for the painter."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from crobarium.core.arrays import Array, Floats, Points


class Outline(IntEnum):
    """How a mark's points are joined."""

    POLYGON = 0
    LINE = 1
    BLOB = 2
    """A closed curve: each point pulls a quadratic between the midpoints on either side of it."""
    DISC = 3
    """Two points: the centre, and one on the rim straight to its right."""


@dataclass
class Gradient:
    """Runs from `colour` at `start` to the mark's fill at `end`."""

    colour: Array
    start: Points
    end: Points
    rings: int = 0
    """0 is a straight gradient. More is a radial one about `start`, which changes colour that many times."""


@dataclass
class Batch:
    """n marks with the same outline and number of points. Paints are (n, 4) bytes, or one for all."""

    outline: Outline
    points: Points
    """(n, points)."""
    depth: Floats | float = 0.0
    """Marks are painted from the lowest depth up; equal depths keep their order."""
    fill: Array | None = None
    stroke: Array | None = None
    width: Floats | float = 0.0
    gradient: Gradient | None = None


def discs(centres: Points, radii: Floats | float) -> Points:
    return np.stack([centres, centres + radii], axis=1)


MARK = np.dtype([
    ("outline", "<u4"), ("first", "<u4"), ("count", "<u4"), ("rings", "<u4"),
    ("fill", "u1", 4), ("stroke", "u1", 4), ("inner", "u1", 4),
    ("width", "<f4"), ("start", "<c8"), ("end", "<c8"),
])  # fmt: skip
"""One mark, as `static/scene.js` reads it. A paint of zero alpha is absent."""


@dataclass
class DrawList:
    marks: Array
    points: Points
    depths: Floats

    @classmethod
    def of(cls, batches: Sequence[Batch]) -> "DrawList":
        marks = np.zeros(sum(len(batch.points) for batch in batches), MARK)
        points = np.empty(sum(batch.points.size for batch in batches), np.complex64)
        depths = np.empty(len(marks))
        row = first = 0
        for batch in batches:
            count, each = batch.points.shape
            _describe(marks[row : row + count], batch, first)
            depths[row : row + count] = batch.depth
            points[first : first + count * each] = batch.points.ravel()
            row, first = row + count, first + count * each
        order = np.argsort(depths, kind="stable")
        return cls(marks.take(order), points, depths[order])

    def fade(self, ground: Array, strength: Floats) -> None:
        """Moves each mark toward the ground's paint, until only `strength` of the difference is left."""
        for name in ("fill", "stroke", "inner"):
            rgb = self.marks[name][:, :3]
            rgb[:] = ground[:3] + (rgb.astype(np.float32) - ground[:3]) * strength[:, None] + 0.5


def _describe(marks: Array, batch: Batch, first: int) -> None:
    count, each = batch.points.shape
    marks["outline"] = batch.outline
    marks["first"] = first + each * np.arange(count)
    marks["count"] = each
    if batch.fill is not None:
        marks["fill"] = batch.fill
    if batch.stroke is not None:
        marks["stroke"] = batch.stroke
        marks["width"] = batch.width
    if batch.gradient is not None:
        marks["inner"] = batch.gradient.colour
        marks["start"] = batch.gradient.start
        marks["end"] = batch.gradient.end
        marks["rings"] = batch.gradient.rings
