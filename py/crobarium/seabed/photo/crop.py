"""The setting `crop`, and the part of a photo that a picture of some shape shows."""

import re
from dataclasses import dataclass

from crobarium.core.errors import InputError, quoted
from crobarium.core.values import Value, Values
from crobarium.seabed.photo.pixels import size_of
from crobarium.world.controls import Setting
from crobarium.world.settings import LONGEST_SHAPE

WHOLE = "0,0,1,1"
SMALLEST = 0.02
_SHARE = re.compile(r"[01](\.[0-9]*)?|\.[0-9]+")
_ROUNDING = 0.002
"""A crop may overhang by this much, as its numbers may have been rounded."""
_HEADROOM = 0.35
"""The share of any spare height that is cut from the top. Heads are more often high than low."""


@dataclass(frozen=True)
class Crop(Setting):
    """Left, top, width and height, in shares of the photo's sides."""

    def parse(self, given: object) -> Value:
        words = [word.strip() for word in str(given).strip("()[] ").split(",")]
        if len(words) == 4 and all(map(_SHARE.fullmatch, words)):
            left, top, width, height = shares = [round(float(word), 4) for word in words]
            if min(width, height) >= SMALLEST and max(left + width, top + height) <= 1 + _ROUNDING:
                return ",".join(f"{share:g}" for share in shares)
        raise InputError(f"The setting {self.name} takes {self.accepts()}, not {quoted(given)}.")

    def stepped(self, value: Value, by: int) -> Value:
        return self.default

    def show(self, value: Value, values: Values) -> str:
        return "the whole photo" if value == WHOLE else "a part of the photo"

    def accepts(self) -> str:
        return f"X,Y,W,H within the photo, in shares of its sides, such as 0.25,0,0.5,1; W and H from {SMALLEST}"


def window(copy: str, crop: str, aspect: float) -> tuple[float, float, float, float]:
    """As much of a crop as fills a picture of this shape, in the same measure."""
    left, top, width, height = map(float, crop.split(","))
    excess = _ratio(copy, crop) / aspect
    shown_width, shown_height = (width / excess, height) if excess > 1 else (width, height * excess)
    return left + (width - shown_width) / 2, top + (height - shown_height) * _HEADROOM, shown_width, shown_height


def own_aspect(copy: str, crop: str = WHOLE) -> str:
    """The value of `aspect` that is nearest to a crop's own shape. Small numbers are preferred, such as 3:2."""
    ratio = min(max(_ratio(copy, crop), 1 / LONGEST_SHAPE), LONGEST_SHAPE)
    height = next(height for height in range(1, 1000) if abs(round(height * ratio) / (height * ratio) - 1) < 0.005)
    return f"{round(height * ratio)}:{height}"


def _ratio(copy: str, crop: str) -> float:
    columns, rows = size_of(copy)
    _, _, width, height = map(float, crop.split(","))
    return width * columns / (height * rows)
