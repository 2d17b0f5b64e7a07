"""A3 plots of fresh mints and of photos: their likeness, their travel, what vpype could save, and their time."""

import io
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import vpype_cli
from PIL import Image
from resvg_py import svg_to_bytes

import crobarium
from crobarium.seabed.world import PREVIEW
from tools.bench.figures import with_spread
from tools.bench.options import Options
from tools.bench.photos import PHOTOS, likeness

MINTS = 12
SITTERS = ("face-2", "face-6", "cat", "rocket")
STOCKS = ("#ffffff", "#000000")
LEAST_LIKENESS = 0.85
MOST_TRAVEL = 0.25
MOST_SAVED = 0.1
MOST_TIME = 2


def drawn(svg: str, stock: str, aspect: float = 1.0, width: int = 1200) -> Image.Image:
    """A plot at its pens' width, cut to a picture of this shape that has no mat."""
    sheet = Image.open(io.BytesIO(svg_to_bytes(svg, background=stock, width=width, dpi=96))).convert("RGB")
    across, down = min(sheet.width, sheet.height * aspect), min(sheet.height, sheet.width / aspect)
    left, top = round((sheet.width - across) / 2), round((sheet.height - down) / 2)
    return sheet.crop((left, top, sheet.width - left, sheet.height - top))


def by_vpype(svg: str) -> tuple[float, float]:
    """The travel, as a share of the length drawn; and the share of the whole way that vpype's tidying saves."""
    with TemporaryDirectory() as folder:
        (path := Path(folder, "plot.svg")).write_text(svg, "utf-8")
        plot = vpype_cli.execute(f"read '{path}'")
    length, travel = plot.length(), plot.pen_up_length()
    tidied = vpype_cli.execute("linemerge linesort", plot)
    return travel / length, 1 - (tidied.length() + tidied.pen_up_length()) / (length + travel)


def _timed(work: Callable[[], str]) -> tuple[str, float]:
    started = process_time()
    return work(), process_time() - started


def _worlds(options: Options) -> Iterator[crobarium.World]:
    for number, token in enumerate(options.hashes[:MINTS]):
        yield crobarium.open(token, world="seabed", series=1 + number % 2)
    yield from (crobarium.open(picture=PHOTOS / f"{name}.jpg") for name in SITTERS if PHOTOS.exists())


def run(options: Options) -> bool:
    rows = []
    for world in _worlds(options):
        world.step(PREVIEW)
        screen = world.image(400)
        _, usual = _timed(world.svg)
        for stock in STOCKS:
            svg, seconds = _timed(partial(world.plot, 3, paper="A3", stock=stock))
            alike = likeness(screen, drawn(svg, stock, screen.width / screen.height))
            rows.append((alike, *by_vpype(svg), seconds / usual))
    likenesses, travels, savings, times = zip(*rows, strict=True)
    print(f"plots: {len(rows) // 2} pictures on A3, with three pens, on white and on black")
    print(f"  likeness {with_spread(likenesses, 2)}, target {LEAST_LIKENESS} or more")
    print(f"  travel {with_spread(travels, 2)} of the length drawn, target {MOST_TRAVEL}")
    print(f"  vpype saves {with_spread(savings, 3)} of the way, target under {MOST_SAVED}")
    print(f"  time {with_spread(times, 2)} of the plain SVG's, once grown, target {MOST_TIME}")
    is_ready = max(travels) <= MOST_TRAVEL and max(savings) < MOST_SAVED
    return bool(min(likenesses) >= LEAST_LIKENESS and is_ready and max(times) <= MOST_TIME)
