"""Starting the world that a HASH argument means. If it is a link, that is the world which the link shows."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeAlias

from crobarium.app.replay import Replay
from crobarium.app.session import Session
from crobarium.cli.casting import Casting
from crobarium.cli.io.inputs import gather_rows, pairs, read_bytes
from crobarium.cli.io.outputs import tell
from crobarium.core.errors import InputError, quoted
from crobarium.core.limits import SAVE_LIMIT
from crobarium.mint.project import NO_PROJECT, Project
from crobarium.mint.reading import Link, link_in
from crobarium.spec.editions.catalogue import pair_in
from crobarium.spec.links import ELSEWHERE, HAND, TICK, settings_in
from crobarium.spec.recipe import BRAIN
from crobarium.spec.schema import LOCK, Minting, ignore
from crobarium.spec.worlds import FREE
from crobarium.world.controls import Scope
from crobarium.world.mint import Mint
from crobarium.world.world import WorldParts

Pairs: TypeAlias = Sequence[tuple[str, str]]
SHORT_HASH_LENGTH = 10


def changes_of(settings: list[str] | None, locks: list[str] | None) -> Pairs:
    """What --set and --lock ask for. As in a link, each lock is a `lock` of its own."""
    return [*pairs(settings, "--set"), *((LOCK, lock) for lock in locks or ())]


@dataclass(frozen=True)
class Start:
    """A hash, the settings and brains given for it, and any link that it came in. It can be sent to a worker."""

    token: str
    changes: Pairs = ()
    link: Link | None = None
    casting: Casting = field(default_factory=Casting)
    project: Project = NO_PROJECT

    @property
    def settings(self) -> dict[str, str]:
        """Those of its changes, by name."""
        return settings_in(Link(self.token, list(self.changes)))

    def minting(self) -> Minting:
        # A link is not refused for a bad world, bad rules or bad locks. Opening it complains.
        linked = Minting(self.token, settings_in(self.link), self.project, ignore).values if self.link else {}
        chosen = [*((name, str(value)) for name, value in linked.items()), *self.changes]
        return Minting(self.token, settings_in(Link(self.token, chosen)), self.project)

    def mint(self) -> Mint[WorldParts]:
        """What its hash says of its world, under its rules, locks and project. No world is started."""
        return self.minting().mint()

    def has(self, wanted: Pairs) -> bool:
        """Whether its mint has these features. Raises InputError for one that its world never has."""
        minting = self.minting()
        spelled = [pair_in(minting.catalogue(), *pair) for pair in wanted]
        return not wanted or minting.mint().features.items() >= set(spelled)

    def row(self) -> dict[str, Any]:
        """Its hash, its features and any settings, as a row of a list that --from reads."""
        settings: dict[str, Any] = self.settings
        if LOCK in settings:
            settings[LOCK] = settings[LOCK].splitlines()
        return {"hash": self.token, **({"settings": settings} if settings else {}), "features": self.mint().features}

    def open(self) -> "Run":
        """Its world at tick 0. A bad --set, lock or brain is refused, and what is wrong with a link is only told."""
        start = self._fit_to_fight()
        run = (
            start._open_link(start.link)
            if start.link
            else Run(Session(self.token, start.settings.items(), self.project))
        )
        run.cast(self.casting)
        return run

    def at(self, ticks: int | None = None) -> Session:
        """A new session, run to a tick. None is its link's tick, or else the mint's preview."""
        run = self.open()
        run.go_to(run.shown_tick if ticks is None else ticks)
        return run.session

    def _fit_to_fight(self) -> "Start":
        """Under the composed rules a brain decides nothing. So a fight in the wild is free, unless --set says."""
        if self.casting.versus and "rules" in self.minting().values and "rules" not in self.settings:
            return replace(self, changes=[*self.changes, ("rules", FREE)])
        return self

    def _open_link(self, link: Link) -> "Run":
        changes = self.settings
        if LOCK in changes:
            minting = self.minting()
            minting.mint()
            changes[LOCK] = str(minting.values[LOCK])
        replaced = {*changes, *((BRAIN, HAND) if self.casting.brain else ())}
        # A later change of brain would end a contest, so the link's last brain competes from the start.
        fixed = {*replaced, BRAIN} if self.casting.versus else replaced
        parameters = _without(link, replaced, fixed)
        # The changes go first, as a `seed` that came after a battle's fields would be taken for one of them.
        session, reply = Session.of_link(Link(self.token, [*changes.items(), *parameters]), project=self.project)
        # Opening a link refuses nothing.
        for name, value in changes.items():
            session.instance.setting(name).parse(value)
        run = Run(session, names_tick_0=(TICK, "0") in parameters)
        if reply.message:
            run.complain(reply.message.replace(ELSEWHERE, f"{ELSEWHERE} Give its file with --project."))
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

    def go_on_to(self, tick: int) -> None:
        """The same, but it refuses a tick that has gone by."""
        if tick < self.session.world.tick:
            raise InputError(f"That save is at tick {self.session.world.tick:,}, and can't go back to {tick:,}.")
        self.go_to(tick)

    def censuses(self, ticks: int, every: int | None) -> Iterator[dict[str, Any]]:
        """A census at its first tick, at each multiple of `every`, and after `ticks` more ticks."""
        tick = self.first_tick
        last = tick + ticks
        while True:
            self.go_to(tick)
            yield self.session.census()
            if tick == last:
                return
            tick = min(last, tick + every - tick % every) if every else last

    def complain(self, fault: str) -> None:
        """Tells of a fault in its link or its brain. There may be many runs, so it says whose."""
        tell(f"{self.session.instance.token[:SHORT_HASH_LENGTH]}…: {fault}")


def gather_starts(
    given: list[str] | None,
    source: Path | None,
    changes: Pairs,
    casting: Casting | None = None,
    project: Project = NO_PROJECT,
) -> list[Start]:
    """A start for each argument, and then for each row of the file `source`. There must be at least one."""
    links = dict(enumerate(map(link_in, given or ())))
    return [
        Start(token, [*own, *changes], links.get(number), casting or Casting(), project.for_token(token))
        for number, (token, own) in enumerate(gather_rows(given, source))
    ]


def resumed(path: Path, changes: Pairs, casting: Casting, project: Project) -> Run:
    """The world in a save, with these settings and brains from its tick. A setting that would restart it is refused."""
    session = Session.load(read_bytes(path, SAVE_LIMIT))
    if project is not NO_PROJECT and project.name != session.project.name:
        raise InputError(
            f"That save is of {quoted(session.project.title)}, and brings what it needs. Leave out --project."
        )
    for name, value in changes:
        setting = session.instance.setting(name)
        if setting.scope is Scope.RESTART and setting.parse(value) != session.values[name]:
            raise InputError(f"Changing {name} would start the world again, so it can't go with --load.")
        session.set(name, value)
    run = Run(session, names_tick_0=True)
    run.cast(casting)
    return run


def _without(link: Link, replaced: Collection[str], fixed: Collection[str]) -> Pairs:
    """A link's parameters, but for the `replaced` ones and any `was=TICK:NAME:VALUE` that changes a `fixed` one."""

    def is_kept(name: str, value: str) -> bool:
        if name == "was":
            return value.partition(":")[2].partition(":")[0] not in fixed
        return name not in replaced

    return [parameter for parameter in link.parameters if is_kept(*parameter)]
