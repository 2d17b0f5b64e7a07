"""The `crobarium` command. Results go to standard output; bad input exits 2 with one line."""

import json
import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from crobarium.cli.brains import commands as brains
from crobarium.cli.brains import league, train
from crobarium.cli.drawing import commands as pictures
from crobarium.cli.help import with_plain_help
from crobarium.cli.io.outputs import Output, tell
from crobarium.cli.io.progress import with_progress, working
from crobarium.cli.options import Founders, Hashes, Locks, Photo, ProjectFile, Rival, Settings, Source
from crobarium.cli.publish import commands as publishing
from crobarium.cli.starts import Start, gather_starts, options_of, resumed
from crobarium.cli.sweeps import commands as sweep
from crobarium.core.errors import InputError
from crobarium.lab.projects.reading import read_project
from crobarium.spec import saves
from crobarium.spec.features import features_of

EXIT_BROKEN_PIPE = 1
EXIT_BAD_INPUT = 2
EXIT_INTERRUPTED = 130

# Typer's panels would show each option's Python type.
app = typer.Typer(
    help="A living generative artwork.", add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
)
for part in (pictures, publishing, brains, league, train, sweep):
    app.add_typer(part.app)


@app.command()
def features(
    hashes: Hashes = None,
    source: Source = None,
    settings: Settings = None,
    locks: Locks = None,
    project: ProjectFile = None,
) -> None:
    """Print each hash's features as a line of JSON. With --set world= or rules=, they are that world's."""
    starts = gather_starts(hashes, source, options_of(settings, locks), read_project(project))
    for start in with_progress(starts, "Reading features", len(starts)):
        spec = start.read().spec
        print(json.dumps({"hash": spec.hash, "features": features_of(spec)}))


@app.command()
def run(
    ticks: Annotated[
        int, typer.Option(min=0, metavar="N", help="How many ticks to run, after those of a link or a save.")
    ],
    hashes: Hashes = None,
    source: Source = None,
    every: Annotated[int | None, typer.Option(min=1, metavar="N", help="Also report at each multiple of this.")] = None,
    settings: Settings = None,
    locks: Locks = None,
    project: ProjectFile = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the world at the end.")] = None,
    load: Annotated[Path | None, typer.Option(metavar="FILE", help="Run on from a save, in place of a hash.")] = None,
    brain: Founders = None,
    versus: Rival = None,
    photo: Photo = None,
) -> None:
    """Run worlds, and print a census as a line of JSON at the first and last ticks."""
    if load and (hashes or source):
        raise InputError("Give a hash or --load, not both.")
    options = options_of(settings, locks, brain, versus, photo)
    own = read_project(project)
    starts = [] if load else gather_starts(hashes, source, options, own)
    if save and len(starts) > 1:
        raise InputError("A save holds one world, so --save takes one hash.")
    output = Output(save) if save else None
    runs = [resumed(load, options, own)] if load else map(Start.open, starts)
    with working("Running") as report:

        def report_run(done: int, share: float) -> None:
            report((done + share) / max(1, len(starts)))

        for done, each in enumerate(runs):
            for census in each.censuses(ticks, every, partial(report_run, done)):
                print(json.dumps(census), flush=True)
            if output:
                output.write(saves.save(each.instance))


def main() -> None:
    """Runs the command line, and turns each error that a user can cause into one line and an exit code."""
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        sys.exit(with_plain_help(app).main(standalone_mode=False))
    except BrokenPipeError:
        sys.exit(EXIT_BROKEN_PIPE)
    except typer.Abort:
        sys.exit(EXIT_INTERRUPTED)
    except typer.TyperException as error:
        cause = error.format_message()
    except InputError as error:
        cause = str(error)
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    tell(f"crobarium: {cause}")
    sys.exit(EXIT_BAD_INPUT)
