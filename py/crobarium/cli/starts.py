"""From the command line's arguments to worlds. All that they mean is decided by `spec.reading`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

from crobarium.cli.given import given_brain
from crobarium.cli.io.inputs import gather_rows, pairs
from crobarium.cli.io.lists import Row
from crobarium.cli.io.outputs import tell
from crobarium.core.errors import InputError, quoted
from crobarium.core.limits import SAVE_LIMIT
from crobarium.core.values import spelled
from crobarium.lab.arguments import read_file
from crobarium.lab.pictures import USUAL_HASH, with_picture
from crobarium.mint.project import NO_PROJECT, Project
from crobarium.spec import saves
from crobarium.spec.editions.catalogue import pair_in
from crobarium.spec.features import features_of
from crobarium.spec.instance import Instance, open
from crobarium.spec.links import BRAIN, TICK, fields_of, link_to
from crobarium.spec.locks import LOCK
from crobarium.spec.reading import VERSUS, Options, Reading, amend, by_name, read
from crobarium.spec.schema import schema_of
from crobarium.world.pictures import PICTURE, fingerprinted

Pairs: TypeAlias = Sequence[tuple[str, str]]
SHORT_HASH_LENGTH = 10
_BETWEEN_REPORTS = 0.2
"""Seconds."""


def options_of(
    settings: list[str] | None,
    locks: list[str] | None,
    brain: str | None = None,
    versus: str | None = None,
    photo: Path | None = None,
) -> dict[str, object]:
    """What --set, --lock, --brain, --versus and --picture ask for."""
    options = by_name([*pairs(settings, "--set"), *((LOCK, lock) for lock in locks or ())])
    brains = {name: given_brain(given) for name, given in ((BRAIN, brain), (VERSUS, versus)) if given is not None}
    return {**with_picture(options, photo or options.get(PICTURE)), **brains}


@dataclass(frozen=True)
class Start:
    """A HASH argument or a row of a list, with its options. It can be sent to a worker."""

    given: str
    options: Options
    project: Project = NO_PROJECT

    def read(self) -> Reading:
        """Refuses a bad option, and tells of any fault in its link."""
        reading = read(self.given, self.options, self.project)
        battle = ["The link's battle was left out. Open it in a browser to see that."] * bool(reading.battle)
        for fault in [*reading.faults, *battle]:
            advice = " Give its file with --project." if fault.startswith("That link is of the project") else ""
            complain(reading.spec.hash, fault + advice)
        return reading

    def open(self) -> "Run":
        """Its world at tick 0."""
        reading = self.read()
        instance = open(reading.spec)
        if self.options.keys() & {BRAIN, VERSUS}:
            _tell_caveat(instance)
        shown_tick = instance.mint.preview_tick if reading.tick is None else reading.tick
        return Run(instance, reading.tick or 0, shown_tick)

    def at(self, ticks: int | None = None) -> Instance:
        """Its world at a tick. None is its link's tick, or else the mint's preview."""
        run = self.open()
        run.go_to(run.shown_tick if ticks is None else ticks)
        return run.instance

    def has(self, wanted: Pairs) -> bool:
        """Whether its mint has these features. Raises InputError for one that its world never has."""
        schema = schema_of(read(self.given, self.options, self.project).spec)
        return schema.mint.features.items() >= {pair_in(schema.catalogue(), *pair) for pair in wanted}

    def row(self, tick: int | None = None) -> dict[str, Any]:
        """All that it was given, and its features, as a row of a list that --from reads. `tick` overrules its own."""
        reading = read(self.given, self.options, self.project)
        spec = reading.spec
        features = features_of(spec)
        tick = reading.tick if tick is None else tick
        fields = dict(fields_of(spec))
        if fields.keys() - {BRAIN}:
            # Settings can't say what changed on the way.
            link = link_to(spec)
            if link.refusal:
                raise InputError(link.refusal)
            shown = schema_of(spec).mint.preview_tick if tick is None else tick
            return {"hash": spec.hash, "link": link.at(shown), "features": features}
        settings: dict[str, Any] = {name: spelled(value) for name, value in fingerprinted(spec.settings).items()}
        settings |= {LOCK: settings[LOCK].splitlines()} if LOCK in settings else {}
        settings |= fields | ({} if tick is None else {TICK: tick})
        return {"hash": spec.hash, **({"settings": settings} if settings else {}), "features": features}


@dataclass(frozen=True)
class Run:
    instance: Instance
    first_tick: int
    """Where a report on it begins: at its link's tick, or else where it stands."""
    shown_tick: int
    """What a picture of it shows: its link's tick, or else the mint's preview."""

    def go_to(self, tick: int, report: Callable[[float], object] = float) -> None:
        """`report` is given the share of the way that it has come, now and then."""
        world = self.instance.world
        first = world.tick
        if tick < first:
            raise InputError(f"That save is at tick {first:,}, and can't go back to {tick:,}.")
        while not self.instance.run_to(tick, _BETWEEN_REPORTS):
            report((world.tick - first) / (tick - first))
        report(1)

    def censuses(
        self, ticks: int, every: int | None, report: Callable[[float], object] = float
    ) -> Iterator[dict[str, Any]]:
        """A census at its first tick, at each multiple of `every`, and after `ticks` more ticks."""
        tick = self.first_tick
        last = tick + ticks
        while True:
            self.go_to(tick, lambda _: report(self.instance.world.tick / max(1, last)))
            yield self.instance.census()
            if tick == last:
                return
            tick = min(last, tick + every - tick % every) if every else last


def gather_starts(given: list[str] | None, source: Path | None, options: Options, project: Project) -> list[Start]:
    """A start for each argument, and then for each row of the file `source`. Only a photo can do without."""
    if options.get(PICTURE) and not given and source is None:
        given = [USUAL_HASH]
    return [start_of(row, options, project) for row in gather_rows(given, source)]


def start_of(row: Row, options: Options, project: Project) -> Start:
    """The command's options take the place of the row's settings, but its locks are added to the row's."""
    own = by_name(row.settings)
    locks = [str(lock) for lock in (own.get(LOCK), options.get(LOCK)) if lock]
    merged = {**own, **options, **({LOCK: "\n".join(locks)} if locks else {})}
    return Start(row.link or row.hash, merged, project.for_token(row.hash))


def resumed(path: Path, options: Options, project: Project) -> Run:
    """The world in a save, with these options from its tick."""
    instance, _ = saves.load(read_file(path, SAVE_LIMIT))
    own = instance.spec.project
    if instance.spec.has_policy:
        raise InputError(saves.NEEDS_A_POLICY)
    if project is not NO_PROJECT and project.name != own.name:
        raise InputError(f"That save is of {quoted(own.title)}, and brings what it needs. Leave out --project.")
    amend(instance, options)
    if options.keys() & {BRAIN, VERSUS}:
        _tell_caveat(instance)
    return Run(instance, instance.world.tick, instance.world.tick)


def _tell_caveat(instance: Instance) -> None:
    if instance.world.brains and instance.world.brains.caveat:
        complain(instance.spec.hash, instance.world.brains.caveat)


def complain(token: str, fault: str) -> None:
    """There may be many worlds, so it says whose fault this is."""
    tell(f"{token[:SHORT_HASH_LENGTH]}…: {fault}")
