"""Commands that keep brains on the shelf, and take them down."""

from crobarium.app.context import Context
from crobarium.app.shelf import LONGEST_NAME, new_key
from crobarium.commands.brains import load_brain
from crobarium.commands.league import entrants
from crobarium.core.errors import InputError
from crobarium.core.files import text_of
from crobarium.scene.blocks import Block, choices
from crobarium.world.controls import Capability, Command, Control, Given, Impact, Input
from crobarium.world.replies import Reply
from crobarium.world.sections import Section

_BUTTONS = ("take_down", "fight_shelved", "discard")
"""The commands that each brain on the shelf is offered, where the world has them."""


def _shelve(context: Context, given: Given) -> Reply:
    name = " ".join(text_of(given).split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise InputError(f"A name has 1 to {LONGEST_NAME} characters.")
    context.shelf.source = context.brains.text()
    if (same := context.shelf.holding(context.brains.text())) and same.name == name:
        return Reply(f"“{name}” is already on the shelf")
    return Reply(f"“{name}” is on the shelf", context.shelve(new_key(), name, context.brains.text()))


def _take_down(context: Context, key: Given) -> Reply:
    return load_brain(context, context.shelf.entry(text_of(key)).text)


def _discard(context: Context, given: Given) -> Reply:
    key = text_of(given)
    shelf = context.shelf
    if key in shelf.removed:
        # This is the second tap of a double one.
        return Reply()
    effect = shelf.remove(key)
    return Reply(f"Removed “{shelf.removed[key].name}”", [effect])


def _listing(context: Context) -> list[Block]:
    instance = context.instance
    buttons = {name: instance.controls[name].label for name in _BUTTONS if name in instance.controls}
    entries = context.shelf.of_world(instance.world_name, with_removed=True)
    notes = {key: str(entry.standing) for key, entry in entries if entry.standing.rounds}
    blocks = [choices([(entry.name, key) for key, entry in entries], buttons, context.shelf.removed, notes)]
    if "league" in instance.controls and entrants(context):
        blocks.append(choices([("Rate them all", "")], {"league": instance.controls["league"].label}))
    return blocks


# fmt: off
CONTROLS: list[Control[Context]] = [
    Command("shelve", "K N", "Shelve the brain", "Keep it in this browser, under a name.", Section.SHELF,
            _shelve, needs=Capability.BRAINS, takes=Input.NAME, readout=_listing),
    Command("take_down", "", "Load", "Load a brain from the shelf.", None,
            _take_down, needs=Capability.BRAINS, impact=Impact.DESTROYS),
    Command("discard", "", "Remove", "Take a brain off the shelf.", None,
            _discard, needs=Capability.BRAINS),
]
# fmt: on
