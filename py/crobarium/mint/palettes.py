"""The named palettes, read from the files in `palettes/`, and how a hash is dealt three of them."""

import json
from dataclasses import dataclass
from functools import cache
from importlib import resources

from crobarium.core.dice import Dice
from crobarium.mint.buckets import BUCKETS

PALETTES_DEALT = 3


@dataclass(frozen=True)
class Palette:
    """One entry of a palette file. Its colours are in hex."""

    name: str
    ground: str
    """The ground that the ramps were chosen for, light or dark."""
    reverse: str
    """The ground of the opposite mode."""
    ramps: list[list[str]]
    """A short run of colours for each of the three families, the commonest first."""


@cache
def all_palettes() -> dict[str, Palette]:
    """Every palette in every file, by name. Nothing may depend on their order or their number."""
    palettes: dict[str, Palette] = {}
    for file in (resources.files("crobarium") / "palettes").iterdir():
        for entry in json.loads(file.read_text("utf-8")):
            if entry["name"] in palettes:
                raise ValueError(f"two palettes are called {entry['name']}")
            palettes[entry["name"]] = Palette(**entry)
    return palettes


def palettes_of(token: str) -> tuple[str, ...]:
    """A hash's three palettes, from three buckets. They are shuffled, so that any palette can come first."""
    dice = Dice.of(token).fork("traits")
    buckets = dice.shuffled("buckets", BUCKETS)[:PALETTES_DEALT]
    return tuple(dice.shuffled("slots", [bucket[place] for place, bucket in enumerate(buckets)]))
