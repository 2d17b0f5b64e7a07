"""Reading what is given at the command line: hashes, lists of them, and NAME=VALUE pairs."""

from pathlib import Path

from crobarium.cli.io.lists import Row, read_list
from crobarium.cli.io.progress import working
from crobarium.core.errors import InputError, quoted
from crobarium.core.files import text_of
from crobarium.core.limits import MEGABYTE
from crobarium.lab.arguments import read_file
from crobarium.mint.reading import hash_in, link_in

LIST_LIMIT = 64 * MEGABYTE


def read_text(path: Path, limit: int) -> str:
    return text_of(read_file(path, limit))


def gather_rows(given: list[str] | None, source: Path | None) -> list[Row]:
    """Each argument, and then each row of the file `source`. There must be one."""
    rows = [Row(hash_in(text), text if link_in(text) else "") for text in given or ()]
    if source is not None:
        text = read_text(source, LIST_LIMIT)
        with working("Reading the list"):
            rows += read_list(text, str(source))
    if not rows:
        raise InputError(f"{source} holds no hashes." if source else "Give a hash, or a list with --from FILE.")
    return rows


def pairs(given: list[str] | None, option: str) -> list[tuple[str, str]]:
    """Splits each NAME=VALUE. `option` is the flag that gave them, for the message if one is malformed."""
    parts = [text.partition("=") for text in given or ()]
    for name, equals, _ in parts:
        if not equals:
            raise InputError(f"{option} takes NAME=VALUE, not {quoted(name)}.")
    return [(name.strip(), value.strip()) for name, _, value in parts]
