"""Writing files, so that a failure leaves nothing half done and nothing that was there before is lost."""

import os
import secrets
import shutil
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from typing import TypeAlias

from crobarium.core.errors import InputError, quoted

PlaceFor: TypeAlias = Callable[[Path], Path]
"""Gives the unused path that a file is moved to, when it is about to be replaced."""
_DRAFT_NAME_BYTES = 3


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
        if not _holds(self.path, data):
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


def check_writable(paths: Iterable[Path]) -> None:
    """Raises InputError unless all these files could be written. It changes none of them."""
    tried = set()
    for path in paths:
        with writing(path):
            if not path.parent.is_dir():
                raise InputError(f"There is no folder {path.parent} to write in.")
            if path.is_dir():
                raise InputError(f"{path} is a folder, not a file.")
            if path.exists() and not path.is_file():
                raise InputError(f"{path} is a device or a pipe, not a file.")
            if path.parent not in tried:
                tried.add(path.parent)
                # Permissions don't tell of a full or read-only disk, so only writing will do.
                with ExitStack() as cleanup:
                    _draft(path, b"\n", cleanup)


def replace_files(files: Mapping[Path, bytes | None], place_for: PlaceFor | None) -> dict[Path, Path]:
    """Writes all of these files or, on any failure, none. Gives the place that each earlier one was moved to.

    Args:
        files: What each is to hold, or None if it is to go. One that is so already is not touched.
        place_for: Where earlier files go. With None they are not kept, and so a failure can't bring them back.
    """
    changes = {path: data for path, data in files.items() if not _holds(path, data)}
    kept = {}
    with ExitStack() as undo:
        # All that needs room on the disk is done before anything is moved.
        drafts = {path: _draft(path, data, undo) for path, data in changes.items() if data is not None}
        for path in changes:
            with writing(path):
                if not os.path.lexists(path):
                    undo.callback(path.unlink, missing_ok=True)
                elif place_for:
                    kept[path] = place_for(path)
                    shutil.move(path, kept[path])
                    undo.callback(shutil.move, kept[path], path)
                if path in drafts:
                    drafts[path].replace(path)
                else:
                    path.unlink(missing_ok=True)
        undo.pop_all()
    return kept


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns a failure of the disk into an InputError that names this path. The system's may name a draft, or none."""
    try:
        yield
    except OSError as error:
        raise InputError(f"Can't write {path}: {error.strerror or error}.") from None


def _draft(path: Path, data: bytes, cleanup: ExitStack) -> Path:
    """Writes a new file next to `path`, which `cleanup` will delete if it is still there."""
    draft = path.with_name(f"{path.name}.{secrets.token_hex(_DRAFT_NAME_BYTES)}.part")
    with writing(path), draft.open("xb") as stream:
        cleanup.callback(draft.unlink, missing_ok=True)
        stream.write(data)
    return draft


def _holds(path: Path, data: bytes | None) -> bool:
    """Whether a file holds just this data or, for None, is not there."""
    if data is None:
        return not os.path.lexists(path)
    try:
        return path.stat().st_size == len(data) and path.read_bytes() == data
    except OSError:
        return False
