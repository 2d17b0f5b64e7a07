"""A scene as a PNG file, drawn and compressed a strip at a time. Pillow would need the whole picture in memory."""

import io
import struct
import zlib
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
from PIL.PngImagePlugin import PngInfo, putchunk

from crobarium.core.work import Workers, spread
from crobarium.lab.raster import pixels_of, strip, strips_of
from crobarium.scene.paper import INCH
from crobarium.scene.scene import Scene

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH = 8
_RGB = 2
_METRES = 1
_NO_FILTER = 0
_FILTER_UP = 2
"""PNG's numbers for a colour type, a unit, and two ways to store a row."""
_EFFORT = 4
"""On paper grain, zlib's usual 6 takes three times as long, for a little less."""
_ZLIB_HEADER = b"\x78\x01"
_LAST_BLOCK = b"\x03\x00"
_ADLER_BASE = 65_521


class _Deflated(NamedTuple):
    """Part of a zlib stream, with the length and the Adler-32 of what it holds."""

    blocks: bytes
    length: int
    checksum: int


def to_png(
    scene: Scene,
    size: int,
    texts: dict[str, str],
    dpi: int | None = None,
    workers: Workers = None,
    report: Callable[[float], object] = float,
) -> bytes:
    """A whole scene, whose longer side is `size` pixels. `report` is given the share that is done, after each strip."""
    file = io.BytesIO()
    file.write(_SIGNATURE)
    putchunk(file, b"IHDR", struct.pack(">IIBBBBB", *pixels_of(scene, size), _BIT_DEPTH, _RGB, 0, 0, 0))
    info = PngInfo()
    for key, text in texts.items():
        info.add_text(key, text)
    for kind, data, _ in info.chunks:
        putchunk(file, kind, data)
    if dpi:
        in_a_metre = round(dpi * 1000 / INCH)
        putchunk(file, b"pHYs", struct.pack(">IIB", in_a_metre, in_a_metre, _METRES))

    putchunk(file, b"IDAT", _ZLIB_HEADER)
    checksum = zlib.adler32(b"")
    strips = strips_of(scene, size)
    for done, part in enumerate(spread(workers, partial(_deflated, scene, size), strips), 1):
        putchunk(file, b"IDAT", part.blocks)
        checksum = _joined(checksum, part)
        report(done / len(strips))
    putchunk(file, b"IDAT", _LAST_BLOCK + struct.pack(">I", checksum))
    putchunk(file, b"IEND")
    return file.getvalue()


def _deflated(scene: Scene, size: int, rows: range) -> _Deflated:
    """A strip, which depends on no other. Each row but its first is stored as the difference from the one above."""
    pixels = np.asarray(strip(scene, size, rows)).reshape(len(rows), -1)
    stored = np.pad(pixels, ((0, 0), (1, 0)), constant_values=_FILTER_UP)
    stored[0, 0] = _NO_FILTER
    stored[1:, 1:] -= pixels[:-1]
    deflate = zlib.compressobj(_EFFORT, wbits=-zlib.MAX_WBITS)
    blocks = deflate.compress(stored.data) + deflate.flush(zlib.Z_FULL_FLUSH)
    return _Deflated(blocks, stored.size, zlib.adler32(stored.data))


def _joined(checksum: int, part: _Deflated) -> int:
    """The Adler-32 of some bytes and then this part's."""
    high, low = divmod(checksum, 1 << 16)
    part_high, part_low = divmod(part.checksum, 1 << 16)
    return (high + part_high + part.length * (low - 1)) % _ADLER_BASE << 16 | (low + part_low - 1) % _ADLER_BASE
