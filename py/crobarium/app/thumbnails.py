"""Small pictures of a hash in each of its worlds, made in bursts so that the world on the screen runs on."""

from crobarium.app.instance import Instance
from crobarium.app.replay import Replay
from crobarium.scene.scene import Scene

BURST = 0.02
"""Seconds."""


class Thumbnails:
    """It holds the one world that it is working on."""

    _subject = ("", "")
    _instance: Instance | None = None

    def work(self, token: str, world: str) -> Scene | None:
        """Goes on with this picture, and gives it once it is ready."""
        if self._instance is None or self._subject != (token, world):
            self._instance = Instance([], token, {"world": world})
            self._subject = token, world
        instance = self._instance
        if not Replay(instance.mint.thumbnail_tick).run(instance, BURST):
            return None
        self._instance = None
        return instance.frame()
