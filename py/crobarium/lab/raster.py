"""Pixels with no browser: resvg draws our SVG of a scene, and Pillow writes the file."""

import io
from dataclasses import replace

from PIL import ExifTags, Image, ImageChops, PngImagePlugin
from resvg_py import svg_to_bytes

from crobarium.scene.scene import Blend, Layer, Scene
from crobarium.scene.svg import to_svg

FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".webp": "WEBP"}
LINK_KEY = "Source"
"""The PNG text that holds the link which remakes a picture."""
QUALITY = 90
_MOST_EXIF = 60_000
"""Characters. A JPEG's metadata must fit in 64 KB."""
_CLEAR = "none"
_BLENDS = {Blend.MULTIPLY: ("#ffffff", ImageChops.multiply), Blend.SCREEN: ("#000000", ImageChops.screen)}
"""For each: the ground that it leaves unchanged, and how two whole pictures are blended by it."""


def _drawn(scene: Scene, size: int) -> Image.Image:
    png = svg_to_bytes(to_svg(scene, size, ""), skip_system_fonts=True)
    # `Image.open` would take a print of our largest size for an attack.
    return PngImagePlugin.PngImageFile(io.BytesIO(png))


def picture(scene: Scene, size: int) -> Image.Image:
    """A whole scene, whose longer side is `size` pixels."""
    return _drawn(scene, size).convert("RGB")


def encoded(image: Image.Image, kind: str, link: str, dpi: int | None = None, **texts: str) -> bytes:
    """An image as a file with this extension, which carries its link. A PNG also takes a DPI, and more `texts`."""
    output = io.BytesIO()
    if FORMATS[kind] == "PNG":
        info = PngImagePlugin.PngInfo()
        for key, text in {LINK_KEY: link, **texts}.items():
            info.add_text(key, text)
        image.save(output, "PNG", pnginfo=info, dpi=(dpi, dpi) if dpi else None)
    else:
        exif = Image.Exif()
        exif[ExifTags.Base.ImageDescription] = link if len(link) < _MOST_EXIF else link[:_MOST_EXIF].rpartition("\n")[0]
        image.save(output, FORMATS[kind], exif=exif, quality=QUALITY)
    return output.getvalue()


def layer_images(frame: Scene, size: int) -> list[Image.Image | None]:
    """Each layer of a frame, drawn by itself, or None if it is empty. A worker can do this ahead of the screen."""

    def image(layer: Layer) -> Image.Image:
        ground = _BLENDS[layer.blend][0] if layer.blend in _BLENDS else _CLEAR
        return _drawn(replace(frame, ground=ground, layers=[replace(layer, persistence=None)], grain=0), size).copy()

    return [image(layer) if len(layer.marks.marks) else None for layer in frame.layers]


class Screen:
    """Shows frames one after another. Like the page's canvas, it keeps the paint of persistent layers."""

    def __init__(self, first: Scene, size: int) -> None:
        self._grain = _drawn(replace(first, ground=_CLEAR, layers=[]), size).copy()
        self._kept: dict[int, Image.Image | None] = {}

    def show(self, frame: Scene, drawn: list[Image.Image | None]) -> Image.Image:
        """The picture after this frame, given its `layer_images`."""
        shown = Image.new("RGB", self._grain.size, frame.ground)
        for place, (layer, image) in enumerate(zip(frame.layers, drawn, strict=True)):
            if layer.persistence:
                self._kept[place] = _over(_faded(self._kept.get(place), layer.persistence.keep), image)
                image = _faded(self._kept[place], layer.persistence.opacity)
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
