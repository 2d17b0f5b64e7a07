"""An instance: one hash in one world, with its settings and the world that is running."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from crobarium.app.recipe import BRAIN, PAINTING, Change, Recipe
from crobarium.app.saves import Snapshot, reporting_damage
from crobarium.app.worlds import DEFAULT_RULES, DEFAULT_WORLD, WORLDS, mint_of
from crobarium.core.errors import InputError, quoted
from crobarium.core.spelling import slip_for
from crobarium.core.values import Value, Values, spelled
from crobarium.mint.token import parse_hash
from crobarium.scene.scene import Scene
from crobarium.world.networks import Contests
from crobarium.world.rows import Row, Scope, Setting
from crobarium.world.sections import Section

_LINK_NAMES = ("hash", "tick", BRAIN, PAINTING)
"""What a link may hold besides settings, and so may have a slip for."""


def world_setting() -> Setting:
    """The choice among the worlds that are registered."""
    about = "Crobes in the wild, a seabed that they draw on, a meadow of animals, or trials of evolution."
    return Setting("world", "K W", "World", about, Section.WORLD, Scope.RESTART, tuple(WORLDS), DEFAULT_WORLD)


def rules_settings(world: str) -> list[Setting]:
    """The choice among a world's rules, if it has one."""
    if not (others := WORLDS[world].other_rules):
        return []
    about = "Composed rules hold the figure. Free ones let the crobes evolve, and their brains decide. Starts again."
    options = (DEFAULT_RULES, *others)
    return [Setting("rules", "J F", "Rules", about, Section.RULES, Scope.RESTART, options, DEFAULT_RULES)]


class UnknownSettingError(InputError):
    def __init__(self, name: str, known: Iterable[str]) -> None:
        self.meant = slip_for(str(name), known)
        """The setting that it looks like a slip for, if any."""
        hint = f" Did you mean {self.meant}?" if self.meant and self.meant != name else ""
        super().__init__(f"There is no setting called {quoted(name)}.{hint}")

    def __reduce__(self) -> tuple[type[InputError], tuple[str]]:
        """A worker process sends it back by its message."""
        return InputError, (str(self),)


def _refuse(error: InputError) -> None:
    raise error


def _ignore(_: InputError) -> None:
    pass


def mint_settings(settings: Mapping[str, object], complain: Callable[[InputError], None] = _refuse) -> dict[str, Value]:
    """Of some settings, those that say which of a hash's mints is meant: its world, and then any choice of rules."""

    def value_of(setting: Setting) -> Value:
        try:
            return setting.parse(settings.get(setting.name, setting.default))
        except InputError as error:
            complain(error)
            return setting.default

    world = value_of(world_setting())
    return {"world": world} | {setting.name: value_of(setting) for setting in rules_settings(str(world))}


class Instance:
    def __init__(
        self,
        shared_rows: Sequence[Row[Any]],
        token: str,
        settings: Mapping[str, object],
        complain: Callable[[InputError], None] = _refuse,
    ) -> None:
        """Starts a world at tick 0.

        `shared_rows` are the commands and settings that every world is offered. A bad setting is refused, unless
        `complain` is given: then that is told of it, and it keeps its default.
        """
        self._shared_rows = shared_rows
        self.token = parse_hash(token)
        self.rows: dict[str, Row[Any]] = {"world": world_setting()}
        """The table of commands: every row that is available here, by name."""
        unread = dict(settings)

        # Each stage learns of more rows: the world and its rules name the mint, whose world says what it can do.
        self.values = self.defaults | self._read(unread, complain)
        self.kind = WORLDS[self.world_name]
        self._add(rules_settings(self.world_name))
        self.values = self.defaults | self.values | self._read(unread, complain)
        self.mint = mint_of(self.token, self.world_name, self.rules)
        self._add(self.mint.rows)
        self.values = self.defaults | self.values | self._read(unread, complain)
        self.world = self.mint.start(self.values)
        capabilities = (self.kind.capabilities | self.world.capabilities) & ~self.world.withheld
        self._add([row for row in shared_rows if row.needs in capabilities])
        self.values = self.defaults | self.values | self._read(unread, complain)
        for name in unread:
            complain(self._unknown(name, _LINK_NAMES))

        self.recipe = Recipe()
        self.painted: int | None = None
        """The tick that the canvas shows, if the next frame can follow on from it."""

    def _add(self, rows: Sequence[Row[Any]]) -> None:
        for row in rows:
            if row.name in self.rows:
                raise ValueError(f"two rows are called {row.name}")
            self.rows[row.name] = row

    def _read(self, unread: dict[str, object], complain: Callable[[InputError], None]) -> dict[str, Value]:
        """Takes the settings that have rows by now out of `unread`, and parses them."""
        values = {}
        for name in [name for name in unread if isinstance(self.rows.get(name), Setting)]:
            try:
                values[name] = self.setting(name).parse(unread.pop(name))
            except InputError as error:
                complain(error)
        return values

    @property
    def world_name(self) -> str:
        return str(self.values["world"])

    @property
    def rules(self) -> str:
        return str(self.values.get("rules", DEFAULT_RULES))

    @property
    def which(self) -> dict[str, Value]:
        """The settings that say which of a hash's mints this is: its world, and any choice of rules."""
        return {name: self.values[name] for name in ("world", "rules") if name in self.values}

    @property
    def defaults(self) -> dict[str, Value]:
        """The value that the hash gives each setting."""
        return {name: row.default for name, row in self.rows.items() if isinstance(row, Setting)}

    def setting(self, name: str) -> Setting:
        if not isinstance(row := self.rows.get(name), Setting):
            raise self._unknown(name)
        return row

    def _unknown(self, name: str, others: Sequence[str] = ()) -> InputError:
        """The error for a setting that has no row here. `others` are more names that it may be a slip for."""
        if self.rules == DEFAULT_RULES and (rules := self.kind.rules_with.get(name)):
            return InputError(f"The setting {name} needs rules={rules}.")
        return UnknownSettingError(name, [*self.defaults, *others])

    @property
    def lasting_values(self) -> Values:
        """The page's own settings, which go along to the next instance."""
        return {name: value for name, value in self.values.items() if self.setting(name).scope is Scope.PAGE}

    @property
    def lenses(self) -> list[Setting]:
        """The settings that have turned the picture into a diagram."""
        settings = (row for row in self.rows.values() if isinstance(row, Setting))
        return [row for row in settings if row.is_lens and self.values[row.name] != row.default]

    @property
    def is_as_minted(self) -> bool:
        """Whether this is the very world that its hash makes, however it is being shown."""
        moved = [name for name, default in (self.defaults | self.which).items() if self.values[name] != default]
        only_shown = all(self.setting(name).scope in (Scope.VIEW, Scope.PAGE) for name in moved)
        return only_shown and self.recipe == Recipe() and not self.painting

    # Changing this world. Each change is noted in the recipe.

    def changed(self, changes: Values) -> "Instance":
        """The instance that has these parsed settings: this one, adjusted, unless one of them starts it again."""
        changes = {name: value for name, value in changes.items() if value != self.values[name]}
        values = {**self.values, **changes}
        if "world" in changes:
            # What a mint chooses goes back to its choice, but for a palette that both worlds have.
            return self.successor(self.token, {"world": values["world"], "palette": values.get("palette")}, _ignore)
        if "rules" in changes:
            return self.under_rules(values)
        if any(self.setting(name).scope is Scope.RESTART for name in changes):
            return self.restarted(values)
        self._adjust(changes)
        return self

    def load_brain(self, text: str) -> None:
        brains = self.world.brains
        if brains is None:
            raise InputError("This world has no brains.")
        brains.load(text)
        self._note(BRAIN, self.recipe.brain)
        self.recipe = replace(self.recipe, brain=brains.loaded())
        self._adjust(self.world.implied_settings())

    def load_contest(self, first: str, second: str) -> None:
        """Sets two brains to compete for the world, each with half of its strength."""
        brains = self.world.brains
        if not isinstance(brains, Contests):
            raise InputError("Two brains can't share this world.")
        self.load_brain(brains.contest(first, second))
        self.painted = None

    @property
    def painting(self) -> str:
        """What has been painted on the world, as text."""
        return self.world.brush.text() if self.world.brush else ""

    def load_painting(self, text: str) -> None:
        if self.world.brush is None:
            raise InputError("This world can't be painted on.")
        before = self.painting
        self.world.brush.load(text)
        self._note_painting(before)

    def paint(self, points: Iterable[complex]) -> str:
        """Paints along these points, if the world's brush is in hand. Gives the reason for any that it couldn't."""
        brush = self.world.brush
        if brush is None or not brush.active:
            return ""
        before = self.painting
        refusals = [brush.paint(point) for point in points]
        self._note_painting(before)
        return max(refusals, default="")

    def _note_painting(self, before: str) -> None:
        if self.painting != before:
            self._note(PAINTING, before)
        self._adjust(self.world.implied_settings())
        self.painted = None

    def _adjust(self, changes: Values) -> None:
        """Changes settings without starting again."""
        scopes = {name: self.setting(name).scope for name, value in changes.items() if value != self.values[name]}
        for name, scope in scopes.items():
            if scope in (Scope.LIVE, Scope.RESTART):
                self._note(name, spelled(self.values[name]))
        self.values = {**self.values, **changes}
        if any(scope is not Scope.PAGE for scope in scopes.values()):
            self.world.adjust(self.values)
            self.painted = None

    def _note(self, name: str, before: str) -> None:
        self.recipe = self.recipe.noting(Change(self.world.tick, name, before))

    # Other instances

    def restarted(self, values: Values) -> "Instance":
        """This hash at tick 0, with these settings and this painting."""
        instance = Instance(self._shared_rows, self.token, values)
        if painting := self.painting:
            instance.load_painting(painting)
        return instance

    def under_rules(self, values: Values) -> "Instance":
        """This hash at tick 0 under other rules, with any loaded brain, and the settings that the viewer has moved."""
        moved = {name: value for name, value in values.items() if value != self.defaults[name]}
        instance = Instance(self._shared_rows, self.token, moved, _ignore)
        if self.recipe.brain:
            # A fight has no place under some rules.
            with suppress(InputError):
                instance.load_brain(self.recipe.brain)
        return instance

    def successor(
        self, token: str, settings: Mapping[str, object], complain: Callable[[InputError], None] = _refuse
    ) -> "Instance":
        """A new world at tick 0. The page's own settings go along, where it has a use for them and no others given."""
        instance = Instance(self._shared_rows, token, settings, complain)
        lasting = self.lasting_values.items()
        return instance.changed({name: value for name, value in lasting if name in instance.values.keys() - settings})

    def snapshot(self) -> Snapshot:
        """A copy of the whole world, which stays as it is while this one runs on."""
        arrays = {name: array.copy() for name, array in self.world.arrays().items()}
        return Snapshot(self.token, dict(self.values), arrays, self.recipe)

    def restored(self, snapshot: Snapshot, page_values: Values | None = None) -> "Instance":
        """The instance that a snapshot was taken of, but for any of the page's own settings that are given."""
        instance = Instance.restore(self._shared_rows, snapshot)
        return instance.changed({name: value for name, value in (page_values or {}).items() if name in instance.values})

    @classmethod
    def restore(cls, shared_rows: Sequence[Row[Any]], snapshot: Snapshot) -> "Instance":
        """The instance that a snapshot was taken of. One from a damaged save is refused."""
        with reporting_damage():
            instance = cls(shared_rows, snapshot.token, snapshot.settings)
            instance.world.restore(snapshot.arrays)
            instance._adjust(instance.world.implied_settings())
        instance.recipe = snapshot.recipe
        return instance

    # Running

    def advance(self, ticks: int) -> None:
        for _ in range(ticks):
            self.world.step()

    def frame(self, whole: bool = False) -> Scene:
        """The scene that follows the last one given, for a canvas that still shows it."""
        scene = self.world.scene(None if whole else self.painted)
        self.painted = self.world.tick
        return scene

    def census(self) -> dict[str, Any]:
        return {"hash": self.token, **self.world.simulation.census()}
