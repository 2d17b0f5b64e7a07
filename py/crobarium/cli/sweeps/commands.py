"""The `sweep` command: every combination of some settings, by so many seeds, to one CSV."""

import hashlib
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import Annotated, Any

import typer

from crobarium.cli.io.inputs import pairs
from crobarium.cli.io.outputs import tell
from crobarium.cli.io.progress import with_progress
from crobarium.cli.io.workers import open_workers
from crobarium.cli.options import Founders, Jobs, Locks, ProjectFile, Rival, Scheduler, Settings
from crobarium.cli.starts import Start, gather_starts, options_of
from crobarium.cli.sweeps.ledger import Ledger, Row
from crobarium.core.errors import InputError
from crobarium.core.values import spelled
from crobarium.core.work import spread
from crobarium.lab.opening import hash_of
from crobarium.lab.projects.reading import read_project

app = typer.Typer()

MOST_RUNS = 100_000
MOST_ROWS = 5_000_000
SEED = "seed"
_RUN_DIGITS = 12
_HASH_HELP = "Each seed is another start of this mint. With no hash, each seed is a mint of its own."


@dataclass(frozen=True)
class Job:
    """One run. It can be sent to a worker."""

    start: Start
    seed: int
    varied: Sequence[str]
    """The names of the settings that differ between runs."""
    ticks: int
    every: int | None

    @property
    def run(self) -> str:
        """A fingerprint of all that its rows depend on."""
        # The letter keeps a spreadsheet from reading it as a number.
        return "r" + hashlib.sha256(repr(self).encode()).hexdigest()[:_RUN_DIGITS]

    def rows(self) -> list[Row]:
        run = self.start.open()
        labels = {"run": self.run, SEED: str(self.seed)}
        labels |= {name: spelled(run.instance.values.get(name, str(self.start.options[name]))) for name in self.varied}
        return [
            labels | {f"census.{name}" if name in labels else name: value for name, value in _flat(census).items()}
            for census in run.censuses(self.ticks, self.every)
        ]


def _flat(census: Mapping[Any, Any], prefix: str = "") -> Row:
    """A census with one value to a name, as in `species.fox` and `sides.0`."""
    flat: Row = {}
    for name, value in census.items():
        if isinstance(value, list | dict):
            flat |= _flat(value if isinstance(value, dict) else dict(enumerate(value)), f"{name}.")
        else:
            flat[f"{prefix}{name}"] = str(value)
    return flat


@app.command()
def sweep(
    seeds: Annotated[int, typer.Option(min=1, help="How many runs there are of each combination.")],
    ticks: Annotated[int, typer.Option(min=0, help="How long each run is.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE.csv", help="Runs that it holds are kept.")],
    hash: Annotated[str | None, typer.Argument(metavar="HASH", help=_HASH_HELP)] = None,
    vary: Annotated[
        list[str] | None, typer.Option(metavar="NAME=A,B,C", help="A setting's values. May be repeated.")
    ] = None,
    every: Annotated[int | None, typer.Option(min=1, help="Also take a census at each multiple of this.")] = None,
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
    hashes = [hash] if hash else [hash_of(seed) for seed in range(seeds)]
    starts = gather_starts(hashes, None, fixed, read_project(project))

    def job(values: Sequence[str], seed: int) -> Job:
        start = starts[0 if hash else seed]
        own = [*zip(varied, values, strict=True), *([(SEED, str(seed))] if hash else [])]
        return Job(replace(start, options={**start.options, **dict(own)}), seed, tuple(varied), ticks, every)

    combinations = list(product(*varied.values()))
    # Starting each combination finds any bad value before the work, and all the columns.
    columns = {name: None for values in combinations for name in replace(job(values, 0), ticks=0).rows()[0]}
    planned = [job(values, seed) for values in combinations for seed in range(seeds)]
    _run(planned, Ledger(output, list(columns), [each.run for each in planned]), jobs, scheduler)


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
    ledger.close()
