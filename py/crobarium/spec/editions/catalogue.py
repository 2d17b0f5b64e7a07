"""The catalogue: every value of every feature, with its odds. `python3 build.py docs catalogue` counts them.

A project's weights are relative to these, so a released world's entry is frozen.
"""

import json
import re
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from importlib import resources
from typing import TypeAlias

from crobarium.core.errors import InputError, quoted
from crobarium.core.spelling import nearest
from crobarium.mint.palettes import PALETTE_FEATURES, Palette
from crobarium.mint.picker import NOT_APPLICABLE
from crobarium.spec.worlds import FIRST_SERIES

Catalogue: TypeAlias = Mapping[str, Mapping[str, int]]
"""By feature and value: how many of some mints have it."""


@cache
def _counted() -> dict[str, Catalogue]:
    counted: dict[str, Catalogue] = json.loads((resources.files(__package__) / "catalogue.json").read_text("utf-8"))
    return counted


def entry_for(world: str, rules: str, series: int) -> str:
    """The name of a catalogue in the file."""
    return f"{world} {rules}" if series == FIRST_SERIES else f"{world} {rules} {series}"


def catalogue_of(world: str, rules: str, palettes: Collection[Palette] = (), series: int = FIRST_SERIES) -> Catalogue:
    """That of one of a world's mints. A project's `palettes` take the place of ours, with even odds."""
    catalogue = dict(_counted().get(entry_for(world, rules, series), {}))
    for place, feature in enumerate(PALETTE_FEATURES if palettes else ()):
        if feature in catalogue:
            catalogue[feature] = {each.name: 1 for each in palettes} if place < len(palettes) else {NOT_APPLICABLE: 1}
    return catalogue


def feature_in(catalogue: Catalogue, given: str) -> str:
    """A feature's name as it is spelled. Raises InputError, with the nearest, if there is none."""
    if (feature := _spelled(given, catalogue)) is None:
        hint = f" Did you mean {nearest(given, catalogue)}?" if catalogue else ""
        raise InputError(f"This world has no feature called {quoted(given)}.{hint}")
    return feature


def pair_in(catalogue: Catalogue, feature: str, given: str) -> tuple[str, str]:
    """A feature and one of its values, as they are spelled. Raises InputError, with the nearest, for a mistake."""
    feature = feature_in(catalogue, feature)
    if (value := _spelled(given, catalogue[feature])) is None:
        raise InputError(f"{feature} is never {quoted(given)}. Did you mean {nearest(given, catalogue[feature])}?")
    return feature, value


def plain(name: str) -> str:
    """A name as it is compared. Case and punctuation don't matter, as links and shells are hard on both."""
    return re.sub(r"[\W_]+", " ", name.casefold()).strip()


def _spelled(given: str, names: Iterable[str]) -> str | None:
    return next((name for name in names if plain(name) == plain(given)), None)
