"""The schema: one of a hash's mints, with the commands and settings that it has. No world is started for it."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from crobarium.core.errors import InputError, quoted
from crobarium.core.spelling import slip_for
from crobarium.core.values import Value, Values
from crobarium.mint.options import MintOptions
from crobarium.mint.project import Project
from crobarium.spec import packs
from crobarium.spec.locks import LOCK, Locks, locks_in
from crobarium.spec.spec import Spec
from crobarium.spec.worlds import DEFAULT_RULES, DEFAULT_WORLD, FIRST_SERIES, SEABED, WORLDS
from crobarium.world.controls import Control, Scope, Setting
from crobarium.world.mint import Mint
from crobarium.world.pictures import OF_A_PICTURE, PICTURE, is_fingerprint
from crobarium.world.sections import Section
from crobarium.world.world import WorldParts

if TYPE_CHECKING:
    from crobarium.spec.editions.catalogue import Catalogue

WHICH = ("world", "rules", "series", LOCK)
"""The settings that say which of a hash's mints is meant. Each decides what the next can be."""
OnFault: TypeAlias = Callable[[str, InputError], None]
"""Is told of a setting that can't be had, by name. If it returns, that keeps its default."""
Row = TypeVar("Row", bound=Control)


class UnknownSettingError(InputError):
    def __init__(self, name: str, known: Iterable[str]) -> None:
        self.meant = slip_for(str(name), known)
        """The setting that it looks like a slip for, if any."""
        hint = f" Did you mean {self.meant}?" if self.meant and self.meant != name else ""
        super().__init__(f"There is no setting called {quoted(name)}.{hint}")

    def __reduce__(self) -> tuple[type[InputError], tuple[str]]:
        """A worker process sends it back by its message."""
        return InputError, (str(self),)


class Schema:
    """`schema_of` and `read_schema` give one. Raises InputError if the locks contradict each other."""

    def __init__(self, token: str, project: Project, which: Values, has_picture: bool = False) -> None:
        self.which = which
        self.has_picture = has_picture
        self.world = str(which["world"])
        self.rules = str(which.get("rules", DEFAULT_RULES))
        self.series = int(which.get("series", FIRST_SERIES))
        self.project = project.in_world(self.world)
        self.mint = self._mint(token)
        rows: list[Control] = [row for name in which if (row := _which_setting(name, which, project, has_picture))]
        rows += [_with_default(row, self.project) for row in self.mint.controls]
        self.controls: dict[str, Control] = {row.name: row for row in rows}
        """The table of commands and settings, by name."""
        if len(self.controls) < len(rows):
            raise ValueError("two controls have one name")
        self.settings = {row.name: row for row in rows if isinstance(row, Setting)}
        self.defaults: Values = {name: setting.default for name, setting in self.settings.items()}

    def _mint(self, token: str) -> Mint[WorldParts]:
        project = self.project
        kind = WORLDS[self.world]
        mint_class = ((self.has_picture and kind.with_picture) or kind.mint_of(self.rules, self.series)).load()

        def make(locks: Mapping[str, str]) -> Mint[WorldParts]:
            return mint_class(token, options=MintOptions(locks, project.palettes))

        if self.which[LOCK] or project.choices.locks or project.odds:
            catalogue = self.catalogue()
            from crobarium.spec.editions.dealing import dealt

            mint = dealt(token, make, locks_in(self.which[LOCK]), project, catalogue)
        else:
            mint = make({})
        if project.choices.tick is not None:
            mint.preview_tick = project.choices.tick
        return mint

    def catalogue(self) -> "Catalogue":
        """The features and values that its world has."""
        return _catalogue(self.which, self.project, self.has_picture)

    def setting(self, name: str, others: Iterable[str] = ()) -> Setting:
        """Raises InputError if there is none. `others` are more names that it may be a slip for."""
        if name in self.settings:
            return self.settings[name]
        if self.rules == DEFAULT_RULES and (rules := WORLDS[self.world].rules_with.get(name)):
            raise InputError(f"The setting {name} needs rules={rules}.")
        if name == PICTURE:
            raise InputError(f"A picture needs world={SEABED}.")
        if name in OF_A_PICTURE:
            raise InputError(f"The setting {name} needs a picture.")
        raise UnknownSettingError(name, [*self.settings, *others])

    def chosen(self, values: Values) -> dict[str, Value]:
        """Those of these settings that differ from the mint's own, in the order of the table."""
        return {name: values[name] for name, own in self.defaults.items() if values.get(name, own) != own}


def schema_of(spec: Spec) -> Schema:
    return read_schema(spec.hash, spec.project, spec.settings)


def refuse(_: str, error: InputError) -> None:
    raise error


def read_schema(token: str, project: Project, given: Mapping[str, object], on_fault: OnFault = refuse) -> Schema:
    """The schema of the mint that these settings name. Only those in WHICH are read, and whether there is a photo."""
    project = project.for_token(token)
    which: dict[str, Value] = {}
    for name in WHICH:
        if setting := _which_setting(name, which, project, name == LOCK and _has_picture(which, project, given)):
            which[name] = setting.default
            try:
                which[name] = setting.parse(given.get(name, setting.default))
            except InputError as error:
                on_fault(name, error)
    has_picture = _has_picture(which, project, given)
    try:
        return _cached(token, project, has_picture, *which.items())
    except InputError as error:
        on_fault(LOCK, error)
        return _cached(token, project, has_picture, *(which | {LOCK: ""}).items())


def _has_picture(which: Values, project: Project, given: Mapping[str, object]) -> bool:
    own = project.in_world(str(which["world"])).choices.settings.get(PICTURE)
    picture = given.get(PICTURE, own)
    return bool(own if is_fingerprint(picture) else picture)


@lru_cache(maxsize=16)
def _cached(token: str, project: Project, has_picture: bool, *which: tuple[str, Value]) -> Schema:
    return Schema(token, project, dict(which), has_picture)


def _which_setting(name: str, earlier: Values, project: Project, has_picture: bool) -> Setting | None:
    """One of the settings in WHICH, given the values of those before it. Most worlds lack some of them."""
    if name == "world":
        about = "Crobes in the wild, a seabed that they draw on, a meadow of animals, or trials of evolution."
        world = Setting(name, "K W", "World", about, Section.WORLD, Scope.RESTART, tuple(WORLDS), DEFAULT_WORLD)
        return _with_default(world, project)
    project = project.in_world(str(earlier["world"]))
    if name == LOCK:
        about = "Features that are held, whatever the hash."
        catalogue = partial(_catalogue, earlier, project, has_picture)
        return Locks(LOCK, "", "Locks", about, None, Scope.RESTART, ("",), "", catalogue=catalogue)
    kind = WORLDS[str(earlier["world"])]
    if name == "series":
        if len(every := kind.series_under(str(earlier.get("rules", DEFAULT_RULES)))) == 1:
            return None
        about = "Each series makes another picture of the same hash. Starts again."
        series = Setting(name, "", "Series", about, Section.WORLD, Scope.RESTART, every, FIRST_SERIES)
        return _with_default(series, project)
    if not (others := kind.other_rules):
        return None
    about = "Composed rules hold the figure. Free ones let crobes evolve, and brains decide. Starts again."
    rules = Setting(name, "J F", "Rules", about, Section.WORLD, Scope.RESTART, (DEFAULT_RULES, *others), DEFAULT_RULES)
    return _with_default(rules, project)


def _with_default(row: Row, project: Project) -> Row:
    """A control, with any default that a project gives it. One that this mint has no place for is passed over."""
    if isinstance(row, Setting) and row.name in project.choices.settings:
        with suppress(InputError):
            return replace(row, default=row.parse(project.choices.settings[row.name]))
    return row


def _catalogue(which: Values, project: Project, has_picture: bool) -> "Catalogue":
    packs.EDITIONS.require()
    from crobarium.spec.editions.catalogue import catalogue_of

    # A photo is drawn alike in every series, with the features of the first.
    series = FIRST_SERIES if has_picture else int(which.get("series", FIRST_SERIES))
    rules = str(which.get("rules", DEFAULT_RULES))
    return catalogue_of(str(which["world"]), rules, project.palettes, series)
