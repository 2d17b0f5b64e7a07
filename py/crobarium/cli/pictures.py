"""Pictures from the command line: one mint as PNG, SVG or video, or many as a contact sheet."""

from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

from crobarium.app.session import Session
from crobarium.cli.outputs import Output
from crobarium.cli.progress import with_progress
from crobarium.cli.starts import SHORT_HASH_LENGTH, Pairs, Run, Start
from crobarium.cli.studio import open_studio
from crobarium.core.errors import InputError, quoted
from crobarium.mint.token import hash_from_text
from crobarium.scene.scene import LARGEST_IMAGE
from crobarium.scene.svg import to_svg

PICTURE_SIZE = 1600
VIDEO_SIZE = 1080
SEARCH_LIMIT = 20_000
"""How many fresh hashes are tried in a search for features."""
TILE_MARGIN = 24
"""Pixels allowed beside each tile, when a sheet's size is checked."""
RENDER_KINDS = (".png", ".svg", ".mp4", ".webm")
SHEET_KINDS = {".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".webp": "image/webp"}


def session_at(start: Start, ticks: int | None = None) -> Session:
    """A new session, run to a tick. None is its link's tick, or else the mint's preview."""
    run = start.open()
    run.go_to(run.shown_tick if ticks is None else ticks)
    return run.session


def render(start: Start, output: Output, ticks: int | None, size: int | None) -> None:
    """Writes a picture of one mint, or a film of it from tick 0.

    Args:
        start: The mint, and its settings.
        output: The file, whose extension picks the format.
        ticks: The tick to show, or to film up to. None is its link's tick, or else the mint's preview.
        size: The longer side, in pixels. None is the format's default.
    """
    if output.kind == ".svg":
        scene = session_at(start, ticks).frame()
        output.write(to_svg(scene, size or PICTURE_SIZE, f"Crobarium {start.token}").encode())
    elif output.kind == ".png":
        scene = session_at(start, ticks).frame()
        with open_studio() as studio:
            output.write(studio.picture(scene.pack(), size or PICTURE_SIZE))
    else:
        run = start.open()
        count = 1 + (run.shown_tick if ticks is None else ticks)
        with open_studio() as studio:
            frames = with_progress(_frames(run), "Filming", count)
            output.write(studio.video(frames, count, size or VIDEO_SIZE, output.kind[1:]))


def _frames(run: Run) -> Iterator[bytes]:
    """A packed frame for each tick, without end."""
    while True:
        yield run.session.frame().pack()
        run.go_to(run.session.world.tick + 1)


def sheet(starts: list[Start], output: Output, ticks: int | None, size: int, columns: int) -> None:
    """Writes a contact sheet: each mint at tick `ticks`, in a labelled tile of `size` pixels."""
    across = min(columns, len(starts))
    down = -(-len(starts) // columns)
    if max(across, down) * (size + TILE_MARGIN) > LARGEST_IMAGE:
        raise InputError(f"That sheet would be over {LARGEST_IMAGE:,} pixels a side. Use fewer or smaller tiles.")
    with open_studio() as studio, ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        tiles = pool.map(partial(_tile, ticks=ticks), starts)
        shown = with_progress(tiles, "Painting", len(starts))
        output.write(studio.sheet(shown, len(starts), columns, size, SHEET_KINDS[output.kind]))


def _tile(start: Start, ticks: int | None) -> tuple[bytes, str]:
    """One mint's packed scene, and its label."""
    session = session_at(start, ticks)
    headlines = [session.mint.features[name] for name in session.mint.headline_features]
    names = [name for name in headlines if name != "none"]
    label = "  ·  ".join([start.token[:SHORT_HASH_LENGTH], *names])
    return session.frame().pack(), label


def fresh_hashes(seed: str) -> Iterator[str]:
    """SEARCH_LIMIT hashes, always the same for one seed."""
    return (hash_from_text(f"{seed} {number}") for number in range(SEARCH_LIMIT))


def has(features: Mapping[str, str], wanted: Pairs) -> bool:
    """Whether these features have the wanted values. Upper and lower case are alike."""
    lowered = {name.lower(): value.lower() for name, value in features.items()}
    for name, _ in wanted:
        if name.lower() not in lowered:
            raise InputError(f"There is no feature called {quoted(name)}. `crobarium features` lists them.")
    return all(lowered[name.lower()] == value.lower() for name, value in wanted)
