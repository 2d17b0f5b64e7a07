"""The one way that files are written: whole or not at all, whether the disk fills or the process is stopped."""

import os
import re
import secrets
import shutil
import signal
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TypeAlias

from crobarium.core.errors import InputError

PlaceFor: TypeAlias = Callable[[Path], Path]
"""Gives the unused path that a file is moved to, when it is about to be replaced."""
DRAFT = re.compile(r".+\.[0-9a-f]{6}\.part")
"""The name of a file that is not yet in its place. Only a process that is killed outright leaves one."""
_DRAFT_NAME_BYTES = 3
_STOPS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


class WriteError(InputError, OSError):
    """A file can't be written. The message names it."""


def check_writable(paths: Iterable[Path]) -> None:
    """Raises WriteError unless all these files could be written. It changes none of them."""
    tried = set()
    for path in paths:
        with writing(path):
            if not path.parent.is_dir():
                raise WriteError(f"There is no folder {path.parent} to write in.")
            if path.is_dir():
                raise WriteError(f"{path} is a folder, not a file.")
            if path.exists() and not path.is_file():
                raise WriteError(f"{path} is a device or a pipe, not a file.")
            if path.parent not in tried:
                tried.add(path.parent)
                # Permissions don't tell of a full or read-only disk, so only writing will do.
                with uninterrupted(), ExitStack() as cleanup:
                    _draft(path, b"\n", cleanup)


def replace_files(files: Mapping[Path, bytes | None], place_for: PlaceFor | None) -> dict[Path, Path]:
    """Writes all of these files or, on any failure, none. Gives the place that each earlier one was moved to.

    Args:
        files: What each is to hold, or None if it is to go. One that is so already is not touched.
        place_for: Where earlier files go. With None they are not kept, and so a failure can't bring them back.
    """
    changes = {path: data for path, data in files.items() if not holds(path, data)}
    kept = {}
    with uninterrupted(), ExitStack() as undo:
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
    """Turns a failure of the disk into a WriteError that names this path. The system's may name a draft, or none."""
    try:
        yield
    except WriteError:
        raise
    except OSError as error:
        raise WriteError(f"Can't write {path}: {error.strerror or error}.") from None


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Puts off Ctrl-C, and any request to end the process, until the `with` block is over."""
    received: list[int] = []
    # Only the main thread may set a handler, and only one that Python knows of can be put back.
    is_main = threading.current_thread() is threading.main_thread()
    stops = [number for number in _STOPS if is_main and signal.getsignal(number) is not None]
    earlier = {number: signal.signal(number, lambda number, _: received.append(number)) for number in stops}
    try:
        yield
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)
        for stop in received:
            signal.raise_signal(stop)


def _draft(path: Path, data: bytes, cleanup: ExitStack) -> Path:
    """Writes a new file next to `path`, which `cleanup` will delete if it is still there."""
    draft = path.with_name(f"{path.name}.{secrets.token_hex(_DRAFT_NAME_BYTES)}.part")
    with writing(path), draft.open("xb") as stream:
        cleanup.callback(draft.unlink, missing_ok=True)
        stream.write(data)
        # A private file stays private. Some disks have no permissions.
        with suppress(OSError):
            shutil.copymode(path, draft)
    return draft


def holds(path: Path, data: bytes | None) -> bool:
    """Whether a file holds just this data or, for None, is not there."""
    if data is None:
        return not os.path.lexists(path)
    try:
        return path.stat().st_size == len(data) and path.read_bytes() == data
    except OSError:
        return False
