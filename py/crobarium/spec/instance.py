"""An instance: one hash in one world, with its settings and the world that is running."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from crobarium.core.errors import InputError, quoted
from crobarium.core.spelling import slip_for
from crobarium.core.values import Value, Values, spelled
from crobarium.mint.project import NO_PROJECT, Project
from crobarium.mint.token import parse_hash
from crobarium.scene.scene import Scene
from crobarium.spec.recipe import BRAIN, PAINTING, Change, Recipe
from crobarium.spec.saves import Snapshot, reporting_damage
from crobarium.spec.schema import LOCK, Complain, Minting, ignore, refuse, with_defaults
from crobarium.spec.worlds import DEFAULT_RULES
from crobarium.world.controls import Control, Scope, Setting
from crobarium.world.networks import Contests

_LINK_NAMES = ("hash", "tick", BRAIN, PAINTING)
"""What a link may hold besides settings, and so may have a slip for."""


class UnknownSettingError(InputError):
    def __init__(self, name: str, known: Iterable[str]) -> None:
        self.meant = slip_for(str(name), known)
        """The setting that it looks like a slip for, if any."""
        hint = f" Did you mean {self.meant}?" if self.meant and self.meant != name else ""
        super().__init__(f"There is no setting called {quoted(name)}.{hint}")

    def __reduce__(self) -> tuple[type[InputError], tuple[str]]:
        """A worker process sends it back by its message."""
        return InputError, (str(self),)


class Instance:
    def __init__(
        self,
        shared_rows: Sequence[Control[Any]],
        token: str,
        settings: Mapping[str, object],
        complain: Complain = refuse,
        project: Project = NO_PROJECT,
    ) -> None:
        """Starts a world at tick 0.

        `shared_rows` are the commands and settings that every world is offered. A bad setting is refused, unless
        `complain` is given: then that is told of it, and it keeps its default.
        """
        self._shared_rows = shared_rows
        self.token = parse_hash(token)
        self.project = project.for_token(self.token)
        minting = Minting(self.token, settings, self.project, complain)
        self.kind = minting.kind
        self.mint = minting.mint()
        self.controls: dict[str, Control[Any]] = {row.name: row for row in minting.rows}
        """The table of commands: every row that is available here, by name."""
        unread = {name: value for name, value in settings.items() if name not in self.controls}

        # Each stage learns of more rows: the mint has its own, and its world says what it can do.
        self._add(with_defaults(self.mint.controls, minting.project))
        self.values = self.defaults | minting.values | self._read(unread, complain)
        self.world = self.mint.start(self.values)
        capabilities = (self.kind.capabilities | self.world.capabilities) & ~self.world.withheld
        self._add(with_defaults([row for row in shared_rows if row.needs in capabilities], minting.project))
        self.values = self.defaults | self.values | self._read(unread, complain)
        for name in unread:
            complain(self._unknown(name, _LINK_NAMES))

        self.recipe = Recipe()
        self.painted: int | None = None
        """The tick that the canvas shows, if the next frame can follow on from it."""
        if brain := minting.project.choices.brain:
            self._found_with(brain)

    def _found_with(self, brain: str) -> None:
        """Gives the founders the project's brain. It is part of the mint, and so is in no recipe."""
        # Some settings call for a network of another shape.
        if not self.values.get("advanced"):
            with suppress(InputError):
                self.load_brain(brain)
        self.recipe = Recipe()

    def _add(self, rows: Sequence[Control[Any]]) -> None:
        for row in rows:
            if row.name in self.controls:
                raise ValueError(f"two rows are called {row.name}")
            self.controls[row.name] = row

    def _read(self, unread: dict[str, object], complain: Complain) -> dict[str, Value]:
        """Takes the settings that have rows by now out of `unread`, and parses them."""
        values = {}
        for name in [name for name in unread if isinstance(self.controls.get(name), Setting)]:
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
        """The settings that say which of a hash's mints this is: its world, any choice of rules, and its locks."""
        return {name: self.values[name] for name in ("world", "rules", LOCK) if name in self.values}

    @property
    def chosen(self) -> list[tuple[str, str]]:
        """As much of `which` as differs from what a bare hash would open, as a link has it."""
        moved = {name: str(value) for name, value in self.which.items() if value != self.setting(name).default}
        return [(name, line) for name, value in moved.items() for line in value.splitlines()]

    @property
    def defaults(self) -> dict[str, Value]:
        """The value that the hash gives each setting."""
        return {name: row.default for name, row in self.controls.items() if isinstance(row, Setting)}

    def setting(self, name: str) -> Setting:
        if not isinstance(row := self.controls.get(name), Setting):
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
        settings = (row for row in self.controls.values() if isinstance(row, Setting))
        return [row for row in settings if row.is_lens and self.values[row.name] != row.default]

    @property
    def is_as_minted(self) -> bool:
        """Whether this is the very world that its hash makes, however it is being shown."""
        minted = self.defaults | self.which | {LOCK: ""}
        moved = [name for name, value in minted.items() if self.values[name] != value]
        only_shown = all(self.setting(name).scope in (Scope.VIEW, Scope.PAGE) for name in moved)
        return only_shown and self.recipe == Recipe() and not self.painting

    # Changing this world. Each change is noted in the recipe.

    def changed(self, changes: Values) -> "Instance":
        """The instance that has these parsed settings: this one, adjusted, unless one of them starts it again."""
        changes = {name: value for name, value in changes.items() if value != self.values[name]}
        values = {**self.values, **changes}
        if "world" in changes:
            # What a mint chooses goes back to its choice, but for a palette that both worlds have.
            return self.successor(self.token, {"world": values["world"], "palette": values.get("palette")}, ignore)
        if LOCK in changes:
            # Here a contradiction is refused. What other rules or another hash can't hold is only let go.
            Minting(self.token, values, self.project).mint()
        if changes.keys() & {"rules", LOCK}:
            return self.reminted(values)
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
        instance = Instance(self._shared_rows, self.token, values, project=self.project)
        if painting := self.painting:
            instance.load_painting(painting)
        return instance

    def started_again(self) -> "Instance":
        """This world at tick 0, with its settings, any loaded brain and any painting."""
        instance = self.restarted(self.values)
        if self.recipe.brain:
            instance.load_brain(self.recipe.brain)
        return instance

    def reminted(self, values: Values) -> "Instance":
        """This hash at tick 0 under other rules or locks, with any loaded brain and the settings that were moved."""
        moved = {name: value for name, value in values.items() if value != self.defaults[name]}
        instance = Instance(self._shared_rows, self.token, moved, ignore, self.project)
        if self.recipe.brain:
            # A fight has no place under some rules.
            with suppress(InputError):
                instance.load_brain(self.recipe.brain)
        return instance

    def successor(
        self, token: str, settings: Mapping[str, object], complain: Complain = refuse, project: Project | None = None
    ) -> "Instance":
        """A new world at tick 0. The page's own settings go along, where it has a use for them and no others given."""
        instance = Instance(self._shared_rows, token, settings, complain, project or self.project)
        lasting = self.lasting_values.items()
        return instance.changed({name: value for name, value in lasting if name in instance.values.keys() - settings})

    def snapshot(self) -> Snapshot:
        """A copy of the whole world, which stays as it is while this one runs on."""
        arrays = {name: array.copy() for name, array in self.world.arrays().items()}
        return Snapshot(self.token, dict(self.values), arrays, self.recipe, self.project)

    def restored(self, snapshot: Snapshot, page_values: Values | None = None) -> "Instance":
        """The instance that a snapshot was taken of, but for any of the page's own settings that are given."""
        instance = Instance.restore(self._shared_rows, snapshot)
        return instance.changed({name: value for name, value in (page_values or {}).items() if name in instance.values})

    @classmethod
    def restore(cls, shared_rows: Sequence[Control[Any]], snapshot: Snapshot) -> "Instance":
        """The instance that a snapshot was taken of. One from a damaged save is refused."""
        with reporting_damage():
            instance = cls(shared_rows, snapshot.token, snapshot.settings, project=snapshot.project)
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
