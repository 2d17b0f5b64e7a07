"""The context: all that the handlers of commands work on. It outlasts each hash that is opened."""

from typing import TYPE_CHECKING

from crobarium.app.history import History
from crobarium.app.instance import Instance
from crobarium.app.shelf import Shelf, Shelved
from crobarium.app.stage import Performance, place_of_show
from crobarium.core.values import Values
from crobarium.scene.show import Show
from crobarium.world.parts import Brains
from crobarium.world.replies import Effect, Reply, reveal
from crobarium.world.world import World

if TYPE_CHECKING:
    from crobarium.school.classroom import Classroom


class Context:
    def __init__(self, instance: Instance) -> None:
        self.instance = instance
        self.shelf = Shelf()
        self.history = History()
        self.performance: Performance | None = None
        """What is on the stage, if anything."""
        self.classrooms: dict[str, Classroom] = {}
        """By world, from the first use of its school."""
        self.last_battle: dict[str, str] = {}
        """The fields of the link that would replay it."""

    @property
    def world(self) -> World:
        return self.instance.world

    @property
    def values(self) -> Values:
        """The settings."""
        return self.instance.values

    @property
    def brains(self) -> Brains:
        """For the handlers of rows that need `Capability.BRAINS`."""
        assert self.world.brains is not None
        return self.world.brains

    @property
    def on_screen(self) -> Show | None:
        """The show that has taken the picture's place, if one has."""
        return self.performance.show if self.performance and self.performance.show.staged else None

    def open(self, instance: Instance) -> None:
        """Goes on in this instance. If it is another than before, any show ends."""
        if instance is not self.instance:
            self.instance = instance
            self.performance = None

    def repaint(self) -> None:
        """Makes the next frame a whole one, for a picture that has changed other than by a tick."""
        self.instance.painted = None

    def change(self, values: Values) -> None:
        """Changes settings, whose values are already parsed."""
        self.open(self.instance.changed(values))

    def perform(self, performance: Performance, message: str = "") -> Reply:
        """Puts a show on the stage, and opens the menus at it."""
        self.performance = performance
        if not performance.show.over:
            self.change({"paused": False})
        return Reply(message, [reveal(performance.page, place_of_show(performance.page))])

    def shelve(self, key: str, name: str, brain: str, quiet: bool = False, asked: bool = True) -> list[Effect]:
        """Puts a brain of this world on the shelf. See `Shelf.put` for `quiet`, and `Shelved` for `asked`."""
        return self.shelf.put(key, Shelved(name, self.instance.world_name, brain, asked), quiet)
