"""Each world's classroom, made on first use, and the user's own stands, which last in the browser's storage."""

from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

from crobarium.core.errors import InputError
from crobarium.spec.worlds import WORLDS
from crobarium.world.replies import Effect, store

if TYPE_CHECKING:
    from crobarium.school.classroom import Classroom

PREFIX = "stand "
"""A stand's key in storage is this and its world's name."""


class Classrooms:
    def __init__(self) -> None:
        self._open: dict[str, Classroom] = {}
        self._stored: dict[str, str] = {}
        """Stands from storage, as text, until a classroom has read them."""

    def of(self, world: str) -> "Classroom":
        """The school's pack must be there."""
        from crobarium.school.classroom import Classroom

        if world not in self._open:
            school = WORLDS[world].school
            assert school is not None
            self._open[world] = Classroom(school.load()())
            self.put_back(world, self._stored.get(world, ""))
        return self._open[world]

    def stands(self) -> dict[str, str]:
        """The user's stands as text, by world. One that is still empty is left out."""
        return self._stored | {world: room.stand_text for world, room in self._open.items() if room.has_stand}

    def put_back(self, world: str, text: str) -> None:
        """Replaces the stand in an open classroom. One that can't be read leaves it empty, and is kept as text."""
        self._open[world].clear_stand()
        self._stored[world] = text
        with suppress(InputError):
            if text:
                self._open[world].load_stand(text)
            del self._stored[world]

    def storing(self, world: str) -> Effect:
        """The effect that keeps a world's stand for the next visit."""
        return store(PREFIX + world, self.stands().get(world))

    def restock(self, stored: Iterable[tuple[str, str]]) -> None:
        """Takes the stands from among the entries of the browser's storage."""
        self._stored |= {key.removeprefix(PREFIX): text for key, text in stored if key.startswith(PREFIX)}
