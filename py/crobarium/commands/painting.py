"""The command for worlds that can be painted on."""

from crobarium.app.session import Session
from crobarium.spec.spec import Painting
from crobarium.world.controls import Command, Given
from crobarium.world.replies import Reply
from crobarium.world.sections import Section


def _clear(session: Session, _: Given) -> Reply:
    if not session.instance.painting:
        return Reply("Nothing has been painted")
    session.instance.make(Painting(""))
    return Reply("Cleared the painting")


CLEAR = Command("clear_painting", "B", "Clear the drawing", "Take away all your strokes.", Section.BRUSH, _clear)
