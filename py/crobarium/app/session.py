"""A session: the one way in for the page, the command line and Python programs."""

import operator
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, Self

from crobarium.app import dispatch, playback
from crobarium.app.context import Context
from crobarium.commands.mints import arrive
from crobarium.commands.table import SHARED_ROWS
from crobarium.core.errors import InputError, quoted
from crobarium.mint.project import NO_PROJECT, Project
from crobarium.mint.reading import Link, hash_in
from crobarium.scene.scene import Scene
from crobarium.spec import saves
from crobarium.spec.instance import Instance
from crobarium.spec.links import open_link
from crobarium.world.controls import Given
from crobarium.world.mint import Mint
from crobarium.world.replies import Reply, sentences
from crobarium.world.world import WorldParts


class Session(Context):
    """A running world, and the commands that can be given to it. Bad input raises `InputError`, and changes nothing.

    >>> session = Session("0x" + "5eed" * 16, [("cells", 40)])
    >>> session.advance(100)
    >>> session.census()["tick"]
    100
    """

    def __init__(self, hash: str, settings: Iterable[tuple[str, object]] = (), project: Project = NO_PROJECT) -> None:
        """Starts a hash's world, with settings as pairs of name and value."""
        try:
            given = dict(settings)
        except (TypeError, ValueError):
            raise InputError(f"Settings are pairs of name and value, not {quoted(settings)}.") from None
        super().__init__(Instance(SHARED_ROWS, hash_in(hash), given, project=project), project)

    @classmethod
    def _of(cls, instance: Instance, project: Project) -> Self:
        session = cls.__new__(cls)
        Context.__init__(session, instance, project)
        return session

    @classmethod
    def load(cls, save: bytes) -> Self:
        """The session that a save file was written from."""
        return cls.restore(saves.read(save))

    @classmethod
    def restore(cls, snapshot: saves.Snapshot) -> Self:
        instance = Instance.restore(SHARED_ROWS, snapshot)
        return cls._of(instance, instance.project)

    @classmethod
    def of_link(cls, link: Link, still: bool = False, project: Project = NO_PROJECT) -> tuple[Self, Reply]:
        """A link's world at tick 0, and what to say of it. `dispatch.catch_up` then takes it to the link's tick.

        `still` asks for the preview frame, paused, unless the link says otherwise.
        """
        token = hash_in(link.hash or "")
        is_still = still and "paused" not in dict(link.parameters)
        if is_still:
            link = Link(token, [*link.parameters, ("paused", "1")])
        opening = open_link(link, lambda settings, complain: Instance(SHARED_ROWS, token, settings, complain, project))
        session = cls._of(opening.instance, project)
        session.still = is_still
        reply = arrive(session, opening)
        session.still = still
        return session, reply

    def save(self) -> bytes:
        """The whole world, as the bytes of a save file."""
        return saves.write(self.instance.snapshot())

    def __reduce__(self) -> tuple[Callable[[bytes], Self], tuple[bytes]]:
        """A pickle or a copy holds what a save does: the world and its settings, and not the shelf or the history."""
        return type(self).load, (self.save(),)

    @property
    def mint(self) -> Mint[WorldParts]:
        return self.instance.mint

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
        return self._done(dispatch.set_value(self, name, value))

    def press(self, name: str, by: int = 1, given: Given = "") -> Reply:
        """Does what a row's key does: runs a command with what it is `given`, or steps a setting `by` 1 or -1."""
        return self._done(dispatch.press(self, name, by, given))

    def _done(self, reply: Reply) -> Reply:
        """Runs any ticks that a command has asked for."""
        return replace(reply, message=sentences(reply.message, *dispatch.catch_up(self)))

    def frame(self, whole: bool = False) -> Scene:
        """The scene that follows the last one given. The first is a whole picture."""
        return playback.frame(self, whole)
