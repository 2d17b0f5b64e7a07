"""Keeping the files that a command replaces throughout a folder."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from crobarium.cli.io.outputs import first_free, tell
from crobarium.lab.writing import writing


class Backup:
    """A new folder for the files that are taken out of another, laid out as they were. It is made on first use."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        real = folder.resolve()
        # Next to the folder, it is not hosted along with it. But beyond a mount may be a disk that doesn't last.
        fits_outside = os.access(real.parent, os.W_OK) and not os.path.ismount(real)
        self.path = first_free(real.parent if fits_outside else real, real.name)

    def place_for(self, path: Path) -> Path:
        """Where a file of the folder is to be kept."""
        place = self.path / path.relative_to(self._folder)
        with writing(place):
            place.parent.mkdir(parents=True, exist_ok=True)
        return place


@contextmanager
def open_backup(folder: Path) -> Iterator[Backup]:
    """A backup for a folder. However the `with` block ends, it says where any files have gone."""
    backup = Backup(folder)
    try:
        yield backup
    finally:
        if any(path.is_symlink() or path.is_file() for path in backup.path.rglob("*")):
            tell(f"The files that were replaced in {folder}, or no longer belong there, are kept in {backup.path}.")
        else:
            shutil.rmtree(backup.path, ignore_errors=True)
