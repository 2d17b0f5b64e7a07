"""The commands for worlds that can be painted on, or take anything else of the visitor's."""

from crobarium.app.session import Session
from crobarium.core.spelling import listed
from crobarium.spec.instance import Instance
from crobarium.spec.spec import Painting
from crobarium.world.controls import Command, Given
from crobarium.world.replies import Reply
from crobarium.world.sections import Section

_OWN = {"words": "words", "picture": "photo"}


def _clear(session: Session, _: Given) -> Reply:
    if not session.instance.painting:
        return Reply("Nothing has been painted")
    session.instance.make(Painting(""))
    return Reply("Cleared the painting")


def own_things(instance: Instance) -> str:
    """What the visitor has put into a picture, as a message names it."""
    things = {**{noun: instance.values.get(name) for name, noun in _OWN.items()}, "drawing": instance.painting}
    return listed([noun for noun, value in things.items() if value] or [""])


def _clear_own(session: Session, _: Given) -> Reply:
    if not (things := own_things(session.instance)):
        return Reply("There is nothing of yours in this picture")
    _clear(session, "")
    session.restart({"water": False, **{name: "" for name in _OWN if session.values.get(name)}})
    return Reply(f"Cleared your {things}", offer="undo")


CLEAR_OWN = Command("clear_own", "", "Clear mine", "Take away your words, strokes and photo.", None, _clear_own)
CLEAR = Command("clear_painting", "B", "Clear the drawing", "Take away all your strokes.", Section.BRUSH, _clear)
