"""A mint: all that a hash says about one kind of world, before any world is started from it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import TYPE_CHECKING, Generic

from crobarium.core.errors import InputError
from crobarium.core.values import Value, Values
from crobarium.mint.buckets import BUCKETS
from crobarium.mint.palettes import Palette, all_palettes, by_name
from crobarium.scene.blocks import Block
from crobarium.world.brains import BrainKind, Cast
from crobarium.world.controls import Control, Setting
from crobarium.world.strokes import Stroke, read_strokes
from crobarium.world.world import World_co

if TYPE_CHECKING:
    from crobarium.app.session import Session


class Mint(ABC, Generic[World_co]):
    """A subclass is made from a hash, and sets the attributes below."""

    controls: Sequence[Control]
    """All its commands and settings, with the defaults that the hash gives them."""
    features: Mapping[str, str]
    """What the hash decided, by the names that collectors see."""
    explanations: Mapping[str, str] = MappingProxyType({})
    """What each feature means, in a sentence or two."""
    welcome = ""
    """What to look for, said to someone who comes by the switcher."""
    headline_features: Sequence[str] = ()
    """The names of the few that label a thumbnail."""
    preview_tick: int
    """The tick at which its still picture is taken."""
    loop: range | None = None
    """The ticks that make a natural loop, if it has any."""
    own_palettes: Iterable[Palette] = ()
    suited: Sequence[str] = tuple(name for bucket in BUCKETS for name in bucket)
    """The names of the shipped palettes that were made for its kind of world."""
    tools: Sequence[str] = ()
    """What a finger can paint with. Strokes in links go by their order."""

    @abstractmethod
    def about(self, values: Values) -> list[Block]:
        """The answer to "What am I looking at?", under these settings."""

    @abstractmethod
    def assemble(self, values: Values) -> World_co:
        """Makes the parts of a world at tick 0. `start` then tells each of them the settings."""

    def choices(self, session: "Session") -> list[Block]:
        """What Make it yours offers in this world, above the colours."""
        return []

    @cached_property
    def swatches(self) -> Sequence[Palette]:
        """The palettes that Make it yours offers: the mint's own, and then the others that suit its world."""
        own = by_name(self.own_palettes)
        is_a_projects = any(all_palettes().get(name) != palette for name, palette in own.items())
        return [*own.values(), *(all_palettes()[name] for name in self.suited if name not in own and not is_a_projects)]

    def brain_kind(self, values: Values) -> BrainKind:
        """Which brains its world takes, under these settings."""
        raise InputError("This world has no brains.")

    def check_painting(self, text: str) -> None:
        """Raises InputError unless its world's brush can load this text."""
        raise InputError("This world can't be painted on.")

    def overridden(self, chosen: Values, cast: Cast | None) -> dict[str, str]:
        """The features whose place is taken by these settings, which are not its own, or by brains that are given."""
        shown = {}
        if "palette" in chosen:
            shown["Palette"] = str(chosen["palette"])
        if "dark" in chosen and "Hour" in self.features:
            shown["Hour"] = "night" if chosen["dark"] else "day"
        return shown

    def read_strokes(self, text: str) -> list[tuple[int, Stroke]]:
        return read_strokes(text, len(self.tools))

    def withheld(self, values: Values) -> Collection[str]:
        """The names of its commands that have no use under these settings."""
        return ()

    @cached_property
    def defaults(self) -> dict[str, Value]:
        return {row.name: row.default for row in self.controls if isinstance(row, Setting)}

    def start(self, values: Values) -> World_co:
        """A world at tick 0. Settings that are left out take their defaults."""
        values = {**self.defaults, **values}
        world = self.assemble(values)
        world.adjust(values)
        return world
