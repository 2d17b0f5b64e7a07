"""Brains as values: one brain, a cast of them, and the kind of brain that a world takes.

In a link or at the command line a cast is text. One brain is its own text or name, and stands for every family.
Otherwise a prefix comes first, commas part the families, and a semicolon the sides: `hands:comb,comb,coil;ruler`.
There, a name and a colon may stand before a brain, to say what its owner calls it.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeAlias

from crobarium.brain.network import Network, Shape
from crobarium.brain.text import read_brain, write_brain, write_short
from crobarium.core.errors import InputError, quoted
from crobarium.core.spelling import hint_for, listed
from crobarium.world.names import LONGEST_NAME, Names, fingerprint, tidy

BLANK = "blank"
SHIPPED = "shipped"
LONGEST_STOCK_NAME = 24
"""Where either will do, a text that is longer than this is taken for a brain's own, and not for its name."""
_FOLDERS = re.compile(r".*[/\\](?=.*\.)")
"""A brain from a file is named by its path, and a link shouldn't tell where that was."""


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
    names: Collection[str] = ()
    """All that its stock brains go by, which no other brain may take."""

    @abstractmethod
    def brain(self, text: str) -> NamedBrain:
        """One brain, from its text or its name. Raises InputError if it doesn't fit."""

    def read(self, text: str, name: str = "") -> Cast:
        """The cast in some text. If that is one brain, `name` is what to call it."""
        brain = self.brain(text)
        return Cast(((NamedBrain(brain.text, name or brain.name),) * self.families,))

    def name_of(self, text: str) -> str:
        """The name of the stock brain that has this canonical text, if one has."""
        return ""

    def title(self, brain: NamedBrain) -> str:
        """What to call a brain, even one with no name."""
        return brain.name or f"{self.noun.capitalize()} {fingerprint(brain.text)[:4]}"

    def titles(self, cast: Cast) -> list[str]:
        """What to call each side. No two are alike."""
        names = Names()
        return [names.claim(listed(list(dict.fromkeys(map(self.title, side))))) for side in cast.sides]

    def write(self, cast: Cast, named: bool = False) -> str:
        """The shortest text that `read` turns into this cast. Names are kept if it is `named`, or is a contest."""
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
        """The names in `stock` never change their meaning, so links use them. `aliases` are made when read."""
        self._shapes = shapes
        self._stock = {name: write_brain(network) for name, network in stock.items()}
        self._aliases = aliases
        self.names = [*stock, *aliases, *self.rules]

    def brain(self, text: str) -> NamedBrain:
        name = text.strip().lower()
        if name in self._aliases:
            return NamedBrain(write_brain(self._aliases[name]()), name)
        if name in self._stock:
            return NamedBrain(self._stock[name], name)
        if name.isalnum() and len(name) <= LONGEST_STOCK_NAME and not name.startswith("crobe"):
            hint = hint_for(name, list(self._stock | self._aliases))
            raise InputError(f"No {self.noun} of this world is called {quoted(text.strip())}. {hint}")
        canonical = write_brain(read_brain(text).fitted_to(*self._shapes))
        return NamedBrain(canonical, self.name_of(canonical))

    def read(self, text: str, name: str = "") -> Cast:
        if not (self.prefix and text.lstrip().startswith(self.prefix)):
            return super().read(text, name)
        sides = [side.split(",", self.families) for side in text.strip().removeprefix(self.prefix).split(";", 2)]
        if len(sides) > 2 or any(len(side) not in (1, self.families) for side in sides):
            raise InputError(f"A cast has one side or 2, each with one {self.noun} or one for each family.")
        cast = Cast(tuple(tuple(map(self._member, side)) * (self.families // len(side)) for side in sides))
        return self.checked(cast)

    def _member(self, text: str) -> NamedBrain:
        label, _, text = text.rpartition(":")
        name = text.strip().lower()
        if name in self.rules:
            return NamedBrain(name, name)
        brain = NamedBrain(self._stock[name], name) if name in self._stock else self.brain(text)
        label = tidy(_unescaped(label))[:LONGEST_NAME]
        return NamedBrain(brain.text, label) if label and label not in Names(self.names) else brain

    def rival(self, text: str, name: str = "") -> Side:
        return (self._member(text),) if text.strip().lower() in self.rules else super().rival(text, name)

    def write(self, cast: Cast, named: bool = False) -> str:
        named = named or len(cast.sides) > 1
        sides = [side[:1] if len({*side}) == 1 else side for side in cast.sides]
        texts = [
            [(self._label(brain) if named else "") + self.shortest(brain.text) for brain in side] for side in sides
        ]
        if texts != [[self.shortest(cast.lead.text)]]:
            return self.prefix + ";".join(map(",".join, texts))
        # Standing alone, a name is read as its alias.
        return _short(cast.lead.text) if texts[0][0] in self._stock.keys() & self._aliases else texts[0][0]

    def shortest(self, text: str) -> str:
        """A canonical text or a rule's name, as a link carries it."""
        return text if text in self.rules else self.name_of(text) or _short(text)

    def _label(self, brain: NamedBrain) -> str:
        if not brain.name or brain.name in Names(self.names):
            return ""
        return _escaped(_FOLDERS.sub("", brain.name)) + ":"

    def name_of(self, text: str) -> str:
        return next((name for name, stock in self._stock.items() if stock == text), "")

    def checked(self, cast: Cast) -> Cast:
        super().checked(cast)
        rivals = [brain for side in cast.sides[1:] for brain in side if brain.text not in self.rules]
        shapes = [read_brain(brain.text).fitted_to(*self._shapes).shape for brain in (*cast.sides[0], *rivals)]
        if len({*shapes}) > 1:
            different = " and ".join(map(str, dict.fromkeys(shapes)))
            raise InputError(f"{self.noun.capitalize()}s that share a mint must be of one shape, not {different}.")
        return cast


def _escaped(name: str) -> str:
    """A name with none of a cast's or a link's own marks. Percent signs won't do, as a link is decoded twice."""
    return re.sub("[~%,;:&#=+?]", lambda mark: f"~{ord(mark[0]):X}", name)


def _unescaped(name: str) -> str:
    return re.sub("~([237][0-9A-F])", lambda code: chr(int(code[1], 16)), name)


@lru_cache(maxsize=256)
def _short(text: str) -> str:
    """It is slow, and every status has a link."""
    return write_short(read_brain(text))
