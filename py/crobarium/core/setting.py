"""The types of the rows in the table of commands."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import Enum, StrEnum
from typing import TypeAlias

from crobarium.core.errors import InputError, quoted

Value: TypeAlias = bool | int | str
Values: TypeAlias = Mapping[str, Value]

SWITCH = (False, True)


class Effect(Enum):
    RESTART = "restarts the world"
    LIVE = "changes the world between ticks"
    VIEW = "changes only the view"


class Page(StrEnum):
    ABOUT = "About"
    VIEW = "View"
    WORLD = "World"
    DIAGNOSTICS = "Diagnostics"
    AI = "AI"
    SCHOOL = "School"
    SHARE = "Save and share"


@dataclass(frozen=True)
class Command:
    """A row of the table that feeds the keys, the gestures, the menus, the URL, `--set` and the docs."""

    name: str
    key: str
    label: str
    help: str
    page: Page | None
    """The menu page that shows it, if one does."""
    _: KW_ONLY
    gesture: str = ""
    group: str = ""
    """A heading that starts at this command."""
    takes: str = ""
    """What it needs from the page: "file", "clipboard" or the name of a text box."""
    limit: int = 0
    """The largest file that it takes, in bytes."""


@dataclass(frozen=True)
class Setting(Command):
    """A command with a value. Its key steps to the next value, and with Shift to the one before."""

    effect: Effect
    options: tuple[Value, ...] | range
    _: KW_ONLY
    stops: Sequence[int] = ()
    """The numbers in a range that a key stops at. By default, all of them."""
    caption: Callable[[Value, Values], str] | None = None
    """What a value is called in the menus, given all the settings."""
    theme: Callable[[Value, Values], Mapping[str, str]] | None = None
    """The colours that a value would bring, for a swatch beside its name."""
    shared: bool = True
    """Whether links carry it."""

    def stepped(self, value: Value, by: int) -> Value:
        """The next value, for 1, or the one before, for -1. It wraps round."""
        if self.stops and isinstance(value, int):
            onward = [stop for stop in self.stops[::by] if (stop - value) * by > 0]
            return (onward or self.stops[::by])[0]
        options: Sequence[Value] = self.options
        return options[(options.index(value) + by) % len(options)]

    def show(self, value: Value, values: Values) -> str:
        if self.caption:
            return self.caption(value, values)
        return ("on" if value else "off") if isinstance(value, bool) else str(value)

    def parse(self, given: object) -> Value:
        """The option meant by a value from a URL, the command line or a script."""
        text = str(given).strip().lower()
        if self.options == SWITCH:
            if text in ("true", "1", "false", "0"):
                return text in ("true", "1")
        elif isinstance(self.options, range):
            if text.isdecimal() and len(text) < 20 and self.options.start <= int(text) < self.options.stop:
                return int(text)
        else:
            for option in self.options:
                if str(option).lower() == text:
                    return option
        raise InputError(f"The setting {self.name} takes {self.accepts()}, not {quoted(given)}.")

    def accepts(self) -> str:
        if self.options == SWITCH:
            return "true or false"
        if isinstance(self.options, range):
            return f"a whole number from {self.options.start} to {self.options.stop - 1}"
        *most, last = map(str, self.options)
        return f"{', '.join(most)} or {last}" if most else last
