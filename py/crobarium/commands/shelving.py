"""Commands that keep brains on the shelf, and take them down."""

from crobarium.app.session import Session
from crobarium.app.shelf import LONGEST_NAME, new_key
from crobarium.commands.brains import load_brain
from crobarium.core.errors import InputError
from crobarium.core.files import text_of
from crobarium.scene.blocks import Block, choices
from crobarium.world.controls import Command, Control, Given, Input
from crobarium.world.replies import Reply
from crobarium.world.sections import Section

_BUTTONS = ("take_down", "fight_shelved", "discard")
"""The commands that each brain on the shelf is offered, where the world has them."""


def _shelve(session: Session, given: Given) -> Reply:
    name = " ".join(text_of(given).split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise InputError(f"A name has 1 to {LONGEST_NAME} characters.")
    session.shelf.source = session.brains.text()
    if (same := session.shelf.holding(session.brains.text())) and same.name == name:
        return Reply(f"“{name}” is already on the shelf")
    return Reply(f"“{name}” is on the shelf", session.shelve(new_key(), name, session.brains.text()))


def _take_down(session: Session, key: Given) -> Reply:
    entry = session.shelf.entry(text_of(key))
    return load_brain(session, entry.text, entry.name)


def _discard(session: Session, given: Given) -> Reply:
    key = text_of(given)
    shelf = session.shelf
    if key in shelf.removed:
        # This is the second tap of a double one.
        return Reply()
    effect = shelf.remove(key)
    return Reply(f"Removed “{shelf.removed[key].name}”", [effect])


def _listing(session: Session) -> list[Block]:
    instance = session.instance
    buttons = {name: instance.controls[name].label for name in _BUTTONS if name in instance.controls}
    entries = session.shelf.of_world(instance.schema.world, with_removed=True)
    notes = {key: str(entry.standing) for key, entry in entries if entry.standing.rounds}
    blocks = [choices([(entry.name, key) for key, entry in entries], buttons, session.shelf.removed, notes)]
    if "league" in instance.controls and session.shelf.entrants(instance.schema.world):
        blocks.append(choices([("Rate them all", "")], {"league": instance.controls["league"].label}))
    return blocks


# fmt: off
CONTROLS: list[Control] = [
    Command("shelve", "K N", "Shelve the brain", "Keep it in this browser, under a name.", Section.SHELF,
            _shelve, takes=Input.NAME, readout=_listing),
    Command("take_down", "", "Load", "Load a brain from the shelf.", None,
            _take_down),
    Command("discard", "", "Remove", "Take a brain off the shelf.", None,
            _discard),
]
# fmt: on
