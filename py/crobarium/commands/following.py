"""Commands that follow one creature."""

from crobarium.app.session import Session
from crobarium.world.controls import Command, Control, Given
from crobarium.world.inspector import Inspector
from crobarium.world.replies import Reply, reveal
from crobarium.world.sections import Page, Section


def _inspector(session: Session) -> Inspector:
    assert session.world.inspector is not None
    return session.world.inspector


def _follow(session: Session, _: Given) -> Reply:
    return Reply(_inspector(session).follow_next(), [reveal(Page.CLOSER, "report")])


def _unfollow(session: Session, _: Given) -> Reply:
    _inspector(session).follow(None)
    return Reply("Not following")


# fmt: off
CONTROLS: list[Control] = [
    # A tap has a place, so it doesn't press this row. The row names the gesture for the menus and the manual.
    Command("follow", "I", "Follow a creature", "See what it sees, and why it moved. Or tap one in the picture.",
            Section.CREATURES, _follow, gesture="tap"),
    Command("unfollow", "O", "Stop following", "Take the ring off the picture.",
            None, _unfollow),
]
# fmt: on
