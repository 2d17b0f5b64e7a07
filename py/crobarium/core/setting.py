"""The type of the rows in the tables of settings and commands."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias

from crobarium.core.errors import InputError, quoted

Value: TypeAlias = bool | int | str
Values: TypeAlias = Mapping[str, Value]

SWITCH = (False, True)


class Effect(Enum):
    RESTART = "restarts the world"
    LIVE = "changes the world between ticks"
    VIEW = "changes only the view"


@dataclass(frozen=True)
class Setting:
    name: str
    label: str
    help: str
    effect: Effect
    options: tuple[Value, ...] | range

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
