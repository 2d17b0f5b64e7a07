"""What a command writes and says. A file that was there before is kept beside the new one."""

import os
import sys
from collections.abc import Collection, Mapping
from itertools import count
from pathlib import Path

from crobarium.core.errors import InputError, quoted
from crobarium.lab.writing import check_writable, holds, replace_files


def tell(message: str) -> None:
    """Says something on standard error, as standard output is only for results."""
    print(message, file=sys.stderr)


class Output:
    """A file that a command writes, once or many times. What it held before the command is kept beside it.

    Make one before the work starts: it raises InputError if the file can't be written, or has none of the extensions
    in `kinds`.
    """

    def __init__(self, path: Path, kinds: Collection[str] = ()) -> None:
        self.path = path
        self.kind = path.suffix.lower()
        if kinds and self.kind not in kinds:
            raise InputError(f"{quoted(path.name)} should end in one of: {', '.join(kinds)}.")
        check_writable([path])
        self._is_ours = False
        """Whether this command has changed the file, so that nothing in it remains to be kept."""

    def __str__(self) -> str:
        return str(self.path)

    def write(self, data: bytes) -> None:
        self._replace(data)

    def remove(self) -> None:
        self._replace(None)

    def _replace(self, data: bytes | None) -> None:
        if not holds(self.path, data):
            tell_kept(replace_files({self.path: data}, None if self._is_ours else beside))
            self._is_ours = True


def beside(path: Path) -> Path:
    """The first name that is free of `mine.before-1.txt`, `mine.before-2.txt` and so on."""
    return first_free(path.parent, path.stem, path.suffix)


def first_free(folder: Path, stem: str, suffix: str = "") -> Path:
    """A path in a folder for an earlier version of something, numbered so that it replaces no other."""
    paths = (folder / f"{stem}.before-{number}{suffix}" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def tell_kept(kept: Mapping[Path, Path]) -> None:
    """Says where each of these files has gone."""
    for path, place in kept.items():
        tell(f"The earlier {path} is kept as {place}.")


def plain_cell(text: str) -> str:
    """Text for a CSV, such that a spreadsheet won't run it as a formula."""
    return f"'{text}" if text.startswith(tuple("=+-@")) else text
