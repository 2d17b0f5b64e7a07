"""Sheets for a blind judge: fresh seabeds shuffled with the anchors, labelled by number alone, and a key to them."""

import io
import json
import random
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from crobarium.app.session import Session
from tools.bench.options import Options
from tools.setup import CACHE
from tools.studio import open_studio

MINTS = 48
SIZE = 480
COLUMNS = 4
ROWS = 3
LABEL = 34
GAP = 10
FOLDER = CACHE / "judging"


def scene_of(token: str, brain: str = "") -> bytes:
    """A seabed's first finished picture, packed, by its own hands or by this brain."""
    session = Session(token, [("world", "seabed")])
    if brain:
        session.press("load_brain", given=brain)
    session.press("skip")
    return session.frame().pack()


def painted(scenes: Sequence[bytes]) -> list[Image.Image]:
    """Painted at twice the size, as a phone's screen would."""
    with open_studio() as studio:
        pictures = [Image.open(io.BytesIO(studio.picture(scene, 2 * SIZE))) for scene in scenes]
    return [picture.resize((SIZE, SIZE), Image.Resampling.LANCZOS) for picture in pictures]


def write_sheets(pictures: dict[str, Image.Image], folder: Path) -> None:
    """Shuffles named pictures on to sheets. The key, from number to name, goes beside the folder."""
    names = list(pictures)
    random.Random("".join(names)).shuffle(names)
    folder.mkdir(parents=True, exist_ok=True)
    font = ImageFont.load_default(26)
    for first in range(0, len(names), COLUMNS * ROWS):
        sheet = Image.new("RGB", (COLUMNS * (SIZE + GAP), ROWS * (SIZE + LABEL)), "white")
        for place, name in enumerate(names[first : first + COLUMNS * ROWS]):
            left = place % COLUMNS * (SIZE + GAP)
            top = place // COLUMNS * (SIZE + LABEL)
            sheet.paste(pictures[name].resize((SIZE, SIZE)), (left, top))
            ImageDraw.Draw(sheet).text((left, top + SIZE), str(first + place + 1), "black", font)
        sheet.save(folder / f"sheet-{first // (COLUMNS * ROWS) + 1}.png")
    folder.with_suffix(".json").write_text(json.dumps(dict(enumerate(names, 1)), indent=1))


def anchors(options: Options) -> dict[str, Image.Image]:
    """The fixed pictures that every sitting is judged against."""
    tiles = sorted(options.anchors.glob("*.png"))
    return {f"anchor {tile.stem}": Image.open(tile).convert("RGB") for tile in tiles}


def run(options: Options) -> bool:
    tokens = options.hashes[:MINTS]
    with ProcessPoolExecutor() as workers:
        pictures = dict(zip(tokens, painted(list(workers.map(scene_of, tokens))), strict=True))
    pictures |= anchors(options)
    write_sheets(pictures, FOLDER)
    print(f"judging: {len(pictures)} pictures are in {FOLDER}, and their key is beside it")
    return True
