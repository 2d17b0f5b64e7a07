"""Commands that put a brain into the world, or take one out of it."""

from contextlib import suppress

from crobarium.app.context import Context
from crobarium.app.history import Removal
from crobarium.app.shelf import new_key
from crobarium.core.errors import InputError
from crobarium.core.files import text_of
from crobarium.core.limits import BRAIN_LIMIT
from crobarium.world.networks import Networks
from crobarium.world.replies import Reply, copy, download
from crobarium.world.rows import Capability, Command, Given, Input, Row
from crobarium.world.sections import Section


def load_brain(context: Context, given: Given) -> Reply:
    context.brains.load(text_of(given))
    return Reply("Loaded into the world")


def _copy(context: Context, _: Given) -> Reply:
    return Reply(effects=[copy(context.brains.text(), "the brain")])


def _download(context: Context, _: Given) -> Reply:
    return Reply(effects=[download(context.brains.text() + "\n", "crobarium-brain.txt")])


def _networks(context: Context) -> Networks:
    assert isinstance(context.brains, Networks)
    return context.brains


def _compact(context: Context, _: Given) -> Reply:
    networks = _networks(context)
    networks.give(networks.shown().compacted())
    return Reply("Rounded to two decimals")


def _reset_to_shipped(context: Context, _: Given) -> Reply:
    networks = _networks(context)
    networks.give(networks.shipped())
    return Reply("Reset to shipped")


def _reset_to_blank(context: Context, _: Given) -> Reply:
    networks = _networks(context)
    networks.give(networks.blank())
    return Reply("Reset to blank")


def _undo(context: Context, _: Given) -> Reply:
    losses = context.history.losses[context.instance.world_name]
    for loss in reversed(losses):
        # A brain that doesn't fit this scenario waits for its own.
        with suppress(InputError):
            reply = _bring_back(context, loss)
            losses.remove(loss)
            return reply
    return Reply("There is nothing to undo")


def _bring_back(context: Context, loss: str | Removal) -> Reply:
    if isinstance(loss, Removal):
        return Reply("It is back on the shelf", context.shelf.put(loss.key, loss.entry, quiet=False))
    replaced = context.brains.text()
    context.brains.load(loss)
    context.shelf.renew_autosave_key()
    kept = context.shelve(new_key(), f"Undone in {context.instance.token[:8]}", replaced, quiet=True, asked=False)
    return Reply("The brain from before is back", kept)


_BRAINS, _NETWORKS = Capability.BRAINS, Capability.NETWORKS
# fmt: off
ROWS: list[Row[Context]] = [
    Command("load_brain", "K L", "Load this brain", "Put the brain in the Network box into the world.", Section.NETWORK,
            load_brain, needs=_BRAINS, takes=Input.NETWORK, destroys=True),
    Command("copy_brain", "K C", "Copy the brain", "As text, for a chat.", Section.NETWORK,
            _copy, needs=_BRAINS),
    Command("paste_brain", "K V", "Paste a brain", "Load the one on the clipboard.", Section.NETWORK,
            load_brain, needs=_BRAINS, takes=Input.CLIPBOARD, destroys=True),
    Command("download_brain", "K D", "Download the brain", "As a text file.", Section.NETWORK,
            _download, needs=_BRAINS),
    Command("open_brain", "K O", "Open a brain", "Load one from a file.", Section.NETWORK,
            load_brain, needs=_BRAINS, takes=Input.FILE, limit=BRAIN_LIMIT, destroys=True),
    Command("undo", "K Z", "Undo", "Bring back the brain that was last replaced or removed.", Section.NETWORK,
            _undo, needs=_BRAINS),

    Command("compact", "K M", "Compact", "Round the weights to two decimals, for a short message.",
            Section.STOCK_BRAINS, _compact, needs=_NETWORKS, destroys=True),
    Command("shipped_brain", "K S", "Reset to shipped", "The school's graduate.", Section.STOCK_BRAINS,
            _reset_to_shipped, needs=_NETWORKS, destroys=True),
    Command("blank_brain", "K B", "Reset to blank", "Random weights, to train from nothing.", Section.STOCK_BRAINS,
            _reset_to_blank, needs=_NETWORKS, destroys=True),
]
# fmt: on
