"""A finger's strokes, and their text in a link.

The text is `S1` and the url-safe base 64 of a zlib stream. For each point that holds four numbers: how far the tick,
x and y have moved since the last point, and its tool with whether it begins a stroke.
"""

import base64
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from crobarium.core.errors import InputError
from crobarium.world.checks import require

PREFIX = "S1"
STEPS = 512
"""Places across the picture's width. Points are kept as whole numbers, so that every device paints alike."""
MOST_POINTS = 200_000
_REACH = range(-STEPS // 4, 4 * STEPS)
_COLUMNS = 4
_BYTES = 8


@dataclass(frozen=True)
class Stroke:
    """As much of a stroke as was drawn in one tick."""

    tool: int
    """Its place among the mint's `tools`."""
    points: tuple[tuple[int, int], ...]
    begins: bool = True
    """If not, it goes on from the stroke before."""

    @classmethod
    def through(cls, tool: int, points: Iterable[complex], spacing: int, before: "Stroke | None" = None) -> "Stroke":
        """The stroke through these points of the picture, at least so many steps apart. It goes on from `before`."""
        kept = list(before.points[-1:]) if before else []
        for point in points:
            x, y = (min(max(round(part * STEPS), _REACH[0]), _REACH[-1]) for part in (point.real, point.imag))
            if not kept or (x - kept[-1][0]) ** 2 + (y - kept[-1][1]) ** 2 >= spacing**2:
                kept.append((x, y))
        return cls(tool, tuple(kept[bool(before) :]), before is None)

    @property
    def places(self) -> list[complex]:
        """Its points in the picture, whose width is 1."""
        return [complex(x, y) / STEPS for x, y in self.points]


def write_strokes(strokes: Sequence[tuple[int, Stroke]]) -> str:
    """Strokes, each with its tick, as text."""
    rows = [
        (tick, x, y, 2 * stroke.tool + (stroke.begins and not place))
        for tick, stroke in strokes
        for place, (x, y) in enumerate(stroke.points)
    ]
    table = np.array(rows, np.int64)
    table[1:, :3] = np.diff(table[:, :3], axis=0)
    # Small numbers of either sign, with like bytes side by side, are what zlib packs best.
    zigzag = ((table << 1) ^ (table >> 63)).astype("<u8")
    planes = zigzag.view(np.uint8).reshape(len(rows), -1).T
    return PREFIX + base64.urlsafe_b64encode(zlib.compress(planes.tobytes(), 9)).decode().rstrip("=")


def read_strokes(text: str, tools: int) -> list[tuple[int, Stroke]]:
    """What `write_strokes` was given, for a mint with so many tools. Raises InputError if the text is damaged."""
    stream = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode(text.removeprefix(PREFIX).encode("ascii", "ignore") + b"==")
        planes = np.frombuffer(stream.decompress(packed, MOST_POINTS * _COLUMNS * _BYTES + 1), np.uint8)
        require(stream.eof and len(planes), "the strokes have no end")
        zigzag = planes.reshape(_COLUMNS * _BYTES, -1).T.copy().view("<i8")
        table = (zigzag >> 1) ^ -(zigzag & 1)
        table[:, :3] = table[:, :3].cumsum(axis=0)
        rows: list[list[int]] = table.tolist()
        require(all(x in _REACH and y in _REACH and 0 <= tool < 2 * tools for _, x, y, tool in rows), "out of reach")
        require((np.diff(table[:, 0], prepend=0) >= 0).all(), "the strokes are out of order")
    except (ValueError, zlib.error):
        raise InputError("That painting is damaged or cut short.") from None
    numbers = (table[:, 3] & 1).cumsum().tolist()
    pieces = groupby(zip(numbers, rows, strict=True), lambda pair: (pair[0], pair[1][0], pair[1][3] // 2))
    strokes = []
    for (_, tick, tool), pairs in pieces:
        own = [row for _, row in pairs]
        strokes.append((tick, Stroke(tool, tuple((x, y) for _, x, y, _ in own), bool(own[0][3] & 1))))
    return strokes
