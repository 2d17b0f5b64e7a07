"""Colour in OKLab, where equal steps look equal. A colour is (lightness, a, b) on an array's last axis.

The matrices are Björn Ottosson's, from his definition of the space.
"""

from typing import Any

import numpy as np

from crobarium.core.arrays import Array, Floats, inverse

_LMS_OF_RGB = np.array([
    [0.4122214708, 0.5363325363, 0.0514459929],
    [0.2119034982, 0.6806995451, 0.1073969566],
    [0.0883024619, 0.2817188376, 0.6299787005],
]).T  # fmt: skip
_LAB_OF_LMS = np.array([
    [0.2104542553, 0.7936177850, -0.0040720468],
    [1.9779984951, -2.4285922050, 0.4505937099],
    [0.0259040371, 0.7827717662, -0.8086757660],
]).T  # fmt: skip
_RGB_OF_LMS = inverse(_LMS_OF_RGB)
_LMS_OF_LAB = inverse(_LAB_OF_LMS)

# A table for the sRGB curve, as powers are slow in WebAssembly.
_LEVELS = 8192
_LINEAR = np.linspace(0, 1, _LEVELS + 1)
_ENCODED = 255 * np.where(_LINEAR <= 0.0031308, 12.92 * _LINEAR, 1.055 * _LINEAR ** (1 / 2.4) - 0.055)


_SUNLIGHT = np.array([1.0, -0.03, 0.09])
"""How a colour moves for each unit of lightness that it gains."""
_NEAR_BLACK = 0.34
"""The lightness below which a colour can't be seen to darken."""


def from_hex(text: str) -> Floats:
    """The OKLab colour of `#rrggbb`.

    Example:
        >>> to_hex(mix(from_hex("#000000"), from_hex("#ffffff"), 0.5))
        '#636363'
    """
    encoded = np.array(list(bytes.fromhex(text.removeprefix("#")))) / 255
    linear = np.where(encoded <= 0.04045, encoded / 12.92, ((encoded + 0.055) / 1.055) ** 2.4)
    lab: Floats = np.cbrt(linear @ _LMS_OF_RGB) @ _LAB_OF_LMS
    return lab


def from_polar(lightness: Any, chroma: Any, turns: Any) -> Floats:
    """The colour of a lightness, a chroma and a hue in turns. Each may be a number or an array."""
    angle = 2 * np.pi * np.asarray(turns)
    return np.stack(np.broadcast_arrays(lightness, chroma * np.cos(angle), chroma * np.sin(angle)), axis=-1)


def to_rgb(lab: Floats) -> Floats:
    """sRGB from 0 to 255, clipped to the gamut."""
    roots = lab @ _LMS_OF_LAB
    linear = np.clip((roots * roots * roots) @ _RGB_OF_LMS, 0, 1)
    return _ENCODED[(linear * _LEVELS + 0.5).astype(np.intp)]


def to_hex(lab: Floats) -> str:
    """One colour as `#rrggbb`."""
    return "#" + np.rint(to_rgb(lab)).astype(np.uint8).tobytes().hex()


def paint(lab: Floats, alpha: Any = 1.0) -> Array:
    """Bytes of red, green, blue and alpha: what a mark is filled or stroked with."""
    rgba = np.empty((*lab.shape[:-1], 4), np.uint8)
    rgba[..., :3] = to_rgb(lab) + 0.5
    rgba[..., 3] = 255 * alpha + 0.5
    return rgba


def mix(start: Floats, end: Floats, share: Any) -> Floats:
    """`share` of the way from one colour to another; it may be one number or one for each colour."""
    mixed: Floats = start + (end - start) * np.asarray(share)[..., None]
    return mixed


def lightened(lab: Floats, by: Any) -> Floats:
    """Lighter or, for a negative amount, darker. Shadows lean cool and lights warm, as they do outdoors."""
    shifted: Floats = lab + np.asarray(by)[..., None] * _SUNLIGHT
    return shifted


def shaded(lab: Floats, by: float) -> Floats:
    """The colour of a face turned from the light. Near black has nowhere to go, so there it gleams instead."""
    return lightened(lab, np.where(lab[..., 0] < _NEAR_BLACK, by, -by))


def hue_turned(lab: Floats, turns: Any) -> Floats:
    """A colour moved round the hue circle, at the same lightness and chroma."""
    hue = (lab[..., 1] + 1j * lab[..., 2]) * np.exp(2j * np.pi * np.asarray(turns))
    return np.stack([lab[..., 0], hue.real, hue.imag], axis=-1)


def ramp(stops: Floats, steps: int) -> Floats:
    """(steps, 3) colours running evenly through (stops, 3)."""
    places = np.linspace(0, len(stops) - 1, steps)
    return np.stack([np.interp(places, np.arange(len(stops)), channel) for channel in stops.T], axis=-1)


EXCITED = from_polar(0.72, 0.17, 0.17)
CALMED = from_polar(0.62, 0.14, 0.68)
"""A positive and a negative signal, in every diagram of a network."""
