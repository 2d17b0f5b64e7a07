"""Packs: parts of the engine that the page downloads only when they are first needed.

In CPython every pack is already there. This needs only the standard library, as the build reads it too.
"""

from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from typing import Generic, TypeVar

T_co = TypeVar("T_co", covariant=True)


class MissingPackError(Exception):
    """Raised before any work is done. The page downloads the pack that it names, and asks again."""


@dataclass(frozen=True)
class Pack:
    """A part of the engine that is downloaded as one file."""

    name: str
    modules: tuple[str, ...]
    """The modules and packages that it holds, by their dotted names."""
    within: "Pack | None" = None
    """The pack whose package it is cut out of, which must be there first."""

    def holds(self, module: str) -> bool:
        """Whether this module is one of the pack's, or is inside one of its packages."""
        return any(f"{module}.".startswith(f"{own}.") for own in self.modules)

    def require(self) -> None:
        """Raises MissingPackError unless the pack is installed."""
        if self.within:
            self.within.require()
        if find_spec(self.modules[0]) is None:
            raise MissingPackError(self.name)


@dataclass(frozen=True)
class Lazy(Generic[T_co]):
    """Something that is imported on first use, and the pack that must be there before it is."""

    name: str
    """As in `package.module:Thing`."""
    pack: Pack | None = None

    def load(self) -> T_co:
        """Imports the thing and gives it. Raises MissingPackError if its pack has yet to be downloaded."""
        if self.pack:
            self.pack.require()
        module, _, name = self.name.partition(":")
        thing: T_co = getattr(import_module(module), name)
        return thing
