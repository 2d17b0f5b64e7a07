"""Writing results, and showing progress toward them."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from rich.console import Console
from rich.progress import Progress, TaskID, track

from crobarium.core.errors import InputError, quoted

T = TypeVar("T")


def check_output(output: Path, kinds: Collection[str] = ()) -> str:
    """Refuses a bad path before any work is done, and gives its extension."""
    if kinds and output.suffix.lower() not in kinds:
        raise InputError(f"{quoted(output.name)} should end in one of: {', '.join(kinds)}.")
    if not output.parent.is_dir():
        raise InputError(f"There is no folder {output.parent} to write in.")
    if output.is_dir():
        raise InputError(f"{output} is a folder, not a file.")
    return output.suffix.lower()


def write_whole(output: Path, data: bytes) -> None:
    """Replaces a file in one step, so that a failure can't leave half of it."""
    draft = output.with_name(output.name + ".part")
    draft.write_bytes(data)
    draft.replace(output)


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
