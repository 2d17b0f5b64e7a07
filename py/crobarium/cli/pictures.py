"""Pictures from the command line: one mint as PNG, SVG or video, or many as a contact sheet."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from crobarium.app.session import Session
from crobarium.app.worlds import DEFAULT_WORLD, mint_of
from crobarium.cli.outputs import check_output, with_progress, write_whole
from crobarium.cli.studio import open_studio
from crobarium.core.errors import InputError, quoted
from crobarium.mint.token import hash_from_text
from crobarium.scene.scene import LARGEST_IMAGE
from crobarium.scene.svg import to_svg

Settings = Sequence[tuple[str, str]]
PICTURE_SIZE = 1600
VIDEO_SIZE = 1080
SEARCH_LIMIT = 20_000
"""How many fresh hashes are tried in a search for features."""
TILE_MARGIN = 24
"""Pixels allowed beside each tile, when a sheet's size is checked."""
LABEL_HASH_LENGTH = 10
_SHEET_KINDS = {".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".webp": "image/webp"}


def session_at(token: str, settings: Settings, ticks: int | None) -> Session:
    """A new session, run to a tick. None is the mint's preview tick."""
    session = Session(token, settings)
    session.advance(session.mint.preview_tick if ticks is None else ticks)
    return session


def render(token: str, output: Path, settings: Settings, ticks: int | None, size: int | None) -> None:
    """Writes a picture of one mint, or a film of it from tick 0.

    Args:
        token: The mint's hash.
        output: The file, whose extension picks the format.
        settings: Pairs of name and value.
        ticks: The tick to show, or to film up to. None is the mint's preview tick.
        size: The longer side, in pixels. None is the format's default.
    """
    kind = check_output(output, (".png", ".svg", ".mp4", ".webm"))
    if kind == ".svg":
        session = session_at(token, settings, ticks)
        svg = to_svg(session.frame(), size or PICTURE_SIZE, f"Crobarium {session.instance.token}")
        write_whole(output, svg.encode())
    elif kind == ".png":
        scene = session_at(token, settings, ticks).frame().pack()
        with open_studio() as studio:
            write_whole(output, studio.picture(scene, size or PICTURE_SIZE))
    else:
        session = Session(token, settings)
        count = 1 + (session.mint.preview_tick if ticks is None else ticks)
        with open_studio() as studio:
            frames = with_progress(_frames(session), "Filming", count)
            write_whole(output, studio.video(frames, count, size or VIDEO_SIZE, kind[1:]))


def _frames(session: Session) -> Iterator[bytes]:
    """A packed frame for each tick, without end."""
    while True:
        yield session.frame().pack()
        session.advance(1)


def sheet(tokens: list[str], output: Path, settings: Settings, ticks: int | None, size: int, columns: int) -> None:
    """Writes a contact sheet: each mint at tick `ticks`, in a labelled tile of `size` pixels."""
    kind = _SHEET_KINDS[check_output(output, _SHEET_KINDS)]
    across = min(columns, len(tokens))
    down = -(-len(tokens) // columns)
    if max(across, down) * (size + TILE_MARGIN) > LARGEST_IMAGE:
        raise InputError(f"That sheet would be over {LARGEST_IMAGE:,} pixels a side. Use fewer or smaller tiles.")
    with open_studio() as studio, ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        tiles = pool.map(partial(_tile, settings=settings, ticks=ticks), tokens)
        shown = with_progress(tiles, "Painting", len(tokens))
        write_whole(output, studio.sheet(shown, len(tokens), columns, size, kind))


def _tile(token: str, settings: Settings, ticks: int | None) -> tuple[bytes, str]:
    """One mint's packed scene, and its label."""
    session = session_at(token, settings, ticks)
    headlines = [session.mint.features[name] for name in session.mint.headline_features]
    names = [name for name in headlines if name != "none"]
    label = "  ·  ".join([token[:LABEL_HASH_LENGTH], *names])
    return session.frame().pack(), label


def fresh_hashes(seed: str) -> Iterator[str]:
    """SEARCH_LIMIT hashes, always the same for one seed."""
    return (hash_from_text(f"{seed} {number}") for number in range(SEARCH_LIMIT))


def having(tokens: Iterable[str], wanted: Settings, world: str = DEFAULT_WORLD) -> Iterator[str]:
    """The hashes whose features in a world have the wanted values. Upper and lower case are alike."""
    for token in tokens:
        features = {name.lower(): value.lower() for name, value in mint_of(token, world).features.items()}
        for name, _ in wanted:
            if name.lower() not in features:
                raise InputError(f"There is no feature called {quoted(name)}. `crobarium features` lists them.")
        if all(features[name.lower()] == value.lower() for name, value in wanted):
            yield token
