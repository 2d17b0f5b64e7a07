"""Paper grain: one tile of light and dark specks, the same for the canvas and for SVG."""

import struct
import zlib
from functools import cache

import numpy as np

from crobarium.core.arrays import Array, counting
from crobarium.core.dice import Dice
from crobarium.scene.scene import Scene

SPECKS = 160
"""Along each side of the tile, one to a pixel."""
TILE_WIDTH = 0.16
"""In units of the picture's width, so the grain is the same at any resolution."""
_ALPHA_STEP = 36
"""A speck has one of eight opacities, this many levels apart."""
_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH = 8
_GREY_WITH_ALPHA = 4
"""PNG's number for that colour type."""


def tile_width(scene: Scene, size: int) -> float:
    """In the picture's width, when its longer side has so many pixels."""
    return SPECKS / round(size / max(1.0, scene.height)) if scene.fine_grain else TILE_WIDTH


def specks() -> Array:
    """The tile's pixels, in rows: a grey and an alpha byte for each."""
    rolls = Dice.of("grain").rolls("specks", counting(SPECKS * SPECKS))
    grey = (rolls & 1) * 255
    alpha = (rolls >> 1 & 7) * _ALPHA_STEP
    return np.stack([grey, alpha], axis=1).astype(np.uint8)


@cache
def grain_png() -> bytes:
    """The tile, as a PNG file."""
    # Each row of a PNG starts with the number of its filter, and 0 is none.
    rows = np.pad(specks().reshape(SPECKS, -1), ((0, 0), (1, 0)))
    header = struct.pack(">IIBBBBB", SPECKS, SPECKS, _BIT_DEPTH, _GREY_WITH_ALPHA, 0, 0, 0)
    data = zlib.compress(rows.tobytes(), zlib.Z_BEST_SPEED)
    return _PNG_SIGNATURE + _chunk(b"IHDR", header) + _chunk(b"IDAT", data) + _chunk(b"IEND", b"")


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
