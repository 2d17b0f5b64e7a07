"""A world as a live view in a notebook. The page's own painter draws it, and asks for each frame when it is ready.

A live view ends with its kernel. So a still is shown beside it, which the notebook keeps and the view hides.
"""

import base64
from collections.abc import Callable
from pathlib import Path
from typing import Any
from uuid import uuid4

import anywidget
import traitlets
from IPython.display import publish_display_data

from crobarium.scene.grain import TILE_WIDTH, grain_png
from crobarium.world.world import WorldParts


class WorldWidget(anywidget.AnyWidget):
    """Its button sets `playing`, and so can a program."""

    _esm = Path(__file__).with_name("widget.js").read_text("utf-8")
    playing = traitlets.Bool(False).tag(sync=True)
    _size = traitlets.Int().tag(sync=True)
    _grain = traitlets.Bytes(grain_png()).tag(sync=True)
    _grain_width = traitlets.Float(TILE_WIDTH).tag(sync=True)
    _still_name = traitlets.Unicode().tag(sync=True)
    """The class of its stills in the page, and their display id."""

    def __init__(self, world: WorldParts, advance: Callable[[int], None], png: Callable[[], bytes], size: int) -> None:
        super().__init__(_size=size, _still_name=f"crobarium-{uuid4().hex}")
        self._world = world
        self._advance = advance
        self._png = png
        self._is_displayed = False
        self.on_msg(self._answer)
        self.observe(self._renew_still, "playing")

    def _ipython_display_(self) -> None:
        self._is_displayed = True
        self._publish_still(update=False)
        if bundle := self._repr_mimebundle_():
            view, metadata = bundle
            publish_display_data(view | {"text/plain": "Run this cell to play the world."}, metadata)

    def _renew_still(self, _: object) -> None:
        if self._is_displayed and not self.playing:
            self._publish_still(update=True)

    def _publish_still(self, update: bool) -> None:
        """As HTML, which has a class to hide it by, and as a plain picture for viewers that show no HTML."""
        png = base64.b64encode(self._png()).decode()
        caption = f"The world at tick {self._world.tick:,}"
        html = f'<img class="{self._still_name}" alt="{caption}" src="data:image/png;base64,{png}">'
        still = {"text/html": html, "image/png": png, "text/plain": caption}
        publish_display_data(still, transient={"display_id": self._still_name}, update=update)

    def _answer(self, _: object, request: dict[str, Any], buffers: object) -> None:
        """Sends a frame to the view that asked. It is a whole one unless that view shows the world as it stands."""
        follows = self.playing and request["shown"] == self._world.tick
        self._advance(int(self.playing))
        scene = self._world.scene(request["shown"] if follows else None)
        self.send({"view": request["view"], "tick": self._world.tick}, [scene.pack()])
