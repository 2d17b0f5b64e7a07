"""A photo's small copy: all that is kept of it, as text. Like a JPEG, it is YCbCr with a colour to four pixels."""

import base64
import math

import numpy as np

from crobarium.core.arrays import Array, Floats, Ints
from crobarium.core.errors import InputError
from crobarium.world.pictures import LARGEST_SIDE, MOST_PIXELS, PREFIX

SMALLEST_SIDE = 8
_YCC_OF_RGB = ((77, 150, 29), (-43, -85, 128), (128, -107, -21))
"""In 256ths."""
_RGB_OF_YCC = np.array([[1, 1, 1], [0, -0.344, 1.772], [1.402, -0.714, 0]], np.float32)
_PAPER = (246, 241, 230)
_NIGHT = (24, 26, 34)
_PALE = 185
"""A cut-out whose mean lightness is over this is laid on a dark ground, and any other on paper."""


def small_copy(width: int, height: int, rgba: bytes) -> str:
    """The value of the setting `picture`, from upright sRGB pixels. The same pixels give the same text everywhere."""
    if min(width, height) < SMALLEST_SIDE:
        raise InputError(f"That picture is too small or too thin to draw: {width:,} by {height:,} pixels.")
    if max(width, height) > LARGEST_SIDE:
        raise InputError(f"A picture must first be shrunk to {LARGEST_SIDE:,} pixels a side.")
    if len(rgba) != width * height * 4:
        raise InputError(f"{width:,} by {height:,} pixels take {width * height * 4:,} bytes, not {len(rgba):,}.")
    scale = min(1.0, math.sqrt(MOST_PIXELS / (width * height)))
    columns, rows = (int(side * scale) // 2 * 2 for side in (width, height))
    rgb = _opaque(np.frombuffer(rgba, np.uint8).reshape(height, width, 4))
    luma, *chroma = (_mixed(rgb, weights) for weights in _YCC_OF_RGB)
    planes = [_shrunk(luma, rows, columns), *(_shrunk(plane, rows // 2, columns // 2) + 128 for plane in chroma)]
    packed = b"".join(np.clip(plane, 0, 255).astype(np.uint8).tobytes() for plane in planes)
    return f"{PREFIX}{columns}x{rows}:{base64.b64encode(packed).decode()}"


def size_of(copy: str) -> tuple[int, int]:
    """Its width and height."""
    width, height = copy[len(PREFIX) : copy.index(":", len(PREFIX))].split("x")
    return int(width), int(height)


def planes_of(copy: str) -> tuple[Floats, Floats, Floats]:
    """Its lightness, from 0 to 1; and at half the size its blueness and redness, from -0.5 to 0.5."""
    width, height = size_of(copy)
    levels = np.frombuffer(base64.b64decode(copy.rpartition(":")[2]), np.uint8).astype(np.float32)
    blue, red = (levels[width * height :].reshape(2, height // 2, width // 2) - 128) / 255
    return levels[: width * height].reshape(height, width) / 255, blue, red


def rgb_of(colours: Floats) -> Floats:
    """Lightness, blueness and redness on the last axis, as sRGB from 0 to 255. It is for the look alone."""
    rgb: Floats = np.minimum(np.maximum(colours @ _RGB_OF_YCC * 255, 0), 255)
    return rgb


def ycc_of(rgb: Floats) -> Floats:
    """The inverse of `rgb_of`."""
    colours: Floats = (rgb @ np.array(_YCC_OF_RGB).T / (256 * 255)).astype(np.float32)
    return colours


def _mixed(rgb: Array, weights: tuple[int, int, int]) -> Ints:
    red, green, blue = (rgb[..., channel].astype(np.int32) * weight for channel, weight in enumerate(weights))
    mixed: Ints = red + green + blue + 128 >> 8
    return mixed


def _opaque(rgba: Array) -> Array:
    """The pixels, on a ground that they show against wherever they are transparent."""
    if rgba[..., 3].min() == 255:
        return rgba
    alpha = rgba[..., 3].astype(np.int32)
    if not alpha.any():
        raise InputError("That picture is wholly transparent.")
    is_pale = (_mixed(rgba, _YCC_OF_RGB[0]) * alpha).sum(dtype=np.int64) > _PALE * alpha.sum(dtype=np.int64)
    laid = np.empty_like(rgba)
    for channel, ground in enumerate(_NIGHT if is_pale else _PAPER):
        laid[..., channel] = (rgba[..., channel] * alpha + ground * (255 - alpha) + 127) // 255
    return laid


def _shrunk(plane: Ints, rows: int, columns: int) -> Ints:
    """Each new pixel is the mean of the area that it covers."""
    for count in (rows, columns):
        before = len(plane)
        whole, part = np.divmod(np.arange(count + 1, dtype=np.int32) * before, count)
        sums = np.concatenate([np.zeros_like(plane[:1]), np.cumsum(plane, axis=0, dtype=np.int32)])
        areas = sums[whole] * count + plane[np.minimum(whole, before - 1)] * part[:, None]
        plane = ((areas[1:] - areas[:-1] + before // 2) // before).T
    return plane
