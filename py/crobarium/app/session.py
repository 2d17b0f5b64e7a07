"""A session: the one way in for the page, the command line and Python programs."""

import operator
from collections.abc import Callable, Iterable
from typing import Any, Self

from crobarium.app import dispatch, playback, saves
from crobarium.app.commands.table import SHARED_ROWS
from crobarium.app.context import Context
from crobarium.app.instance import Instance, restore
from crobarium.core.errors import InputError, quoted
from crobarium.scene.scene import Scene
from crobarium.world.mint import Mint
from crobarium.world.replies import Reply, reveal
from crobarium.world.rows import Given
from crobarium.world.sections import Page
from crobarium.world.world import World


class Session(Context):
    """A running world, and the commands that can be given to it. Bad input raises `InputError`, and changes nothing.

    >>> session = Session("0x" + "5eed" * 16, [("cells", 40)])
    >>> session.advance(100)
    >>> session.census()["tick"]
    100
    """

    def __init__(self, hash: str, settings: Iterable[tuple[str, object]] = (), lenient: bool = False) -> None:
        """Starts a hash's world, with settings as pairs of name and value.

        A lenient session starts despite bad settings, and lists what was wrong in `complaints`.
        """
        self.complaints: list[str] = []
        try:
            given = dict(settings)
        except (TypeError, ValueError):
            raise InputError(f"Settings are pairs of name and value, not {quoted(settings)}.") from None
        if lenient:
            super().__init__(Instance(SHARED_ROWS, hash, given, lambda error: self.complaints.append(str(error))))
        else:
            super().__init__(Instance(SHARED_ROWS, hash, given))

    @classmethod
    def load(cls, save: bytes) -> Self:
        """The session that a save file was written from."""
        session = cls.__new__(cls)
        session.complaints = []
        Context.__init__(session, restore(SHARED_ROWS, saves.read(save)))
        return session

    def save(self) -> bytes:
        """The whole world, as the bytes of a save file."""
        return saves.write(self.instance.snapshot())

    def __reduce__(self) -> tuple[Callable[[bytes], Self], tuple[bytes]]:
        """A pickle or a copy holds what a save does: the world and its settings, and not the shelf or the history."""
        return type(self).load, (self.save(),)

    @property
    def mint(self) -> Mint[World]:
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
        return dispatch.set_value(self, name, value)

    def press(self, name: str, by: int = 1, given: Given = "") -> Reply:
        """Does what a row's key does: runs a command with what it is `given`, or steps a setting `by` 1 or -1."""
        return dispatch.press(self, name, by, given)

    def frame(self, whole: bool = False) -> Scene:
        """The scene that follows the last one given. The first is a whole picture."""
        return playback.frame(self, whole)

    def tap(self, point: complex) -> Reply:
        """A tap on the picture goes to the show that is on the screen, or else follows the creature there."""
        if show := self.on_screen:
            show.tap(point)
        elif self.world.inspector and self.world.inspector.follow_at(point):
            return Reply(effects=[reveal(Page.DIAGNOSTICS, "report")])
        return Reply()

    def draw(self, points: Iterable[complex]) -> None:
        """A stroke over the picture, which paints if the world's brush is in hand."""
        if self.world.brush and self.world.brush.active:
            for point in points:
                self.world.brush.paint(point)
            self.repaint()
