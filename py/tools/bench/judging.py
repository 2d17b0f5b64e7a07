"""Sheets for a blind judge: second series shuffled with first, labelled by number alone, and a key to them."""

import io
import json
import random
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont, ImageOps

from crobarium.app.session import Session
from crobarium.spec.instance import open
from crobarium.spec.reading import read
from tools.bench.options import Options
from tools.setup import CACHE
from tools.studio import open_studio

MINTS = {"world=seabed": 48, "rules=free": 24}
SHAPES = ("1:1", "9:16", "16:9")
SIZE = 480
COLUMNS = 3
ROWS = 2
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


def preview_of(link: str) -> bytes:
    instance = open(read(link).spec)
    instance.run_to(instance.mint.preview_tick)
    return instance.frame().pack()


def painted(scenes: Sequence[bytes]) -> list[Image.Image]:
    """Painted at twice the size, as a phone's screen would."""
    with open_studio() as studio:
        pictures = [Image.open(io.BytesIO(studio.picture(scene, 2 * SIZE))) for scene in scenes]
    return [ImageOps.contain(picture, (SIZE, SIZE), Image.Resampling.LANCZOS) for picture in pictures]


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
            sheet.paste(pictures[name], (left, top))
            ImageDraw.Draw(sheet).text((left, top + SIZE), str(first + place + 1), "black", font)
        sheet.save(folder / f"sheet-{first // (COLUMNS * ROWS) + 1}.png")
    folder.with_suffix(".json").write_text(json.dumps(dict(enumerate(names, 1)), indent=1))


def run(options: Options) -> bool:
    for world, count in MINTS.items():
        links = [
            f"?hash={token}&{world}&series={1 + number % 2}&aspect={SHAPES[number % 3]}"
            for number, token in enumerate(options.hashes[: 2 * count])
        ]
        with ProcessPoolExecutor() as workers:
            pictures = dict(zip(links, painted(list(workers.map(preview_of, links))), strict=True))
        write_sheets(pictures, folder := FOLDER / world.partition("=")[2])
        print(f"judging: {len(pictures)} pictures are in {folder}, and their key is beside it")
    return True
