"""Prints: the same composition, laid on a sheet of paper with a mat round it and a bleed round that."""

import re
from dataclasses import dataclass, replace

import numpy as np

from crobarium.core.errors import InputError, quoted
from crobarium.scene.layout import Outline
from crobarium.scene.marks import Batch, DrawList
from crobarium.scene.scene import LARGEST_IMAGE, Layer, Scene

INCH = 25.4
"""Millimetres, which all lengths here are in."""
PAPERS = {
    "A6": (105, 148),
    "A5": (148, 210),
    "A4": (210, 297),
    "A3": (297, 420),
    "A2": (420, 594),
    "A1": (594, 841),
    "A0": (841, 1189),
    "letter": (8.5 * INCH, 11 * INCH),
    "legal": (8.5 * INCH, 14 * INCH),
    "tabloid": (11 * INCH, 17 * INCH),
}
NO_PAPER = "none"
USUAL_DPI = 300
SIDES = (10, 5000)
"""The least and the most that a side of paper may be."""
PDF_SIDES = (INCH / 24, 200 * INCH)
"""The same for a PDF's page, with its bleed: 3 and 14,400 points."""
_UNITS = {"mm": 1, "cm": 10, "in": INCH}
_OWN_SIZE = re.compile(r"(\d{1,4}(?:\.\d{1,3})?)[x×](\d{1,4}(?:\.\d{1,3})?)(mm|cm|in)")  # noqa: RUF001


@dataclass(frozen=True)
class Printing:
    """How a picture is to be printed. With no paper, the sheet is the picture's own size at this DPI, and its mat."""

    paper: str = ""
    """A name, which is turned to suit the picture; or a width, a height and a unit, as in "50x70cm"."""
    dpi: int = USUAL_DPI
    bleed: float = 0
    mat: float = 0

    def __post_init__(self) -> None:
        if self.paper and 2 * self.mat >= min(self._paper_for(1.0)):
            raise InputError(f"A mat of {self.mat:g} mm leaves no room for the picture on {self.paper} paper.")

    def _paper_for(self, height: float) -> tuple[float, float]:
        name = "".join(self.paper.lower().split())
        for known, (shorter, longer) in PAPERS.items():
            if name == known.lower():
                return (longer, shorter) if height < 1 else (shorter, longer)
        if own := _OWN_SIZE.fullmatch(name):
            sides = float(own[1]) * _UNITS[own[3]], float(own[2]) * _UNITS[own[3]]
            if all(SIDES[0] <= side <= SIDES[1] for side in sides):
                return sides
            raise InputError(f"A side of paper is from {SIDES[0]} to {SIDES[1]:,} mm, so it can't be {self.paper}.")
        raise InputError(f"Paper is {', '.join(PAPERS)}, or a size such as 50x70cm, and not {quoted(self.paper)}.")

    def of(self, scene: Scene, size: int) -> "Print":
        """A scene on its sheet. `size` is the picture's longer side in pixels, which paper overrules."""
        if self.paper:
            width, height = self._paper_for(scene.height)
        else:
            across = size / self.dpi * INCH / max(1.0, scene.height)
            width = across + 2 * self.mat
            height = across * scene.height + 2 * self.mat
        sheet = complex(width + 2 * self.bleed, height + 2 * self.bleed)
        if self.paper or self.mat or self.bleed:
            # With no mat, the picture runs out into the bleed.
            scene = _mounted(scene, sheet, self.mat + self.bleed if self.mat else 0)
        return Print(scene, sheet.real, self.bleed, self.dpi)


@dataclass(frozen=True)
class Print:
    scene: Scene
    """The whole sheet, with its bleed."""
    width: float
    bleed: float
    dpi: int

    @property
    def size(self) -> int:
        """The longer side, in pixels."""
        return round(self.width * max(1.0, self.scene.height) / INCH * self.dpi)

    def raster_size(self) -> int:
        """The same, if a picture can be so large."""
        if self.size > LARGEST_IMAGE:
            raise InputError(f"That print would be over {LARGEST_IMAGE:,} pixels a side. Use a lower DPI, or a PDF.")
        return self.size

    def pdf_sides(self) -> tuple[float, float]:
        """The width and the height, if a PDF's page can have them."""
        sides = self.width, self.width * self.scene.height
        if round(max(sides), 6) > PDF_SIDES[1]:
            raise InputError(
                f"That page would be {max(sides):,.0f} mm long, and a PDF's is at most {PDF_SIDES[1]:,.0f}. "
                "Choose a smaller paper: a PDF can be enlarged with no loss."
            )
        if min(sides) < PDF_SIDES[0]:
            raise InputError("That page would be too small for a PDF. Choose a paper, or a lower DPI.")
        return sides


def _mounted(scene: Scene, sheet: complex, inset: float) -> Scene:
    """The picture, as large as fits so far inside the sheet's edges. The rest of the sheet is its ground."""
    height = sheet.imag / sheet.real
    scale = min(sheet.real - 2 * inset, (sheet.imag - 2 * inset) / scene.height) / sheet.real
    corner = complex(1 - scale, height - scale * scene.height) / 2
    left = corner.real + scene.margin * scale
    top = corner.imag + scene.margin * scale
    # Four overlapping boards hide the marks that run off the picture.
    beyond = height + 1
    boards = [(-1, -1, left, beyond), (1 - left, -1, 2, beyond), (-1, -1, 2, top), (-1, height - top, 2, beyond)]
    corners = np.array([[x0 + y0 * 1j, x1 + y0 * 1j, x1 + y1 * 1j, x0 + y1 * 1j] for x0, y0, x1, y1 in boards])
    ground = np.frombuffer(bytes.fromhex(scene.ground.removeprefix("#") + "ff"), np.uint8)
    layers = [replace(layer, marks=_moved(layer.marks, scale, corner)) for layer in scene.layers]
    mat = Layer(DrawList.of([Batch(Outline.POLYGON, corners, fill=ground)]))
    return replace(scene, height=height, layers=[*layers, mat], margin=0.0)


def _moved(drawn: DrawList, scale: float, offset: complex) -> DrawList:
    marks = drawn.marks.copy()
    marks["width"] *= scale
    for end in ("start", "end"):
        marks[end] = marks[end] * scale + offset
    return DrawList(marks, (drawn.points * scale + offset).astype(np.complex64), drawn.depths)
