"""Showing the progress of long work, on standard error."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from rich.console import Console
from rich.progress import Progress, TaskID, track

T = TypeVar("T")


def with_progress(items: Iterable[T], description: str, total: int) -> Iterable[T]:
    """The same items, with a progress bar on standard error if that is a terminal."""
    console = Console(stderr=True)
    return track(items, description, total, console=console, disable=not console.is_terminal)


@contextmanager
def progress_bars() -> Iterator[Callable[[str, float], None]]:
    """Gives a function that takes a stage and its share done. Where bars can't be drawn, a stage is a line."""
    console = Console(stderr=True)
    tasks: dict[str, TaskID] = {}
    with Progress(console=console, disable=not console.is_terminal) as bars:

        def show(stage: str, share: float) -> None:
            if stage not in tasks:
                tasks[stage] = bars.add_task(stage, total=1)
                if not console.is_terminal:
                    console.print(f"{stage}…")
            bars.update(tasks[stage], completed=share)

        yield show
