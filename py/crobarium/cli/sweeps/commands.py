"""The `sweep` command: every combination of some settings, by so many seeds, to one CSV."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path
from typing import Annotated

import typer

from crobarium.cli.given import given_brain
from crobarium.cli.io.inputs import pairs
from crobarium.cli.io.outputs import tell
from crobarium.cli.io.progress import with_progress
from crobarium.cli.io.workers import open_workers
from crobarium.cli.options import Founders, Jobs, Locks, ProjectFile, Rival, Scheduler, Settings
from crobarium.cli.starts import Start, gather_starts, options_of
from crobarium.cli.sweeps.jobs import SEED, Job
from crobarium.cli.sweeps.ledger import RUN, Ledger, Row, open_ledger
from crobarium.core.errors import InputError
from crobarium.core.work import spread
from crobarium.lab.opening import hash_of
from crobarium.lab.projects.reading import read_project
from crobarium.spec.links import BRAIN
from crobarium.spec.reading import VERSUS

app = typer.Typer()

MOST_RUNS = 100_000
MOST_ROWS = 5_000_000
_HASH_HELP = "Each seed is another start of this mint. With no hash, each seed is a mint of its own."


@app.command()
def sweep(
    seeds: Annotated[int, typer.Option(min=1, metavar="N", help="How many runs there are of each combination.")],
    ticks: Annotated[int, typer.Option(min=0, metavar="N", help="How long each run is.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE.csv", help="Runs that it holds are kept.")],
    hash: Annotated[str | None, typer.Argument(metavar="HASH", help=_HASH_HELP)] = None,
    vary: Annotated[
        list[str] | None, typer.Option(metavar="NAME=A,B,C", help="A setting's values, or brains. May be repeated.")
    ] = None,
    every: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Also take a census at each multiple of this.")
    ] = None,
    settings: Settings = None,
    locks: Locks = None,
    project: ProjectFile = None,
    brain: Founders = None,
    versus: Rival = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Run every combination of some settings for each seed, and write a row for each run and census."""
    fixed = options_of(settings, locks, brain, versus)
    varied = _varied(vary, list(fixed), has_hash=hash is not None)
    count = seeds * math.prod(map(len, varied.values()))
    if count > MOST_RUNS or count * (2 + ticks // (every or ticks or 1)) > MOST_ROWS:
        raise InputError(f"A sweep has at most {MOST_RUNS:,} runs and {MOST_ROWS:,} rows. This one has more.")
    own = read_project(project)
    one_mint = gather_starts([hash], None, fixed, own)[0] if hash else None

    brain_called = cache(given_brain)

    def job(values: Sequence[str], seed: int) -> Job:
        start = one_mint or Start(token := hash_of(seed), fixed, own.for_token(token))
        chosen = {
            name: brain_called(value) if name in (BRAIN, VERSUS) else value
            for name, value in zip(varied, values, strict=True)
        }
        options = {**fixed, **chosen, **({SEED: str(seed)} if hash else {})}
        return Job(replace(start, options=options), seed, tuple(varied), ticks, every)

    def run_of(row: Row) -> str | None:
        """A row is of this sweep if its labels lead to its name, even if those are not asked for this time."""
        if row[SEED].isdecimal():
            for quote in ("", "'"):
                # A label may name a brain's file that has gone.
                with suppress(InputError, OSError):
                    labelled = job([row[name].removeprefix(quote) for name in varied], int(row[SEED]))
                    if labelled.is_called(row[RUN]):
                        return labelled.run
        return None

    combinations, columns = _tried([job(values, 0) for values in product(*varied.values())])
    planned = [job(values, seed) for values in combinations for seed in range(seeds)]
    if "crowd" in (*fixed, *varied):
        # Each mint may have a grid of its own size.
        for each in with_progress(planned, "Checking the crowds", len(planned)):
            each.check_crowd()
    with open_ledger(output, columns, run_of) as ledger:
        _run(planned, ledger, jobs, scheduler)


def _tried(firsts: Sequence[Job]) -> tuple[list[tuple[str, ...]], list[str]]:
    """Starts a run of each combination, to find any bad value. Gives those that differ, and all their columns."""
    combinations = []
    columns: Row = {}
    for job in with_progress(firsts, "Checking the settings", len(firsts)):
        instance = job.start.open().instance
        combinations.append(job.values_in(instance))
        columns |= job.row_of(instance, instance.census())
    return list(dict.fromkeys(combinations)), list(columns)


def _varied(given: list[str] | None, fixed: Sequence[str], has_hash: bool) -> dict[str, list[str]]:
    varied: dict[str, list[str]] = {}
    for name, listed in pairs(given, "--vary"):
        if name in (*varied, *fixed):
            raise InputError(f"{name} is given twice. Give all its values to one --vary.")
        varied[name] = list(dict.fromkeys(filter(None, map(str.strip, listed.split(",")))))
        if not varied[name]:
            raise InputError(f"--vary {name} has no values. Give them as {name}=A,B,C.")
    if SEED in varied or (has_hash and SEED in fixed):
        raise InputError("The seeds are set by --seeds. With a HASH, each is another start of that mint.")
    return varied


def _run(planned: list[Job], ledger: Ledger, jobs: int | None, scheduler: str | None) -> None:
    left = [job for job in planned if not ledger.has(job.run)]
    if len(left) < len(planned):
        tell(f"{len(planned) - len(left):,} of {len(planned):,} runs are already in {ledger.output}.")
    with open_workers(1 if len(left) <= 1 else jobs, scheduler if left else None) as workers:
        for rows in with_progress(spread(workers, Job.rows, left), "Sweeping", len(left)):
            ledger.add(rows)
    ledger.put_in_order([job.run for job in planned])
