"""What a BRAIN argument stands for: a name, or the text of a brain or a cast."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from crobarium.brain.text import read_brain, write_brain
from crobarium.cli.io.inputs import read_bytes
from crobarium.cli.io.outputs import tell
from crobarium.core.errors import InputError
from crobarium.core.files import text_of
from crobarium.core.limits import BRAIN_LIMIT
from crobarium.core.spelling import slip_for
from crobarium.lab.brain import Brain
from crobarium.lab.networks import arrays_in
from crobarium.seabed.hands import shipped as hands
from crobarium.seabed.hands.cast import PREFIX as CAST_PREFIX
from crobarium.seabed.rules.senses import SHAPE
from crobarium.wild.arena.players import rungs

SEABED = "seabed"
BLANK = "blank"
SHIPPED = "shipped"


@dataclass(frozen=True)
class GivenBrain:
    """A BRAIN argument, with any file already read. It can be sent to a worker."""

    argument: str
    text: str | None = None
    """The file's text, or a hand's name. It is None for a name whose meaning depends on the world."""

    @classmethod
    def read(cls, argument: str, names: Collection[str] = (BLANK, SHIPPED)) -> Self:
        """Reads an argument. One of `names` comes before a file of that name, a file before a hand or a rung."""
        if argument in names:
            return cls(argument)
        try:
            data = read_bytes(Path(argument), BRAIN_LIMIT)
        except OSError as error:
            if _names_hands(argument):
                return cls(argument, argument)
            if argument in rungs():
                return cls(argument, write_brain(rungs()[argument]))
            if not isinstance(error, FileNotFoundError):
                raise
            hint = _hint(argument, list(dict.fromkeys([*names, *rungs(), *hands.descriptions()])))
            raise InputError(f"{error.filename}: {error.strerror}{hint}") from None
        with cls(argument).blamed():
            arrays = arrays_in(data)
            imported = Brain.from_arrays(*arrays) if arrays else None
        if imported is None:
            return cls(argument, text_of(data))
        tell(f"{cls(argument).source}: {imported.rounding}")
        return cls(argument, imported.text)

    @property
    def source(self) -> str:
        """What a message calls it."""
        return "Standard input" if self.argument == "-" else self.argument

    @property
    def names_hands(self) -> bool:
        """Whether it is a hand's name or a cast, and not one brain's text."""
        return _names_hands(self.text or "")

    @property
    def is_the_seabeds(self) -> bool:
        """Whether it is a hand's name, a cast, or a brain with the seabed's inputs and outputs."""
        with suppress(InputError):
            return self.names_hands or read_brain(self.text or "").shape.ends == SHAPE.ends
        return False

    def refuse_if_the_seabeds(self, advice: str) -> None:
        """Raises InputError, with this advice, for a brain that only the seabed can use."""
        if self.is_the_seabeds:
            raise InputError(f"{self.source} belongs to the seabed. {advice}")

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Gives a `with` block whose InputError says which argument was at fault."""
        try:
            yield
        except InputError as error:
            raise InputError(f"{self.source}: {error}") from None


def no_shipped_hand() -> InputError:
    """The refusal of `shipped` on the seabed, with what to give in its place."""
    return InputError(f"The seabed has no one shipped brain. Name a hand: {', '.join(hands.descriptions())}.")


def _names_hands(text: str) -> bool:
    return text.lstrip().startswith(CAST_PREFIX) or text.strip().lower() in hands.descriptions()


def _hint(argument: str, names: Collection[str]) -> str:
    """What to add to the message for a missing file, if a name may have been meant."""
    if meant := slip_for(argument, names):
        return f". Did you mean {meant}?"
    return f". Nor is it one of: {', '.join(names)}." if argument.isalpha() else ""
