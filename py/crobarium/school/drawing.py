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
_SIZES = {"food": 0.24, "pupil": 0.36, "predator": 0.44, "guard": 0.44}


def colours(theme: Theme) -> dict[str, str]:
    """These mean the same in every mint, so they are not from its palette."""
    ground, pencil = from_hex(theme["ground"]), from_hex(theme["pencil"])
    hues = {"food": (0.72, 0.17, 0.4), "predator": (0.6, 0.21, 0.08), "guard": (0.58, 0.19, 0.88)}
    hues |= {"goal": (0.86, 0.16, 0.26), "water": (0.66, 0.13, 0.68)}
    greys = {"open": 0.07, "wall": 0.55, "stone": 0.38, "pupil": 1.0}
    return {kind: to_hex(mix(ground, pencil, share)) for kind, share in greys.items()} | {
        kind: to_hex(from_polar(*polar)) for kind, polar in hues.items()
    }


def draw_stand(
    cells: Mapping[Offset, str], movers: Mapping[str, Points], origin: complex, scale: float, theme: Theme
) -> list[Batch]:
    """Any piece in `cells` that can move is drawn as open ground: `movers` says where it is now."""
    paints = {kind: paint(from_hex(colour)) for kind, colour in colours(theme).items()}
    centres = np.array([offset_position(offset) for offset in cells])
    fills = np.stack([paints["open" if kind in _SIZES else kind] for kind in cells.values()])
    return [
        Batch(Outline.POLYGON, origin + (centres[:, None] + _HEXAGON) * scale, fill=fills),
        *(
            Batch(Outline.DISC, discs(origin + places * scale, _SIZES[kind] * scale), fill=paints[kind])
            for kind, places in movers.items()
        ),
    ]


def standing(pieces: Mapping[Offset, str]) -> dict[str, Points]:
    """The movers, where they start."""
    return {
        mover: np.array([offset_position(at) for at, kind in pieces.items() if kind == mover], np.complex128)
        for mover in _SIZES
    }
