"""Previews of other mints, made in bursts so that the page still answers."""

from crobarium.core.values import Values
from crobarium.mint.project import Project
from crobarium.scene.scene import Scene
from crobarium.spec.instance import Instance, open
from crobarium.spec.reading import read

BURST = 0.06
"""Seconds. The world on the screen stands still while previews are made."""


class Previews:
    """It holds the one world that it is working on."""

    def __init__(self) -> None:
        self._subject: tuple[str, Values] = ("", {})
        self._instance: Instance | None = None

    def work(self, token: str, settings: Values, project: Project) -> Scene | None:
        """Goes on with this picture, and gives it once it is ready."""
        if self._instance is None or self._subject != (token, settings):
            self._instance = open(read(token, settings, project).spec)
            self._subject = token, settings
        instance = self._instance
        if not instance.run_to(instance.mint.preview_tick, BURST):
            return None
        self._instance = None
        return instance.frame()
