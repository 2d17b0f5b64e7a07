"""A rough raster of a scene, in numpy alone, to read its tones from. Each pixel is the mark over its middle."""

import numpy as np

from crobarium.core.arrays import Array, Floats, Ints, Points
from crobarium.scene.layout import Outline
from crobarium.scene.marks import DrawList
from crobarium.scene.scene import Scene

_ROUND = np.exp(2j * np.pi * np.arange(12) / 12)
_SOLID = 128
"""A fainter mark is left out, and any other is opaque."""


def rgb_in(colour: str) -> Floats:
    """`#rrggbb`, from 0 to 1."""
    return np.frombuffer(bytes.fromhex(colour.removeprefix("#")), np.uint8) / np.float32(255)


def pixels_of(scene: Scene, columns: int) -> Floats:
    """(rows, columns, 3), in sRGB from 0 to 1."""
    rows = max(1, round(columns * scene.height))
    pixels = np.tile(rgb_in(scene.ground), (rows * columns, 1))
    for layer in scene.layers:
        marks = layer.marks.marks[layer.marks.marks["fill"][:, 3] >= _SOLID]
        top = _topmost(*_outlines(DrawList(marks, layer.marks.points * columns, np.zeros(0))), rows, columns)
        covered = (top >= 0).nonzero()[0]
        mark = top[covered]
        fill, inner = (marks[name][:, :3] / np.float32(255) for name in ("fill", "inner"))
        run = (marks["end"] - marks["start"]) * columns
        slope = run.conj() / (np.abs(run) ** 2 + 1e-9) * (marks["inner"][:, 3] > 0)
        places = (covered % columns + 0.5 + (covered // columns + 0.5) * 1j).astype(np.complex64)
        share = np.clip((((marks["end"] * columns)[mark] - places) * slope[mark]).real, 0, 1)
        pixels[covered] = fill[mark] + (inner - fill)[mark] * share[:, None]
    return pixels.reshape(rows, columns, 3)


def spread(counts: Ints) -> tuple[Ints, Ints]:
    """For runs of these lengths, laid end to end: each item's run, and its place in that."""
    counts = counts.astype(np.intp)
    run = np.repeat(np.arange(len(counts)), counts)
    return run, np.arange(len(run)) - (np.cumsum(counts) - counts)[run]


def blurred(plane: Array) -> Array:
    """Each pixel, mixed with its eight neighbours."""
    edged = np.pad(plane, [(1, 1), (1, 1), *[(0, 0)] * (plane.ndim - 2)], "edge")
    edged = edged[:-2] + 2 * edged[1:-1] + edged[2:]
    soft: Array = (edged[:, :-2] + 2 * edged[:, 1:-1] + edged[:, 2:]) / 16
    return soft


def _outlines(drawn: DrawList) -> tuple[Ints, Points, Points]:
    """Every edge of every mark: the mark's number, and the edge's two ends."""
    marks = drawn.marks
    is_disc = marks["outline"] == Outline.DISC
    counts = np.where(is_disc, len(_ROUND), marks["count"]).astype(np.intp)
    mark, place = spread(counts)
    first = marks["first"].astype(np.intp)[mark]
    points = drawn.points[first + place * ~is_disc[mark]]
    rims = is_disc[mark].nonzero()[0]
    points[rims] += (drawn.points[first[rims] + 1] - points[rims]) * _ROUND[place[rims]]
    after, before = (np.arange(len(mark)) - place + (place + step) % counts[mark] for step in (1, -1))
    points += (points[before] + points[after] - 2 * points) * (marks["outline"] == Outline.BLOB)[mark] / 8
    return mark, points, points[after]


def _topmost(mark: Ints, start: Points, end: Points, rows: int, columns: int) -> Ints:
    """For each pixel, the last mark that covers it, or -1. It scans by rows, with the nonzero winding rule."""
    above, below = (np.clip(np.ceil(ends.imag - 0.5), 0, rows).astype(np.intp) for ends in (start, end))
    edge, place = spread(np.abs(below - above))
    row = np.minimum(above, below)[edge] + place
    start, run = start[edge], (end - start)[edge]
    column = np.clip(np.ceil(start.real + (row + 0.5 - start.imag) * run.real / run.imag - 0.5), 0, columns)
    pixel = row * columns + column.astype(np.intp)
    order = np.argsort(mark[edge] * np.int64(rows * (columns + 1)) + pixel + row, kind="stable")
    inside = np.cumsum(np.sign(below - above)[edge][order]).nonzero()[0]
    pixel, mark = pixel[order], mark[edge][order]
    top = np.full(rows * columns, -1, np.int32)
    for some in np.array_split(inside, 1 + len(inside) // 20_000):
        span, place = spread(pixel[some + 1] - pixel[some])
        top[pixel[some][span] + place] = mark[some][span]
    return top
