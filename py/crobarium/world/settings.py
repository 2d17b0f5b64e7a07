"""Settings that mean the same in every world that lists them."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from crobarium.core.errors import InputError, quoted
from crobarium.core.spelling import slip_for
from crobarium.core.values import Value, Values
from crobarium.mint.own_colours import MOST_COLOURS, colours_in
from crobarium.mint.palettes import PALETTES_DEALT, Palette, Palettes, all_palettes
from crobarium.mint.tints import Tints
from crobarium.world.controls import SWITCH, Scope, Setting, Timer
from crobarium.world.sections import Section

CELLS = range(20, 201)
LONGEST_SHAPE = 3
"""A picture is at most this many times as long as it is broad."""
_CELL_STOPS = range(20, 201, 20)
_TIMER_STOPS = (0, 10, 30, 60, 300, 900, 3600)
_DAY = 86_400


def duration(seconds: Value, _: Values) -> str:
    """A number of seconds as the menus spell it."""
    if not seconds:
        return "off"
    return f"{seconds} s" if int(seconds) % 60 else f"{int(seconds) // 60} min"


def timer(name: str, key: str, label: str, help: str, presses: str) -> Timer:
    """One of the timers of a wall display. It presses the control of that name."""
    seconds = range(_DAY + 1)
    return Timer(
        name,
        key,
        label,
        help,
        Section.WALL,
        Scope.PAGE,
        seconds,
        0,
        stops=_TIMER_STOPS,
        caption=duration,
        presses=presses,
    )


@dataclass(frozen=True)
class Aspect(Setting):
    """A picture's shape. Its options are only the usual ones, and it takes any width and height, such as a screen's."""

    def parse(self, given: object) -> Value:
        sides = re.fullmatch(r"([1-9][0-9]{0,4})\s*[:x]\s*([1-9][0-9]{0,4})", str(given).strip().lower())
        if not sides or not 1 / LONGEST_SHAPE <= int(sides[1]) / int(sides[2]) <= LONGEST_SHAPE:
            raise InputError(f"The setting {self.name} takes {self.accepts()}, not {quoted(given)}.")
        common = math.gcd(int(sides[1]), int(sides[2]))
        return f"{int(sides[1]) // common}:{int(sides[2]) // common}"

    def stepped(self, value: Value, by: int) -> Value:
        return super().stepped(value, by) if value in self.options else self.default

    def accepts(self) -> str:
        return f"a width and a height such as 4:5, from 1:{LONGEST_SHAPE} to {LONGEST_SHAPE}:1"


@dataclass(frozen=True)
class Colours(Setting):
    """Its options are the mint's own palettes. It also takes any that is shipped, or a list of hex codes."""

    def parse(self, given: object) -> Value:
        names = {str(name).lower(): name for name in (*all_palettes(), *self.options)}
        if name := names.get(str(given).strip().lower()):
            return name
        if 0 < len(colours := colours_in(str(given))) <= MOST_COLOURS:
            return ",".join(colours)
        hint = f" Did you mean {meant}?" if (meant := slip_for(str(given), map(str, names.values()))) else ""
        raise InputError(f"The setting {self.name} takes {self.accepts()}, not {quoted(given)}.{hint}")

    def stepped(self, value: Value, by: int) -> Value:
        return super().stepped(value, by) if value in self.options else self.default

    def accepts(self) -> str:
        return f"a palette's name, or up to {MOST_COLOURS} colours such as #12343b,#c8553d"


def ratio_of(aspect: Value) -> float:
    """Width over height, from the value of an `Aspect`."""
    width, height = map(int, str(aspect).split(":"))
    return width / height


def nearest_shape(aspect: Setting, shape: str) -> Value:
    """The value of a world's `aspect` that best fills a screen of this width and height."""
    if isinstance(aspect, Aspect):
        return aspect.parse(shape)
    wanted = ratio_of(Aspect(**vars(aspect)).parse(shape))
    return min(aspect.options, key=lambda option: abs(math.log(ratio_of(option) / wanted)))


@lru_cache(maxsize=2 * PALETTES_DEALT)
def _swatch(palette: Palette, night: bool) -> Mapping[str, str]:
    return Tints(palette, night).theme()


# fmt: off
SEED = Setting("seed", "N", "New placement", "Start this mint again, from another start.", Section.SHAPE,
               Scope.RESTART, range(1_000_000), 0, gesture="hold")
AUTOCOLOUR = timer("autocolour", "1", "Auto colour", "Go on to the next colours at this interval.", presses="palette")


def palette(palettes: Palettes) -> Setting:
    """The choice among a mint's palettes. It starts in the first."""
    return Colours("palette", "Space", "Colours", "The mint's own palettes.", Section.COLOURS,
                   Scope.VIEW, tuple(palettes), next(iter(palettes)), gesture="swipe left",
                   swatch=lambda name, values: _swatch(palettes[str(name)], bool(values["dark"])))


def dark(default: bool) -> Setting:
    return Setting("dark", "D", "Night", "A dark ground or a light one.", Section.COLOURS,
                   Scope.VIEW, SWITCH, default, gesture="swipe right")


def cells(default: int) -> Setting:
    return Setting("cells", "C", "Cell count", "The grid's width. More cells hold more creatures. Starts again.",
                   Section.WORLD, Scope.RESTART, CELLS, default, stops=sorted({*_CELL_STOPS, default}))
# fmt: on
