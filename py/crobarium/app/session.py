"""A session: one hash, its settings and its running world."""

from collections.abc import Iterable
from typing import Any

from crobarium.app.commands import DEFAULTS, WORLD, commands_of
from crobarium.app.worlds import FIRST_WORLD, Drawable, mint_of
from crobarium.core.errors import InputError, quoted
from crobarium.core.setting import Command, Effect, Setting, Value
from crobarium.mint.token import parse_hash
from crobarium.scene.scene import Scene


class Session:
    def __init__(self, hash: str, settings: Iterable[tuple[str, object]] = (), lenient: bool = False) -> None:
        """A lenient session starts despite bad settings, and lists what was wrong in `complaints`."""
        self.token = parse_hash(hash)
        self.complaints: list[str] = []
        self._lenient = lenient
        chosen = dict(settings)
        self.commands: dict[str, Command] = {WORLD.name: WORLD}
        world = self._parsed({"world": chosen.pop("world", FIRST_WORLD)}).get("world", FIRST_WORLD)
        self._enter(str(world))
        self.values = self.defaults | {"world": world} | self._parsed(chosen)
        self.world = self.mint.start(self.values)
        self.painted: int | None = None
        """The tick that the canvas shows, if a frame can follow on from it."""

    def _enter(self, world: str) -> None:
        self.mint = mint_of(self.token, world)
        self.commands = commands_of(world, self.mint.commands)
        self.defaults = {
            name: value for name, value in {**self.mint.defaults, **DEFAULTS}.items() if name in self.commands
        }

    def _parsed(self, given: dict[str, object]) -> dict[str, Value]:
        values = {}
        for name, value in given.items():
            try:
                values[name] = self.setting(name).parse(value)
            except InputError as error:
                if not self._lenient:
                    raise
                self.complaints.append(str(error))
        return values

    def command(self, name: str) -> Command:
        if name not in self.commands:
            raise InputError(f"This world has no command called {quoted(name)}.")
        return self.commands[name]

    def setting(self, name: str) -> Setting:
        if not isinstance(setting := self.commands.get(name), Setting):
            raise InputError(f"There is no setting called {quoted(name)}.")
        return setting

    def set(self, name: str, given: object) -> None:
        self._change({name: self.setting(name).parse(given)})

    def _change(self, values: dict[str, Value]) -> None:
        changed = {name for name, value in values.items() if value != self.values[name]}
        values = self.values | values
        if "world" in changed:
            self._enter(str(values["world"]))
            # Settings that a world's mint chooses go back to its choice, but for the palette.
            kept = DEFAULTS.keys() | ({"palette"} if values["palette"] in self.setting("palette").options else set())
            values = self.defaults | {name: values[name] for name in kept & values.keys() & self.commands.keys()}
        if "world" in changed or any(self.setting(name).effect is Effect.RESTART for name in changed):
            self.world, self.painted = self.mint.start(values), None
        elif changed & self.mint.defaults.keys():
            self.world.adjust(values)
            self.painted = None
        self.values = values

    def press(self, name: str, by: int = 1) -> str:
        """Does what a command's key does, and says what happened."""
        command = self.commands[name]
        if isinstance(command, Setting):
            self.set(name, command.stepped(self.values[name], by))
            return self.describe(name)
        if name == "step":
            self.set("paused", True)
            self.advance(1)
            return f"Tick {self.world.tick:,}"
        if name == "reset":
            self._change(self.defaults | {name: self.values[name] for name in ("world", "paused")})
            return "Settings reset"
        self.painted = None
        return self.world.perform(name)

    @property
    def brushing(self) -> bool:
        return self.values.get("brush", "off") != "off"

    def draw(self, points: Iterable[complex]) -> None:
        if self.brushing and isinstance(self.world, Drawable):
            for point in points:
                self.world.draw(point)
            self.painted = None

    def describe(self, name: str) -> str:
        setting = self.setting(name)
        return f"{setting.label}: {setting.show(self.values[name], self.values)}"

    def advance(self, ticks: int) -> None:
        for _ in range(ticks):
            self.world.step()

    def play(self, ticks: int) -> bool:
        """Advances as the page does, with the wall's timers running. Says whether they changed a setting."""
        before = self.values
        for _ in range(ticks):
            if self._rings("autoblank"):
                self.press("blank")
            if self._rings("autocolour"):
                self.press("palette")
            self.advance(1)
            if self._rings("autopause"):
                self.set("paused", True)
                break
        return self.values != before

    def _rings(self, timer: str) -> bool:
        period = int(self.values.get(timer, 0)) * int(self.values["speed"])
        return period > 0 and self.world.tick > 0 and self.world.tick % period == 0

    def frame(self, whole: bool = False) -> Scene:
        """The scene that follows the last one given, for a canvas that still shows it."""
        scene = self.world.scene(None if whole else self.painted)
        self.painted = self.world.tick
        return scene

    def census(self) -> dict[str, Any]:
        return {"hash": self.token, **self.world.census()}

    def link(self) -> list[tuple[str, str]]:
        """The query that opens this mint with these settings."""
        changed = {name: value for name, value in self.values.items() if value != self.defaults[name]}
        shared = {name: value for name, value in changed.items() if self.setting(name).shared}
        return [
            ("hash", self.token),
            *((name, str(int(v) if isinstance(v, bool) else v)) for name, v in shared.items()),
        ]
