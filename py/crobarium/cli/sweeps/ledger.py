"""A sweep's CSV. It grows as runs finish, and a sweep that was stopped goes on from what it holds."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeAlias

from filelock import FileLock, Timeout

from crobarium.cli.io.outputs import Output, tell
from crobarium.cli.io.progress import working
from crobarium.core.errors import InputError
from crobarium.core.files import text_of
from crobarium.lab.writing import replace_files, writing

Row: TypeAlias = dict[str, str]
RunOf: TypeAlias = Callable[[Row], str | None]
"""Gives the run that a row in the file belongs to, or None if it is another sweep's."""
RUN = "run"
MEAN = "mean."
"""What the name of a gene's column starts with."""
_FINAL = "final"


class Ledger:
    """The first column names a row's `run`, and a run is done once it has the row that is marked `final`."""

    def __init__(self, output: Output, columns: Sequence[str], run_of: RunOf) -> None:
        """Keeps this sweep's runs that the file holds whole. If it holds anything else, the file is kept beside it."""
        self.output = output
        self._columns = [*columns, _FINAL]
        self._done: dict[str, str] = {}
        """The lines of each run."""
        if output.path.exists() and self._read(text_of(output.path.read_bytes()), run_of):
            self._rewrite()
        else:
            output.write(self._content())

    @property
    def _header(self) -> str:
        return self._lines([{name: name for name in self._columns}])

    def has(self, run: str) -> bool:
        return run in self._done

    def add(self, rows: list[Row]) -> None:
        """Appends the rows of one run."""
        marked = [row | {_FINAL: "true" if row is rows[-1] else "false"} for row in rows]
        text = self._done[rows[0][RUN]] = self._lines(marked)
        # A run that is cut short here has no final row, and is done again.
        with writing(self.output.path), self.output.path.open("ab") as file:
            file.write(text.encode())

    def put_in_order(self, runs: Sequence[str]) -> None:
        """Sorts the file by these runs, whichever were done first, unless it holds others too."""
        if len(runs) == len(self._done):
            self._done = {run: self._done[run] for run in runs}
            self._rewrite()

    def _rewrite(self) -> None:
        replace_files({self.output.path: self._content()}, None)

    def _content(self) -> bytes:
        return "".join([self._header, *self._done.values()]).encode()

    def _lines(self, rows: Iterable[Row]) -> str:
        text = io.StringIO()
        csv.DictWriter(text, self._columns, extrasaction="ignore", lineterminator="\n").writerows(rows)
        return text.getvalue()

    def _read(self, text: str, run_of: RunOf) -> bool:
        """Takes each of our runs that has reached its end. Says whether the text holds nothing but ours."""
        header, *lines = text.splitlines() or [""]
        released = [name for name in self._columns if not name.startswith(MEAN)]
        if header == ",".join(released) and released != self._columns:
            return self._read_without_means(text, run_of, released)
        if f"{header}\n" != self._header:
            return False
        if lines and not text.endswith(("\n", ",true")):
            lines.pop()
        by_name: dict[str, list[str]] = {}
        for line in lines:
            by_name.setdefault(line.partition(",")[0], []).append(f"{line}\n")
        is_all_ours = True
        for own in by_name.values():
            run = None
            with suppress(csv.Error, ValueError):
                run = run_of(dict(zip(self._columns, next(csv.reader(own)), strict=True)))
            if run is None or self.has(run):
                is_all_ours = False
            elif own[-1].endswith(",true\n"):
                self._done[run] = "".join(own)
        return is_all_ours

    def _read_without_means(self, text: str, run_of: RunOf, columns: list[str]) -> bool:
        """A sweep that the first release began goes on with the columns that it has."""
        every_column, self._columns = self._columns, columns
        is_all_ours = self._read(text, run_of)
        if self._done:
            tell(f"{self.output} was begun without the genes' means, and goes on so. For those, give another -o.")
        else:
            self._columns = every_column
        return is_all_ours and bool(self._done)


@contextmanager
def open_ledger(path: Path, columns: Sequence[str], run_of: RunOf) -> Iterator[Ledger]:
    """A ledger for the length of a `with` block. Raises InputError if another process is sweeping into that file."""
    output = Output(path, (".csv",))
    lock = FileLock(f"{path}.lock", blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise InputError(f"Another sweep is writing {path}. Wait for it to end, or give this one another -o.") from None
    try:
        with working("Reading earlier runs"):
            ledger = Ledger(output, columns, run_of)
        yield ledger
    finally:
        # Windows won't delete an open file.
        with suppress(OSError):
            Path(lock.lock_file).unlink()
        lock.release()
