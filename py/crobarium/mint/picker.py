"""The picker: it draws any artwork's traits from a hash, and names the results as features.

An artwork declares its traits as a frozen dataclass that extends `TraitTable`, with fields made by `parameter`:

    @dataclass(frozen=True)
    class Traits(TraitTable):
        weather: Weather = parameter({Weather.FAIR: 3, Weather.FOUL: 1}, "What the sky does.", "Weather")

    traits = Traits(**pick(Traits, Dice.of(token), {}))

Each field has a random stream of its own, so adding one moves no other. `mint.locks` fixes chosen traits.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from enum import StrEnum
from functools import cache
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
"""Constraints: other odds for some parameters, by name."""


@dataclass(frozen=True)
class Parameter:
    """How one trait is drawn and shown."""

    odds: Odds
    help: str
    feature: str | None = None
    """Its name among the mint's features, or None if it is not shown."""
    names: Mapping[Any, str] | None = None
    """What a value is called. For a span, each name covers the values from its key upward."""
    applies: Callable[[Any], object] | None = None
    """Given the traits, whether this one has any effect. Where it has none, its feature is "n/a"."""
    limits: Span | None = None
    """The numbers that it may be locked to, where constraints take it beyond its own odds."""

    def name_of(self, value: Value) -> str:
        """A value as the features show it."""
        if self.names is None:
            if isinstance(value, bool):
                return "on" if value else "off"
            return str(value)
        if isinstance(self.odds, Span):
            reached = [start for start in self.names if start <= value]
            return self.names[max(reached, default=min(self.names))]
        return self.names[value]

    def samples(self) -> dict[str, Value]:
        """One value for each name that the feature can have."""
        if isinstance(self.odds, Span):
            starts = [max(start, self.odds.low) for start in self.names or ()]
            ends = [*starts[1:], self.odds.high]
            return {self.name_of(start): (start + end) // 2 for start, end in zip(starts, ends, strict=True)}
        return {self.name_of(option): option for option in options_of(self.odds)}


@dataclass(frozen=True)
class TraitTable:
    """The base of an artwork's traits. A field declared as a `StrEnum` holds a member, even if given its text."""

    def __post_init__(self) -> None:
        table: type = type(self)
        for name, enum in _enum_fields(table):
            object.__setattr__(self, name, enum(getattr(self, name)))


@cache
def _enum_fields(table: type) -> list[tuple[str, type[StrEnum]]]:
    return [(name, kind) for name, kind in types_of(table).items() if is_enum(kind)]


def is_enum(kind: object) -> bool:
    """Whether a field's declared type is a `StrEnum`."""
    return isinstance(kind, type) and issubclass(kind, StrEnum)


def parameter(
    odds: Odds,
    help: str,
    feature: str | None = None,
    names: Mapping[Any, str] | None = None,
    applies: Callable[[Any], object] | None = None,
    limits: Span | None = None,
) -> Any:
    """A field of a `TraitTable`. The arguments are those of `Parameter`."""
    return field(metadata={Parameter: Parameter(odds, help, feature, names, applies, limits)})


def parameters(table: Any) -> dict[str, Parameter]:
    """A table's parameters by name, in the order of their declaration."""
    return {column.name: column.metadata[Parameter] for column in fields(table)}


def types_of(table: Any) -> dict[str, Any]:
    """The declared type of each of a table's parameters."""
    return {column.name: column.type for column in fields(table)}


def options_of(odds: Odds) -> tuple[Value, ...]:
    """The values that these odds name, even with a weight of 0. A span names its two ends."""
    if isinstance(odds, Span):
        return odds.low, odds.high
    if isinstance(odds, tuple | Mapping):
        return tuple(odds)
    return (odds,)


def draw(dice: Dice, name: str, odds: Odds) -> Any:
    """One value by these odds, from the random stream called `name`."""
    if isinstance(odds, Span):
        return dice.whole(name, odds.low, odds.high)
    if isinstance(odds, tuple):
        return dice.pick(name, odds)
    if isinstance(odds, Mapping):
        tickets = [option for option, weight in odds.items() for _ in range(weight)]
        return dice.pick(name, tickets)
    return odds


def pick(table: Any, dice: Dice, constraints: Row) -> dict[str, Any]:
    """A value for every parameter, from its own odds unless the constraints replace them."""
    declared = parameters(table)
    if unknown := constraints.keys() - declared.keys():
        raise KeyError(f"constraints on parameters that do not exist: {sorted(unknown)}")
    return {name: draw(dice, name, constraints.get(name, entry.odds)) for name, entry in declared.items()}


def features(traits: TraitTable) -> dict[str, str]:
    """The traits that are shown, by their names as features."""
    shown = {}
    for name, entry in parameters(traits).items():
        if entry.feature:
            applies = entry.applies is None or entry.applies(traits)
            shown[entry.feature] = entry.name_of(getattr(traits, name)) if applies else NOT_APPLICABLE
    return shown
