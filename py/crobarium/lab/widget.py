"""A world as a live view in a notebook. The page's own painter draws it, and asks for each frame when it is ready."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from crobarium.scene.grain import TILE_WIDTH, grain_png
from crobarium.world.world import WorldParts


class WorldWidget(anywidget.AnyWidget):
    """Its button sets `playing`, and so can a program."""

    _esm = Path(__file__).with_name("widget.js").read_text("utf-8")
    playing = traitlets.Bool(False).tag(sync=True)
    _size = traitlets.Int().tag(sync=True)
    _grain = traitlets.Bytes(grain_png()).tag(sync=True)
    _grain_width = traitlets.Float(TILE_WIDTH).tag(sync=True)

    def __init__(self, world: WorldParts, advance: Callable[[int], None], size: int) -> None:
        super().__init__(_size=size)
        self._world = world
        self._advance = advance
        self.on_msg(self._answer)

    def _answer(self, _: object, request: dict[str, Any], buffers: object) -> None:
        """Sends a frame to the view that asked. It is a whole one unless that view shows the world as it stands."""
        follows = self.playing and request["shown"] == self._world.tick
        self._advance(int(self.playing))
        scene = self._world.scene(request["shown"] if follows else None)
        self.send({"view": request["view"], "tick": self._world.tick}, [scene.pack()])
