"""The named palettes, read from `palettes/`: one file for each bucket of palettes that look alike."""

import json
from dataclasses import dataclass
from functools import cache
from importlib import resources

from crobarium.core.dice import Dice


@dataclass(frozen=True)
class Palette:
    name: str
    ground: str
    """The ground that the ramps were chosen for, light or dark."""
    reverse: str
    """The ground of the opposite mode."""
    ramps: list[list[str]]
    """A short run of colours for each of the three families, the commonest first."""


@cache
def buckets() -> dict[str, list[Palette]]:
    files = sorted((resources.files("crobarium") / "palettes").iterdir(), key=lambda file: file.name)
    return {
        file.name.removesuffix(".json"): [Palette(**entry) for entry in json.loads(file.read_text("utf-8"))]
        for file in files
    }


def all_palettes() -> dict[str, Palette]:
    return {palette.name: palette for bucket in buckets().values() for palette in bucket}


def deal_palettes(dice: Dice) -> list[str]:
    """Three palettes from three buckets, in any order, so that each of the 45 can come first."""
    chosen = dice.shuffled("buckets", list(buckets().values()))[:3]
    return dice.shuffled("slots", [bucket[place].name for place, bucket in enumerate(chosen)])
