"""Prints: the same composition, laid on a sheet of paper with a mat round it and a bleed round that."""

import re
from dataclasses import dataclass, replace

import numpy as np

from crobarium.core.errors import InputError, quoted
from crobarium.scene.marks import DrawList
from crobarium.scene.scene import LARGEST_IMAGE, Scene
from crobarium.scene.svg import to_svg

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
USUAL_PAPER = "A4"
"""For plots and plates, which have no size in pixels."""
WHITE = "#ffffff"
MOST_PENS = 8
MOST_PLATES = 4
USUAL_PEN = 0.4
PEN_WIDTHS = (0.05, 5)
_UNITS = {"mm": 1, "cm": 10, "in": INCH}
_OWN_SIZE = re.compile(r"(\d{1,4}(?:\.\d{1,3})?)[x×](\d{1,4}(?:\.\d{1,3})?)(mm|cm|in)")  # noqa: RUF001


@dataclass(frozen=True)
class Placing:
    """A picture in the middle of a sheet: the width and the height of each."""

    sheet: complex
    size: complex

    @property
    def corner(self) -> complex:
        return (self.sheet - self.size) / 2


@dataclass(frozen=True)
class Printing:
    """How a picture is to be printed. With no paper, the sheet is the picture's own size at this DPI, and its mat."""

    paper: str = ""
    """A name, which is turned to suit the picture; or a width, a height and a unit, as in "50x70cm"."""
    dpi: int = USUAL_DPI
    bleed: float = 0
    mat: float = 0

    def __post_init__(self) -> None:
        if not (self.mat >= 0 and self.bleed >= 0):
            raise InputError("A mat and a bleed are 0 mm or more.")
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

    def on_paper(self) -> "Printing":
        return replace(self, paper=self.paper or USUAL_PAPER)

    def placing(self, height: float, size: int = 0) -> Placing:
        """For a picture of this height. `size` is its longer side in pixels, which paper overrules."""
        if self.paper:
            trimmed = complex(*self._paper_for(height))
        else:
            trimmed = size / self.dpi * INCH / max(1.0, height) * complex(1, height) + 2 * self.mat * (1 + 1j)
        sheet = trimmed + 2 * self.bleed * (1 + 1j)
        # With no mat, the picture runs out into the bleed.
        inset = self.mat + self.bleed if self.mat else 0
        return Placing(sheet, min(sheet.real - 2 * inset, (sheet.imag - 2 * inset) / height) * complex(1, height))

    def of(self, scene: Scene, size: int) -> "Print":
        """A scene on its sheet."""
        placing = self.placing(scene.height, size)
        is_mounted = bool(self.paper or self.mat or self.bleed)
        return Print(
            _mounted(scene, placing) if is_mounted else scene, placing.sheet.real, self.bleed, self.dpi, is_mounted
        )


@dataclass(frozen=True)
class Print:
    scene: Scene
    """The whole sheet, with its bleed."""
    width: float
    bleed: float
    dpi: int
    is_mounted: bool

    def svg(self, title: str, link: str) -> str:
        """It is measured in millimetres, unless it is just the picture."""
        return to_svg(self.scene, self.size, title, link, mm=self.width * self.is_mounted)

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


def _mounted(scene: Scene, placing: Placing) -> Scene:
    """The whole sheet, whose ground is the picture's."""
    sheet = placing.sheet
    scale, corner = placing.size.real / sheet.real, placing.corner / sheet.real
    layers = [replace(layer, marks=_moved(layer.marks, scale, corner)) for layer in scene.layers]
    mat = corner.real, corner.imag
    return replace(scene, height=sheet.imag / sheet.real, layers=layers, margin=scene.margin * scale, mat=mat)


def _moved(drawn: DrawList, scale: float, offset: complex) -> DrawList:
    marks = drawn.marks.copy()
    marks["width"] *= scale
    for end in ("start", "end"):
        marks[end] = marks[end] * scale + offset
    return DrawList(marks, (drawn.points * scale + offset).astype(np.complex64), drawn.depths)
