"""The named palettes, read from the files in `palettes/`, and how a hash is dealt three of them."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from crobarium.core.dice import Dice
from crobarium.mint.buckets import BUCKETS
from crobarium.mint.own_colours import grounds_and_ramps

RAMPS = 3
PALETTES_DEALT = 3
PALETTE_FEATURES = ("Palette", "Second Palette", "Third Palette")
"""What they are called as features. A world may show only the first."""


@dataclass(frozen=True)
class Palette:
    """One entry of a palette file, or of a project's. Its colours are in hex."""

    name: str
    ground: str
    """The ground that the ramps were chosen for, light or dark."""
    reverse: str
    """The ground of the opposite mode."""
    ramps: tuple[tuple[str, ...], ...]
    """A short run of colours for each of the three families, the commonest first."""

    @classmethod
    def from_json(cls, entry: Mapping[str, Any]) -> "Palette":
        return cls(entry["name"], entry["ground"], entry["reverse"], tuple(map(tuple, entry["ramps"])))


class Palettes(dict[str, Palette]):
    """A mint's own, by name. It opens in the first. Any other value of the setting `palette` can be looked up too."""

    def __missing__(self, name: str) -> Palette:
        return Palette(name, *grounds_and_ramps(name)) if name.startswith("#") else all_palettes()[name]


def by_name(palettes: Iterable[Palette]) -> Palettes:
    return Palettes({palette.name: palette for palette in palettes})


def palette_folder() -> Path:
    """The copy that the build puts in a package, or else the checkout's own `palettes/`."""
    package = Path(__file__).parents[1]
    packaged = package / "palettes"
    return packaged if packaged.is_dir() else package.parents[1] / "palettes"


@cache
def all_palettes() -> dict[str, Palette]:
    """Every palette in every file, by name. Nothing may depend on their order or their number."""
    palettes: dict[str, Palette] = {}
    for file in palette_folder().glob("*.json"):
        for entry in json.loads(file.read_text("utf-8")):
            if entry["name"] in palettes:
                raise ValueError(f"two palettes are called {entry['name']}")
            palettes[entry["name"]] = Palette.from_json(entry)
    return palettes


def palettes_of(token: str) -> tuple[str, ...]:
    """A hash's three palettes, from three buckets. They are shuffled, so that any palette can come first."""
    dice = Dice.of(token).fork("traits")
    buckets = dice.shuffled("buckets", BUCKETS)[:PALETTES_DEALT]
    return tuple(dice.shuffled("slots", [bucket[place] for place, bucket in enumerate(buckets)]))
