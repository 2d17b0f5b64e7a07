"""An instance: one hash in one world, with its settings and the world that is running."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from crobarium.app.saves import Snapshot, reporting_damage
from crobarium.app.worlds import DEFAULT_WORLD, WORLDS, mint_of
from crobarium.core.errors import InputError, quoted
from crobarium.core.values import Value, Values
from crobarium.mint.token import parse_hash
from crobarium.scene.scene import Scene
from crobarium.world.rows import Row, Scope, Setting
from crobarium.world.sections import Section


def world_setting() -> Setting:
    """The choice among the worlds that are registered."""
    about = "Crobes in the wild, a meadow of animals, or trials of evolution."
    return Setting("world", "K W", "World", about, Section.WORLD, Scope.RESTART, tuple(WORLDS), DEFAULT_WORLD)


def _refuse(error: InputError) -> None:
    raise error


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

        # Each stage learns of more rows: the world names the mint, and the mint's world says what it is capable of.
        self.values = self.defaults | self._read(unread, complain)
        self.kind = WORLDS[self.world_name]
        self.mint = mint_of(self.token, self.world_name)
        self._add(self.mint.rows)
        self.values = self.defaults | self.values | self._read(unread, complain)
        self.world = self.mint.start(self.values)
        capabilities = self.kind.capabilities | self.world.capabilities
        self._add([row for row in shared_rows if row.needs in capabilities])
        self.values = self.defaults | self.values | self._read(unread, complain)
        for name in unread:
            complain(_no_such_setting(name))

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
    def defaults(self) -> dict[str, Value]:
        """The value that the hash gives each setting."""
        return {name: row.default for name, row in self.rows.items() if isinstance(row, Setting)}

    def setting(self, name: str) -> Setting:
        if not isinstance(row := self.rows.get(name), Setting):
            raise _no_such_setting(name)
        return row

    # Other instances

    def changed(self, changes: Values) -> "Instance":
        """The instance that has these parsed settings: this one, adjusted, unless one of them starts it again."""
        changes = {name: value for name, value in changes.items() if value != self.values[name]}
        scopes = {self.setting(name).scope for name in changes}
        values = {**self.values, **changes}
        if "world" in changes:
            # What a mint chooses goes back to its choice, but for a palette that both worlds have.
            return self._with_lasting_settings(self.token, {"world": values["world"], "palette": values.get("palette")})
        if Scope.RESTART in scopes:
            return Instance(self._shared_rows, self.token, values)
        self.values = values
        if scopes - {Scope.PAGE}:
            self.world.adjust(values)
            self.painted = None
        return self

    def of_hash(self, token: str) -> "Instance":
        """Another hash, in the same kind of world."""
        return self._with_lasting_settings(parse_hash(token), {"world": self.world_name})

    def _with_lasting_settings(self, token: str, settings: Mapping[str, object]) -> "Instance":
        """The page's own settings go along. Any that the new world has no use for are dropped."""
        lasting = {name: value for name, value in self.values.items() if self.setting(name).scope is Scope.PAGE}
        return Instance(self._shared_rows, token, {**lasting, **settings}, complain=lambda _: None)

    def snapshot(self) -> Snapshot:
        """A copy of the whole world, which stays as it is while this one runs on."""
        arrays = {name: array.copy() for name, array in self.world.arrays().items()}
        return Snapshot(self.token, dict(self.values), arrays)

    def restored(self, snapshot: Snapshot) -> "Instance":
        """The instance that a snapshot was taken of."""
        return restore(self._shared_rows, snapshot)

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

    def link(self) -> list[tuple[str, str]]:
        """The query that opens this mint with these settings."""
        query = [("hash", self.token)]
        for name, value in self.values.items():
            setting = self.setting(name)
            if setting.shared and value != setting.default:
                query.append((name, str(int(value) if isinstance(value, bool) else value)))
        return query


def restore(shared_rows: Sequence[Row[Any]], snapshot: Snapshot) -> Instance:
    """The instance that a snapshot was taken of. One from a damaged save is refused."""
    with reporting_damage():
        instance = Instance(shared_rows, snapshot.token, snapshot.settings)
        instance.world.restore(snapshot.arrays)
    return instance


def _no_such_setting(name: str) -> InputError:
    return InputError(f"There is no setting called {quoted(name)}.")
