"""The odds of each feature's values, under a project's weights and any locks.

A lock changes more than its own feature. How much more is estimated, by making the same hashes with and without it.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from crobarium.core.errors import InputError
from crobarium.core.values import Values
from crobarium.mint.project import Project
from crobarium.mint.token import hash_from_text
from crobarium.spec.locks import LOCK, locks_in
from crobarium.spec.schema import read_schema

SAMPLES = 300
_ANY_HASH = hash_from_text("odds")


class Odds:
    def __init__(self, project: Project, which: Values) -> None:
        """`which` holds the world, the rules, the series and the viewer's locks."""
        self._which = which
        self._project = project = replace(project, tokens={}).in_world(str(which["world"]))
        self._unlocked = replace(project, choices=replace(project.choices, locks={}))
        self._catalogue = read_schema(_ANY_HASH, project, {**which, LOCK: ""}).catalogue()
        self._locks = locks_in(which[LOCK])
        self._left = SAMPLES if self._locks or project.choices.locks else 0
        self._moves: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
        """By feature: how many hashes had one value without the locks, and another or the same with them."""

    @property
    def is_settled(self) -> bool:
        return not self._left

    def sample(self) -> None:
        """Makes one more hash, with the locks and without."""
        self._left -= 1
        token = hash_from_text(f"odds {self._left}")
        with suppress(InputError):
            locked = read_schema(token, self._project, self._which).mint.features
            for feature, value in read_schema(token, self._unlocked, {**self._which, LOCK: ""}).mint.features.items():
                self._moves[feature][value, locked[feature]] += 1

    def shares(self) -> dict[str, dict[str, float]]:
        """By feature and value, as well as they are known so far."""
        return {feature: self._shares_of(feature, counts) for feature, counts in self._catalogue.items()}

    def _shares_of(self, feature: str, counts: Mapping[str, int]) -> dict[str, float]:
        if feature in self._locks:
            return {value: float(value == self._locks[feature]) for value in counts}
        shares = {value: count / sum(counts.values()) for value, count in counts.items()}
        if weights := self._project.odds.get(feature):
            weighed = sum(shares[value] for value in weights if value in shares) / sum(weights.values())
            shares = {value: weights[value] * weighed if value in weights else shares[value] for value in shares}
        return _moved(shares, self._moves[feature])


def _moved(shares: dict[str, float], moves: Counter[tuple[str, str]]) -> dict[str, float]:
    """Each value's share goes where its sampled hashes went."""
    if all(before == after for before, after in moves):
        return shares
    sampled: Counter[str] = Counter()
    for (before, _), count in moves.items():
        sampled[before] += count
    moved: dict[str, float] = defaultdict(float)
    for (before, after), count in moves.items():
        moved[after] += shares.get(before, 0) * count / sampled[before]
    # A value too rare to have been sampled may have lasted, unless the locks left room for only one.
    if len(moved) > 1:
        lasting = sum(count for (before, after), count in moves.items() if before == after) / moves.total()
        for value in shares.keys() - sampled.keys():
            moved[value] += shares[value] * lasting
    total = sum(moved.values())
    return {value: moved[value] / total for value in shares}
