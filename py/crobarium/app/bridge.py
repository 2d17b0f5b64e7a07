"""What the page's worker calls. Requests and replies are JSON; frames and files are bytes."""

import json
import re
from typing import Any

from crobarium.app import menus, playback
from crobarium.app.instance import Instance
from crobarium.app.session import Session
from crobarium.app.worlds import mint_of
from crobarium.core.errors import InputError
from crobarium.core.packs import MissingPackError
from crobarium.mint.token import hash_from_text
from crobarium.scene.blocks import Block
from crobarium.scene.grain import TILE_WIDTH, grain_png
from crobarium.scene.svg import to_svg
from crobarium.world.replies import Reply
from crobarium.world.rows import Command, Given, Row
from crobarium.world.sections import Page

Status = dict[str, Any]
"""All that the page shows round the picture. `static/globals.d.ts` lists its fields."""
VIDEO_RATE = 30
"""Frames a second."""
MOST_COMPLAINTS = 3
_FOREIGN_PARAMETERS = re.compile(r"utm_\w+|fx\w+|\w*clid|igsh\w*|ref|si|preview")
"""What marketplaces and social sites add to links. They are not settings, and not mistakes."""
_SILENCE = Reply()


class Bridge:
    session: Session
    _filmed: Instance
    _token_features: tuple[str, dict[str, str]] = ("", {})
    fresh_status = ""
    """A status as JSON, when the last frame changed something by itself."""

    def call(self, request: str, file: Any = None) -> str:
        """Runs `[method, *arguments]`, and answers with its `result`, a `refusal`, or the pack that it `needs`."""
        method, *arguments = json.loads(request)
        if file is not None:
            arguments.append(file.to_bytes())
        try:
            return json.dumps({"result": getattr(self, method)(*arguments)})
        except InputError as error:
            return json.dumps({"refusal": str(error)})
        except MissingPackError as missing:
            return json.dumps({"needs": str(missing)})

    # These give a status.

    def status(self, reply: Reply = _SILENCE) -> Status:
        session = self.session
        instance, world = session.instance, session.world
        return {
            "hash": instance.token,
            "features": self._features(),
            "values": instance.values,
            "link": instance.link(),
            "brain": world.brains.text() if world.brains else "",
            "theme": world.look.theme(),
            "pages": menus.pages(session),
            "commands": [_for_the_page(row) for row in instance.rows.values()],
            "staged": session.on_screen is not None,
            "brushing": bool(world.brush and world.brush.active),
            "caption": world.look.caption,
            "message": reply.message,
            "effects": reply.effects,
        }

    def _features(self) -> dict[str, str]:
        """`$features` describes the token to a marketplace, and so is the default world's whichever is open."""
        token = self.session.instance.token
        if self._token_features[0] != token:
            self._token_features = token, dict(mint_of(token).features)
        return self._token_features[1]

    def open(self, hash_text: str, settings: list[tuple[str, object]], still: bool) -> Status:
        """Opens the page's address. `still` asks for the preview frame, paused, unless the address says otherwise."""
        given = {name: value for name, value in settings if not _FOREIGN_PARAMETERS.fullmatch(name)}
        session = Session(hash_text, given.items(), lenient=True)
        if still and "paused" not in given:
            session.set("paused", True)
            session.advance(session.mint.preview_tick)
        self.session = session
        return self.status(Reply(" ".join(session.complaints[:MOST_COMPLAINTS])))

    def set(self, name: str, value: object) -> Status:
        return self.status(self.session.set(name, value))

    def press(self, name: str, by: int = 1, given: Given = "") -> Status:
        return self.status(self.session.press(name, by, given))

    def tap(self, x: float, y: float) -> Status:
        return self.status(self.session.tap(complex(x, y)))

    def draw(self, points: list[tuple[float, float]]) -> Status:
        self.session.draw(complex(x, y) for x, y in points)
        return self.status()

    def restock(self, stored: list[tuple[str, str]]) -> Status:
        """Fills the shelf from the browser's storage."""
        self.session.shelf.restock(stored)
        return self.status()

    def look_away(self) -> Status:
        """Stops following, as the menus have been closed."""
        if inspector := self.session.world.inspector:
            inspector.follow(None)
        return self.status()

    def hold(self) -> Status:
        """Pauses the world and clears the stage, for a script that is about to step it."""
        self.session.set("paused", True)
        return self.status(self.session.press("leave"))

    # These give plain values.

    def hash_from(self, text: str) -> str:
        return hash_from_text(text)

    def readings(self, page: str) -> dict[str, list[Block]]:
        return menus.readings(self.session, Page(page))

    def advance(self, ticks: int) -> None:
        self.session.advance(ticks)

    def census(self) -> dict[str, Any]:
        return self.session.census()

    def brain(self) -> str:
        brains = self.session.world.brains
        return brains.text() if brains else ""

    def grain_width(self) -> float:
        return TILE_WIDTH

    def begin_film(self) -> int:
        """Gives the number of frames. A film runs on a copy, so making or cancelling one leaves the world alone."""
        instance = self.session.instance
        self._filmed = instance.restored(instance.snapshot())
        return int(instance.values["video_seconds"]) * VIDEO_RATE

    # These give bytes.

    def frame(self, ticks: int, whole: bool, timed: bool) -> bytes:
        """Runs some ticks, and packs the next scene. `timed` ticks are the page's own, with its timers and shows."""
        self.fresh_status = ""
        if not timed:
            self.session.advance(ticks)
        elif reply := playback.play(self.session, ticks):
            self.fresh_status = json.dumps(self.status(reply))
        if timed and not whole and playback.hurried(self.session):
            return b""
        return self.session.frame(whole).pack()

    def film_frame(self) -> bytes:
        frame = self._filmed.frame().pack()
        self._filmed.advance(1)
        return frame

    def picture(self) -> bytes:
        return playback.picture(self.session).pack()

    def svg(self) -> bytes:
        session = self.session
        title = f"Crobarium {session.instance.token}"
        return to_svg(playback.picture(session), int(session.values["picture_size"]), title).encode()

    def save(self) -> bytes:
        return self.session.save()

    def grain(self) -> bytes:
        return grain_png()


def _for_the_page(row: Row[Any]) -> dict[str, Any]:
    """As much of a row as the page needs, to take a key or a gesture and gather what the command takes."""
    columns: dict[str, Any] = {"name": row.name, "key": row.key, "gesture": row.gesture}
    if isinstance(row, Command):
        columns |= {"takes": row.takes, "limit": row.limit, "effect": None if callable(row.run) else row.run}
    return columns
