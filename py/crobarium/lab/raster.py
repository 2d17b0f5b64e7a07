"""Pixels with no browser: resvg draws our SVG of a scene, and Pillow writes the file."""

import io
from dataclasses import replace

import numpy as np
from PIL import ExifTags, Image, ImageChops, PngImagePlugin
from resvg_py import svg_to_bytes

from crobarium.scene.grain import SPECKS, specks, tile_width
from crobarium.scene.layout import Outline
from crobarium.scene.marks import DrawList
from crobarium.scene.scene import Blend, Layer, Scene
from crobarium.scene.svg import to_svg

FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".webp": "WEBP"}
LINK_KEY = "Source"
"""The PNG text that holds the link which remakes a picture."""
QUALITY = 90
STRIP_PIXELS = 1 << 21
"""The most that are drawn at once."""
_LONGEST_MITRE = 2
"""How far a line's corner can reach, in widths of the line."""
_MOST_EXIF = 60_000
"""Characters. A JPEG's metadata must fit in 64 KB."""
_CLEAR = "none"
_BLENDS = {Blend.MULTIPLY: ("#ffffff", ImageChops.multiply), Blend.SCREEN: ("#000000", ImageChops.screen)}
"""For each: the ground that it leaves unchanged, and how two whole pictures are blended by it."""


def picture(scene: Scene, size: int) -> Image.Image:
    """A whole scene, whose longer side is `size` pixels."""
    image = Image.new("RGB", pixels_of(scene, size))
    for rows in strips_of(scene, size):
        image.paste(strip(scene, size, rows), (0, rows.start))
    return image


def pixels_of(scene: Scene, size: int) -> tuple[int, int]:
    """A picture's width and height."""
    width = size / max(1.0, scene.height)
    return round(width), round(width * scene.height)


def strips_of(scene: Scene, size: int) -> list[range]:
    """The rows of each strip that a picture is drawn in, from the top."""
    width, height = pixels_of(scene, size)
    step = max(1, STRIP_PIXELS // width)
    return [range(top, min(top + step, height)) for top in range(0, height, step)]


def strip(scene: Scene, size: int, rows: range) -> Image.Image:
    """These rows of a picture."""
    pixel = scene.height / pixels_of(scene, size)[1]
    top, bottom = (rows.start - 1) * pixel, (rows.stop + 1) * pixel
    layers = [replace(layer, marks=_between(layer.marks, top, bottom)) for layer in scene.layers]
    image = _drawn(replace(scene, layers=layers), size, rows).convert("RGB")
    if scene.grain:
        grain = _grain(scene, size, rows)
        image.paste(grain, mask=grain)
    return image


def _between(drawn: DrawList, top: float, bottom: float) -> DrawList:
    """The marks that may show between two heights."""
    marks = drawn.marks
    order = np.argsort(marks["first"], kind="stable")
    spans = np.stack([marks["first"], marks["first"] + marks["count"]], axis=1)[order].ravel().astype(np.intp)
    heights = np.append(drawn.points.imag, 0)
    least, most = np.empty((2, len(marks)))
    least[order] = np.minimum.reduceat(heights, spans)[::2]
    most[order] = np.maximum.reduceat(heights, spans)[::2]
    reach = _LONGEST_MITRE * marks["width"]
    is_disc = marks["outline"] == Outline.DISC
    centres = marks["first"][is_disc]
    reach[is_disc] += np.abs(drawn.points[centres + 1] - drawn.points[centres])
    shown = (most + reach >= top) & (least - reach <= bottom)
    return DrawList(marks[shown], drawn.points, drawn.depths[shown])


def _drawn(scene: Scene, size: int, rows: range | None = None) -> Image.Image:
    """A scene with no grain."""
    png = svg_to_bytes(to_svg(replace(scene, grain=0), size, "", rows=rows), skip_system_fonts=True)
    # `Image.open` would take a frame of our largest size for an attack.
    return PngImagePlugin.PngImageFile(io.BytesIO(png))


def _grain(scene: Scene, size: int, rows: range) -> Image.Image:
    """The specks that lie over these rows. resvg would take longer over them than over all the marks."""
    width, height = pixels_of(scene, size)
    across = round(SPECKS / tile_width(scene, size))
    top, bottom = (row / height * scene.height * across for row in (rows.start, rows.stop))
    # The filter looks a little way beyond the strip.
    spare = across // width + 2
    first = int(top) - spare
    tiled = np.ix_(np.arange(first, int(bottom) + spare + 1) % SPECKS, np.arange(-spare, across + spare) % SPECKS)
    field = Image.fromarray(specks().reshape(SPECKS, SPECKS, 2)[tiled])
    box = (spare, top - first, spare + across, bottom - first)
    # Premultiplied, so that a clear speck lends no colour to its neighbours.
    grain = field.convert("La").resize((width, len(rows)), Image.Resampling.BILINEAR, box)
    return grain.point([round(level * scene.grain) for level in range(256)] * 2).convert("LA").convert("RGBA")


def encoded(image: Image.Image, kind: str, link: str) -> bytes:
    """An image as a file with this extension, which carries its link."""
    output = io.BytesIO()
    if FORMATS[kind] == "PNG":
        info = PngImagePlugin.PngInfo()
        info.add_text(LINK_KEY, link)
        image.save(output, "PNG", pnginfo=info)
    else:
        exif = Image.Exif()
        exif[ExifTags.Base.ImageDescription] = link if len(link) < _MOST_EXIF else link[:_MOST_EXIF].rpartition("\n")[0]
        image.save(output, FORMATS[kind], exif=exif, quality=QUALITY)
    return output.getvalue()


def layer_images(frame: Scene, size: int) -> list[Image.Image | None]:
    """Each layer of a frame, drawn by itself, or None if it is empty. A worker can do this ahead of the screen."""

    def image(layer: Layer) -> Image.Image:
        ground = _BLENDS[layer.blend][0] if layer.blend in _BLENDS else _CLEAR
        return _drawn(replace(frame, ground=ground, layers=[replace(layer, persistence=None)]), size).copy()

    return [image(layer) if len(layer.marks.marks) else None for layer in frame.layers]


class Screen:
    """Shows frames one after another. Like the page's canvas, it keeps the paint of persistent layers."""

    def __init__(self, first: Scene, size: int) -> None:
        self._grain = _grain(first, size, range(pixels_of(first, size)[1]))
        self._kept: dict[int, Image.Image | None] = {}

    def show(self, frame: Scene, drawn: list[Image.Image | None]) -> Image.Image:
        """The picture after this frame, given its `layer_images`."""
        shown = Image.new("RGB", self._grain.size, frame.ground)
        for place, (layer, image) in enumerate(zip(frame.layers, drawn, strict=True)):
            if layer.persistence:
                canvas = place if layer.persistence.canvas is None else layer.persistence.canvas
                self._kept[canvas] = _over(_faded(self._kept.get(canvas), layer.persistence.keep), image)
                image = _faded(self._kept[canvas], layer.persistence.opacity)
            if image and layer.blend in _BLENDS:
                shown = _BLENDS[layer.blend][1](shown, image.convert("RGB"))
            elif image:
                shown.paste(image, mask=image)
        shown.paste(self._grain, mask=self._grain)
        return shown


def _faded(paint: Image.Image | None, keep: float) -> Image.Image | None:
    """It rounds down, so that paint fades to nothing."""
    if paint is None or keep in (0, 1):
        return paint if keep else None
    return paint.point([*range(256)] * 3 + [int(alpha * keep) for alpha in range(256)])


def _over(below: Image.Image | None, above: Image.Image | None) -> Image.Image | None:
    return Image.alpha_composite(below, above) if below and above else below or above
