"""Writes a print as a vector PDF, mark for mark what the canvas painter draws. Only the paper's grain is an image."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from pydyf import PDF, Array, Dictionary, Stream, String

from crobarium.core import arrays
from crobarium.core.arrays import Points
from crobarium.scene.grain import SPECKS, specks, tile_width
from crobarium.scene.layout import Outline
from crobarium.scene.marks import DrawList
from crobarium.scene.paper import INCH, Print
from crobarium.scene.scene import Blend, Layer, Scene

POINTS = 72 / INCH
"""In a millimetre."""
_UNITS = 1000
"""The picture's width, in the units that marks are written in."""
_ROUND = 1
_SQUARE = 2
"""PDF's numbers for a line's ends."""
_AXIAL = 2
_RADIAL = 3
"""And for the kinds of gradient."""
_BULGE = 0.5523
_QUARTERS = np.outer(1j ** np.arange(4), [1 + _BULGE * 1j, _BULGE + 1j, 1j]).ravel()
"""A circle of radius 1, as four cubic curves."""
_CROSS = 3 * POINTS
_OFFSET = 6 * POINTS
"""Of a registration mark: its arms, and how far its middle is outside the picture."""
_CAPTION_SIZE = 7


@dataclass(frozen=True)
class Leaf:
    """A page. One with a caption has registration marks too."""

    sheet: Print
    caption: str = ""
    is_grey: bool = False


def to_pdf(leaves: Sequence[Leaf], title: str, link: str, artist: str = "") -> bytes:
    """The bytes of a PDF, whose trim boxes leave out the bleed. `link` is its subject."""
    document = PDF()
    document.info.update(Title=String(title), Author=String(artist), Subject=String(link), Creator=String("Crobarium"))
    for leaf in leaves:
        width, height = (side * POINTS for side in leaf.sheet.pdf_sides())
        bleed = leaf.sheet.bleed * POINTS
        page = _Page(document, _GREY if leaf.is_grey else _RGB)
        content = Stream(compress=True)
        content.push_state()
        # A scene's origin is at the top, and PDF's at the bottom.
        content.set_matrix(width / _UNITS, 0, 0, -width / _UNITS, 0, height)
        page.draw(content, leaf.sheet)
        content.pop_state()
        if leaf.caption:
            page.register(content, leaf, width, height)
        whole = Array([0, 0, width, height])
        boxes = {"MediaBox": whole, "BleedBox": whole, "TrimBox": Array([bleed, bleed, width - bleed, height - bleed])}
        parts = {"Contents": page.add(content), "Resources": page.resources, "Group": page.space.transparency()}
        document.add_page(Dictionary({"Type": "/Page", "Parent": document.pages.reference, **boxes, **parts}))
    output = io.BytesIO()
    document.write(output)
    return output.getvalue()


@dataclass(frozen=True)
class _Space:
    """A colour space: its name, how many of a paint's bytes it takes, and the operator that sets a fill in it."""

    name: str
    channels: int
    operator: str

    def fill(self, paint: Sequence[int]) -> str:
        """In upper case, it sets the stroke."""
        return " ".join([*(f"{byte / 255:.3f}" for byte in paint[: self.channels]), self.operator])

    def transparency(self) -> Dictionary:
        return Dictionary({"S": "/Transparency", "CS": self.name, "I": "true"})


_RGB = _Space("/DeviceRGB", 3, "rg")
_GREY = _Space("/DeviceGray", 1, "g")


class _Page:
    """Draws a scene, and gathers the states, gradients and groups that the drawing names."""

    def __init__(self, document: PDF, space: _Space) -> None:
        self.space = space
        self._document = document
        self._named = {kind: Dictionary() for kind in ("ExtGState", "Shading", "XObject", "Font")}
        self.resources = self.add(Dictionary(self._named))

    def add(self, part: Any) -> bytes:
        """Puts an object in the document, and gives a reference to it."""
        self._document.add_object(part)
        reference: bytes = part.reference
        return reference

    def _name(self, kind: str, part: Any) -> str:
        name = f"{kind[0]}{len(self._named[kind])}"
        self._named[kind][name] = self.add(part)
        return name

    def _state(self, fill: int, stroke: int, blend: Blend) -> str:
        """The name of the state with these two alphas, of 255, and this blend."""
        name = f"{blend}{fill}-{stroke}"
        states = self._named["ExtGState"]
        if name not in states:
            states[name] = Dictionary({"ca": fill / 255, "CA": stroke / 255, "BM": f"/{blend.title()}"})
        return name

    def register(self, content: Stream, leaf: Leaf, width: float, height: float) -> None:
        """Draws a ringed cross outside each corner of the picture, and the caption under it."""
        left, bottom = (inset * width - _OFFSET for inset in leaf.sheet.scene.insets)
        shade = 0 if sum(bytes.fromhex(leaf.sheet.scene.ground[1:])) > 3 * 127 else 1
        content.stream.append(f"{shade} g {shade} G 0.3 w")
        for middle in (complex(x, y) for x in (left, width - left) for y in (bottom, height - bottom)):
            arms = [_path(Outline.LINE, middle + np.array([-arm, arm])) for arm in (_CROSS, _CROSS * 1j)]
            content.stream.append(" ".join([*arms, _curves(middle + _QUARTERS * _CROSS * 0.6), "S"]))
        font = self._name("Font", Dictionary({"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/Helvetica"}))
        content.stream.append(f"BT /{font} {_CAPTION_SIZE} Tf {left + _OFFSET:.2f} {bottom - 2:.2f} Td")
        content.show_text_string(leaf.caption)
        content.end_text()

    def draw(self, content: Stream, sheet: Print) -> None:
        scene = sheet.scene
        height = scene.height * _UNITS
        side, head = (inset * _UNITS for inset in scene.insets)
        content.stream.append(self.space.fill(bytes.fromhex(scene.ground.removeprefix("#"))))
        content.rectangle(0, 0, _UNITS, height)
        content.fill()
        content.push_state()
        content.rectangle(side, head, _UNITS - 2 * side, height - 2 * head)
        content.clip()
        content.end()
        content.set_miter_limit(4)
        content.set_line_join(_ROUND if scene.rounded else 0)
        content.set_line_cap(_ROUND if scene.rounded else _SQUARE)
        for layer in scene.layers:
            self._layer(content, layer, height)
        content.pop_state()
        if scene.grain:
            self._grain(content, scene, tile_width(scene, sheet.size) * _UNITS)

    def _layer(self, content: Stream, layer: Layer, height: float) -> None:
        if layer.persistence is None or (layer.persistence.opacity, layer.blend) == (1, Blend.NORMAL):
            self._marks(content, layer.marks, layer.blend)
            return
        form = {"Subtype": "/Form", "BBox": Array([0, 0, _UNITS, height]), "Resources": self.resources}
        group = Stream(extra=form | {"Group": self.space.transparency()}, compress=True)
        self._marks(group, layer.marks, Blend.NORMAL)
        alpha = round(255 * layer.persistence.opacity)
        content.set_state(self._state(alpha, alpha, layer.blend))
        content.draw_x_object(self._name("XObject", group))

    def _marks(self, content: Stream, drawn: DrawList, blend: Blend) -> None:
        points = drawn.points.astype(np.complex128) * _UNITS
        state = ""
        for mark in drawn.marks:
            fill = mark["fill"].tolist()
            stroke = mark["stroke"].tolist()
            path = _path(Outline(mark["outline"]), points[mark["first"] : mark["first"] + mark["count"]])
            if state != (state := self._state(fill[3], stroke[3], blend)):
                content.set_state(state)
            if fill[3] and mark["inner"][3]:
                content.stream.append(f"q {path} W n /{self._name('Shading', _gradient(mark, self.space))} sh Q")
            elif fill[3]:
                content.stream.append(f"{self.space.fill(fill)} {path} f")
            # PDF would draw a line of no width as a hairline.
            if stroke[3] and (width := round(float(mark["width"]) * _UNITS, 3)):
                content.stream.append(f"{self.space.fill(stroke).upper()} {width} w {path} S")

    def _grain(self, content: Stream, scene: Scene, side: float) -> None:
        form = {"Subtype": "/Image", "Width": SPECKS, "Height": SPECKS, "BitsPerComponent": 8}
        form |= {"ColorSpace": "/DeviceGray", "Interpolate": "true"}
        grey, alpha = (channel.tobytes() for channel in specks().T)
        mask = self.add(Stream([alpha], form, compress=True))
        name = self._name("XObject", Stream([grey], form | {"SMask": mask}, compress=True))
        content.set_state(self._state(round(255 * scene.grain), 0, Blend.NORMAL))
        for top in np.arange(0, scene.height * _UNITS, side):
            for left in np.arange(0, _UNITS, side):
                content.stream.append(f"q {side:g} 0 0 {-side:g} {left:g} {top + side:g} cm /{name} Do Q")


def _path(outline: Outline, points: Points) -> str:
    """The operators that trace a mark."""
    if outline == Outline.DISC:
        centre, rim = points
        return _curves(centre + (rim - centre).real * _QUARTERS)
    if outline == Outline.BLOB:
        # Each quadratic curve is the cubic one whose handles reach two thirds of the way to its point.
        ends = (points + np.roll(points, -1)) / 2
        return _curves(np.stack([(np.roll(ends, 1) + 2 * points) / 3, (ends + 2 * points) / 3, ends], axis=1).ravel())
    first, *others = _pairs(points)
    return f"{first} m {' '.join(f'{pair} l' for pair in others)}{' h' if outline == Outline.POLYGON else ''}"


def _curves(points: Points) -> str:
    """A closed run of cubic curves, each of two handles and an end."""
    pairs = _pairs(points)
    return f"{pairs[-1]} m {' '.join(' '.join(pairs[at : at + 3]) + ' c' for at in range(0, len(pairs), 3))} h"


def _pairs(points: Points) -> list[str]:
    return [f"{point.real:.2f} {point.imag:.2f}" for point in points.tolist()]


def _gradient(mark: arrays.Array, space: _Space) -> Dictionary:
    start = complex(mark["start"]) * _UNITS
    end = complex(mark["end"]) * _UNITS
    rings = int(mark["rings"])
    changes = max(rings, 1)
    first, last = (Array((mark[name][: space.channels] / 255).tolist()) for name in ("inner", "fill"))
    change = Dictionary({"FunctionType": 2, "Domain": Array([0, 1]), "N": 1, "C0": first, "C1": last})
    # Every other change runs backward.
    there_and_back = {
        "FunctionType": 3,
        "Domain": Array([0, 1]),
        "Functions": Array([change] * changes),
        "Bounds": Array([number / changes for number in range(1, changes)]),
        "Encode": Array([side for number in range(changes) for side in (number % 2, 1 - number % 2)]),
    }
    line = [start.real, start.imag, end.real, end.imag]
    circles = [start.real, start.imag, 0, start.real, start.imag, abs(end - start)]
    kind = {"ShadingType": _RADIAL if rings else _AXIAL, "Coords": Array(circles if rings else line)}
    colours = {"ColorSpace": space.name, "Function": Dictionary(there_and_back), "Extend": Array(["true", "true"])}
    return Dictionary(kind | colours)
