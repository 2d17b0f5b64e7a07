"""Which of a hash's mints is meant: its world, its rules and its locks, under a project."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, TypeAlias

from crobarium.core.errors import InputError, quoted
from crobarium.core.values import Value, Values
from crobarium.mint.options import MintOptions
from crobarium.mint.project import NO_PROJECT, Project
from crobarium.spec import packs
from crobarium.spec.worlds import DEFAULT_RULES, DEFAULT_WORLD, WORLDS
from crobarium.world.controls import Control, Scope, Setting
from crobarium.world.mint import Mint
from crobarium.world.sections import Section
from crobarium.world.world import WorldParts

if TYPE_CHECKING:
    from crobarium.spec.editions.catalogue import Catalogue

LOCK = "lock"
MOST_LOCKS = 100
Complain: TypeAlias = Callable[[InputError], None]


def refuse(error: InputError) -> None:
    raise error


def ignore(_: InputError) -> None:
    pass


def locks_in(text: object) -> dict[str, str]:
    """The features and values in the value of the setting `lock`. Of two for one feature, the later holds."""
    lines = [line for line in str(text).splitlines() if line.strip()]
    if len(lines) > MOST_LOCKS:
        raise InputError(f"There can be at most {MOST_LOCKS} locks.")
    parts = [re.split("[:=]", line, maxsplit=1) for line in lines]
    if malformed := [part[0] for part in parts if len(part) == 1]:
        raise InputError(f"A lock is a feature and a value, such as Hour=night, not {quoted(malformed[0])}.")
    return {feature.strip(): value.strip() for feature, value in parts}


def lock_text(locks: Iterable[tuple[str, str]]) -> str:
    """The value of the setting `lock`: a line of FEATURE:VALUE for each."""
    return "\n".join(f"{feature}:{value}" for feature, value in locks)


def catalogue_for(which: Values, project: Project) -> "Catalogue":
    """The features and values that these settings' world has, under a project."""
    packs.EDITIONS.require()
    from crobarium.spec.editions.catalogue import catalogue_of

    return catalogue_of(str(which["world"]), str(which.get("rules", DEFAULT_RULES)), project.palettes)


@dataclass(frozen=True, kw_only=True)
class Locks(Setting):
    """The setting whose value is the features that are held. Pressing it lets them all go."""

    catalogue: Callable[[], "Catalogue"]

    def parse(self, given: object) -> Value:
        if not (locks := locks_in(given)):
            return ""
        catalogue = self.catalogue()
        from crobarium.spec.editions.catalogue import pair_in

        return lock_text(sorted(dict(pair_in(catalogue, *lock) for lock in locks.items()).items()))

    def stepped(self, value: Value, by: int) -> Value:
        return ""

    def show(self, value: Value, values: Values) -> str:
        return ", ".join(f"{feature} is {held}" for feature, held in locks_in(value).items()) or "none"


def with_defaults(rows: Iterable[Control[Any]], project: Project) -> list[Control[Any]]:
    """The rows, with a project's defaults. A default that one mint has no place for is passed over."""
    changed = []
    for row in rows:
        if isinstance(row, Setting) and row.name in project.choices.settings:
            with suppress(InputError):
                row = replace(row, default=row.parse(project.choices.settings[row.name]))
        changed.append(row)
    return changed


class Minting:
    """Reads the settings that name a mint. A bad one is refused, or else complained of and left at its default."""

    def __init__(
        self, token: str, settings: Mapping[str, object], project: Project = NO_PROJECT, complain: Complain = refuse
    ) -> None:
        self._token = token
        self._settings = settings
        self._complain = complain
        self.rows: list[Setting] = []
        self.values: dict[str, Value] = {}
        self.project = project.for_token(token)
        """As much of the project as bears on this hash, and once that is known, on this world."""
        about = "Crobes in the wild, a seabed that they draw on, a meadow of animals, or trials of evolution."
        self._read(Setting("world", "K W", "World", about, Section.WORLD, Scope.RESTART, tuple(WORLDS), DEFAULT_WORLD))
        self.project = self.project.in_world(str(self.values["world"]))
        self.kind = WORLDS[str(self.values["world"])]
        if self.kind.other_rules:
            about = "Composed rules hold the figure. Free ones let crobes evolve, and brains decide. Starts again."
            options = (DEFAULT_RULES, *self.kind.other_rules)
            self._read(Setting("rules", "J F", "Rules", about, Section.RULES, Scope.RESTART, options, DEFAULT_RULES))
        about = "Features that are held, whatever the hash."
        self._read(Locks(LOCK, "", "Locks", about, None, Scope.RESTART, ("",), "", catalogue=self.catalogue))

    def _read(self, setting: Setting) -> None:
        (row,) = with_defaults([setting], self.project)
        assert isinstance(row, Setting)
        self.rows.append(row)
        self.values[row.name] = row.default
        try:
            self.values[row.name] = row.parse(self._settings.get(row.name, row.default))
        except InputError as error:
            self._complain(error)

    def catalogue(self) -> "Catalogue":
        return catalogue_for(self.values, self.project)

    def mint(self) -> Mint[WorldParts]:
        """The mint. Locks that contradict each other are refused, or else complained of and let go."""
        try:
            return self._made()
        except InputError as error:
            self._complain(error)
            self.values[LOCK] = ""
            return self._made()

    def _made(self) -> Mint[WorldParts]:
        project = self.project
        kind = self.kind.other_rules.get(str(self.values.get("rules")), self.kind.mint).load()

        def make(locks: Mapping[str, str]) -> Mint[WorldParts]:
            return kind(self._token, options=MintOptions(locks, project.palettes))

        if self.values[LOCK] or project.choices.locks or project.odds:
            catalogue = self.catalogue()
            from crobarium.spec.editions.dealing import dealt

            mint = dealt(self._token, make, locks_in(self.values[LOCK]), project, catalogue)
        else:
            mint = make({})
        if project.choices.tick is not None:
            mint.preview_tick = project.choices.tick
        return mint
