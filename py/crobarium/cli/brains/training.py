"""Training at the command line: progress bars, checkpoints, and the best brain kept however it ends."""

import contextlib
import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any, Protocol

from crobarium.brain.network import Network
from crobarium.brain.text import write_brain
from crobarium.cli.brains.report import report_page
from crobarium.cli.io.outputs import Output, tell
from crobarium.cli.io.progress import progress_bars
from crobarium.core.errors import InputError
from crobarium.core.files import json_of
from crobarium.core.work import Workers
from crobarium.school.course import Course, Record
from crobarium.school.curriculum import Curriculum, Plan

VERSION = 1
"""Of the checkpoint's format."""
WILD_TICKS = 100_000
SEABED_TICKS = 30_000
"""How long autotrain lasts in each world, unless --ticks says."""


class Autotrain(Protocol):
    """A world's way of learning with no teacher."""

    champion: Network
    crowned: int
    ticks: int

    def run(self) -> Iterator[bool]:
        """Trains for ever. After each tick it says whether a new champion was crowned."""


class CourseFiles:
    """Where a course writes: the best brain so far and, beside that, its checkpoint and at the end its report."""

    def __init__(self, brain: Output) -> None:
        self.brain = brain
        self.checkpoint = Output(Path(f"{brain}.checkpoint.json"))
        self.report = Output(Path(f"{brain}.report.html"))


def run_course(
    world: str, curriculum: Curriculum, plan: Plan, workers: Workers, files: CourseFiles, start: str = ""
) -> None:
    """Runs a course, or resumes it from its checkpoint, and prints each stage's results.

    `start` is the text of a brain to go on from, in place of a clone of the teacher.
    """
    checkpoint = files.checkpoint.path
    header = {"version": VERSION, "world": world, "plan": asdict(plan)}
    record = _resumed(checkpoint, header, start) if checkpoint.exists() else Record(start)
    try:
        with progress_bars() as show:
            for progress in Course(curriculum, plan, record, workers).run():
                show(progress.stage, progress.share)
                if progress.checkpoint:
                    files.checkpoint.write(json.dumps({**header, "record": asdict(record)}).encode())
                    files.brain.write(f"{record.best}\n".encode())
    except KeyboardInterrupt:
        kept = f"The same command goes on from {checkpoint}." if checkpoint.exists() else "No stage was done yet."
        tell(f"Stopped. {kept}")
        raise
    files.report.write(report_page(plan, record).encode())
    files.checkpoint.remove()
    for stage, results in record.stages.items():
        summary = "; ".join(f"{name.lower()} {value}" for name, value in results.items())
        print(f"{stage}: {summary}")
    tell(f"The graduate is in {files.brain}, and the report in {files.report}.")


def _resumed(checkpoint: Path, header: dict[str, Any], start: str) -> Record:
    """The record in a checkpoint. Raises InputError unless it was written with this same header and start."""
    try:
        stored = json_of(checkpoint.read_text("utf-8"))
        newer = stored["version"] > VERSION
        alike = all(stored[name] == value for name, value in header.items())
        record = Record(**stored["record"]) if alike else None
    except (ValueError, KeyError, TypeError):
        raise InputError(f"{checkpoint} is damaged. Delete it to start again.") from None
    if newer:
        raise InputError(f"{checkpoint} is of version {stored['version']}, newer than this program's {VERSION}.")
    if record is None or record.start != start:
        raise InputError(f"{checkpoint} is of a course with other settings. Give the same ones, or delete it.")
    tell(f"Going on from {checkpoint}.")
    return record


def autotrain(training: Autotrain, origin: str, ticks: int, output: Output) -> None:
    """Trains a brain for some ticks, or until Ctrl-C, and keeps the latest champion in `output`.

    `origin` is what to call the brain that it starts from.
    """

    def keep() -> None:
        output.write(f"{write_brain(training.champion)}\n".encode())

    with contextlib.suppress(KeyboardInterrupt), progress_bars() as show:
        for crowned in training.run():
            show("Autotrain", training.ticks / ticks)
            if crowned:
                keep()
            if training.ticks >= ticks:
                break
    keep()
    print(f"Champion {training.crowned} is in {output}, after {training.ticks:,} ticks.")
    if not training.crowned:
        tell(f"No challenger was crowned, so the brain is unchanged from {origin}.")
