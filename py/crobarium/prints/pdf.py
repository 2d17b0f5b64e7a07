"""Writes a print as a vector PDF, mark for mark what the canvas painter draws. Only the paper's grain is an image."""

import io
from typing import Any

import numpy as np
from pydyf import PDF, Array, Dictionary, Stream, String

from crobarium.core import arrays
from crobarium.core.arrays import Points
from crobarium.scene.grain import SPECKS, TILE_WIDTH, specks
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


def to_pdf(sheet: Print, title: str, link: str, artist: str = "") -> bytes:
    """A print as the bytes of a PDF of one page, whose trim box leaves out the bleed. `link` is its subject."""
    document = PDF()
    document.info.update(Title=String(title), Author=String(artist), Subject=String(link), Creator=String("Crobarium"))
    width, height = (side * POINTS for side in sheet.pdf_sides())
    bleed = sheet.bleed * POINTS
    page = _Page(document)
    content = Stream(compress=True)
    # A scene's origin is at the top, and PDF's at the bottom.
    content.set_matrix(width / _UNITS, 0, 0, -width / _UNITS, 0, height)
    page.draw(content, sheet.scene)
    whole = Array([0, 0, width, height])
    boxes = {"MediaBox": whole, "BleedBox": whole, "TrimBox": Array([bleed, bleed, width - bleed, height - bleed])}
    parts = {"Contents": page.add(content), "Resources": page.resources, "Group": _transparency()}
    document.add_page(Dictionary({"Type": "/Page", "Parent": document.pages.reference, **boxes, **parts}))
    output = io.BytesIO()
    document.write(output)
    return output.getvalue()


class _Page:
    """Draws a scene, and gathers the states, gradients and groups that the drawing names."""

    def __init__(self, document: PDF) -> None:
        self._document = document
        self._named = {kind: Dictionary() for kind in ("ExtGState", "Shading", "XObject")}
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

    def draw(self, content: Stream, scene: Scene) -> None:
        height = scene.height * _UNITS
        margin = scene.margin * _UNITS
        content.set_color_rgb(*(byte / 255 for byte in bytes.fromhex(scene.ground.removeprefix("#"))))
        content.rectangle(0, 0, _UNITS, height)
        content.fill()
        content.push_state()
        content.rectangle(margin, margin, _UNITS - 2 * margin, height - 2 * margin)
        content.clip()
        content.end()
        content.set_miter_limit(4)
        content.set_line_join(_ROUND if scene.rounded else 0)
        content.set_line_cap(_ROUND if scene.rounded else _SQUARE)
        for layer in scene.layers:
            self._layer(content, layer, height)
        content.pop_state()
        if scene.grain:
            self._grain(content, scene)

    def _layer(self, content: Stream, layer: Layer, height: float) -> None:
        if layer.persistence is None or (layer.persistence.opacity, layer.blend) == (1, Blend.NORMAL):
            self._marks(content, layer.marks, layer.blend)
            return
        form = {"Subtype": "/Form", "BBox": Array([0, 0, _UNITS, height]), "Resources": self.resources}
        group = Stream(extra=form | {"Group": _transparency()}, compress=True)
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
                content.stream.append(f"q {path} W n /{self._name('Shading', _gradient(mark))} sh Q")
            elif fill[3]:
                content.stream.append(f"{_colour(fill)} rg {path} f")
            # PDF would draw a line of no width as a hairline.
            if stroke[3] and (width := round(float(mark["width"]) * _UNITS, 3)):
                content.stream.append(f"{_colour(stroke)} RG {width} w {path} S")

    def _grain(self, content: Stream, scene: Scene) -> None:
        form = {"Subtype": "/Image", "Width": SPECKS, "Height": SPECKS, "BitsPerComponent": 8}
        form |= {"ColorSpace": "/DeviceGray", "Interpolate": "true"}
        grey, alpha = (channel.tobytes() for channel in specks().T)
        mask = self.add(Stream([alpha], form, compress=True))
        name = self._name("XObject", Stream([grey], form | {"SMask": mask}, compress=True))
        content.set_state(self._state(round(255 * scene.grain), 0, Blend.NORMAL))
        side = TILE_WIDTH * _UNITS
        for top in np.arange(0, scene.height * _UNITS, side):
            for left in np.arange(0, _UNITS, side):
                content.stream.append(f"q {side:g} 0 0 {-side:g} {left:g} {top + side:g} cm /{name} Do Q")


def _transparency() -> Dictionary:
    return Dictionary({"S": "/Transparency", "CS": "/DeviceRGB", "I": "true"})


def _colour(rgba: list[int]) -> str:
    return " ".join(f"{byte / 255:.3f}" for byte in rgba[:3])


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


def _gradient(mark: arrays.Array) -> Dictionary:
    start = complex(mark["start"]) * _UNITS
    end = complex(mark["end"]) * _UNITS
    rings = int(mark["rings"])
    changes = max(rings, 1)
    ends = {"C0": Array((mark["inner"][:3] / 255).tolist()), "C1": Array((mark["fill"][:3] / 255).tolist())}
    change = Dictionary({"FunctionType": 2, "Domain": Array([0, 1]), "N": 1, **ends})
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
    colours = {"ColorSpace": "/DeviceRGB", "Function": Dictionary(there_and_back), "Extend": Array(["true", "true"])}
    return Dictionary(kind | colours)
