"""The picker: it draws any table of parameters from a hash, and names the results as features.

A table is a dataclass whose fields are made by `parameter`. Each field has a stream of its own, so adding
one moves no other.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, TypeAlias

from crobarium.core.dice import Dice
from crobarium.core.values import Value

NOT_APPLICABLE = "n/a"


@dataclass(frozen=True)
class Span:
    """Any whole number from `low` to `high`, both included."""

    low: int
    high: int


Odds: TypeAlias = Value | Span | tuple[Value, ...] | Mapping[Any, int]
"""One fixed value, a span, equal options, or options with their weights."""
Row: TypeAlias = Mapping[str, Odds]
"""Constraints: narrower odds for some parameters."""


@dataclass(frozen=True)
class Parameter:
    odds: Odds
    help: str
    feature: str | None = None
    names: Mapping[Any, str] | None = None
    """What a value is called. For a span, each name covers the values from its key upward."""
    applies: Callable[[Any], object] | None = None

    def name_of(self, value: Value) -> str:
        if self.names is None:
            return ("on" if value else "off") if isinstance(value, bool) else str(value)
        if isinstance(self.odds, Span):
            return self.names[max((start for start in self.names if start <= value), default=min(self.names))]
        return self.names[value]

    def samples(self) -> dict[str, Value]:
        """One value for each name that the feature can have."""
        if isinstance(self.odds, Span):
            starts = [max(start, self.odds.low) for start in self.names or ()]
            ends = [*starts[1:], self.odds.high]
            return {self.name_of(start): (start + end) // 2 for start, end in zip(starts, ends, strict=True)}
        options = self.odds if isinstance(self.odds, tuple | Mapping) else (self.odds,)
        return {self.name_of(option): option for option in options}


def parameter(
    odds: Odds,
    help: str,
    feature: str | None = None,
    names: Mapping[Any, str] | None = None,
    applies: Callable[[Any], object] | None = None,
) -> Any:
    return field(metadata={Parameter: Parameter(odds, help, feature, names, applies)})


def parameters(table: Any) -> dict[str, Parameter]:
    return {column.name: column.metadata[Parameter] for column in fields(table)}


def draw(dice: Dice, name: str, odds: Odds) -> Any:
    if isinstance(odds, Span):
        return dice.whole(name, odds.low, odds.high)
    if isinstance(odds, tuple):
        return dice.pick(name, odds)
    if isinstance(odds, Mapping):
        return dice.pick(name, [option for option, weight in odds.items() for _ in range(weight)])
    return odds


def pick(table: Any, dice: Dice, constraints: Row) -> dict[str, Any]:
    """A value for every parameter, from its own odds unless the constraints narrow them."""
    declared = parameters(table)
    if unknown := constraints.keys() - declared.keys():
        raise KeyError(f"constraints on parameters that do not exist: {sorted(unknown)}")
    return {name: draw(dice, name, constraints.get(name, entry.odds)) for name, entry in declared.items()}


def features(traits: Any) -> dict[str, str]:
    """The parameters that are shown, by their playful names."""
    return {
        entry.feature: entry.name_of(getattr(traits, name))
        if entry.applies is None or entry.applies(traits)
        else NOT_APPLICABLE
        for name, entry in parameters(traits).items()
        if entry.feature
    }
