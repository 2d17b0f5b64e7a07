"""A project's palettes, as an artist writes them, made whole."""

import re
from itertools import cycle, islice

import numpy as np

from crobarium.core.errors import InputError, quoted
from crobarium.lab.projects.tables import as_table, as_text, at
from crobarium.mint.palettes import RAMPS, Palette
from crobarium.mint.picker import NOT_APPLICABLE
from crobarium.mint.tints import is_dark
from crobarium.scene.colour import from_hex, to_hex
from crobarium.spec.editions.catalogue import plain

MOST_PALETTES = 100
LONGEST_RAMP = 16
LONGEST_NAME = 100
_DAY = 0.94
_NIGHT = 0.2
"""The lightness of a `reverse` that is left out."""


def palettes_in(entries: object) -> tuple[Palette, ...]:
    """Those of a project's `[[palettes]]`. Raises InputError, which names the key at fault."""
    listed = entries if isinstance(entries, list) else [entries]
    if len(listed) > MOST_PALETTES:
        raise InputError(f"There can be at most {MOST_PALETTES} of them.")
    palettes: dict[str, Palette] = {}
    for number, entry in enumerate(listed, 1):
        with at(str(number)):
            palette = _palette(entry)
            if plain(palette.name) in (*palettes, plain(NOT_APPLICABLE)):
                raise InputError(f"The name {quoted(palette.name)} is taken.")
            palettes[plain(palette.name)] = palette
    return tuple(palettes.values())


def _palette(entry: object) -> Palette:
    fields = as_table(entry, ("name", "ground", "reverse", "ramps"))
    if missing := [key for key in ("name", "ground", "ramps") if not str(fields.get(key, "")).strip()]:
        raise InputError(f"It needs its {missing[0]}.")
    with at("name"):
        name = as_text(fields["name"], LONGEST_NAME)
    with at("ground"):
        ground = _colour(fields["ground"])
    with at("reverse"):
        reverse = _colour(fields["reverse"]) if "reverse" in fields else _opposite(ground)
    with at("ramps"):
        return Palette(name, ground, reverse, _ramps(fields["ramps"]))


def _ramps(given: object) -> tuple[tuple[str, ...], ...]:
    """A colour by itself is a ramp that stays the same, and fewer than three ramps are used again in turn."""
    if not isinstance(given, list) or not 0 < len(given) <= RAMPS:
        raise InputError(
            f'It should be from 1 to {RAMPS} runs of colours, as in [["#12343b", "#2d6a73"], ["#c8553d"]].'
        )
    runs = [run if isinstance(run, list) else [run] for run in given]
    if not all(0 < len(run) <= LONGEST_RAMP for run in runs):
        raise InputError(f"A ramp has from 1 to {LONGEST_RAMP} colours.")
    return tuple(tuple(map(_colour, run if run[1:] else run * 2)) for run in islice(cycle(runs), RAMPS))


def _colour(given: object) -> str:
    digits = str(given).strip().lower().removeprefix("#")
    if not isinstance(given, str) or not re.fullmatch("[0-9a-f]{3}|[0-9a-f]{6}", digits):
        raise InputError(f'A colour is written as "#c8553d", not {quoted(given)}.')
    return "#" + (digits if digits[3:] else "".join(digit * 2 for digit in digits))


def _opposite(ground: str) -> str:
    """A ground of the same hue, for the other hour."""
    colour = from_hex(ground)
    return to_hex(np.array([_DAY if is_dark(colour) else _NIGHT, *np.clip(colour[1:], -0.02, 0.02)]))
