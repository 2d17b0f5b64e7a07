"""The tooth of the paper: one tile of light and dark specks, the same for the canvas and for SVG."""

import struct
import zlib
from functools import cache

import numpy as np

from crobarium.core.arrays import counting
from crobarium.core.dice import Dice

SPECKS = 160
TILE_WIDTH = 0.16
"""In units of the picture's width, so the grain is the same at any resolution."""


@cache
def grain_png() -> bytes:
    rolls = Dice.of("grain").rolls("specks", counting(SPECKS * SPECKS))
    grey_and_alpha = np.stack([(rolls & 1) * 255, (rolls >> 1 & 7) * 36], axis=1).astype(np.uint8)
    rows = np.pad(grey_and_alpha.reshape(SPECKS, -1), ((0, 0), (1, 0)))
    header = struct.pack(">IIBBBBB", SPECKS, SPECKS, 8, 4, 0, 0, 0)
    chunks = [b"IHDR" + header, b"IDAT" + zlib.compress(rows.tobytes()), b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
