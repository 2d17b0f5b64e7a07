"""Meeting locks on features, by holding as few traits as will do.

Holding a feature's own trait is often not enough. It may not apply to this mint, as Motif doesn't where crobes have no
homes, or a rule may forbid it beside some other trait. So this is a best-first search: each step holds one more of the
traits that are in the way.
"""

import heapq
from collections.abc import Callable, Mapping, Sequence
from itertools import count
from typing import Generic, TypeAlias, TypeVar

from crobarium.core.errors import InputError
from crobarium.core.values import Value, Values
from crobarium.mint.locks import ConflictError
from crobarium.mint.picker import NOT_APPLICABLE, Parameter, Span, options_of

T = TypeVar("T")
Locks: TypeAlias = Mapping[str, str]
Build: TypeAlias = Callable[[Values], tuple[T, Values, Locks]]
"""From the traits to hold: what is made of them, every trait's value, and the features. It may raise ConflictError."""

MOST_TRIES = 1500
_UNMET_COST = 3
"""An unmet lock counts for this many held traits, so that the search goes deep before it goes wide."""


def solve(
    declared: Mapping[str, Parameter], build: Build[T], locks: Locks, also: Mapping[str, Sequence[str]] | None = None
) -> T:
    """What `build` makes once it has the locked features. Raises InputError, which names the locks that clash.

    Args:
        declared: The traits that can be held, by name.
        build: Draws a mint's traits.
        locks: The value wanted for each of some features.
        also: For a feature, any traits besides its own that decide it.
    """
    search = _Search(declared, build, also or {})
    if found := search.run(locks):
        return found[0]
    clashing = dict(locks)
    for feature in locks:
        others = {name: value for name, value in clashing.items() if name != feature}
        if not search.run(others):
            clashing = others
    search.run(clashing)
    named = " and ".join(f"{feature}={value}" for feature, value in clashing.items())
    raise InputError(f"{named} can't {'hold together' if len(clashing) > 1 else 'hold here'}: {search.cause}.")


class _Search(Generic[T]):
    def __init__(self, declared: Mapping[str, Parameter], build: Build[T], also: Mapping[str, Sequence[str]]) -> None:
        self._declared = declared
        self._build = build
        self._also = also
        self._trait_of = {entry.feature: name for name, entry in declared.items()}
        self.cause = ""
        """Why the last run's last try failed."""

    def run(self, locks: Locks) -> list[T]:
        """What is found, or nothing."""
        order = count()
        queue: list[tuple[int, int, dict[str, Value]]] = [(0, next(order), {})]
        seen: set[frozenset[tuple[str, Value]]] = set()
        while queue and len(seen) < MOST_TRIES:
            cost, _, held = heapq.heappop(queue)
            if (key := frozenset(held.items())) in seen:
                continue
            seen.add(key)
            try:
                made, values, features = self._build(held)
            except ConflictError as conflict:
                self.cause = conflict.cause
                in_the_way = conflict.traits
                cost += 1
            else:
                if not (unmet := [feature for feature, value in locks.items() if features[feature] != value]):
                    return [made]
                self.cause = _cause(unmet[0], features[unmet[0]])
                in_the_way = self._deciding(unmet[0], locks[unmet[0]], features[unmet[0]], values)
                cost = len(held) + 1 + _UNMET_COST * (len(unmet) - 1)
            for name in (name for name in in_the_way if name not in held):
                for value in _choices(self._declared[name], locks):
                    heapq.heappush(queue, (cost, next(order), {**held, name: value}))
        return []

    def _deciding(self, feature: str, wanted: str, found: str, values: Values) -> list[str]:
        """The traits that give a feature the value that it has."""
        name = self._trait_of[feature]
        applies = self._declared[name].applies
        if applies is None or NOT_APPLICABLE not in (wanted, found):
            return [name, *self._also.get(feature, ())]
        reading = _Reading(values)
        applies(reading)
        return [*reading.names, *self._also.get(feature, ())]


class _Reading:
    """Stands in for some traits, and notes which are read."""

    def __init__(self, values: Values) -> None:
        self._values = values
        self.names: list[str] = []

    def __getattr__(self, name: str) -> Value:
        self.names.append(name)
        return self._values[name]


def _cause(feature: str, found: str) -> str:
    return f"{feature} then has no effect" if found == NOT_APPLICABLE else f"{feature} is then {found}"


def _choices(entry: Parameter, locks: Locks) -> list[Value]:
    """The values worth trying for a trait: of a span, the middle and then the ends of each named stretch."""
    values = list(options_of(entry.odds))
    if isinstance(entry.odds, Span):
        starts = [max(start, entry.odds.low) for start in entry.names or [entry.odds.low]]
        ends = [*(start - 1 for start in starts[1:]), entry.odds.high]
        values = [*((start + end) // 2 for start, end in zip(starts, ends, strict=True)), *starts, *ends]
    wanted = locks.get(entry.feature or "", NOT_APPLICABLE)
    return [value for value in values if wanted in (NOT_APPLICABLE, entry.name_of(value))]
