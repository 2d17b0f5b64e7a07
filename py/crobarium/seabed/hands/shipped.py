"""The hands that come with the seabed. `python3 build.py hands` made them."""

import json
from functools import cache
from importlib import resources

from crobarium.brain.network import Network
from crobarium.brain.text import read_brain


@cache
def _entries() -> dict[str, dict[str, str]]:
    entries: dict[str, dict[str, str]] = json.loads(resources.files(__package__).joinpath("hands.json").read_bytes())
    return entries


def descriptions() -> dict[str, str]:
    """What each hand draws like, by name."""
    return {name: entry["draws"] for name, entry in _entries().items()}


@cache
def hand(name: str) -> Network:
    return read_brain(_entries()[name]["brain"])
