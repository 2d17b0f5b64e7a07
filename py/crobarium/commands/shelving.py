"""Commands that keep brains on the shelf, and take them down."""

from collections.abc import Mapping
from dataclasses import replace

from crobarium.app.session import Ancestry, Session
from crobarium.app.shelved import Origin
from crobarium.commands.brains import load_brain
from crobarium.core.errors import InputError
from crobarium.core.files import text_of
from crobarium.scene.blocks import Block, choices, field, folded
from crobarium.world.brains import NamedBrain
from crobarium.world.controls import Command, Control, Given, Input
from crobarium.world.names import LONGEST_NAME, tidy
from crobarium.world.replies import Reply, reveal, sentences
from crobarium.world.sections import Page, Section

_BUTTONS = ("take_down", "fight_shelved", "rename", "discard")
"""The commands that each brain on the shelf is offered, where the world has them."""


def _name_in(given: Given) -> str:
    if not 0 < len(name := tidy(text_of(given))) <= LONGEST_NAME:
        raise InputError(f"A name has 1 to {LONGEST_NAME} characters.")
    return name


def _shelve(session: Session, given: Given) -> Reply:
    """Shelves the living brain. If that has just earned a record, it is shelved as it fought, so as to keep that."""
    name = _name_in(given)
    living = session.brains.text()
    fighter = session.note(Ancestry).fighter
    brain = NamedBrain(fighter.text if fighter else living, name)
    if (same := session.shelf.holding(brain.text, name)) and same.name == name:
        session.note(Ancestry, shelved=brain, fighter=None)
        return Reply(f"“{name}” is already on the shelf")
    brain, effect = session.shelve(brain)
    session.note(Ancestry, shelved=brain, fighter=None)
    message = sentences(
        f"“{brain.name}” is on the shelf" + f", as “{name}” is taken" * (brain.name != name),
        "It is the brain that fought. Shelve again for what it has learned since" * (brain.text != living),
    )
    return Reply(message, [effect])


def _rename(session: Session, given: Given) -> Reply:
    """Opens the box for a new name, or closes it again."""
    shelf, key = session.shelf, text_of(given)
    shelf.entry(key)
    shelf.renaming = "" if key == shelf.renaming else key
    return Reply(effects=[reveal(Page.BRAINS, "rename_to")] if shelf.renaming else [])


def _rename_to(session: Session, given: Given) -> Reply:
    """An autosave that is given a name becomes one of the user's own brains."""
    shelf, key = session.shelf, session.shelf.renaming
    entry, name = shelf.entry(key), _name_in(given)
    if name in shelf.names(entry.world, but=key, reserved=session.instance.brain_kind.names):
        raise InputError(f"Another brain is called “{name}”. Choose a different name.")
    shelf.renaming = ""
    origin = Origin.OWN if entry.origin is Origin.AUTOSAVE else entry.origin
    return Reply(f"“{entry.name}” is now “{name}”", [shelf.put(key, replace(entry, name=name, origin=origin))])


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


def _discard_autosaves(session: Session, _: Given) -> Reply:
    entries = session.shelf.of_world(session.instance.schema.world)
    effects = [session.shelf.remove(key) for key, entry in entries if entry.origin is Origin.AUTOSAVE]
    return Reply("Removed this world's autosaves" if effects else "", effects)


def shelf_rows(session: Session, buttons: Mapping[str, str]) -> list[Block]:
    """This world's brains, each with these buttons. The autosaves are folded away, as they mount up."""
    shelf = session.shelf
    entries = shelf.of_world(session.instance.schema.world, with_removed=True)
    notes = {key: str(entry.standing) for key, entry in entries if entry.standing.rounds}
    named = [(entry.name, key) for key, entry in entries if entry.origin is not Origin.AUTOSAVE]
    blocks = [choices(named, buttons, shelf.removed, notes)]
    if autosaves := [(entry.name, key) for key, entry in entries if entry.origin is Origin.AUTOSAVE]:
        clearing = choices([("", "")], {"discard_autosaves": "Remove them all"})
        blocks.append(folded("Autosaves", [choices(autosaves, buttons, shelf.removed, notes), clearing]))
    return blocks


def _listing(session: Session) -> list[Block]:
    instance = session.instance
    blocks = shelf_rows(
        session, {name: instance.controls[name].label for name in _BUTTONS if name in instance.controls}
    )
    if (entry := session.shelf.entries.get(session.shelf.renaming)) and entry.world == instance.schema.world:
        blocks.append(
            field("rename_to", f"Rename “{entry.name}”", "It keeps its record.", Input.NEW_NAME, "Its new name")
        )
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
    Command("discard_autosaves", "", "Remove the autosaves", "Take all of this world's off the shelf.", None,
            _discard_autosaves),
    Command("rename", "", "Rename", "Ask for a new name for a brain on the shelf.", None,
            _rename),
    Command("rename_to", "", "Renaming", "Give that brain its new name.", None,
            _rename_to, takes=Input.NEW_NAME),
]
# fmt: on
