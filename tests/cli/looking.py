"""Reading back what the command line drew."""

from PIL import Image

from crobarium.cli.drawing.sheets import GAP


def tile_at(sheet, column, size):
    """A square tile in a sheet's first row."""
    left = GAP + column * (size + GAP)
    return Image.frombytes("RGB", (size, size), Image.open(sheet).crop((left, GAP, left + size, GAP + size)).tobytes())
