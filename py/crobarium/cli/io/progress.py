"""Showing the progress of long work on standard error: as bars in a terminal, and elsewhere as a line now and then."""

import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import TypeAlias, TypeVar

from rich.console import Console
from rich.progress import Progress, TaskID, TimeElapsedColumn

from crobarium.cli.io.outputs import tell

T = TypeVar("T")
Show: TypeAlias = Callable[[str, float | None], None]
"""Takes a stage of the work, and the share of it that is done if that is known."""

BEFORE_BARS = 0.5
BEFORE_LINES = 4.0
BETWEEN_LINES = 15.0
"""Seconds. Work that is soon over shows nothing."""


@contextmanager
def progress_bars() -> Iterator[Show]:
    """Shows progress for the length of a `with` block. A thread does that, so one long step is not silent."""
    console = Console(stderr=True, soft_wrap=True)
    columns = (*Progress.get_default_columns(), TimeElapsedColumn())
    # Results that are on their way to a file must not be drawn above the bars instead.
    bars = Progress(*columns, console=console, redirect_stdout=sys.stdout.isatty())
    tasks: dict[str, TaskID] = {}
    over = threading.Event()

    def show(stage: str, share: float | None) -> None:
        if stage not in tasks:
            tasks[stage] = bars.add_task(stage, total=None)
        bars.update(tasks[stage], total=None if share is None else 1, completed=share)

    watcher = threading.Thread(target=_draw if console.is_interactive else _log, args=(bars, over), daemon=True)
    watcher.start()
    try:
        yield show
    finally:
        over.set()
        watcher.join()


@contextmanager
def working(stage: str) -> Iterator[Callable[[float], None]]:
    """The same for a single stage. It gives a function that takes the share done."""
    with progress_bars() as show:
        show(stage, None)
        yield lambda share: show(stage, share)


def with_progress(items: Iterable[T], stage: str, total: int) -> Iterator[T]:
    """The same items, of which there are `total`."""
    with working(stage) as report:
        report(0)
        for done, item in enumerate(items, 1):
            yield item
            report(done / total)


def _draw(bars: Progress, over: threading.Event) -> None:
    if not over.wait(BEFORE_BARS):
        with bars:
            over.wait()


def _log(bars: Progress, over: threading.Event) -> None:
    pause = BEFORE_LINES
    while not over.wait(pause):
        pause = BETWEEN_LINES
        for task in bars.tasks[-1:]:
            share = f" {task.completed:.0%}" if task.total else ""
            tell(f"{task.description}…{share} after {timedelta(seconds=round(task.elapsed or 0))}")
