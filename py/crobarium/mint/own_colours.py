"""A palette from someone's own colours, given as a plain list of hex codes."""

import re
from functools import lru_cache

import numpy as np

from crobarium.core.arrays import Floats
from crobarium.scene.colour import from_hex, to_hex

MOST_COLOURS = 12
_CODE = re.compile(r"(?:#|0x)?([0-9a-f]{6}|[0-9a-f]{3})")
_BETWEEN = re.compile(r"""[\s,;"'`\[\]()-]+|(?=#)""")
_NIGHT = 0.2
_DAY = 0.95
_DARK_ENOUGH = 0.36
_PALE_ENOUGH = 0.9
"""Lightnesses: of the grounds that are made up, and those within which one of the colours serves as a ground."""
_RAMPS = 3


def colours_in(text: str) -> list[str]:
    """The colours in a list as people paste one, each as `#rrggbb`. If anything else is in it, there are none."""
    words = filter(None, _BETWEEN.split(text.lower().rpartition("/")[2]))
    codes = [_CODE.fullmatch(word) for word in words]
    digits = [code[1] if code[1][3:] else "".join(digit * 2 for digit in code[1]) for code in codes if code]
    return [f"#{code}" for code in digits] if all(codes) else []


@lru_cache(maxsize=8)
def grounds_and_ramps(listed: str) -> tuple[str, str, tuple[tuple[str, ...], ...]]:
    """A dark ground, a pale one, and a ramp for each family. Beyond three colours, the extremes may be the grounds."""
    inks = [from_hex(colour) for colour in listed.split(",")]
    darkest, palest = (extreme(inks, key=lambda colour: colour[0]) for extreme in (min, max))
    night, day = _toned(darkest, _NIGHT, 0.4), _toned(palest, _DAY, 0.2)
    if darkest[0] < _DARK_ENOUGH and len(inks) > _RAMPS:
        night, inks = darkest, [ink for ink in inks if ink is not darkest]
    if palest[0] > _PALE_ENOUGH and len(inks) > _RAMPS:
        day, inks = palest, [ink for ink in inks if ink is not palest]
    runs = [inks[family::_RAMPS] or [inks[family % len(inks)]] for family in range(_RAMPS)]
    return to_hex(night), to_hex(day), tuple(map(_ramp, runs))


def _ramp(colours: list[Floats]) -> tuple[str, ...]:
    """The colours from dark to light, between a shade and a tint of them, which give strokes their relief."""
    run = sorted(colours, key=lambda colour: colour[0])
    shade, tint = _toned(run[0], run[0][0] * 0.55, 0.7), _toned(run[-1], (run[-1][0] + 1.9) / 3, 0.6)
    return tuple(map(to_hex, [shade, *run, tint]))


def _toned(colour: Floats, lightness: float, chroma: float) -> Floats:
    return np.array([lightness, *(colour[1:] * chroma)])
