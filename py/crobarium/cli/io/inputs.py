"""Reading what is given at the command line: hashes, lists of them, and NAME=VALUE pairs."""

import sys
from pathlib import Path

from crobarium.cli.io.lists import read_list, settings_in_list
from crobarium.core.errors import InputError, quoted
from crobarium.core.files import text_of
from crobarium.core.limits import MEGABYTE
from crobarium.mint.reading import hash_in

LIST_LIMIT = 64 * MEGABYTE


def read_bytes(path: Path, limit: int) -> bytes:
    """Reads a file, or standard input for `-`. Raises InputError if it has over `limit` bytes."""
    if str(path) == "-" and sys.stdin.closed:
        raise InputError("Standard input can be read only once, so only one argument can be -.")
    with sys.stdin.buffer if str(path) == "-" else path.open("rb") as stream:
        data = stream.read(limit + 1)
    if len(data) > limit:
        raise InputError(f"{path} is over the limit of {limit // MEGABYTE} MB.")
    return data


def read_text(path: Path, limit: int) -> str:
    return text_of(read_bytes(path, limit))


def gather_hashes(given: list[str] | None, source: Path | None) -> list[str]:
    """The hashes given as arguments, then those in the file `source`. There must be at least one."""
    return [token for token, _ in gather_rows(given, source)]


def gather_rows(given: list[str] | None, source: Path | None) -> list[tuple[str, list[tuple[str, str]]]]:
    """The same hashes, each with any settings that its row of the list has."""
    rows: list[tuple[str, list[tuple[str, str]]]] = [(hash_in(text), []) for text in given or ()]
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
