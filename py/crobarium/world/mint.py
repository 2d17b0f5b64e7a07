"""A mint: all that a hash says about one kind of world, before any world is started from it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import Any, Generic

from crobarium.core.values import Value, Values
from crobarium.scene.blocks import Block
from crobarium.world.controls import Control, Setting
from crobarium.world.world import World_co


class Mint(ABC, Generic[World_co]):
    """A subclass is made from a hash, and sets the attributes below."""

    controls: Sequence[Control[Any]]
    """Its own commands and settings, with the defaults that the hash gives them."""
    features: Mapping[str, str]
    """What the hash decided, by the names that collectors see."""
    explanations: Mapping[str, str] = MappingProxyType({})
    """What each feature means, in a sentence or two."""
    headline_features: Sequence[str] = ()
    """The names of the few that label a thumbnail."""
    preview_tick: int
    """The tick at which its still picture is taken."""
    loop: range | None = None
    """The ticks that make a natural loop, if it has any."""

    @abstractmethod
    def about(self, values: Values) -> list[Block]:
        """The answer to "What am I looking at?", under these settings."""

    @abstractmethod
    def assemble(self, values: Values) -> World_co:
        """Makes the parts of a world at tick 0. `start` then tells each of them the settings."""

    @property
    def thumbnail_tick(self) -> int:
        """The tick of the small picture that leads to it from its hash's other worlds. It must be quick to reach."""
        return self.preview_tick

    @cached_property
    def defaults(self) -> dict[str, Value]:
        return {row.name: row.default for row in self.controls if isinstance(row, Setting)}

    def start(self, values: Values) -> World_co:
        """A world at tick 0. Settings that are left out take their defaults."""
        values = {**self.defaults, **values}
        world = self.assemble(values)
        world.adjust(values)
        return world
