"""Marks: batches of like shapes, and the flat list that they become for the painter."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from crobarium.core.arrays import Array, Floats, Points
from crobarium.scene.layout import FIELDS, Outline

MARK = np.dtype(list(FIELDS.items()))
"""One mark as the painter reads it."""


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
    """The points, (n, 2), of a batch whose outline is DISC."""
    return np.stack([centres, centres + radii], axis=1)


@dataclass
class DrawList:
    """Marks in the order of painting, as records of `MARK`, with all their points in one list."""

    marks: Array
    points: Points
    depths: Floats

    @classmethod
    def of(cls, batches: Sequence[Batch]) -> "DrawList":
        """Merges batches into one list, sorted by depth."""
        marks = np.zeros(sum(len(batch.points) for batch in batches), MARK)
        points = np.empty(sum(batch.points.size for batch in batches), np.complex64)
        depths = np.empty(len(marks))
        row = 0
        first = 0
        for batch in batches:
            count, each = batch.points.shape
            _describe(marks[row : row + count], batch, first)
            depths[row : row + count] = batch.depth
            points[first : first + count * each] = batch.points.ravel()
            row += count
            first += count * each
        order = np.argsort(depths, kind="stable")
        return cls(marks.take(order), points, depths[order])

    def fade(self, ground: Array, strength: Floats) -> None:
        """Moves each mark toward the ground's paint, until only `strength` of the difference is left."""
        for name in ("fill", "stroke", "inner"):
            rgb = self.marks[name][:, :3]
            rgb[:] = ground[:3] + (rgb.astype(np.float32) - ground[:3]) * strength[:, None] + 0.5


def _describe(marks: Array, batch: Batch, first: int) -> None:
    """Fills in the records of one batch, whose points start at `first` in the list of points."""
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
