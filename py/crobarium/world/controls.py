"""The rows of the table of commands, which feeds the keys, gestures, menus, URL, `--set` and the manual."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import Enum, Flag, StrEnum, auto
from typing import Any, Generic, TypeAlias, TypeVar

from crobarium.core.errors import InputError, quoted
from crobarium.core.packs import Pack
from crobarium.core.values import Value, Values
from crobarium.scene.blocks import Block
from crobarium.world.replies import Effect, Reply
from crobarium.world.sections import Page, Section

Target = TypeVar("Target")
"""What a row's handler works on: the app's `Context`, of which a world's own rows see only the `Host`."""
Given: TypeAlias = str | bytes
"""What the user gave a command: a box's text, a file's bytes, or a button's own word. Often nothing."""

SWITCH = (False, True)
_LONGEST_NUMBER = 20


class Capability(Flag):
    """The optional parts of a world. A row is available only in worlds that have all that it needs."""

    NONE = 0
    INSPECTOR = auto()
    BRAINS = auto()
    NETWORKS = auto()
    SHIPPED = auto()
    """A trained network comes with the world."""
    HANDS = auto()
    BRUSH = auto()
    SCHOOL = auto()
    BATTLES = auto()
    AUTOTRAIN = auto()


class Input(StrEnum):
    """What the page asks the user for, before it runs a command."""

    NOTHING = ""
    FILE = "file"
    CLIPBOARD = "clipboard"
    # The rest are text boxes.
    NETWORK = "network"
    HASH = "hash"
    CANVAS = "canvas"
    """The hash of a mint for a hand to draw."""
    NAME = "name"
    STAND = "stand"


class Scope(Enum):
    """How far a change of a setting reaches."""

    RESTART = "starts the world again"
    LIVE = "changes the world between ticks"
    VIEW = "changes only how the world is drawn"
    PAGE = "changes only the page, and lasts from one hash or world to the next"


class Impact(Enum):
    """What a row may do to the running world, which tells the history what to keep."""

    NONE = "leaves it alone"
    ALTERS = "changes it, so Undo must be ready"
    DESTROYS = "replaces something that the user may want back, so Undo is offered too"
    TRAVELS = "moves through the history itself"


@dataclass(frozen=True)
class Control(Generic[Target]):
    """What commands and settings have in common."""

    name: str
    key: str
    """One key, or two that are typed in turn, as in "K T". It may be empty."""
    label: str
    help: str
    section: Section | None
    """Where the menus show it, if they do."""
    _: KW_ONLY
    gesture: str = ""
    needs: Capability = Capability.NONE
    readout: Callable[[Target], list[Block]] | None = None
    """Makes the blocks that stand under its control, and change as the world runs."""

    @property
    def page(self) -> Page | None:
        return self.section.page if self.section else None


@dataclass(frozen=True)
class Command(Control[Target]):
    """A row that does something."""

    run: Callable[[Target, Given], Reply] | Effect
    """Its handler, or the effect that is all it does."""
    _: KW_ONLY
    takes: Input = Input.NOTHING
    limit: int = 0
    """The largest file that it takes, in bytes."""
    pack: Pack | None = None
    """The pack that its handler imports from."""
    impact: Impact = Impact.NONE


@dataclass(frozen=True)
class Setting(Control[Any]):
    """A row with a value. Its key steps to the next value, and with Shift to the one before."""

    scope: Scope
    options: tuple[Value, ...] | range
    default: Value
    _: KW_ONLY
    stops: Sequence[int] = ()
    """The numbers in a range that a key stops at. By default, all of them."""
    caption: Callable[[Value, Values], str] | None = None
    """What a value is called in the menus, given all the settings."""
    swatch: Callable[[Value, Values], Mapping[str, str]] | None = None
    """The colours that a value would bring, to show beside its name."""
    shared: bool = True
    """Whether links carry it."""
    is_lens: bool = False
    """Whether any value but its default turns the picture into a diagram, with its readout as the legend."""

    @property
    def impact(self) -> Impact:
        return {Scope.RESTART: Impact.DESTROYS, Scope.LIVE: Impact.ALTERS}.get(self.scope, Impact.NONE)

    def stepped(self, value: Value, by: int) -> Value:
        """The next value, for 1, or the one before, for -1. Numbers stop at their ends, and other options go round."""
        if isinstance(self.options, range) and isinstance(value, int):
            if not self.stops:
                return value + by if value + by in self.options else value
            return next((stop for stop in self.stops[::by] if (stop - value) * by > 0), value)
        options: Sequence[Value] = self.options
        return options[(options.index(value) + by) % len(options)]

    def show(self, value: Value, values: Values) -> str:
        """A value as the menus spell it."""
        if self.caption:
            return self.caption(value, values)
        if isinstance(value, bool):
            return "on" if value else "off"
        return str(value)

    def parse(self, given: object) -> Value:
        """The option meant by a value from a URL, the command line or a script."""
        text = str(given).strip().lower()
        if self.options == SWITCH:
            if text in ("true", "1", "false", "0"):
                return text in ("true", "1")
        elif isinstance(self.options, range):
            if text.isdecimal() and len(text) < _LONGEST_NUMBER and int(text) in self.options:
                return int(text)
        else:
            for option in self.options:
                if str(option).lower() == text:
                    return option
        raise InputError(f"The setting {self.name} takes {self.accepts()}, not {quoted(given)}.")

    def accepts(self) -> str:
        """Its options, in words."""
        if self.options == SWITCH:
            return "true or false"
        if isinstance(self.options, range):
            return f"a whole number from {self.options.start} to {self.options.stop - 1}"
        *most, last = map(str, self.options)
        return f"{', '.join(most)} or {last}" if most else last


@dataclass(frozen=True, kw_only=True)
class Timer(Setting):
    """A setting whose value is an interval in seconds, at which another row is pressed. 0 is never."""

    presses: str
