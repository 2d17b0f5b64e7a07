"""The `crobarium` command. Results go to standard output; bad input exits 2 with one line."""

import contextlib
import json
import secrets
import sys
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from crobarium.app.session import Session
from crobarium.cli import brains, league, pictures, train
from crobarium.cli.casting import Casting
from crobarium.cli.edition import write_edition
from crobarium.cli.given import SEABED
from crobarium.cli.inputs import gather_hashes, pairs, read_bytes
from crobarium.cli.outputs import Output, tell
from crobarium.cli.server import site_server
from crobarium.cli.starts import Run, Start, gather_starts
from crobarium.cli.studio import built_site
from crobarium.core.errors import InputError
from crobarium.core.limits import SAVE_LIMIT
from crobarium.scene.scene import LARGEST_IMAGE
from crobarium.world.rows import Scope

SHEET_COUNT = 12
"""How many fresh mints a sheet has, unless --count says."""
EXIT_BROKEN_PIPE = 1
EXIT_BAD_INPUT = 2
EXIT_INTERRUPTED = 130

app = typer.Typer(help="A living generative artwork.", add_completion=False, pretty_exceptions_enable=False)
app.add_typer(brains.app)
app.add_typer(league.app)
app.add_typer(train.app)

_LIST_HELP = "A list of hashes: lines, CSV, TSV, JSON or links."
_BRAIN_HELP = "Every founder gets it: a file, - for standard input, blank, shipped, a rung, or a hand's name."
_VERSUS_HELP = "Half the founders get this one, to fight --brain or the mint's own. The wild's rules are then free."
Hashes = Annotated[list[str] | None, typer.Argument(metavar="HASH...", help="Token hashes, or links.")]
Source = Annotated[Path | None, typer.Option("--from", metavar="FILE", help=_LIST_HELP)]
Settings = Annotated[list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Change a setting.")]
Founders = Annotated[str | None, typer.Option("--brain", metavar="BRAIN", help=_BRAIN_HELP)]
Rival = Annotated[str | None, typer.Option("--versus", metavar="BRAIN", help=_VERSUS_HELP)]
Picture = Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="Its extension picks the format.")]
Pose = Annotated[int | None, typer.Option(min=0, help="The tick to show. By default, a link's or the preview's.")]
Size = Annotated[int, typer.Option(min=16, max=LARGEST_IMAGE, metavar="PX", help="A picture's longer side.")]


@app.command()
def serve(port: Annotated[int, typer.Option(min=0, max=65535)] = 8000) -> None:
    """Serve the artwork on this machine, and print the wild's URL and then the seabed's."""
    try:
        server = site_server(built_site(), port)
    except OSError as error:
        raise InputError(f"Can't serve on port {port}: {error.strerror}. Choose another with --port.") from None
    url = f"http://127.0.0.1:{server.server_port}/"
    print(f"{url}\n{url}?world={SEABED}", flush=True)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


@app.command()
def features(hashes: Hashes = None, source: Source = None, settings: Settings = None) -> None:
    """Print each hash's features as a line of JSON. With --set world= or rules=, they are that world's."""
    which = [(name, value) for name, value in pairs(settings, "--set") if name in ("world", "rules")]
    for start in gather_starts(hashes, source, which):
        # Features need no world to be started, but a link's faults are found only by opening it.
        mint = start.open().session.mint if start.link else start.mint()
        print(json.dumps({"hash": start.token, "features": mint.features}))


@app.command()
def run(
    ticks: Annotated[int, typer.Option(min=0, help="How many ticks to run, after those of a link or a save.")],
    hashes: Hashes = None,
    source: Source = None,
    every: Annotated[int | None, typer.Option(min=1, help="Also report at each multiple of this.")] = None,
    settings: Settings = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the world at the end.")] = None,
    load: Annotated[Path | None, typer.Option(metavar="FILE", help="Run on from a save, in place of a hash.")] = None,
    brain: Founders = None,
    versus: Rival = None,
) -> None:
    """Run worlds, and print a census as a line of JSON at the first and last ticks."""
    if load and (hashes or source):
        raise InputError("Give a hash or --load, not both.")
    changes = pairs(settings, "--set")
    casting = Casting.read(brain, versus)
    starts = [] if load else gather_starts(hashes, source, changes, casting)
    if save and len(starts) > 1:
        raise InputError("A save holds one world, so --save takes one hash.")
    output = Output(save) if save else None
    for each in [_resumed(load, changes, casting)] if load else map(Start.open, starts):
        _run_and_report(each, ticks, every)
        if output:
            output.write(each.session.save())


def _run_and_report(run: Run, ticks: int, every: int | None) -> None:
    """Prints a census at the run's first tick, at each multiple of `every`, and after `ticks` more ticks."""
    tick = run.first_tick
    last = tick + ticks
    while True:
        run.go_to(tick)
        print(json.dumps(run.session.census()), flush=True)
        if tick == last:
            return
        tick = min(last, tick + every - tick % every) if every else last


def _resumed(path: Path, changes: list[tuple[str, str]], casting: Casting) -> Run:
    """The world in a save, with these settings and brains from its tick. A setting that would restart it is refused."""
    session = Session.load(read_bytes(path, SAVE_LIMIT))
    for name, value in changes:
        setting = session.instance.setting(name)
        if setting.scope is Scope.RESTART and setting.parse(value) != session.values[name]:
            raise InputError(f"Changing {name} would start the world again, so it can't go with --load.")
        session.set(name, value)
    resumed = Run(session)
    resumed.cast(casting)
    return resumed


@app.command()
def render(
    token: Annotated[str, typer.Argument(metavar="HASH", help="A token hash, or a link.")],
    output: Picture,
    ticks: Pose = None,
    size: Annotated[
        int | None, typer.Option(min=16, max=LARGEST_IMAGE, metavar="PX", help="By default 1600, or 1080 for video.")
    ] = None,
    settings: Settings = None,
    brain: Founders = None,
    versus: Rival = None,
) -> None:
    """Draw one mint as PNG or SVG, or film it from tick 0 as MP4 or WebM."""
    picture = Output(output, pictures.RENDER_KINDS)
    (start,) = gather_starts([token], None, pairs(settings, "--set"), Casting.read(brain, versus))
    pictures.render(start, picture, ticks, size)


@app.command()
def sheet(
    output: Picture,
    hashes: Hashes = None,
    source: Source = None,
    count: Annotated[int | None, typer.Option(min=1, max=1024, help="At most this many mints.")] = None,
    where: Annotated[list[str] | None, typer.Option(metavar="FEATURE=VALUE", help="Only such mints.")] = None,
    seed: Annotated[str | None, typer.Option(help="With no hashes given, picks the fresh ones.")] = None,
    ticks: Pose = None,
    size: Size = 400,
    columns: Annotated[int, typer.Option(min=1)] = 4,
    settings: Settings = None,
    brain: Founders = None,
) -> None:
    """Draw a labelled contact sheet, of the hashes given or of fresh ones."""
    picture = Output(output, pictures.SHEET_KINDS)
    wanted = pairs(where, "--where")
    changes = pairs(settings, "--set")
    casting = Casting.read(brain)
    listed = bool(hashes or source)
    fresh = (Start(token, changes, None, casting) for token in pictures.fresh_hashes(seed or secrets.token_hex()))
    pool = gather_starts(hashes, source, changes, casting) if listed else fresh
    suitable = (start for start in pool if pictures.has(start.mint().features, wanted))
    starts = list(islice(suitable, count or (None if listed else SHEET_COUNT)))
    if not starts:
        raise InputError(f"No mint has {' and '.join('='.join(pair) for pair in wanted)}.")
    pictures.sheet(starts, picture, ticks, size, columns)


@app.command()
def edition(
    source: Annotated[Path, typer.Option("--from", metavar="FILE", help=_LIST_HELP)],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR")],
    size: Size = 1200,
    base_url: Annotated[str, typer.Option(metavar="URL", help="Where DIR will be hosted, for the metadata.")] = "",
    jobs: brains.Jobs = None,
) -> None:
    """Write previews, token metadata, a rarity table and a gallery. The same command again paints what is missing."""
    write_edition(gather_hashes(None, source), output, size, base_url, jobs)
    print(output / "index.html")


def main() -> None:
    """Runs the command line, and turns each error that a user can cause into one line and an exit code."""
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        sys.exit(app(standalone_mode=False))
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
