"""A session: one visit to the page, or one program's world. Every command's handler is given it."""

import math
import operator
import os
import warnings
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self, TypeVar, cast

from crobarium.app import dispatch
from crobarium.app.classrooms import Classrooms
from crobarium.app.history import History, Moment
from crobarium.app.shelf import Shelf, key_for_sent, new_key
from crobarium.app.shelved import Origin, Shelved
from crobarium.app.stage import Performance, place_of_show
from crobarium.app.timers import Clock
from crobarium.core.errors import InputError, quoted
from crobarium.core.spelling import listed
from crobarium.core.values import Values
from crobarium.mint.project import NO_PROJECT, Project
from crobarium.scene.scene import Scene
from crobarium.scene.show import Show
from crobarium.spec import saves
from crobarium.spec.carrying import restart
from crobarium.spec.instance import Instance, open
from crobarium.spec.locks import LOCK
from crobarium.spec.reading import read
from crobarium.spec.schema import schema_of
from crobarium.world.brains import Cast, NamedBrain
from crobarium.world.controls import Given, Scope
from crobarium.world.mint import Mint
from crobarium.world.parts import Brains
from crobarium.world.replies import Effect, Reply, reveal, sentences
from crobarium.world.world import WorldParts

Note = TypeVar("Note")


@dataclass(frozen=True)
class Ancestry:
    """What the living brain has been. It is a note, which is cleared whenever the world's brain is replaced."""

    shelved: NamedBrain | None = None
    """The brain that was last shelved from the world."""
    fighter: NamedBrain | None = None
    """One that was taken from the world to fight, and has a record, but is not on the shelf."""


class Session:
    """A running world, and the commands that can be given to it. Bad input raises `InputError`, and changes nothing.

    >>> session = Session("0x" + "5eed" * 16, [("cells", 40)])
    >>> session.advance(100)
    >>> session.census()["tick"]
    100
    """

    def __init__(self, hash: str, settings: Iterable[tuple[str, object]] = (), project: Project = NO_PROJECT) -> None:
        """Starts a hash's world, or a link's at its tick. Settings are pairs of name and value."""
        try:
            options = dict(settings)
        except (TypeError, ValueError):
            raise InputError(f"Settings are pairs of name and value, not {quoted(settings)}.") from None
        reading = read(hash, options, project)
        for fault in reading.faults:
            warnings.warn(fault, stacklevel=2)
        self._begin(open(reading.spec), project)
        self.instance.run_to(reading.tick or 0)

    @classmethod
    def of(cls, instance: Instance, project: Project | None = None) -> Self:
        """The session of a world that is already open."""
        session = cls.__new__(cls)
        session._begin(instance, project or instance.spec.project)
        return session

    def _begin(self, instance: Instance, project: Project) -> None:
        self.instance = instance
        self.project = project
        """The one that each new hash is opened in. A save brings its own."""
        self.shelf = Shelf()
        self.classrooms = Classrooms()
        self.history = History()
        self.clock = Clock()
        self.place = os.urandom(4).hex()
        """Names this world's entry in the browser's history."""
        self.performance: Performance | None = None
        """What is on the stage, if anything."""
        self.notes: Mapping[type, object] = {}
        """What a world's own commands remember, by its class. See `note`."""
        self.goal = 0
        """A tick that a command has asked for, until the world gets there."""
        self.still = False
        """Whether the viewer wants no motion, so that a paused world starts on its preview frame."""
        self.brain_serial = 0
        """Goes up whenever the world's brain is replaced, which tells the Network box to show the new one."""
        self.autosave_slot = new_key()
        """Each autosave of this brain's descendants replaces the last. See `Shelf.put_draft`."""
        self._painted_show: Show | None = None

    # For programs

    def advance(self, ticks: int) -> None:
        """Runs the world for this many ticks."""
        if not hasattr(ticks, "__index__") or operator.index(ticks) < 0:
            raise InputError(f"advance takes a whole number from 0, not {quoted(repr(ticks))}.")
        self.instance.advance(ticks)

    def census(self) -> dict[str, Any]:
        """The hash, the tick, the digest and the world's counts."""
        return self.instance.census()

    def set(self, name: str, value: object) -> Reply:
        """Changes a setting, and says what it now is."""
        reply = dispatch.set_value(self, name, value)
        self.catch_up()
        return reply

    def press(self, name: str, by: int = 1, given: Given = "") -> Reply:
        """Does what a control's key does: runs a command with what it is `given`, or steps a setting `by` 1 or -1."""
        reply = dispatch.press(self, name, by, given)
        self.catch_up()
        return reply

    def frame(self, whole: bool = False) -> Scene:
        """The scene that follows the last one given, for a canvas that still shows that. The first is whole."""
        follows = self._painted_show is self.on_screen
        self._painted_show = self.on_screen
        if show := self.on_screen:
            self.instance.painted = None
            return show.frame(self.world.look.theme(), whole or not follows)
        return self.instance.frame(whole)

    def save(self) -> bytes:
        """The whole world, as the bytes of a save file."""
        return saves.save(self.instance)

    @classmethod
    def load(cls, save: bytes) -> Self:
        """The session that a save file was written from."""
        return cls.of(saves.load(save)[0])

    def __reduce__(self) -> tuple[Callable[[bytes], Self], tuple[bytes]]:
        """A pickle or a copy holds what a save does: the world and its settings, and not the shelf or the history."""
        return type(self).load, (self.save(),)

    # For handlers: what there is

    @property
    def mint(self) -> Mint[WorldParts]:
        return self.instance.mint

    @property
    def world(self) -> WorldParts:
        return self.instance.world

    @property
    def values(self) -> Values:
        """The settings."""
        return self.instance.values

    @property
    def brains(self) -> Brains:
        """Only worlds that have brains list the commands that ask for this."""
        assert self.world.brains is not None
        return self.world.brains

    @property
    def on_screen(self) -> Show | None:
        """The show that has taken the picture's place, if one has."""
        return self.performance.show if self.performance and self.performance.show.staged else None

    def note(self, kind: type[Note], **changes: object) -> Note:
        """The session's one value of a frozen dataclass, with any of its fields changed first."""
        note = replace(cast(Any, self.notes.get(kind) or kind()), **changes)
        if changes:
            self.notes = {**self.notes, kind: note}
        return cast(Note, note)

    # For handlers: what can be done

    def change(self, values: Values) -> str:
        """Changes settings, whose values are parsed. If that starts the world again, it gives what `restart` does."""
        changes = {name: value for name, value in values.items() if value != self.values[name]}
        if changes.keys() & self.instance.values_of(Scope.RESTART):
            return self.restart(changes)
        self.instance.adjust(changes)
        return ""

    def restart(self, changes: Values | None = None, token: str = "", cast: Cast | None = None) -> str:
        """Starts again at tick 0 with all the user's work, and gives a sentence on any that couldn't go along."""
        started = restart(self.instance, changes or {}, token, self.project if token else None, cast)
        self.enter(started.instance)
        if self.values["paused"] and (self.still or token):
            # At tick 0 there would be nothing to see.
            self.goal = self.mint.preview_tick
        return f"Left behind: {listed(started.left_behind)}" if started.left_behind else ""

    def enter(self, instance: Instance, place: str = "", is_new_place: bool = False) -> None:
        """Goes on in another world. Any show ends. A new hash, world, rules or series is a new place for Back."""
        here, there = ((each.spec.hash, {**each.schema.which, LOCK: ""}) for each in (self.instance, instance))
        if place or is_new_place or here != there:
            self.history.leave(self.place, Moment.of(self.instance, self.goal))
            self.place = place or os.urandom(4).hex()
        self.instance = instance
        self.performance = None
        self.goal = 0
        self._note_new_brain()

    def return_to(self, moment: Moment, place: str = "") -> None:
        """Goes on in a world as it once was. The page's own settings stay as they are."""
        instance = open(moment.spec, moment.snapshot)
        own = self.instance.values_of(Scope.PAGE)
        instance.adjust({name: own[name] for name in own.keys() & schema_of(moment.spec).settings})
        self.enter(instance, place)
        self.goal = moment.tick

    def catch_up(self, seconds: float = math.inf) -> int:
        """Runs toward the tick that a command has asked for, for about so long. Gives the ticks that are left."""
        if self.goal and self.instance.run_to(self.goal, seconds):
            self.goal = 0
            self.instance.painted = None
        return max(0, self.goal - self.world.tick)

    def give(self, cast: Cast, message: str) -> Reply:
        """Gives the creatures these brains. The message is followed by any reason why that makes no difference."""
        if not self.brains.shows_at_once:
            performance = self.performance
            self.restart(cast=cast)
            self.performance = performance
            self.goal = self.mint.preview_tick if self.values["paused"] else 0
            return Reply(message)
        self.instance.make(cast)
        self._note_new_brain()
        return Reply(sentences(message, self.brains.caveat))

    def _note_new_brain(self) -> None:
        self.brain_serial += 1
        self.autosave_slot = new_key()
        self.notes = {kind: note for kind, note in self.notes.items() if kind is not Ancestry}

    def perform(self, performance: Performance, message: str = "") -> Reply:
        """Puts a show on the stage, and opens the menus at it."""
        self.performance = performance
        if not performance.show.over:
            self.change({"paused": False})
        return Reply(message, [reveal(performance.page, place_of_show(performance.page))])

    def shelve(self, brain: NamedBrain, origin: Origin = Origin.OWN, slot: str = "") -> tuple[NamedBrain, Effect]:
        """Puts a brain of this world on the shelf, and gives it as it is named there. A `slot` makes it a draft."""
        shelf = self.shelf
        entry = Shelved(
            brain.name, self.instance.schema.world, brain.text, origin, standing=shelf.standing_of(brain.text)
        )
        if slot:
            entry, effect = shelf.put_draft(slot, entry)
            return entry.brain, effect
        key = key_for_sent(brain.text) if origin is Origin.SENT else new_key()
        effect = shelf.put(key, entry, offer=origin is Origin.OWN, reserved=self.instance.brain_kind.names)
        return shelf.entries[key].brain, effect
