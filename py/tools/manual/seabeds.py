"""The pictures that brains draw: seabeds, hands, the first ten seconds, what autotrain learns, and free mints."""

import io
from collections.abc import Sequence
from itertools import islice

from PIL import Image, ImageDraw, ImageFont

from crobarium.app.session import Session
from crobarium.brain.network import blank_brain
from crobarium.brain.text import write_brain
from crobarium.cli.io.workers import open_workers
from crobarium.core.work import spread
from crobarium.mint.token import hash_from_text
from crobarium.seabed.hands import shipped
from crobarium.seabed.hands.training import Autotrain
from crobarium.seabed.rules.senses import SHAPE
from crobarium.seabed.world import PREVIEW, practice_beds
from tools.bench.judging import preview_of
from tools.manual import PICTURES
from tools.studio import Studio, open_studio

SAMPLE = hash_from_text("h 13")
MINTS = 12
FREE_MINTS = 8
SECONDS = (1, 2, 4, 7, 10)
TICKS_A_SECOND = 30
TRAINING_TICKS = 30_000
GAP = 8
LABEL = 26


def paint() -> None:
    _paint_previews("seabeds", "seabed", "world=seabed&series=2", MINTS)


def paint_hands() -> None:
    hands = list(shipped.descriptions())
    with open_workers() as workers, open_studio() as studio:
        _save(studio, "hands", list(spread(workers, _scene, [SAMPLE] * len(hands), hands)), 4, 400, hands)
        early = [_scene(SAMPLE, tick=seconds * TICKS_A_SECOND) for seconds in SECONDS]
        _save(studio, "growing", early, len(early), 320, [f"{seconds} s" for seconds in SECONDS])
        learning = [_scene(SAMPLE, "blank"), _scene(SAMPLE, _trained())]
        _save(studio, "learning", learning, 2, 600, ["blank", f"after {TRAINING_TICKS:,} ticks of autotrain"])


def paint_free() -> None:
    _paint_previews("free", "free", "rules=free", FREE_MINTS)


def paint_shoals() -> None:
    _paint_previews("shoals", "shoals", "rules=free&series=2", MINTS)


def _paint_previews(name: str, seed: str, query: str, count: int) -> None:
    links = [f"?hash={hash_from_text(f'{seed} {number}')}&{query}" for number in range(count)]
    with open_workers() as workers, open_studio() as studio:
        _save(studio, name, list(spread(workers, preview_of, links)), 4, 400)


def _scene(token: str, brain: str = "", tick: int = PREVIEW) -> bytes:
    session = Session(token, [("world", "seabed")])
    if brain:
        session.press("load_brain", given=brain)
    session.advance(tick)
    return session.frame().pack()


def _trained() -> str:
    training = Autotrain(blank_brain(SHAPE), "manual", practice_beds)
    for _ in islice(training.run(), TRAINING_TICKS):
        pass
    return write_brain(training.champion)


def _save(
    studio: Studio, name: str, scenes: Sequence[bytes], columns: int, size: int, labels: Sequence[str] = ()
) -> None:
    """Lays scenes out in a grid. Each is painted at twice its size, so that hairlines survive."""
    pitch = size + (LABEL if labels else GAP)
    sheet = Image.new("RGB", (columns * (size + GAP) - GAP, -(-len(scenes) // columns) * pitch), "white")
    for number, scene in enumerate(scenes):
        row, column = divmod(number, columns)
        left = column * (size + GAP)
        picture = Image.open(io.BytesIO(studio.picture(scene, 2 * size)))
        sheet.paste(picture.resize((size, size), Image.Resampling.LANCZOS), (left, row * pitch))
        if labels:
            ImageDraw.Draw(sheet).text((left, row * pitch + size), labels[number], "black", ImageFont.load_default(18))
    sheet.save(PICTURES / f"{name}.webp", quality=80)
