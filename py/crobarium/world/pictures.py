"""The setting `picture`, whose value is the small copy of a photo. `seabed.photo.pixels` packs and unpacks one."""

import hashlib
import re
from dataclasses import dataclass
from functools import lru_cache

from crobarium.core.errors import InputError
from crobarium.core.values import Value, Values
from crobarium.world.controls import Scope, Setting
from crobarium.world.sections import Section

PICTURE = "picture"
OF_A_PICTURE = ("crop", "fidelity")
"""The settings that there are only with one."""
OWN = "own"
"""The value of `palette` that stands for a photo's own colours."""
PREFIX = "photo:"
LARGEST_SIDE = 1024
"""Pixels: of a small copy, and of what it is made from."""
MOST_PIXELS = 295_000
"""In a small copy, whose text is then under 600 KB."""
_COPY = re.compile(PREFIX + r"([1-9][0-9]{0,3})x([1-9][0-9]{0,3}):([A-Za-z0-9+/]+)")
_FINGERPRINT = re.compile(r"photo [0-9a-f]{8}")


@dataclass(frozen=True)
class Picture(Setting):
    """It takes a small copy, or nothing. Whatever shows its value shows a fingerprint."""

    def parse(self, given: object) -> Value:
        text = str(given)
        if text == fingerprint(self.default):
            return self.default
        if is_fingerprint(text):
            raise InputError("The photo is not here, only its fingerprint. Choose it again.")
        if text and not _is_whole(text):
            raise InputError(f"The setting {self.name} takes {self.accepts()}, and that is not one.")
        return text

    def stepped(self, value: Value, by: int) -> Value:
        return value

    def show(self, value: Value, values: Values) -> str:
        return fingerprint(value) or "none"

    def accepts(self) -> str:
        return "a photo"


# fmt: off
SETTING = Picture(PICTURE, "", "Photo", "The photo that the crobes draw. Starts again.", Section.PHOTO,
                  Scope.RESTART, ("",), "", shared=False, travels=True, widget="photo")
# fmt: on


def _is_whole(text: str) -> bool:
    """A copy has six bytes for each square of four pixels, which is two characters a pixel."""
    if not (parts := _COPY.fullmatch(text)):
        return False
    width, height = int(parts[1]), int(parts[2])
    fits = max(width, height) <= LARGEST_SIDE and width * height <= MOST_PIXELS
    return fits and width % 2 == height % 2 == 0 and len(parts[3]) == 2 * width * height


@lru_cache(maxsize=2)
def fingerprint(copy: Value) -> str:
    """A few characters that tell one small copy from another. No photo has none."""
    return f"photo {hashlib.sha256(str(copy).encode()).hexdigest()[:8]}" if copy else ""


def is_fingerprint(given: object) -> bool:
    return bool(_FINGERPRINT.fullmatch(str(given)))


def fingerprinted(values: Values) -> dict[str, Value]:
    """Settings that are fit to be shown or sent: with a fingerprint in place of any photo."""
    return {name: fingerprint(value) if name == PICTURE else value for name, value in values.items()}
