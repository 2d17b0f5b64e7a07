"""Rows for the table of commands that mean the same in every world that lists them."""

from collections.abc import Mapping, Sequence
from functools import cache

from crobarium.core.values import Value, Values
from crobarium.mint.tints import Tints
from crobarium.world.rows import SWITCH, Scope, Setting, Timer
from crobarium.world.sections import Section

CELLS = range(20, 201)
_CELL_STOPS = range(20, 201, 20)
_TIMER_STOPS = (0, 10, 30, 60, 300, 900, 3600)
_DAY = 86_400


def duration(seconds: Value, _: Values) -> str:
    """A number of seconds as the menus spell it."""
    if not seconds:
        return "off"
    return f"{seconds} s" if int(seconds) % 60 else f"{int(seconds) // 60} min"


def timer(name: str, key: str, label: str, help: str, presses: str) -> Timer:
    """One of the timers of a wall display. It presses the row of that name."""
    seconds = range(_DAY + 1)
    return Timer(
        name,
        key,
        label,
        help,
        Section.TIMERS,
        Scope.PAGE,
        seconds,
        0,
        stops=_TIMER_STOPS,
        caption=duration,
        presses=presses,
    )


@cache
def _swatch(palette: str, night: bool) -> Mapping[str, str]:
    return Tints(palette, night).theme()


# fmt: off
SEED = Setting("seed", "N", "New placement", "Start this mint again, from another start.", Section.WORLD,
               Scope.RESTART, range(1_000_000), 0, gesture="hold")
AUTOCOLOUR = timer("autocolour", "1", "Auto colour", "Go on to the next colours at this interval.", presses="palette")


def palette(names: Sequence[str]) -> Setting:
    """The choice among a mint's palettes. It starts in the first."""
    return Setting("palette", "Space", "Colours", "The mint's own palettes.", Section.COLOURS,
                   Scope.VIEW, tuple(names), names[0], gesture="swipe left",
                   swatch=lambda name, values: _swatch(str(name), bool(values["dark"])))


def dark(default: bool) -> Setting:
    return Setting("dark", "D", "Night", "A dark ground or a light one.", Section.COLOURS,
                   Scope.VIEW, SWITCH, default, gesture="swipe right")


def cells(default: int) -> Setting:
    return Setting("cells", "C", "Cell count", "The grid's width. More cells hold more creatures. Starts again.",
                   Section.WORLD, Scope.RESTART, CELLS, default, stops=sorted({*_CELL_STOPS, default}))
# fmt: on
