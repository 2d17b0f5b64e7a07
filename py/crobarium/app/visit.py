"""A visit to the page: it outlasts each hash that is opened, and does what the commands say."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from time import perf_counter
from typing import TYPE_CHECKING

from crobarium.app import saves
from crobarium.app.commands import SCHOOL_COMMANDS
from crobarium.app.contests import Contests
from crobarium.app.errands import Actions, Reply, reveal
from crobarium.app.session import Session
from crobarium.app.shelf import new_key
from crobarium.app.workshop import Workshop
from crobarium.app.worlds import mint_of
from crobarium.core.errors import InputError
from crobarium.core.setting import Page
from crobarium.mint.token import hash_in
from crobarium.scene.blocks import Block, choices
from crobarium.scene.scene import Scene
from crobarium.scene.show import News, Show

if TYPE_CHECKING:
    from crobarium.app.classroom import Classroom

SNAPSHOT_EVERY = 1800
BURST = 0.12
"""Seconds of hurried work between two looks at the menus."""
_KEPT_ACROSS_HASHES = ("world", "paused", "speed", "wall", "autocolour", "autoblank", "autopause", "picture_size")
_SHOWN_AT = {"follow": "report", "diagnostic": "diagnostic"}
"""Commands whose result is read in the menus, and where."""


@dataclass
class Billing:
    """A show, and how the page presents it."""

    show: Show
    page: Page
    verbs: Mapping[str, str]
    prize: str
    """The name on the shelf of any brain that it makes."""
    key: str = field(default_factory=new_key)


class Visit:
    def __init__(self, session: Session) -> None:
        self.session, self.features = session, mint_of(session.token).features
        """A token's features are the wild's, whichever world is open."""
        self.billing: Billing | None = None
        self.workshop = Workshop(self)
        self.contests = Contests(self)
        self._classrooms: dict[str, Classroom] = {}
        self._actions: Actions = {"open": self._open, "load": self._load, "leave": lambda _: self.leave()}
        self._actions |= self.workshop.actions | self.contests.actions

    # Commands

    def press(self, name: str, by: int, given: str | bytes) -> Reply:
        self.session.command(name)
        with self._minding_the_brain():
            if name in self._actions:
                return self._actions[name](given)
            if any(name == command.name for command in SCHOOL_COMMANDS):
                return self.classroom.actions[name](given)
            if name == "step" and self.billing and self.billing.show.staged:
                self.session.set("paused", True)
                return self._work(self.billing, 1) or Reply()
            message = self.session.press(name, by)
        return Reply(message, [reveal(Page.DIAGNOSTICS, _SHOWN_AT[name])] if name in _SHOWN_AT else [])

    def set(self, name: str, value: object) -> Reply:
        with self._minding_the_brain():
            self.session.set(name, value)
        return Reply(self.session.describe(name))

    def tap(self, point: complex) -> Reply:
        if self.billing and self.billing.show.staged:
            self.billing.show.tap(point)
            return Reply()
        found = self.session.world.inspect(point)
        return Reply(errands=[reveal(Page.DIAGNOSTICS, "report")] if found else [])

    @contextmanager
    def _minding_the_brain(self) -> Iterator[None]:
        """If the world is replaced, Undo can still bring its brain back."""
        world, name = self.session.world, str(self.session.values["world"])
        yield
        if self.session.world is not world:
            self.workshop.remember(name, world.brain_text())
            self.features, self.billing = mint_of(self.session.token).features, None

    def _open(self, text: str) -> Reply:
        session = Session(
            hash_in(text), [pair for pair in self.session.values.items() if pair[0] in _KEPT_ACROSS_HASHES]
        )
        if session.values["paused"]:
            session.advance(session.mint.preview_tick)
        self.session = session
        return Reply(f"Opened {session.token[:10]}…")

    def _load(self, data: bytes) -> Reply:
        session = saves.load(data)
        session.set("paused", self.session.values["paused"])
        self.session = session
        return Reply(f"Loaded, at tick {session.world.tick:,}")

    @property
    def classroom(self) -> "Classroom":
        from crobarium.app.classroom import Classroom

        if (world := str(self.session.values["world"])) not in self._classrooms:
            self._classrooms[world] = Classroom(self)
        return self._classrooms[world]

    # Shows

    def stage(
        self, show: Show, page: Page, message: str = "", verbs: Mapping[str, str] | None = None, prize: str = ""
    ) -> Reply:
        self.billing = Billing(show, page, verbs or {}, prize)
        if not show.over:
            self.session.set("paused", False)
        return Reply(message, [reveal(page, f"show on {page}")])

    def leave(self) -> Reply:
        self.billing = None
        return Reply()

    def show_blocks(self, page: Page) -> list[Block]:
        if self.billing is None or self.billing.page is not page:
            return []
        show = self.billing.show
        verbs = {**self.billing.verbs, "leave": "Done" if show.over else "Stop"}
        return [*show.blocks(self.session.world.theme()), choices([("", "")], verbs)]

    # Time

    def play(self, ticks: int) -> Reply | None:
        """Advances as the page does. Gives a reply if something changed by itself."""
        billing, session = self.billing, self.session
        if billing and (billing.show.staged or not billing.show.over):
            return self._work(billing, ticks)
        before, caption = session.world.tick, session.world.caption
        changed = session.play(ticks) or session.world.caption != caption
        news, session.world.news = session.world.news, ""
        if session.world.tick // SNAPSHOT_EVERY > before // SNAPSHOT_EVERY:
            return Reply(news, self.workshop.snapshot())
        return Reply(news) if changed or news else None

    @property
    def hurried(self) -> bool:
        """Whether a show is being worked at as fast as can be, with nothing painted."""
        show, values = self.billing and self.billing.show, self.session.values
        return bool(show and not show.over and not values["paused"] and (values.get("fast") or not show.staged))

    def _work(self, billing: Billing, steps: int) -> Reply | None:
        deadline = perf_counter() + BURST * self.hurried
        while not billing.show.over and (steps > 0 or perf_counter() < deadline):
            steps -= 1
            if news := billing.show.step():
                return self._announce(billing, news)
        return None

    def _announce(self, billing: Billing, news: News) -> Reply:
        if not news.brain:
            return Reply(news.message)
        again = billing.key in self.workshop.shelf.entries
        kept = self.workshop.keep(billing.key, billing.prize, news.brain, quiet=again)
        try:
            self.workshop.give(news.brain)
        except InputError as error:
            return Reply(f"{error} It is on the shelf.", kept)
        return Reply(news.message, kept)

    def picture(self) -> Scene:
        """All that is on the screen."""
        if self.billing and self.billing.show.staged:
            return self.billing.show.scene(self.session.world.theme())
        return self.session.world.scene()

    def frame(self, whole: bool) -> Scene:
        if self.billing and self.billing.show.staged:
            self.session.painted = None
            return self.picture()
        return self.session.frame(whole)
