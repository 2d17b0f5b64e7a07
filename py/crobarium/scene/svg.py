"""Writes a whole scene as SVG, mark for mark what the canvas painter draws."""

import base64
from collections.abc import Iterator
from html import escape

import numpy as np

from crobarium.core.arrays import Array, Points
from crobarium.scene.grain import grain_png, tile_width
from crobarium.scene.layout import Outline
from crobarium.scene.marks import DrawList
from crobarium.scene.scene import Blend, Layer, Scene

_UNITS = 1000
"""The picture's width, in SVG's own units."""


def to_svg(scene: Scene, size: int, title: str, link: str = "", rows: range | None = None, mm: float = 0) -> str:
    """A scene as the text of an SVG file.

    Args:
        scene: A whole picture, and not a frame that adds to earlier ones.
        size: The longer side, in pixels.
        title: The document's title.
        link: The link that remakes the picture, for its metadata.
        rows: Shows only these rows of pixels.
        mm: Its width on paper, which then takes the place of its size.
    """
    width = _UNITS
    height = scene.height * _UNITS
    side, head = (inset * _UNITS for inset in scene.insets)
    scale = size / max(width, height)
    rows = rows or range(round(height * scale))
    row = round(height, 2) / round(height * scale)
    across, down = (f"{mm:g}mm", f"{mm * scene.height:g}mm") if mm else (round(width * scale), len(rows))
    whole = f'width="{width}" height="{height:.2f}"'
    # A clip is slow to draw, and with no margin the picture's own edge does the same.
    clip = 'clip-path="url(#frame)" ' if side or head else ""
    joins = 'stroke-linejoin="round" stroke-linecap="round"' if scene.rounded else 'stroke-linecap="square"'
    return "\n".join([
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{across}" height="{down}" '
        f'viewBox="0 {rows.start * row:.9g} {width} {len(rows) * row:.9g}" preserveAspectRatio="none">',
        f"<title>{escape(title)}</title>",
        f"<desc>{escape(link)}</desc>",
        f'<clipPath id="frame"><rect x="{side:.2f}" y="{head:.2f}" '
        f'width="{width - 2 * side:.2f}" height="{height - 2 * head:.2f}"/></clipPath>',
        f'<rect {whole} fill="{scene.ground}"/>',
        f'<g {clip}stroke-miterlimit="4" {joins}>',
        # A clipped group is isolated, so blending needs the ground inside it too.
        f'<rect {whole} fill="{scene.ground}"/>',
        *(line for number, layer in enumerate(scene.layers) for line in _layer(layer, f"layer{number}-")),
        "</g>",
        *([_grain(tile_width(scene, size) * _UNITS)] if scene.grain else []),
        *([f'<rect {whole} fill="url(#grain)" opacity="{scene.grain:g}"/>'] if scene.grain else []),
        "</svg>\n",
    ])  # fmt: skip


def _grain(side: float) -> str:
    tile = f'width="{side:g}" height="{side:g}"'
    # Some editors know only `xlink:href`, and every reader knows that.
    image = f'<image {tile} xlink:href="data:image/png;base64,{base64.b64encode(grain_png()).decode()}"/>'
    return f'<pattern id="grain" patternUnits="userSpaceOnUse" {tile}>{image}</pattern>'


def _layer(layer: Layer, name: str) -> Iterator[str]:
    """The lines of one layer. `name` starts the ids of its gradients."""
    blend = "" if layer.blend is Blend.NORMAL else f' style="mix-blend-mode:{layer.blend}"'
    if layer.persistence is None:
        yield from _elements(layer.marks, name, blend)
        return
    yield f'<g opacity="{layer.persistence.opacity:.4f}"{blend}>'
    yield from _elements(layer.marks, name, "")
    yield "</g>"


def _elements(layer: DrawList, name: str, extra: str) -> Iterator[str]:
    """An element for each mark, after its gradient if it has one. `extra` attributes go on every mark."""
    points = layer.points.astype(np.complex128) * _UNITS
    for number, mark in enumerate(layer.marks):
        style = _paint("fill", mark["fill"])
        if mark["inner"][3]:
            yield _gradient(mark, f"{name}{number}")
            style = f'fill="url(#{name}{number})"'
        if mark["stroke"][3]:
            style += f' {_paint("stroke", mark["stroke"])} stroke-width="{mark["width"] * _UNITS:.2f}"'
        own = points[mark["first"] : mark["first"] + mark["count"]]
        yield f"<{_geometry(Outline(mark['outline']), own)} {style}{extra}/>"


def _geometry(outline: Outline, points: Points) -> str:
    """The tag of a mark's element, and the attributes that give its shape."""
    if outline == Outline.DISC:
        centre, rim = points
        return f'circle cx="{centre.real:.2f}" cy="{centre.imag:.2f}" r="{(rim - centre).real:.2f}"'
    if outline == Outline.BLOB:
        middles = (points + np.roll(points, -1)) / 2
        pairs = np.stack([points, middles], axis=1).ravel()
        return f'path d="M{_numbers(middles[-1:])}Q{_numbers(pairs)}Z"'
    closing = "Z" if outline == Outline.POLYGON else ""
    return f'path d="M{_numbers(points)}{closing}"'


def _numbers(points: Points) -> str:
    return " ".join(f"{p.real:.2f},{p.imag:.2f}" for p in points.tolist())


def _paint(role: str, rgba: Array, colour_suffix: str = "") -> str:
    """The attributes for a fill, a stroke or a gradient's stop. A stop has a colour even when it is clear."""
    if not rgba[3] and not colour_suffix:
        return f'{role}="none"'
    opacity = "" if rgba[3] == 255 else f' {role}-opacity="{rgba[3] / 255:.3f}"'
    return f'{role}{colour_suffix}="#{rgba[:3].tobytes().hex()}"{opacity}'


def _gradient(mark: Array, name: str) -> str:
    start = complex(mark["start"]) * _UNITS
    end = complex(mark["end"]) * _UNITS
    rings = int(mark["rings"])
    changes = max(rings, 1)
    stops = "".join(
        f'<stop offset="{i / changes:.3f}" {_paint("stop", mark["fill" if i % 2 else "inner"], "-color")}/>'
        for i in range(changes + 1)
    )
    if rings:
        tag = "radialGradient"
        place = f'cx="{start.real:.2f}" cy="{start.imag:.2f}" r="{abs(end - start):.2f}"'
    else:
        tag = "linearGradient"
        place = f'x1="{start.real:.2f}" y1="{start.imag:.2f}" x2="{end.real:.2f}" y2="{end.imag:.2f}"'
    return f'<{tag} id="{name}" gradientUnits="userSpaceOnUse" {place}>{stops}</{tag}>'
