"""Brains as values: one brain, a cast of them, and the kind of brain that a world takes.

In a link or at the command line a cast is text. One brain is its own text or name, and stands for every family.
Otherwise a prefix comes first, commas part the families, and a semicolon the sides: `hands:comb,comb,coil;ruler`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeAlias

from crobarium.brain.network import Network, Shape
from crobarium.brain.text import read_brain, write_brain, write_short
from crobarium.core.errors import InputError, quoted
from crobarium.core.spelling import hint_for

BLANK = "blank"
SHIPPED = "shipped"
LONGEST_NAME = 24
"""Where either will do, a text that is longer than this is taken for a brain's own, and not for its name."""


@dataclass(frozen=True)
class NamedBrain:
    """A brain that never changes. Its canonical text is its identity, whatever it is called."""

    text: str
    name: str = field(default="", compare=False)


Side: TypeAlias = tuple[NamedBrain, ...]
"""A brain for each family."""


@dataclass(frozen=True)
class Cast:
    """The brains that are given to a world: one side, or in a contest two."""

    sides: tuple[Side, ...]

    @property
    def lead(self) -> NamedBrain:
        """The brain of the first side's main family."""
        return self.sides[0][0]


class BrainKind(ABC):
    """Which brains a mint takes, and their text. It needs no running world."""

    noun = "brain"
    prefix = ""
    families = 1
    sides = 1

    @abstractmethod
    def brain(self, text: str) -> NamedBrain:
        """One brain, from its text or its name. Raises InputError if it doesn't fit."""

    def read(self, text: str, name: str = "") -> Cast:
        """The cast in some text. If that is one brain, `name` is what to call it."""
        brain = self.brain(text)
        return Cast(((NamedBrain(brain.text, name or brain.name),) * self.families,))

    def write(self, cast: Cast) -> str:
        """The shortest text that `read` turns into this cast."""
        return cast.lead.text

    def rival(self, text: str, name: str = "") -> Side:
        """The second side of a contest."""
        return self.read(text, name).sides[0]

    def checked(self, cast: Cast) -> Cast:
        """The cast, if this world can take it. Raises InputError if not."""
        if len(cast.sides) > self.sides:
            raise InputError("Two brains can share only the seabed, or the wild under rules=free.")
        if any(len(side) != self.families for side in cast.sides):
            raise InputError("That cast is for another world.")
        if cast.lead.text != self.brain(cast.lead.text).text:
            raise InputError(f"That is not a {self.noun} for this world.")
        return cast


class NetworkKind(BrainKind):
    """Layered networks, some of which have names."""

    rules: Collection[str] = ()
    """The names of written rules that may be the second side of a contest, in a brain's place."""

    def __init__(self, shapes: Sequence[Shape], stock: Mapping[str, Network], **aliases: Callable[[], Network]) -> None:
        """The names in `stock` never change their meaning, so links use them. `aliases` are only read."""
        self._shapes = shapes
        self._stock = {name: write_brain(network) for name, network in stock.items()}
        self._aliases = aliases

    def brain(self, text: str) -> NamedBrain:
        name = text.strip().lower()
        if name in self._aliases:
            return NamedBrain(write_brain(self._aliases[name]()), name)
        if name in self._stock:
            return NamedBrain(self._stock[name], name)
        if name.isalnum() and len(name) <= LONGEST_NAME and not name.startswith("crobe"):
            hint = hint_for(name, list(self._stock | self._aliases))
            raise InputError(f"No {self.noun} of this world is called {quoted(text.strip())}. {hint}")
        canonical = write_brain(read_brain(text).fitted_to(*self._shapes))
        return NamedBrain(canonical, self._name_of(canonical))

    def read(self, text: str, name: str = "") -> Cast:
        if not (self.prefix and text.lstrip().startswith(self.prefix)):
            return super().read(text, name)
        sides = [side.split(",", self.families) for side in text.strip().removeprefix(self.prefix).split(";", 2)]
        if len(sides) > 2 or any(len(side) not in (1, self.families) for side in sides):
            raise InputError(f"A cast has one side or 2, each with one {self.noun} or one for each family.")
        cast = Cast(tuple(tuple(map(self._member, side)) * (self.families // len(side)) for side in sides))
        return self.checked(cast)

    def _member(self, text: str) -> NamedBrain:
        name = text.strip().lower()
        if name in self.rules:
            return NamedBrain(name, name)
        return NamedBrain(self._stock[name], name) if name in self._stock else self.brain(text)

    def rival(self, text: str, name: str = "") -> Side:
        return (self._member(text),) if text.strip().lower() in self.rules else super().rival(text, name)

    def write(self, cast: Cast) -> str:
        sides = [[self._shortest(brain) for brain in (side[:1] if len({*side}) == 1 else side)] for side in cast.sides]
        if len(sides) == len(sides[0]) == 1:
            return _short(cast.lead.text) if sides[0][0] in self._aliases else sides[0][0]
        return self.prefix + ";".join(map(",".join, sides))

    def _shortest(self, brain: NamedBrain) -> str:
        return brain.text if brain.text in self.rules else self._name_of(brain.text) or _short(brain.text)

    def _name_of(self, text: str) -> str:
        return next((name for name, stock in self._stock.items() if stock == text), "")

    def checked(self, cast: Cast) -> Cast:
        super().checked(cast)
        rivals = [brain for side in cast.sides[1:] for brain in side if brain.text not in self.rules]
        shapes = [read_brain(brain.text).fitted_to(*self._shapes).shape for brain in (*cast.sides[0], *rivals)]
        if len({*shapes}) > 1:
            different = " and ".join(map(str, dict.fromkeys(shapes)))
            raise InputError(f"{self.noun.capitalize()}s that share a mint must be of one shape, not {different}.")
        return cast


@lru_cache(maxsize=256)
def _short(text: str) -> str:
    """It is slow, and every status has a link."""
    return write_short(read_brain(text))
