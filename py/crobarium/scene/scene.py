"""A scene: all that a painter needs for one frame. The picture is one unit wide."""

import json
import struct
from dataclasses import dataclass, field

from crobarium.scene.marks import DrawList

LARGEST_IMAGE = 16_384
"""Pixels a side."""


@dataclass
class Ink:
    """The layer that accumulates from frame to frame."""

    marks: DrawList = field(default_factory=lambda: DrawList.of([]))
    keep: float = 0.0
    """How much of the ink already on the canvas remains. At 0, `marks` is all the ink there is."""
    opacity: float = 1.0
    """The fade since the last whole step, applied when the layer is shown."""
    renew: bool = False
    """Drop all ink from before the last renewal. It has faded, but eight bits never reach zero."""


@dataclass
class Scene:
    height: float
    ground: str
    live: DrawList
    """The top layer, drawn afresh in each frame."""
    ink: Ink = field(default_factory=Ink)
    margin: float = 0.0
    """Marks are clipped this far in from the edges."""
    blend: str = "normal"
    """How the top layer's marks meet what is under them: normal, multiply or screen."""
    rounded: bool = True
    grain: float = 0.0

    def pack(self) -> bytes:
        """One buffer: the length of a JSON header, the header, then each layer's marks and points."""
        arrays = [self.ink.marks.marks, self.ink.marks.points, self.live.marks, self.live.points]
        plain = {**vars(self), **vars(self.ink), "bytes": [array.nbytes for array in arrays]}
        header = json.dumps({k: v for k, v in plain.items() if not isinstance(v, DrawList | Ink)}).encode()
        header += b" " * (-len(header) % 4)
        return b"".join([struct.pack("<I", len(header)), header, *(array.tobytes() for array in arrays)])
