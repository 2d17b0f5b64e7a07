"""Colours for thin lines and their legend: each shows on the paper, and no two look alike."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from crobarium.scene.colour import from_hex, from_polar, to_hex

LEAST_CONTRAST = 3.0
"""Against the paper: what WCAG asks of the parts of a graphic."""
LEAST_APART = 0.15
"""Between any two lines, in OKLab."""
_LUMINANCE = (0.2126, 0.7152, 0.0722)
"""Of linear red, green and blue."""
_FLARE = 0.05
_LIGHTNESSES = np.linspace(0.2, 0.96, 39)
_HUES = 12
_VIVID = 0.14
"""The chroma of a stand-in that can't keep the colour's own."""
_COST = np.array([1.0, 3.0, 3.0])
"""Of a change along each axis. A line is matched to its creatures by hue, so lightness gives way first."""


def contrast(colour: str, other: str) -> float:
    """WCAG's contrast ratio of two colours in hex, from 1 to 21.

    Example:
        >>> round(contrast("#000000", "#ffffff"))
        21
    """
    darker, lighter = sorted(map(_luminance, (colour, other)))
    return (lighter + _FLARE) / (darker + _FLARE)


@lru_cache(maxsize=64)
def legible(colours: tuple[str, ...], paper: str) -> tuple[str, ...]:
    """Each colour, or the nearest to it that shows on this paper and is unlike those before it. All are in hex."""
    chosen: list[str] = []
    for colour in colours:
        chosen.append(_nearest_legible(colour, paper, chosen))
    return tuple(chosen)


def _nearest_legible(colour: str, paper: str, taken: list[str]) -> str:
    """Among so many lines that none is left far enough from them all, it gives the furthest."""
    others = np.array([from_hex(other) for other in taken]).reshape(-1, 3)
    gaps = {}
    for candidate in _stand_ins(colour):
        if contrast(candidate, paper) >= LEAST_CONTRAST:
            gaps[candidate] = np.sqrt(((others - from_hex(candidate)) ** 2).sum(axis=1)).min(initial=np.inf)
            if gaps[candidate] >= LEAST_APART:
                return candidate
    return max(gaps, key=gaps.__getitem__)


def _stand_ins(colour: str) -> Iterator[str]:
    """The colour itself, and then others of every lightness and hue, the most like it first."""
    yield colour
    lab = from_hex(colour)
    chromas = np.array([np.hypot(lab[1], lab[2]), _VIVID])
    hues = np.arctan2(lab[2], lab[1]) / (2 * np.pi) + np.arange(_HUES) / _HUES
    others = from_polar(_LIGHTNESSES[:, None, None], chromas[:, None], hues).reshape(-1, 3)
    costs = (((others - lab) * _COST) ** 2).sum(axis=1)
    yield from map(to_hex, others[np.argsort(costs, kind="stable")])


def _luminance(colour: str) -> float:
    levels = (byte / 255 for byte in bytes.fromhex(colour.removeprefix("#")))
    linear = (level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4 for level in levels)
    return float(sum(weight * level for weight, level in zip(_LUMINANCE, linear, strict=True)))
