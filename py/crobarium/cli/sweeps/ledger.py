"""A sweep's CSV. It grows as runs finish, and a sweep that was stopped goes on from what it holds."""

import csv
import io
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypeAlias

from crobarium.cli.io.outputs import Output, replace_files, writing
from crobarium.core.files import text_of

Row: TypeAlias = dict[str, str]


class Ledger:
    """The first column names a row's `run`, and a run is done once it has the row that is marked `final`."""

    def __init__(self, path: Path, columns: Sequence[str], runs: Sequence[str]) -> None:
        """Keeps any of these runs that the file holds whole. If it holds anything else, the file is kept beside it."""
        self.output = Output(path, (".csv",))
        self._columns = [*columns, "final"]
        self._runs = runs
        earlier = text_of(path.read_bytes()) if path.exists() else ""
        self._done = self._whole_runs(earlier)
        if self._holds_only_ours(earlier):
            self._rewrite()
        else:
            self.output.write(self._content())

    def has(self, run: str) -> bool:
        return run in self._done

    def add(self, rows: list[Row]) -> None:
        """Appends the rows of one run."""
        marked = [row | {"final": "true" if row is rows[-1] else "false"} for row in rows]
        text = self._done[rows[0]["run"]] = self._lines(marked)
        with writing(self.output.path), self.output.path.open("ab") as file:
            file.write(text.encode())

    def close(self) -> None:
        """Puts the runs in order, whichever were done first."""
        self._rewrite()

    def _rewrite(self) -> None:
        replace_files({self.output.path: self._content()}, None)

    def _content(self) -> bytes:
        return "".join([self._header(), *(self._done.get(run, "") for run in self._runs)]).encode()

    def _header(self) -> str:
        return self._lines([{name: name for name in self._columns}])

    def _lines(self, rows: Iterable[Row]) -> str:
        text = io.StringIO()
        csv.DictWriter(text, self._columns, lineterminator="\n").writerows(rows)
        return text.getvalue()

    def _whole_runs(self, text: str) -> dict[str, str]:
        """The lines of each run that has reached its end, by the run's name, which starts each of them."""
        header, *lines = text.splitlines() or [""]
        found: dict[str, list[str]] = {run: [] for run in self._runs}
        for line in lines if f"{header}\n" == self._header() else ():
            found.get(line.partition(",")[0], []).append(f"{line}\n")
        return {run: "".join(lines) for run, lines in found.items() if lines and lines[-1].endswith(",true\n")}

    def _holds_only_ours(self, text: str) -> bool:
        """Whether nothing would be lost by writing over this text. Its last line may have been cut short."""
        header, *lines = text.splitlines() or [""]
        runs = set(self._runs)
        whole_lines = lines if text.endswith("\n") else lines[:-1]
        return f"{header}\n" == self._header() and all(line.partition(",")[0] in runs for line in whole_lines)
