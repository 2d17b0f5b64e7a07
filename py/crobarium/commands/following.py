"""Commands that follow one creature."""

from crobarium.app.context import Context
from crobarium.world.controls import Capability, Command, Control, Given
from crobarium.world.inspector import Inspector
from crobarium.world.replies import Reply, reveal
from crobarium.world.sections import Page, Section


def _inspector(context: Context) -> Inspector:
    assert context.world.inspector is not None
    return context.world.inspector


def _follow(context: Context, _: Given) -> Reply:
    return Reply(_inspector(context).follow_next(), [reveal(Page.DIAGNOSTICS, "report")])


def _unfollow(context: Context, _: Given) -> Reply:
    _inspector(context).follow(None)
    return Reply("Not following")


# fmt: off
CONTROLS: list[Control[Context]] = [
    # A tap has a place, so it doesn't press this row. The row names the gesture for the menus and the manual.
    Command("follow", "I", "Follow a creature", "See what it sees, and why it moved. Or tap one in the picture.",
            Section.FOLLOWING, _follow, gesture="tap", needs=Capability.INSPECTOR),
    Command("unfollow", "O", "Stop following", "Take the ring off the picture.",
            Section.FOLLOWING, _unfollow, needs=Capability.INSPECTOR),
]
# fmt: on
