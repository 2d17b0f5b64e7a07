"""Commands that keep brains on the shelf, and take them down."""

from crobarium.app.commands.brains import load_brain
from crobarium.app.context import Context
from crobarium.app.history import Removal
from crobarium.app.shelf import LONGEST_NAME, new_key
from crobarium.core.errors import InputError
from crobarium.core.files import text_of
from crobarium.scene.blocks import Block, choices
from crobarium.world.replies import Reply
from crobarium.world.rows import Capability, Command, Given, Input, Row
from crobarium.world.sections import Section

_BUTTONS = ("take_down", "fight_shelved", "discard")
"""The commands that each brain on the shelf is offered, where the world has them."""


def _shelve(context: Context, given: Given) -> Reply:
    name = " ".join(text_of(given).split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise InputError(f"A name has 1 to {LONGEST_NAME} characters.")
    return Reply(f"“{name}” is on the shelf", context.shelve(new_key(), name, context.brains.text()))


def _take_down(context: Context, key: Given) -> Reply:
    return load_brain(context, context.shelf.entry(text_of(key)).text)


def _discard(context: Context, given: Given) -> Reply:
    key = text_of(given)
    entry = context.shelf.entry(key)
    context.history.record(entry.world, Removal(key, entry))
    return Reply(f"Removed “{entry.name}”. Undo brings it back.", [context.shelf.remove(key)])


def _listing(context: Context) -> list[Block]:
    instance = context.instance
    entries = [(entry.name, key) for key, entry in context.shelf.newest_first() if entry.world == instance.world_name]
    return [choices(entries, {name: instance.rows[name].label for name in _BUTTONS if name in instance.rows})]


# fmt: off
ROWS: list[Row[Context]] = [
    Command("shelve", "K N", "Shelve the brain", "Keep it in this browser, under a name.", Section.SHELF,
            _shelve, needs=Capability.BRAINS, takes=Input.NAME, readout=_listing),
    Command("take_down", "", "Load", "Load a brain from the shelf.", None,
            _take_down, needs=Capability.BRAINS, destroys=True),
    Command("discard", "", "Remove", "Take a brain off the shelf.", None,
            _discard, needs=Capability.BRAINS),
]
# fmt: on
