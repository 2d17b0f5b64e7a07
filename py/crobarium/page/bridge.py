"""What the page's worker calls. Requests and replies are JSON; frames and files are bytes."""

import base64
import json
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from crobarium.app import dispatch, playback, tabs
from crobarium.app.session import Session
from crobarium.app.stage import BURST
from crobarium.commands.mints import set_out
from crobarium.core.errors import InputError
from crobarium.core.packs import MissingPackError
from crobarium.mint.project import NO_PROJECT, Project
from crobarium.mint.reading import Link, hash_in, link_in, read_link
from crobarium.mint.token import hash_from_text
from crobarium.page import menus
from crobarium.page.exporting import on_screen, still_of
from crobarium.page.filming import Film, film, growth
from crobarium.page.previews import Previews
from crobarium.page.status import Reporter, Status
from crobarium.scene.blocks import Block
from crobarium.scene.grain import TILE_WIDTH, grain_png
from crobarium.scene.scene import Scene
from crobarium.spec import packs
from crobarium.spec.instance import open
from crobarium.spec.links import Query
from crobarium.spec.reading import by_name, read_fields
from crobarium.world.controls import Given
from crobarium.world.replies import Reply

_SILENCE = Reply()


class Bridge:
    session: Session
    _reporter: Reporter
    _film: Film
    _project = NO_PROJECT
    _still = b""
    _held = _SILENCE
    """The reply to a command whose ticks are still being run."""
    fresh_status = ""
    """A status as JSON, when the last frame changed something by itself."""

    def __init__(self) -> None:
        self._previews = Previews()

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

    # These give a status. If it is `behind`, the page calls `catch_up` until it isn't, and then `arrive`.

    def status(self, reply: Reply = _SILENCE) -> Status:
        self._held = reply
        return self._reporter.status(self._held)

    def open(self, address: str, hosts_hash: str | None = None, still: bool = False, project: str = "") -> Status:
        """Opens the page's address, or a host's hash with that address's settings.

        `still` asks for the preview frame, paused, unless the address says otherwise.
        `project` is the JSON of the site's project, if it has one.
        """
        link = read_link(address)
        if hosts_hash is not None:
            link = Link(hosts_hash, link.parameters)
        self.adopt(project)
        is_still = still and "paused" not in dict(link.parameters)
        reading = read_fields(link, {"paused": True} if is_still else {}, self._project)
        self.session = Session.of(open(reading.spec), self._project)
        self.session.still = is_still
        reply = set_out(self.session, reading)
        self.session.still = still
        self._reporter = Reporter(self.session, link)
        return self.status(reply)

    def arrive(self) -> Status:
        """Ends the catching up, wherever it has got to."""
        session = self.session
        if not session.goal:
            return self.status(self._held)
        session.goal = 0
        session.instance.painted = None
        return self.status(replace(self._held, message=f"Stopped at tick {session.world.tick:,}"))

    def set(self, name: str, value: object) -> Status:
        return self.status(dispatch.set_value(self.session, name, value))

    def press(self, name: str, by: int = 1, given: Given = "") -> Status:
        return self.status(dispatch.press(self.session, name, by, given))

    def tap(self, x: float, y: float) -> Status:
        return self.status(dispatch.tap(self.session, complex(x, y)))

    def draw(self, points: list[tuple[float, float]], begins: bool, ends: bool) -> Status | None:
        """Part of a stroke. A status costs as much as a frame, so until the stroke ends there is one only for news."""
        was_paused = self.session.values["paused"]
        reply = dispatch.draw(self.session, [complex(x, y) for x, y in points], begins)
        return self.status(reply) if ends or reply.message or self.session.values["paused"] != was_paused else None

    def load_picture(self, width: int, height: int, rgba: bytes) -> Status:
        """Has the seabed draw a photo, from its upright sRGB pixels."""
        packs.PHOTO.require()
        from crobarium.seabed.photo.loading import load_picture

        return self.status(load_picture(self.session, width, height, rgba))

    def take_brush(self, brush: str) -> Status:
        """Opening or closing Draw does this by itself, and so Undo has no record of it."""
        self.session.change({"brush": self.session.instance.schema.setting("brush").parse(brush)})
        return self.status()

    def play(self) -> Status:
        """Lets a choice be seen that has left a paused world at its empty start. Undo has no record of it."""
        self.session.change({"paused": False})
        return self.status()

    def restock(self, stored: list[tuple[str, str]]) -> Status:
        """Takes up some keys of the browser's storage, and their values."""
        tabs.restock(self.session, stored)
        return self.status()

    def reconcile(self, clashes: list[tuple[str, str, str, str]]) -> Status:
        """Merges writes that storage turned back with what another tab had put there."""
        return self.status(tabs.reconcile(self.session, clashes))

    def close_menu(self) -> Status:
        self.session.shelf.close()
        return self.status()

    def hold(self) -> Status:
        """Pauses the world and clears the stage, for a script that is about to step it."""
        self.session.change({"paused": True})
        return self.press("leave") if self.session.performance else self.status()

    # These give plain values.

    def catch_up(self) -> int:
        """Runs a burst of the ticks that a command has asked for, and says how many are left."""
        return self.session.catch_up(BURST)

    def adopt(self, project: str) -> None:
        """Takes the JSON of the site's project, if it has one. It is all that an engine needs to make previews."""
        self._project = Project.from_json(json.loads(project)) if project else NO_PROJECT

    def link_in(self, text: str) -> dict[str, str]:
        """The hash in some text, and all else that any link round it says, as a fragment."""
        link = link_in(text)
        return {"hash": hash_in(text), "fragment": urlencode(link.parameters if link else [])}

    def hash_from(self, text: str) -> str:
        return hash_from_text(text)

    def readings(self, page: str) -> dict[str, list[Block]]:
        return menus.readings(self.session, page)

    def preview(self, token: str, chosen: Query) -> str:
        """A mint's preview under a query's settings, as a packed scene in base 64; or nothing, to be asked again."""
        return _as_text(self._previews.work(token, by_name(chosen), self._project))

    def features(self) -> dict[str, Any]:
        packs.EDITIONS.require()
        from crobarium.page import exploring

        return exploring.features(self.session)

    def having(self, tokens: list[str], chosen: Query, wanted: dict[str, str]) -> list[str]:
        packs.EDITIONS.require()
        from crobarium.page import exploring

        return exploring.having(self.session, tokens, by_name(chosen), wanted)

    def advance(self, ticks: int) -> None:
        self.session.advance(ticks)

    @property
    def tick(self) -> int:
        return self.session.world.tick

    def census(self) -> dict[str, Any]:
        return self.session.census()

    def brain(self) -> str:
        brains = self.session.world.brains
        return brains.text() if brains else ""

    def photo(self) -> dict[str, Any]:
        from crobarium.seabed.photo.loading import for_cropping

        return for_cropping(self.session.values)

    def grain_width(self) -> float:
        return TILE_WIDTH

    def begin_film(self, kind: str) -> dict[str, int]:
        """Gives the number of frames, how many more a loop takes, their size and the first one's tick."""
        self._film = growth(self.session) if kind == "growth" else film(self.session, is_gif=kind == "gif")
        return {name: value for name, value in vars(self._film).items() if name != "frames"}

    def begin_still(self, kind: str, site: str) -> dict[str, Any]:
        """Makes the file that `still` will give. Gives a PNG's size, or what is to be seen before a plot is saved."""
        still = still_of(self.session, kind, site)
        self._still = still.file
        dpi = self.session.values["dpi"]
        return {"size": still.size, "dpi": dpi, "summary": still.summary, "proof": _as_text(still.proof)}

    # These give bytes.

    def frame(self, ticks: int, whole: bool, timed: bool, seconds: float = 0.0) -> bytes:
        """Runs some ticks, and packs the next scene.

        `timed` ticks are the page's own, with its shows and its timers, which `seconds` have gone by for.
        """
        self.fresh_status = ""
        if not timed:
            self.session.advance(ticks)
        elif reply := playback.play(self.session, ticks, seconds):
            self.fresh_status = json.dumps(self.status(reply))
        if timed and not whole and playback.hurried(self.session):
            return b""
        return self.session.frame(whole).pack()

    def film_frame(self) -> bytes:
        return next(self._film.frames).pack()

    def picture(self) -> bytes:
        """The whole picture as a scene, with no paper and no follow ring."""
        return on_screen(self.session).pack()

    def still(self) -> bytes:
        file, self._still = self._still, b""
        return file

    def save(self) -> bytes:
        return self.session.save()

    def grain(self) -> bytes:
        return grain_png()


def _as_text(scene: Scene | None) -> str:
    return base64.b64encode(scene.pack()).decode() if scene else ""
