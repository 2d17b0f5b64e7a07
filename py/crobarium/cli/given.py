"""What a BRAIN argument stands for: the text in a file, or else a name or a cast for the world to read."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from crobarium.cli.io.outputs import tell
from crobarium.core.errors import InputError
from crobarium.core.limits import BRAIN_LIMIT
from crobarium.lab.arguments import read_file
from crobarium.lab.brain import is_text_or_name, text_in_file
from crobarium.world.brains import NamedBrain


def given_brain(argument: str) -> NamedBrain:
    """A brain that is yet to be checked. One from a file is named after that."""
    path = Path(argument)
    if is_text_or_name(argument, Path()):
        return NamedBrain(argument)
    source = "Standard input" if argument == "-" else argument
    data = read_file(path, BRAIN_LIMIT)
    with blaming(source):
        text, rounding = text_in_file(data)
    if rounding:
        tell(f"{source}: {rounding}")
    return NamedBrain(text, source)


@contextmanager
def blaming(source: str) -> Iterator[None]:
    """Gives a `with` block whose InputError says which file was at fault, if one was."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{source}: {error}" if source else str(error)) from None
