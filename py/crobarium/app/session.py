"""A session: one hash, its settings and its running world."""

from collections.abc import Iterable
from typing import Any

from crobarium.app.worlds import FIRST_WORLD, WORLDS, mint_of
from crobarium.core.errors import InputError, quoted
from crobarium.core.setting import SWITCH, Effect, Setting, Value
from crobarium.mint.token import parse_hash
from crobarium.scene.scene import Scene

WORLD = Setting("world", "World", "Which world the hash becomes.", Effect.RESTART, tuple(WORLDS))
SETTINGS: list[tuple[Setting, Value]] = [
    (WORLD, FIRST_WORLD),
    (Setting("paused", "Pause", "Hold the world still.", Effect.VIEW, SWITCH), False),
    (Setting("speed", "Speed", "Ticks a second.", Effect.VIEW, range(1, 241)), 30),
]


class Session:
    def __init__(self, hash_text: str, given: Iterable[tuple[str, object]] = ()) -> None:
        self.token = parse_hash(hash_text)
        chosen = dict(given)
        self.mint = mint_of(self.token, str(WORLD.parse(chosen.get("world", FIRST_WORLD))))
        table = [*SETTINGS, *self.mint.settings]
        self.settings = {setting.name: setting for setting, _ in table}
        self.defaults = {setting.name: default for setting, default in table}
        self.values = self.defaults | {name: self.setting(name).parse(value) for name, value in chosen.items()}
        self.world = self.mint.start(self.values)
        self._painted: int | None = None

    def setting(self, name: str) -> Setting:
        if name not in self.settings:
            raise InputError(f"There is no setting called {quoted(name)}. There are: {', '.join(self.settings)}.")
        return self.settings[name]

    def set(self, name: str, given: object) -> None:
        setting = self.setting(name)
        value = setting.parse(given)
        if value == self.values[name]:
            return
        values = self.values | {name: value}
        if setting.effect is Effect.RESTART:
            self.world = self.mint.start(values)
        else:
            self.world.adjust(values)
        self.values = values
        if name not in ("paused", "speed"):
            self._painted = None

    def advance(self, ticks: int) -> None:
        for _ in range(ticks):
            self.world.step()

    def frame(self, whole: bool = False) -> Scene:
        """The scene that follows the last one given, for a canvas that still shows it."""
        scene = self.world.scene(None if whole else self._painted)
        self._painted = self.world.tick
        return scene

    def census(self) -> dict[str, Any]:
        return {"hash": self.token, **self.world.census()}
