"""A scene: all that a painter needs for one frame. The picture is one unit wide."""

import json
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from crobarium.scene.marks import Batch, DrawList

LARGEST_IMAGE = 16_384
"""Pixels a side."""


class Blend(StrEnum):
    """How a layer meets what is under it, by the names that canvases and SVG share."""

    NORMAL = "normal"
    MULTIPLY = "multiply"
    SCREEN = "screen"


@dataclass(frozen=True)
class Persistence:
    """How a layer builds up from frame to frame, so that a frame need carry only its new marks."""

    keep: float = 0.0
    """The share of the earlier frames' paint that remains. At 0, this frame's marks are the whole layer."""
    opacity: float = 1.0
    """Applied as the layer is shown, and not to what it keeps."""
    renew: bool = False
    """Drops all paint from before the last renewal. It has faded by then, but eight bits never reach zero."""
    canvas: int | None = None
    """What the painter knows it by, in place of its place in the scene. It lets layers change their order."""


@dataclass(frozen=True)
class Layer:
    """Marks that are painted together.

    With no persistence they are painted afresh in each frame, and each blends by itself. A persistent layer is
    painted apart, and blends as a whole. The painter knows it from frame to frame by its place in the scene.
    """

    marks: DrawList
    blend: Blend = Blend.NORMAL
    persistence: Persistence | None = None


@dataclass(frozen=True)
class Scene:
    """A ground colour, and layers of marks from the bottom up.

    The picture is one unit wide and `height` tall, with its origin at the top left. `ground` is in hex.

    Example:
        dot = Batch(Outline.DISC, discs(np.array([0.5 + 0.5j]), 0.1), fill=paint(from_hex("#c8452f")))
        scene = Scene.of(1.0, "#faf6ee", [dot])
        svg = to_svg(scene, 400, "A dot")
    """

    height: float
    ground: str
    layers: Sequence[Layer]
    margin: float = 0.0
    """Marks are clipped this far in from the edges."""
    rounded: bool = True
    """Whether lines have round corners and ends."""
    grain: float = 0.0
    """The opacity of the paper's specks, which lie over everything."""
    fine_grain: bool = False
    """Whether each speck is one pixel. Otherwise they keep their size in the picture."""
    mat: tuple[float, float] = (0.0, 0.0)
    """Marks are clipped this much further in: at the sides, and above and below."""

    @property
    def insets(self) -> tuple[float, float]:
        return self.margin + self.mat[0], self.margin + self.mat[1]

    @classmethod
    def of(cls, height: float, ground: str, batches: Sequence[Batch]) -> "Scene":
        """A plain scene of one layer, such as a diagram."""
        return cls(height, ground, [Layer(DrawList.of(batches))])

    def pack(self) -> bytes:
        """One buffer for the page: the length of a JSON header, the header, then each layer's marks and points."""
        header = json.dumps(vars(self) | {"layers": [_header_of(layer) for layer in self.layers]}).encode()
        # Typed arrays must start on a whole word.
        header += b" " * (-len(header) % 4)
        arrays = [array for layer in self.layers for array in (layer.marks.marks, layer.marks.points)]
        return b"".join([struct.pack("<I", len(header)), header, *(array.tobytes() for array in arrays)])


def _header_of(layer: Layer) -> dict[str, object]:
    return {
        "blend": layer.blend,
        "persistence": layer.persistence and vars(layer.persistence),
        "markBytes": layer.marks.marks.nbytes,
        "pointBytes": layer.marks.points.nbytes,
    }
