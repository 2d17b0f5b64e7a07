"""A visit to the page: it outlasts each hash that is opened, and does what the commands say."""

from collections.abc import Callable
from typing import Any

from crobarium.app import saves
from crobarium.app.errands import Reply, copy, reveal
from crobarium.app.session import Session
from crobarium.app.worlds import mint_of
from crobarium.brain.text import read_brain, write_brain
from crobarium.core.setting import Page
from crobarium.mint.token import hash_in

_KEPT_ACROSS_HASHES = ("paused", "speed", "wall", "autocolour", "autoblank", "autopause", "picture_size")
_SHOWN_AT = {"follow": "report", "diagnostic": "diagnostic"}
"""Commands whose result is read in the menus, and where."""


class Visit:
    def __init__(self, session: Session) -> None:
        self._take(session)
        self._actions: dict[str, Callable[[Any], Reply]] = {
            "open": self._open,
            "load": self._load,
            "load_brain": self._load_brain,
            "copy_brain": lambda _: Reply(errands=[copy(write_brain(self.session.world.brain()), "the brain")]),
        }

    def _take(self, session: Session) -> None:
        self.session, self.features = session, mint_of(session.token).features

    def press(self, name: str, by: int, given: str | bytes) -> Reply:
        if name in self._actions:
            return self._actions[name](given)
        message = self.session.press(name, by)
        return Reply(message, [reveal(Page.DIAGNOSTICS, _SHOWN_AT[name])] if name in _SHOWN_AT else [])

    def tap(self, point: complex) -> Reply:
        found = self.session.world.inspect(point)
        return Reply(errands=[reveal(Page.DIAGNOSTICS, "report")] if found else [])

    def _open(self, text: str) -> Reply:
        session = Session(hash_in(text), [(name, self.session.values[name]) for name in _KEPT_ACROSS_HASHES])
        if session.values["paused"]:
            session.advance(session.mint.preview_tick)
        self._take(session)
        return Reply(f"Opened {session.token[:10]}…")

    def _load(self, data: bytes) -> Reply:
        session = saves.load(data)
        session.set("paused", self.session.values["paused"])
        self._take(session)
        return Reply(f"Loaded, at tick {session.world.tick:,}")

    def _load_brain(self, text: str) -> Reply:
        self.session.world.give_brain(read_brain(text))
        return Reply("Every crobe has that brain now")
