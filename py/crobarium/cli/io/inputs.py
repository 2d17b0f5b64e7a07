"""Reading what is given at the command line: hashes, lists of them, and NAME=VALUE pairs."""

from pathlib import Path

from crobarium.cli.io.lists import read_list, settings_in_list
from crobarium.core.errors import InputError, quoted
from crobarium.core.files import text_of
from crobarium.core.limits import MEGABYTE
from crobarium.lab.arguments import read_file

LIST_LIMIT = 64 * MEGABYTE


def read_text(path: Path, limit: int) -> str:
    return text_of(read_file(path, limit))


def gather_rows(given: list[str] | None, source: Path | None) -> list[tuple[str, list[tuple[str, str]]]]:
    """Each argument, and then each hash in the file `source` with any settings that its row has. There must be one."""
    rows: list[tuple[str, list[tuple[str, str]]]] = [(text, []) for text in given or ()]
    if source is not None:
        text = read_text(source, LIST_LIMIT)
        tokens = read_list(text, str(source))
        rows += zip(tokens, settings_in_list(text, str(source)) or [[]] * len(tokens), strict=True)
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
