"""The stroke font. `font.json` has each character's width, and then its lines as x, y, x, y and so on.

It is Hershey's: see `licences/`. The baseline is at y = 9, small letters reach up to 0, and capitals to -12.
"""

import json
import unicodedata
from dataclasses import dataclass
from functools import cache
from importlib import resources

import numpy as np

from crobarium.core.arrays import Points
from crobarium.core.plane import point

BASELINE = 9
SLANT = 0.28
"""Capitals and signs are upright in the font, and are slanted to go with its small letters."""
_ABOVE = {
    "\u0300": [[-2, -4, 1, 0]],
    "\u0301": [[-1, 0, 3, -4]],
    "\u0302": [[-3, 0, 0, -4, 3, 0]],
    "\u0303": [[-4, 0, -2, -3, 2, 0, 4, -3]],
    "\u0304": [[-4, -1, 4, -1]],
    "\u0306": [[-3, -4, -2, -1, 0, 0, 2, -1, 3, -4]],
    "\u0307": [[0, 0, 1, -2]],
    "\u0308": [[-3, 0, -2, -2], [2, 0, 3, -2]],
    "\u0309": [[-1, -5, 2, -5, 2, -3, 0, -1]],
    "\u030a": [[0, 0, -2, -2, 0, -5, 2, -2, 0, 0]],
    "\u030b": [[-3, 0, -1, -4], [2, 0, 4, -4]],
    "\u030c": [[-3, -4, 0, 0, 3, -4]],
    "\u031b": [[3, 4, 6, 2, 6, -1]],
}
_BELOW = {
    "\u0323": [[0, 4, -1, 6]],
    "\u0326": [[0, 3, 0, 5, -2, 7]],
    "\u0327": [[0, 0, -1, 3, 1, 4, 0, 6, -3, 6]],
    "\u0328": [[3, 0, 0, 3, 1, 6, 3, 5]],
}
"""Accents, from the middle of a letter's top or foot."""
_BARRED = {"ø": "o", "Ø": "O", "ł": "l", "Ł": "L", "đ": "d", "Đ": "D", "Ð": "D", "ħ": "h", "Ħ": "H"}
_TURNED = {"¿": "?", "¡": "!"}
_SPELLED = {"æ": "ae", "Æ": "AE", "œ": "oe", "Œ": "OE", "«": "<<", "»": ">>"}
_SPELLED |= dict.fromkeys("\u2018\u2019", "'") | dict.fromkeys("“”„", '"') | dict.fromkeys("\u2010\u2013\u2014", "-")
_OWN = {
    "ß": [16, [-1, 16, 5, -7, 8, -11, 11, -11, 12, -8, 10, -4, 7, -2, 11, 0, 12, 4, 10, 8, 5, 9]],
    "þ": [15, [6, -11, -3, 18], [2, 3, 6, 0, 10, 1, 11, 4, 9, 8, 5, 9, 1, 7]],
    "Þ": [20, [4, -12, 4, 9], [4, -7, 13, -7, 17, -4, 17, 1, 13, 4, 4, 4]],
    "ð": [15, [5, -11, 9, -6, 10, 2, 8, 7, 4, 9, 1, 7, 1, 3, 4, 0, 8, 0, 10, 2], [3, -5, 12, -9]],
    "♥": [24, [12, 9, 4, 0, 2, -5, 4, -9, 8, -10, 12, -4, 16, -10, 20, -9, 22, -5, 20, 0, 12, 9]],
}
_OWN["❤"] = _OWN["♥"]


@dataclass(frozen=True)
class Glyph:
    width: float
    lines: list[Points]


@cache
def _drawn() -> dict[str, Glyph]:
    entries = json.loads(resources.files(__package__).joinpath("font.json").read_bytes()) | _OWN
    glyphs = {name: Glyph(width, list(map(_line, lines))) for name, (width, *lines) in entries.items()}
    glyphs["\u0131"] = Glyph(glyphs["i"].width, glyphs["i"].lines[1:])
    return {name: glyph if name.islower() else _slanted(glyph) for name, glyph in glyphs.items()}


def _line(numbers: list[int]) -> Points:
    return point(np.array(numbers[::2], np.float64), np.array(numbers[1::2], np.float64))


def _slanted(glyph: Glyph) -> Glyph:
    return Glyph(glyph.width - 1, [line + ((BASELINE - line.imag) * SLANT - 3) for line in glyph.lines])


def composed(text: str) -> str:
    """Text in which each letter and its accents are one character, however they were typed."""
    return unicodedata.normalize("NFC", text)


def glyphs_for(character: str) -> list[Glyph] | None:
    """What is written for a character: one glyph or, for a ligature, several. None if the font can't write it."""
    drawn = _drawn()
    if character in drawn:
        return [drawn[character]]
    if character in _TURNED:
        glyph = drawn[_TURNED[character]]
        return [Glyph(glyph.width, [complex(glyph.width, 4) - line for line in glyph.lines])]
    if character in _BARRED:
        glyph = drawn[_BARRED[character]]
        bar = [-5, 11, 6, -3 if character == "ø" else -14] if character in "øØ" else [-7, -1, 1, -5]
        return [Glyph(glyph.width, [*glyph.lines, _line(bar) + glyph.width / 2 + 3 * (character in "łđ")])]
    glyphs: list[Glyph] = []
    parts = _SPELLED.get(character) or unicodedata.normalize("NFKD", character)
    for part in parts.replace("i", "\u0131") if _ABOVE.keys() & parts else parts:
        if glyphs and (part in _ABOVE or part in _BELOW):
            glyphs[-1] = _accented(glyphs[-1], part)
        elif part in drawn:
            glyphs.append(drawn[part])
        else:
            return None
    return glyphs


def _accented(glyph: Glyph, accent: str) -> Glyph:
    if not glyph.lines:
        return glyph
    top = min(float(line.imag.min()) for line in glyph.lines)
    height = BASELINE if accent in _BELOW else top - 4
    anchor = complex(glyph.width / 2 - 3.5 + (BASELINE - height) * SLANT, height)
    return Glyph(glyph.width, [*glyph.lines, *(_line(line) + anchor for line in (_ABOVE | _BELOW)[accent])])
