"""Contact sheets: many mints, each in a labelled tile."""

from collections.abc import Iterable

from PIL import Image, ImageDraw, ImageFont

from crobarium.cli.starts import SHORT_HASH_LENGTH, Start
from crobarium.lab.raster import picture
from crobarium.scene.scene import Scene
from crobarium.spec.features import shown_features
from crobarium.spec.links import link_to

GAP = 6
LABEL = 22
"""Pixels beside a tile, and under it."""
_FONT_SIZE = 12


def tile_of(scene: Scene, size: int) -> Image.Image:
    """Drawn at twice the size, as a phone's screen would, so that hairlines survive."""
    return picture(scene, 2 * size).reduce(2)


def labelled_tile(start: Start, ticks: int | None, size: int) -> tuple[Image.Image, str, str]:
    """One mint's tile, its label and its link."""
    instance = start.at(ticks)
    headlines = [shown_features(instance.spec)[name] for name in instance.mint.headline_features]
    label = "  |  ".join([instance.spec.hash[:SHORT_HASH_LENGTH], *(name for name in headlines if name != "none")])
    return tile_of(instance.frame(), size), label, link_to(instance.spec).at(instance.world.tick)


def contact_sheet(tiles: Iterable[tuple[Image.Image, str]], count: int, columns: int, size: int) -> Image.Image:
    """`count` tiles and their labels, in rows, numbered from 1."""
    rows = -(-count // columns)
    sheet = Image.new("RGB", (min(columns, count) * (size + GAP) + GAP, rows * (size + LABEL) + GAP), "white")
    font = ImageFont.load_default(_FONT_SIZE)
    for number, (tile, label) in enumerate(tiles):
        row, column = divmod(number, columns)
        left = GAP + column * (size + GAP)
        top = GAP + row * (size + LABEL)
        sheet.paste(tile, (left, top))
        # A strip of its own cuts a long label short.
        strip = Image.new("RGB", (size, LABEL), "white")
        ImageDraw.Draw(strip).text((0, 2), f"{number + 1}.  {label}", "#222222", font)
        sheet.paste(strip, (left, top + size))
    return sheet
