"""Training at the command line: progress bars, checkpoints, and the best brain kept however it ends."""

import contextlib
import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any

from crobarium.brain.network import Brain
from crobarium.brain.text import write_brain
from crobarium.cli.outputs import progress_bars, write_whole
from crobarium.cli.report import report_page
from crobarium.core.errors import InputError
from crobarium.core.files import json_of
from crobarium.core.work import Workers
from crobarium.school.course import Course, Record
from crobarium.school.subject import Plan, Subject
from crobarium.wild.arena.autotrain import Autotrain

VERSION = 1
"""Of the checkpoint's format."""
AUTOTRAIN_TICKS = 100_000


def run_course(world: str, subject: Subject, plan: Plan, workers: Workers, output: Path) -> None:
    """Runs a course, or resumes it from its checkpoint, and prints each stage's results.

    The best brain so far is kept in `output`. The checkpoint, and at the end the report, are written beside it.
    """
    checkpoint = output.with_name(f"{output.name}.checkpoint.json")
    report = output.with_name(f"{output.name}.report.html")
    header = {"version": VERSION, "world": world, "plan": asdict(plan)}
    record = _resumed(checkpoint, header) if checkpoint.exists() else Record()
    try:
        with progress_bars() as show:
            for progress in Course(subject, plan, record, workers).run():
                show(progress.stage, progress.share)
                if progress.checkpoint:
                    write_whole(checkpoint, json.dumps({**header, "record": asdict(record)}).encode())
                    write_whole(output, f"{record.best}\n".encode())
    except KeyboardInterrupt:
        kept = f"The same command goes on from {checkpoint}." if checkpoint.exists() else "No stage was done yet."
        print(f"Stopped. {kept}", file=sys.stderr)
        raise
    write_whole(report, report_page(plan, record).encode())
    checkpoint.unlink()
    for stage, results in record.stages.items():
        summary = "; ".join(f"{name.lower()} {value}" for name, value in results.items())
        print(f"{stage}: {summary}")
    print(f"The graduate is in {output}, and the report in {report}.", file=sys.stderr)


def _resumed(checkpoint: Path, header: dict[str, Any]) -> Record:
    """The record in a checkpoint. Raises InputError unless it was written with this same header."""
    try:
        stored = json_of(checkpoint.read_text("utf-8"))
        newer = stored["version"] > VERSION
        alike = all(stored[name] == value for name, value in header.items())
        record = Record(**stored["record"]) if alike else None
    except (ValueError, KeyError, TypeError):
        raise InputError(f"{checkpoint} is damaged. Delete it to start again.") from None
    if newer:
        raise InputError(f"{checkpoint} is of version {stored['version']}, newer than this program's {VERSION}.")
    if record is None:
        raise InputError(f"{checkpoint} is of a course with other settings. Give the same ones, or delete it.")
    print(f"Going on from {checkpoint}.", file=sys.stderr)
    return record


def autotrain(brain: Brain, seed: str, ticks: int | None, output: Path) -> None:
    """Trains a brain in the arena for some ticks, or until Ctrl-C, and keeps the latest champion in `output`."""
    training = Autotrain(brain, seed)
    ticks = ticks or AUTOTRAIN_TICKS

    def keep() -> None:
        write_whole(output, f"{write_brain(training.champion)}\n".encode())

    with contextlib.suppress(KeyboardInterrupt), progress_bars() as show:
        for crowned in training.run():
            show("Autotrain", training.ticks / ticks)
            if crowned:
                keep()
            if training.ticks >= ticks:
                break
    keep()
    print(f"Champion {training.crowned} is in {output}, after {training.ticks:,} ticks.")
