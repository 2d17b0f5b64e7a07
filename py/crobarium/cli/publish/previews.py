"""A token's two pictures: its preview, and a small copy for chats and the gallery."""

import io
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from PIL.PngImagePlugin import PngImageFile

from crobarium.cli.publish.sites import PAGE
from crobarium.cli.starts import Start
from crobarium.lab.png import to_png
from crobarium.lab.raster import LINK_KEY, picture
from crobarium.spec.links import link_to

CHAT_SIZE = 1200
CHAT_BYTES = 550_000
"""WhatsApp shows no picture of over 600 KB."""
_RECIPE_KEY = "Recipe"
"""The text in a preview that tells whether it is still true."""
_PNG_END = b"IEND\xaeB`\x82"
_JPEG_END = b"\xff\xd9"


class Pictures(NamedTuple):
    preview: bytes
    small: bytes


def pictures_of(start: Start, recipe: str, size: int) -> Pictures:
    """A PNG, whose link leads to the edition's own site, and a JPEG."""
    instance = start.at()
    scene = instance.frame()
    link = link_to(instance.spec).at(instance.world.tick, f"../live/{PAGE}")
    preview = to_png(scene, size, {LINK_KEY: link, _RECIPE_KEY: recipe})
    small = picture(scene, CHAT_SIZE) if size > CHAT_SIZE else PngImageFile(io.BytesIO(preview))
    return Pictures(preview, for_chats(small))


def for_chats(image: Image.Image) -> bytes:
    """The best JPEG that is small enough."""
    for quality in range(85, 0, -10):
        file = io.BytesIO()
        image.save(file, "JPEG", quality=quality, optimize=True)
        if file.tell() <= CHAT_BYTES:
            break
    return file.getvalue()


def painted_as(preview: Path) -> tuple[int, str] | None:
    """A preview's longer side and its recipe, unless it is missing, cut short or damaged."""
    try:
        data = preview.read_bytes()
        with PngImageFile(io.BytesIO(data)) as image:
            painted = max(image.size), image.info.get(_RECIPE_KEY, "")
            image.verify()
    except (OSError, SyntaxError, ValueError, IndexError):
        return None
    return painted if data.endswith(_PNG_END) else None


def is_whole(small: Path) -> bool:
    return small.is_file() and small.read_bytes().endswith(_JPEG_END)
