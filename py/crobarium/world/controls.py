"""Controls: the commands and settings that feed the keys, gestures, menus, links, `--set` and the manual."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import Enum, StrEnum
from typing import TYPE_CHECKING, TypeAlias

from crobarium.core.errors import InputError, quoted
from crobarium.core.packs import Pack
from crobarium.core.spelling import listed
from crobarium.core.values import Value, Values
from crobarium.scene.blocks import Block
from crobarium.world.replies import Effect, Reply
from crobarium.world.sections import Page, Section

if TYPE_CHECKING:
    from crobarium.app.session import Session

Given: TypeAlias = str | bytes
"""What the user gave a command: a box's text, a file's bytes, or a button's own word. Often nothing."""

SWITCH = (False, True)
_LONGEST_NUMBER = 20


class Input(StrEnum):
    """What the page asks the user for, before it runs a command."""

    NOTHING = ""
    FILE = "file"
    CLIPBOARD = "clipboard"
    # The rest are text boxes.
    NETWORK = "network"
    HASH = "hash"
    TEXT = "text"
    NAME = "name"
    NEW_NAME = "new-name"
    STAND = "stand"


class Scope(Enum):
    """How far a change of a setting reaches."""

    RESTART = "starts the world again"
    LIVE = "changes the world between ticks"
    VIEW = "changes only how the world is drawn"
    PAGE = "changes only the page, and lasts from one hash or world to the next"


@dataclass(frozen=True)
class Control:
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
    readout: Callable[["Session"], list[Block]] | None = None
    """Makes the blocks that stand under its control, and change as the world runs."""

    @property
    def page(self) -> Page | None:
        return self.section.page if self.section else None


@dataclass(frozen=True)
class Command(Control):
    """A control that does something."""

    run: Callable[["Session", Given], Reply] | Effect
    """Its handler, or the effect that is all it does."""
    _: KW_ONLY
    takes: Input = Input.NOTHING
    limit: int = 0
    """The largest file that it takes, in bytes."""
    pack: Pack | None = None
    """The pack that its handler imports from."""
    undoable: bool = True
    """Whether the history keeps what it changes. Only Undo and Redo themselves have no need."""


@dataclass(frozen=True)
class Setting(Control):
    """A control with a value. Its key steps to the next value, and with Shift to the one before."""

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
    widget: str = ""
    """The kind of block that shows it, if not a switch, chips or a stepper."""
    shared: bool = True
    """Whether links carry it."""
    travels: bool = False
    """Whether a value that the user chose goes along to another hash or world, as the shape does."""
    is_lens: bool = False
    """Whether any value but its default turns the picture into a diagram, with its readout as the legend."""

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
        return listed([str(option) for option in self.options], "or")


@dataclass(frozen=True, kw_only=True)
class Timer(Setting):
    """A setting whose value is an interval in seconds, at which another control is pressed. 0 is never."""

    presses: str
