"""How a mark lies in memory. The build hands this to the page's painter, so it is declared here alone.

It needs only the standard library, as the build reads it before numpy is installed.
"""

from enum import IntEnum


class Outline(IntEnum):
    """How a mark's points are joined."""

    POLYGON = 0
    LINE = 1
    BLOB = 2
    """A closed curve: each point pulls a quadratic between the midpoints on either side of it."""
    DISC = 3
    """Two points: the centre, and one on the rim straight to its right."""


# Types of field, as numpy spells them.
WHOLE = "<u4"
REAL = "<f4"
POINT = "<c8"
PAINT = "4u1"
"""Red, green, blue and alpha. A paint is absent at zero alpha."""
_WORDS = {WHOLE: 1, REAL: 1, POINT: 2, PAINT: 1}

FIELDS = {
    "outline": WHOLE,
    # Where its points are in the layer's list of points.
    "first": WHOLE,
    "count": WHOLE,
    "fill": PAINT,
    "stroke": PAINT,
    "width": REAL,
    # A gradient, from the inner paint at the start to the fill at the end.
    "inner": PAINT,
    "rings": WHOLE,
    "start": POINT,
    "end": POINT,
}


def painters_copy() -> dict[str, object]:
    """The painter's `LAYOUT`: each field's offset and a mark's size, in 32-bit words, and the outlines' numbers."""
    offsets = {}
    size = 0
    for name, kind in FIELDS.items():
        offsets[name] = size
        size += _WORDS[kind]
    return {"offsets": offsets, "size": size, "outlines": {outline.name: outline.value for outline in Outline}}
