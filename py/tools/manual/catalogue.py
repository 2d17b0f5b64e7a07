"""Counts every value of every feature over many hashes, for locks, a project's odds and the Explore page."""

import json
from collections import Counter, defaultdict

from crobarium.mint.project import NO_PROJECT
from crobarium.mint.token import hash_from_text
from crobarium.spec.editions.catalogue import entry_for
from crobarium.spec.schema import read_schema
from crobarium.spec.worlds import WORLDS
from tools.runtime import PACKAGE

MINTS = 10_000
FILE = PACKAGE / "spec" / "editions" / "catalogue.json"


def count(world: str, rules: str, series: int) -> dict[str, dict[str, int]]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    which = {"world": world, "rules": rules, "series": series}
    for number in range(MINTS):
        mint = read_schema(hash_from_text(f"catalogue {number}"), NO_PROJECT, which).mint
        for feature, value in mint.features.items():
            counts[feature][value] += 1
    return {feature: dict(values.most_common()) for feature, values in counts.items()}


def write() -> None:
    """Adds any world that the file lacks. Those that it has are frozen."""
    catalogue = json.loads(FILE.read_text("utf-8"))
    for world, kind in WORLDS.items():
        for rules, series in kind.variants:
            entry = entry_for(world, rules, series)
            catalogue[entry] = catalogue.get(entry) or count(world, rules, series)
    FILE.write_text(json.dumps(catalogue, indent=1) + "\n", "utf-8")
