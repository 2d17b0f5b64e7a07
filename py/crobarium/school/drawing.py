"""Draws a stand: its walls, water and goals as hexagons, and whoever is on it as discs."""

from collections.abc import Mapping

import numpy as np

from crobarium.core.arrays import Points
from crobarium.core.grid import offset_position
from crobarium.scene.colour import from_hex, from_polar, mix, paint, to_hex
from crobarium.scene.layout import Outline
from crobarium.scene.marks import Batch, discs
from crobarium.scene.show import Theme
from crobarium.school.stands import Offset

_HEXAGON = np.exp(2j * np.pi * (np.arange(6) + 0.5) / 6) * 0.55
_RADII = {"food": 0.24, "pupil": 0.36, "predator": 0.44, "guard": 0.44}
"""Of each kind of piece that can move, in cells."""
_GREYS = {"open": 0.07, "wall": 0.55, "stone": 0.38, "pupil": 1.0}
"""How far each is from the theme's ground toward its pencil."""
_HUES = {
    "food": (0.72, 0.17, 0.4),
    "predator": (0.6, 0.21, 0.08),
    "guard": (0.58, 0.19, 0.88),
    "goal": (0.86, 0.16, 0.26),
    "water": (0.66, 0.13, 0.68),
}
"""Lightness, chroma and hue. They mean the same in every mint, so they are not from its palette."""


def colours(theme: Theme) -> dict[str, str]:
    """The colour of each kind of piece, in hex."""
    ground = from_hex(theme["ground"])
    pencil = from_hex(theme["pencil"])
    greys = {kind: to_hex(mix(ground, pencil, share)) for kind, share in _GREYS.items()}
    hues = {kind: to_hex(from_polar(*polar)) for kind, polar in _HUES.items()}
    return greys | hues


def draw_stand(
    cells: Mapping[Offset, str], movers: Mapping[str, Points], origin: complex, scale: float, theme: Theme
) -> list[Batch]:
    """The marks of one stand.

    Args:
        cells: The kind of each cell. A piece that can move is drawn as open ground.
        movers: Where the pieces that can move are now, by kind, in cells.
        origin: Where cell (0, 0) goes in the scene.
        scale: The width of a cell in the scene.
        theme: The colours of the ground and the pencil.
    """
    paints = {kind: paint(from_hex(colour)) for kind, colour in colours(theme).items()}
    centres = np.array([offset_position(offset) for offset in cells])
    fills = np.stack([paints["open" if kind in _RADII else kind] for kind in cells.values()])
    batches = [Batch(Outline.POLYGON, origin + (centres[:, None] + _HEXAGON) * scale, fill=fills)]
    for kind, places in movers.items():
        points = discs(origin + places * scale, _RADII[kind] * scale)
        batches.append(Batch(Outline.DISC, points, fill=paints[kind]))
    return batches


def starting_places(pieces: Mapping[Offset, str]) -> dict[str, Points]:
    """Where the pieces that can move start, by kind, in cells."""
    return {
        mover: np.array([offset_position(at) for at, kind in pieces.items() if kind == mover], np.complex128)
        for mover in _RADII
    }
