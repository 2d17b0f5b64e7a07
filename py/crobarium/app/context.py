"""The context: all that the handlers of commands work on. It outlasts each hash that is opened."""

from dataclasses import dataclass

from crobarium.app.classrooms import Classrooms
from crobarium.app.history import History
from crobarium.app.replay import Replay
from crobarium.app.shelf import Shelf, Shelved
from crobarium.app.stage import Performance, place_of_show
from crobarium.app.timers import Clock
from crobarium.core.values import Values
from crobarium.mint.project import NO_PROJECT, Project
from crobarium.scene.show import Show
from crobarium.spec.instance import Instance
from crobarium.spec.saves import Snapshot
from crobarium.world.parts import Brains
from crobarium.world.replies import Effect, Reply, reveal, sentences
from crobarium.world.world import WorldParts


@dataclass(frozen=True)
class Fighter:
    name: str
    player: str
    """A brain's text, or the name of a rival that the arena knows."""


class Context:
    def __init__(self, instance: Instance, project: Project = NO_PROJECT) -> None:
        self.instance = instance
        self.project = project
        """The one that each new hash is opened in. A save brings its own."""
        self.shelf = Shelf()
        self.classrooms = Classrooms()
        self.history = History()
        self.clock = Clock()
        self.performance: Performance | None = None
        """What is on the stage, if anything."""
        self.painted_show: Show | None = None
        """The show that the last frame was of, if it wasn't of the world."""
        self.replay: Replay | None = None
        """The way to a later tick, while the world has yet to get there."""
        self.still = False
        """Whether the viewer wants no motion, so that a paused world starts on its preview frame."""
        self.brain_serial = 0
        """Goes up whenever the world's brain is replaced, which tells the Network box to show the new one."""
        self.stroke_is_kept = False
        """Whether the history has the world from before the brush stroke that is under way."""
        self.first_parent = ""
        """The key on the shelf of a brain that is waiting to be crossed with another."""
        self.challenger: Fighter | None = None
        self.fighter: Fighter | None = None
        """The user's own brain in the last battle, coaching or slimming, which that show's buttons go on with."""
        self.opponent: Fighter | None = None
        """Whom it last fought, or was coached against."""
        self.last_battle: dict[str, str] = {}
        """The fields of the link that would replay it."""

    @property
    def world(self) -> WorldParts:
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

    @property
    def behind(self) -> int:
        """How many ticks a command has asked for that are yet to be run."""
        return self.replay.tick - self.world.tick if self.replay else 0

    def open(self, instance: Instance) -> None:
        """Goes on in another instance. Any show ends."""
        self.instance = instance
        self.performance = None
        self.replay = None
        self.brain_serial += 1
        self.shelf.renew_autosave_key()

    def start(self, instance: Instance) -> None:
        """Opens an instance that is at tick 0."""
        self.open(instance)
        if self.still and instance.values["paused"]:
            self.skip(instance.mint.preview_tick)

    def return_to(self, snapshot: Snapshot) -> None:
        """Opens a world as it once was. The page's own settings stay as they are."""
        self.open(self.instance.restored(snapshot, self.instance.lasting_values))

    def change(self, values: Values) -> None:
        """Changes settings, whose values are already parsed."""
        if (instance := self.instance.changed(values)) is not self.instance:
            self.start(instance)

    def restart(self) -> None:
        """Starts this world again from tick 0, with its settings, any loaded brain and any painting."""
        self.start(self.instance.started_again())

    def skip(self, ticks: int) -> None:
        """Has the world run on by so many ticks, unpainted, once the command that asks for it is done."""
        self.replay = Replay(self.world.tick + ticks)

    def repaint(self) -> None:
        """Makes the next frame a whole one, for a picture that has changed other than by a tick."""
        self.instance.painted = None

    def load_brain(self, text: str, message: str) -> Reply:
        """Gives every creature a brain. The message is followed by any reason why that will make no difference."""
        self.instance.load_brain(text)
        self.brain_serial += 1
        self.shelf.renew_autosave_key()
        return Reply(sentences(message, self.brains.caveat))

    def perform(self, performance: Performance, message: str = "") -> Reply:
        """Puts a show on the stage, and opens the menus at it."""
        self.performance = performance
        if not performance.show.over:
            self.change({"paused": False})
        return Reply(message, [reveal(performance.page, place_of_show(performance.page))])

    def shelve(self, key: str, name: str, brain: str, quiet: bool = False, asked: bool = True) -> list[Effect]:
        """Puts a brain of this world on the shelf. See `Shelf.put` for `quiet`, and `Shelved` for `asked`."""
        entry = Shelved(name, self.instance.world_name, brain, asked, standing=self.shelf.standing_of(brain))
        return self.shelf.put(key, entry, quiet)
