"""What the page's worker calls. Requests and replies are JSON; frames and files are bytes."""

import json
import re
from typing import Any

from crobarium.app import saves
from crobarium.app.errands import Reply
from crobarium.app.menus import pages, readings
from crobarium.app.parts import CORE, part_holding
from crobarium.app.session import Session
from crobarium.app.visit import Visit
from crobarium.core.errors import InputError
from crobarium.core.setting import Page
from crobarium.mint.token import hash_from_text
from crobarium.scene.blocks import Block
from crobarium.scene.grain import TILE_WIDTH, grain_png
from crobarium.scene.svg import to_svg

Status = dict[str, Any]
FILM_RATE = 30
_STOWAWAYS = re.compile(r"utm_\w+|fx\w+|\w*clid|igsh\w*|ref|si|preview")
"""What marketplaces and social sites add to links. They are not settings, and not mistakes."""
_COLUMNS = ("name", "key", "gesture", "page", "takes", "limit")
_SILENCE = Reply()


class Bridge:
    visit: Visit
    _film: Session
    news = ""
    """A status as JSON, when the last frame changed something by itself."""

    @property
    def session(self) -> Session:
        return self.visit.session

    def call(self, request: str, file: Any = None) -> str:
        """Runs `[method, *arguments]`. Bad input is a reply like any other, and changes nothing.

        So is the lack of a part of the engine, which the page then fetches before it asks again.
        """
        method, *arguments = json.loads(request)
        if file is not None:
            arguments.append(file.to_bytes())
        try:
            return json.dumps({"result": getattr(self, method)(*arguments)})
        except InputError as error:
            return json.dumps({"refusal": str(error)})
        except ModuleNotFoundError as error:
            if (part := part_holding(error.name or "")) == CORE:
                raise
            return json.dumps({"needs": part})

    # These give a status.

    def status(self, reply: Reply = _SILENCE) -> Status:
        """All that the page shows round the picture."""
        session = self.session
        return {
            "hash": session.token,
            "features": self.visit.features,
            "values": session.values,
            "link": session.link(),
            "brain": session.world.brain_text(),
            "theme": session.world.theme(),
            "pages": pages(self.visit),
            "commands": [{name: getattr(row, name) for name in _COLUMNS} for row in session.commands.values()],
            "staged": bool(self.visit.billing and self.visit.billing.show.staged),
            "brushing": session.brushing,
            "caption": session.world.caption,
            "message": reply.message,
            "errands": reply.errands,
        }

    def open(self, hash_text: str, settings: list[tuple[str, object]], still: bool) -> Status:
        """Opens the page's address. `still` asks for the preview frame, paused, unless the address says otherwise."""
        given = {name: value for name, value in settings if not _STOWAWAYS.fullmatch(name)}
        session = Session(hash_text, given.items(), lenient=True)
        if still and "paused" not in given:
            session.set("paused", True)
            session.advance(session.mint.preview_tick)
        self.visit = Visit(session)
        return self.status(Reply(" ".join(session.complaints[:3])))

    def set(self, name: str, value: object) -> Status:
        return self.status(self.visit.set(name, value))

    def restock(self, stored: list[tuple[str, str]]) -> Status:
        self.visit.workshop.shelf.restock(stored)
        return self.status()

    def follow_link(self, fragment: str) -> Status:
        return self.status(self.visit.contests.follow(fragment))

    def press(self, name: str, by: int = 1, given: str | bytes = "") -> Status:
        return self.status(self.visit.press(name, by, given))

    def tap(self, x: float, y: float) -> Status:
        return self.status(self.visit.tap(complex(x, y)))

    def draw(self, points: list[tuple[float, float]]) -> Status:
        self.session.draw(complex(x, y) for x, y in points)
        return self.status()

    def look_away(self) -> Status:
        self.session.world.inspect(None)
        return self.status()

    def hold(self) -> Status:
        self.session.set("paused", True)
        return self.status(self.visit.leave())

    # These give plain values.

    def hash_from(self, text: str) -> str:
        return hash_from_text(text)

    def readings(self, page: str) -> dict[str, list[Block]]:
        return readings(self.visit, Page(page))

    def advance(self, ticks: int) -> None:
        self.session.advance(ticks)

    def census(self) -> dict[str, Any]:
        return self.session.census()

    def brain(self) -> str:
        return self.session.world.brain_text()

    def grain_width(self) -> float:
        return TILE_WIDTH

    def begin_film(self) -> int:
        """Gives the number of frames. A film runs on a copy, so making or cancelling one leaves the world alone."""
        self._film = saves.load(saves.save(self.session))
        return int(self.session.values["video_seconds"]) * FILM_RATE

    # These give bytes.

    def frame(self, ticks: int, whole: bool, timed: bool) -> bytes:
        self.news = ""
        if not timed:
            self.session.advance(ticks)
        elif reply := self.visit.play(ticks):
            self.news = json.dumps(self.status(reply))
        return b"" if timed and self.visit.hurried and not whole else self.visit.frame(whole).pack()

    def film_frame(self) -> bytes:
        frame = self._film.frame().pack()
        self._film.advance(1)
        return frame

    def picture(self) -> bytes:
        return self.visit.picture().pack()

    def svg(self) -> bytes:
        session = self.session
        return to_svg(self.visit.picture(), int(session.values["picture_size"]), f"Crobarium {session.token}").encode()

    def save(self) -> bytes:
        return saves.save(self.session)

    def grain(self) -> bytes:
        return grain_png()
