"""The commands that draw: `render`, for one mint as a picture, a print or a film, and `sheet`, for many."""

import json
import secrets
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from crobarium.cli.drawing.flags import PrintFlags
from crobarium.cli.io.inputs import pairs
from crobarium.cli.io.outputs import Output, tell
from crobarium.cli.io.progress import with_progress, working
from crobarium.cli.io.workers import open_workers
from crobarium.cli.options import (
    Founders,
    Hashes,
    Jobs,
    Locks,
    Photo,
    ProjectFile,
    Rival,
    Settings,
    Size,
    Source,
    require_render,
)
from crobarium.cli.starts import Run, Start, gather_starts, options_of, resumed
from crobarium.core.errors import InputError
from crobarium.core.work import spread
from crobarium.lab.projects.reading import read_project
from crobarium.mint.token import hash_from_text
from crobarium.page.filming import GIF_SIZE, GIF_STRIDE, MOST_GIF_TICKS, USUAL_LOOP, VIDEO_SIZE, dissolve_of
from crobarium.scene.paper import MOST_PENS, MOST_PLATES, USUAL_DPI, USUAL_PEN, WHITE, Print, Printing
from crobarium.scene.scene import LARGEST_IMAGE
from crobarium.spec.links import link_to
from crobarium.spec.prints import Printer

PICTURE_SIZE = 1600
SHEET_COUNT = 12
"""How many fresh mints a sheet has, unless --count says."""
SEARCH_LIMIT = 20_000
"""How many fresh hashes are tried in a search for features."""
TILE_MARGIN = 24
"""Pixels allowed beside each tile, when a sheet's size is checked."""
MOST_GIF_PIXELS = 1_000_000_000
"""In all its frames, which are held until the last is drawn."""
FEW_STRIPS = 3
"""So few are drawn sooner than workers could be started."""
STILLS = (".png", ".svg", ".pdf")
FILMS = (".mp4", ".webm", ".gif")
SHEET_KINDS = (".png", ".jpg", ".jpeg", ".webp")

app = typer.Typer()

_TICKS_HELP = "The tick to show, or how many to film. By default, up to a link's or the preview's."
_SIZE_HELP = f"The longer side. By default {PICTURE_SIZE}, or {VIDEO_SIZE} for video and {GIF_SIZE} for a GIF."
_PENS_HELP = "Make the SVG a plot of a seabed, for at most so many pens."
_PLATES_HELP = "Make the PDF a grey page for each of so many inks, and a proof."
Picture = Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="Its extension picks the format.")]


@app.command()
def render(
    output: Picture,
    token: Annotated[str | None, typer.Argument(metavar="HASH", help="A token hash, or a link.")] = None,
    load: Annotated[Path | None, typer.Option(metavar="SAVE", help="Draw a save, in place of a hash.")] = None,
    ticks: Annotated[int | None, typer.Option(min=0, metavar="N", help=_TICKS_HELP)] = None,
    size: Annotated[int | None, typer.Option(min=16, max=LARGEST_IMAGE, metavar="PX", help=_SIZE_HELP)] = None,
    paper: Annotated[str, typer.Option(metavar="SIZE", help="A0 to A6, letter, or such as 50x70cm.")] = "",
    dpi: Annotated[int | None, typer.Option(min=10, max=2400, metavar="N", help=f"By default {USUAL_DPI}.")] = None,
    bleed: Annotated[float, typer.Option(min=0, max=50, metavar="MM", help="More to trim off each side.")] = 0,
    mat: Annotated[float, typer.Option(min=0, max=500, metavar="MM", help="Bare ground round the picture.")] = 0,
    pens: Annotated[int | None, typer.Option(min=1, max=MOST_PENS, metavar="N", help=_PENS_HELP)] = None,
    pen_width: Annotated[float | None, typer.Option(metavar="MM", help=f"By default {USUAL_PEN}.")] = None,
    plates: Annotated[int | None, typer.Option(min=1, max=MOST_PLATES, metavar="N", help=_PLATES_HELP)] = None,
    inks: Annotated[str, typer.Option(metavar="COLOURS", help="Your own pens or inks, as hex codes.")] = "",
    stock: Annotated[str, typer.Option(metavar="COLOUR", help="The paper's, for either. By default white.")] = "",
    start: Annotated[int | None, typer.Option(min=0, metavar="TICK", help="Where a film begins.")] = None,
    loop: Annotated[bool, typer.Option("--loop", help="End a film on its own beginning.")] = False,
    settings: Settings = None,
    locks: Locks = None,
    project: ProjectFile = None,
    brain: Founders = None,
    versus: Rival = None,
    photo: Photo = None,
    jobs: Jobs = None,
) -> None:
    """Draw one mint as PNG, SVG or PDF, or as a plot or plates, or film it as MP4, WebM or GIF."""
    if (token is None) == (load is None) and (load or not photo):
        raise InputError("Give a hash or --load, not both." if load else "Give a hash, or a save with --load.")
    file = Output(output, STILLS + FILMS)
    if file.kind in FILMS and (paper or dpi or bleed or mat):
        raise InputError(f"--paper, --dpi, --bleed and --mat are for stills: {', '.join(STILLS)}.")
    if file.kind in STILLS and (loop or start is not None):
        raise InputError(f"--start and --loop are for films: {', '.join(FILMS)}. A still's tick is --ticks.")
    if file.kind != ".svg":
        require_render()
    options = options_of(settings, locks, brain, versus, photo)
    if load:
        run = resumed(load, options, read_project(project))
    else:
        run = gather_starts([] if token is None else [token], None, options, read_project(project))[0].open()
    flags = PrintFlags(paper, dpi, bleed, mat, pens, pen_width, plates, inks, stock)
    flags = flags.with_settings({name: own for name, own in run.instance.values.items() if name in options}, file.kind)
    flags.check(file.kind, size)
    if file.kind in FILMS:
        file.write(_film(run, file.kind, start, ticks, loop, size, jobs))
    elif flags.pens or flags.plates:
        file.write(_inked(run, ticks, flags))
    else:
        file.write(_still(run, file.kind, ticks, flags.printing, size or PICTURE_SIZE, jobs))


def _inked(run: Run, ticks: int | None, flags: PrintFlags) -> bytes:
    printer, printing, stock = Printer(run.instance), flags.printing, flags.stock or WHITE
    # A world with no lines is refused before it is run.
    run.instance.world.look.engraving()
    _run_to(run, run.shown_tick if ticks is None else ticks)
    with working("Drawing"):
        if not flags.pens:
            return printer.plates(printing, flags.plates or 0, flags.inks, stock)[0]
        width = USUAL_PEN if flags.pen_width is None else flags.pen_width
        svg, summary = printer.plot(printing, flags.pens, flags.inks, stock, width)
    tell(f"{summary}.")
    return svg.encode()


def _run_to(run: Run, tick: int) -> None:
    with working("Running") as report:
        run.go_to(tick, report)


def _still(run: Run, kind: str, ticks: int | None, printing: Printing, size: int, jobs: int | None) -> bytes:
    instance = run.instance
    # A sheet that its format can't hold is refused before the world is run.
    if check := {".png": Print.raster_size, ".pdf": Print.pdf_sides}.get(kind):
        check(printing.of(instance.world.scene(), size))
    _run_to(run, run.shown_tick if ticks is None else ticks)
    link = link_to(instance.spec).at(instance.world.tick)
    with working("Drawing") as report:
        sheet = printing.of(instance.frame(), size)
        if kind == ".svg":
            return Printer(instance).svg(sheet).encode()
        if kind == ".pdf":
            return Printer(instance).pdf(sheet)
        from crobarium.lab.png import to_png
        from crobarium.lab.raster import LINK_KEY, strips_of

        strips = len(strips_of(sheet.scene, sheet.size))
        with open_workers(jobs if strips > FEW_STRIPS else 1) as workers:
            return to_png(sheet.scene, sheet.size, {LINK_KEY: link}, sheet.dpi, workers, report)


def _filmed(run: Run, start: int | None, ticks: int | None, loop: bool) -> range:
    """The ticks that a film shows. A loop's next would be its first again."""
    now = run.instance.world.tick
    natural = run.instance.mint.loop
    if start is None and loop and natural:
        # Less than the whole of it ends on the finished picture.
        start = max(now, run.shown_tick - (ticks or len(natural)))
    elif start is None:
        start = run.shown_tick if loop else now
    if ticks is None and loop:
        ticks = len(natural) if natural else USUAL_LOOP
    elif ticks is None:
        ticks = run.shown_tick - start if run.shown_tick > start or not start else USUAL_LOOP
    return range(start, start + max(1, ticks + (not loop)))


def _film(
    run: Run, kind: str, start: int | None, ticks: int | None, loop: bool, size: int | None, jobs: int | None
) -> bytes:
    from crobarium.cli.drawing import films

    filmed = _filmed(run, start, ticks, loop)
    is_gif = kind == ".gif"
    stride = GIF_STRIDE if is_gif else 1
    size = size or (GIF_SIZE if is_gif else VIDEO_SIZE)
    count = len(filmed[::stride])
    if is_gif and (len(filmed) > MOST_GIF_TICKS or count * size * size > MOST_GIF_PIXELS):
        raise InputError("That GIF would be too large. Use fewer --ticks or a smaller --size, or make a video.")
    _run_to(run, filmed.start)
    link = link_to(run.instance.spec).at(filmed.start)
    drawn = count + dissolve_of(count) * loop
    with open_workers(1 if drawn <= films.AHEAD else jobs) as workers:
        frames = with_progress(films.frames_of(run, drawn, stride, size, workers), "Filming", drawn)
        frames = films.looped(frames, count) if loop else frames
        return films.gif(frames, link) if is_gif else films.video(frames, kind, link)


@app.command()
def sheet(
    output: Picture,
    hashes: Hashes = None,
    source: Source = None,
    count: Annotated[int | None, typer.Option(min=1, max=1024, metavar="N", help="At most this many mints.")] = None,
    where: Annotated[list[str] | None, typer.Option(metavar="FEATURE=VALUE", help="Only such mints.")] = None,
    seed: Annotated[
        str | None, typer.Option(metavar="TEXT", help="With no hashes given, picks the fresh ones.")
    ] = None,
    ticks: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="The tick to show, in place of the preview's.")
    ] = None,
    size: Size = 400,
    columns: Annotated[int, typer.Option(min=1, metavar="N", help="How many tiles there are in a row.")] = 4,
    settings: Settings = None,
    locks: Locks = None,
    project: ProjectFile = None,
    brain: Founders = None,
    photo: Photo = None,
    jobs: Jobs = None,
) -> None:
    """Draw a labelled contact sheet, of the hashes given or of fresh ones, and print a line of JSON for each tile."""
    file = Output(output, SHEET_KINDS)
    wanted = pairs(where, "--where")
    options = options_of(settings, locks, brain, photo=photo)
    own = read_project(project)
    listed = bool(hashes or source)
    fresh = (Start(token, options, own) for token in fresh_hashes(seed or secrets.token_hex()))
    pool = gather_starts(hashes, source, options, own) if listed else fresh
    with working("Looking for mints"):
        found = (start for start in pool if start.has(wanted))
        starts = list(islice(found, count or (None if listed else SHEET_COUNT)))
        rows = [start.row(ticks) for start in starts]
    if not starts:
        raise InputError(f"No mint has {' and '.join('='.join(pair) for pair in wanted)}.")
    if max(min(columns, len(starts)), -(-len(starts) // columns)) * (size + TILE_MARGIN) > LARGEST_IMAGE:
        raise InputError(f"That sheet would be over {LARGEST_IMAGE:,} pixels a side. Use fewer or smaller tiles.")
    require_render()
    file.write(_sheet(starts, file.kind, ticks, size, columns, jobs))
    for number, row in enumerate(rows, 1):
        print(json.dumps({"tile": number, **row}))


def _sheet(starts: list[Start], kind: str, ticks: int | None, size: int, columns: int, jobs: int | None) -> bytes:
    from crobarium.cli.drawing.sheets import contact_sheet, labelled_tile
    from crobarium.lab.raster import encoded

    with open_workers(jobs if starts[1:] else 1) as workers:
        drawing = spread(workers, partial(labelled_tile, ticks=ticks, size=size), starts)
        tiles, labels, links = zip(*with_progress(drawing, "Painting", len(starts)), strict=True)
    with working("Writing"):
        image = contact_sheet(zip(tiles, labels, strict=True), len(starts), columns, size)
        return encoded(image, kind, "\n".join(links))


def fresh_hashes(seed: str) -> Iterator[str]:
    """SEARCH_LIMIT hashes, always the same for one seed."""
    return (hash_from_text(f"{seed} {number}") for number in range(SEARCH_LIMIT))
