"""Rows for the table of commands that mean the same in every world, and the colours that a hash starts in."""

from collections.abc import Sequence

from crobarium.core.dice import Dice
from crobarium.core.setting import SWITCH, Command, Effect, Page, Setting
from crobarium.mint.palettes import deal_palettes
from crobarium.mint.tints import Tints

# fmt: off
DARK = Setting("dark", "D", "Night", "A dark ground or a light one.", Page.VIEW, Effect.VIEW, SWITCH,
               gesture="swipe right")
BLANK = Command("blank", "B", "Blank", "Wipe the tails and trails, and watch the picture fill again.", Page.VIEW)
SEED = Setting("seed", "N", "New placement", "Start this mint again, from another start.", Page.WORLD, Effect.RESTART,
               range(1_000_000), gesture="hold")
FOLLOW = Command("follow", "I", "Follow a creature", "See what it sees, and why it moved. Or tap one in the picture.",
                 Page.DIAGNOSTICS, gesture="tap")
UNFOLLOW = Command("unfollow", "O", "Stop following", "Take the ring off the picture.", Page.DIAGNOSTICS)


def palette_setting(palettes: Sequence[str]) -> Setting:
    return Setting("palette", "Space", "Colours", "The mint's own palettes.", Page.VIEW, Effect.VIEW, tuple(palettes),
                   gesture="swipe left", theme=lambda name, values: Tints(str(name), bool(values["dark"])).theme())


def cells_setting(own: int) -> Setting:
    return Setting("cells", "C", "Cell count", "The grid's width. More cells hold more creatures. Starts again.",
                   Page.WORLD, Effect.RESTART, range(20, 201), stops=sorted({*range(20, 201, 20), own}))
# fmt: on


def palettes_of(token: str) -> tuple[str, ...]:
    """A hash has the same three in every world."""
    return tuple(deal_palettes(Dice.of(token).fork("traits")))
