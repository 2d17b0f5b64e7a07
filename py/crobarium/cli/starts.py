"""Starting the world that a HASH argument means. If it is a link, that is the world which the link shows."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from pathlib import Path
from typing import TypeAlias

from crobarium.app.instance import mint_settings
from crobarium.app.links import HAND, TICK
from crobarium.app.recipe import BRAIN
from crobarium.app.replay import Replay
from crobarium.app.session import Session
from crobarium.app.worlds import FREE, mint_of
from crobarium.cli.casting import Casting
from crobarium.cli.inputs import gather_hashes
from crobarium.cli.outputs import tell
from crobarium.mint.reading import Link, link_in
from crobarium.world.mint import Mint
from crobarium.world.world import World

Pairs: TypeAlias = Sequence[tuple[str, str]]
SHORT_HASH_LENGTH = 10


@dataclass(frozen=True)
class Start:
    """A hash, the settings and brains given for it, and any link that it came in. It can be sent to a worker."""

    token: str
    changes: Pairs = ()
    link: Link | None = None
    casting: Casting = field(default_factory=Casting)

    def mint(self) -> Mint[World]:
        """What its hash says of its world, under its rules. No world is started."""
        # A link is not refused for a bad world or bad rules. Opening it complains.
        linked = mint_settings(dict(self.link.parameters if self.link else ()), lambda _: None)
        chosen = mint_settings({**linked, **dict(self.changes)})
        return mint_of(self.token, *map(str, chosen.values()))

    def open(self) -> "Run":
        """Its world at tick 0. A bad --set or brain is refused, and what is wrong with a link is only told."""
        start = self._fit_to_fight()
        run = Run(Session(start.token, start.changes)) if start.link is None else start._open_link(start.link)
        run.cast(self.casting)
        return run

    def _fit_to_fight(self) -> "Start":
        """Under the composed rules a brain decides nothing. So a fight in the wild is free, unless --set says."""
        said = dict([*(self.link.parameters if self.link else ()), *self.changes])
        chosen = mint_settings(said, lambda _: None)
        if self.casting.versus and "rules" in chosen and "rules" not in dict(self.changes):
            return replace(self, changes=[*self.changes, ("rules", FREE)])
        return self

    def _open_link(self, link: Link) -> "Run":
        replaced = {*dict(self.changes), *((BRAIN, HAND) if self.casting.brain else ())}
        # A later change of brain would end a contest, so the link's last brain competes from the start.
        fixed = {*replaced, BRAIN} if self.casting.versus else replaced
        parameters = _without(link, replaced, fixed)
        # The changes go first, as a `seed` that came after a battle's fields would be taken for one of them.
        session, reply = Session.of_link(Link(self.token, [*self.changes, *parameters]))
        # Opening a link refuses nothing.
        for name, value in dict(self.changes).items():
            session.instance.setting(name).parse(value)
        run = Run(session, names_tick_0=(TICK, "0") in parameters)
        if reply.message:
            run.complain(reply.message)
        if reply.effects:
            run.complain("The link's battle was left out. Open it in a browser to see that.")
        run.go_to(0)
        return run


class Run:
    """A session that makes each of its link's changes when it reaches that tick."""

    def __init__(self, session: Session, names_tick_0: bool = False) -> None:
        self.session = session
        # `dispatch.catch_up` would drop the changes that come after its first stop, and a film stops at every tick.
        self._replay = session.replay or Replay(session.world.tick)
        session.replay = None
        self.first_tick = self._replay.tick
        """Where a report on it begins: at its link's tick, or else where it stands."""
        self.shown_tick = self.first_tick if self.first_tick or names_tick_0 else session.mint.preview_tick
        """What a picture of it shows: its link's tick, or else the mint's preview."""

    def cast(self, casting: Casting) -> None:
        """Loads these brains now, and tells if they will make no difference."""
        if caveat := casting.apply(self.session.instance):
            self.complain(caveat)

    def go_to(self, tick: int) -> None:
        """Runs the world on to this tick, and tells of any change that could not be made."""
        self._replay.tick = tick
        self._replay.run(self.session.instance, math.inf)
        while self._replay.complaints:
            self.complain(self._replay.complaints.pop(0))

    def complain(self, fault: str) -> None:
        """Tells of a fault in its link or its brain. There may be many runs, so it says whose."""
        tell(f"{self.session.instance.token[:SHORT_HASH_LENGTH]}…: {fault}")


def gather_starts(
    given: list[str] | None, source: Path | None, changes: Pairs, casting: Casting | None = None
) -> list[Start]:
    """A start for each argument, and then for each hash in the file `source`. There must be at least one."""
    arguments = given or []
    tokens = gather_hashes(arguments, source)
    links = map(link_in, arguments)
    return [Start(token, changes, link, casting or Casting()) for token, link in zip_longest(tokens, links)]


def _without(link: Link, replaced: Collection[str], fixed: Collection[str]) -> Pairs:
    """A link's parameters, but for the `replaced` ones and any `was=TICK:NAME:VALUE` that changes a `fixed` one."""

    def is_kept(name: str, value: str) -> bool:
        if name == "was":
            return value.partition(":")[2].partition(":")[0] not in fixed
        return name not in replaced

    return [parameter for parameter in link.parameters if is_kept(*parameter)]
