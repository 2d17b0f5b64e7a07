"""Commands that put a brain into the world, or take one out of it."""

from crobarium.app.context import Context
from crobarium.brain.text import write_brain
from crobarium.core.files import text_of
from crobarium.core.limits import BRAIN_LIMIT
from crobarium.world.controls import Capability, Command, Control, Given, Impact, Input
from crobarium.world.networks import Networks
from crobarium.world.replies import Reply, download, in_browser
from crobarium.world.sections import Section


def load_brain(context: Context, given: Given) -> Reply:
    text = text_of(given)
    if text.strip() == context.brains.text():
        return context.load_brain(text, "That is this world's own brain. Now every creature has it")
    return context.load_brain(text, "Loaded into the world")


def _download(context: Context, _: Given) -> Reply:
    return Reply(effects=[download(context.brains.text() + "\n", "crobarium-brain.txt")])


def _networks(context: Context) -> Networks:
    assert isinstance(context.brains, Networks)
    return context.brains


def _compact(context: Context, _: Given) -> Reply:
    return context.load_brain(write_brain(_networks(context).shown().compacted()), "Rounded to two decimals")


def _reset_to_shipped(context: Context, _: Given) -> Reply:
    return context.load_brain(write_brain(_networks(context).shipped()), "Reset to shipped")


def _reset_to_blank(context: Context, _: Given) -> Reply:
    return context.load_brain(write_brain(_networks(context).blank()), "Reset to blank")


_BRAINS = Capability.BRAINS
_NETWORKS = Capability.NETWORKS
_DESTROYS = Impact.DESTROYS
# fmt: off
CONTROLS: list[Control[Context]] = [
    Command("copy_brain", "K C", "Copy the brain", "This world's, as text for a chat.", Section.NETWORK,
            in_browser("copyBrain"), needs=_BRAINS),
    Command("load_brain", "K L", "Load this brain", "Put the one in the Network box into the world.", Section.NETWORK,
            load_brain, needs=_BRAINS, takes=Input.NETWORK, impact=_DESTROYS),

    Command("paste_brain", "K V", "Paste a brain", "Load the one on the clipboard.", Section.BRAIN_FILES,
            load_brain, needs=_BRAINS, takes=Input.CLIPBOARD, impact=_DESTROYS),
    Command("download_brain", "K D", "Download the brain", "As a text file.", Section.BRAIN_FILES,
            _download, needs=_BRAINS),
    Command("open_brain", "K O", "Open a brain", "Load one from a file.", Section.BRAIN_FILES,
            load_brain, needs=_BRAINS, takes=Input.FILE, limit=BRAIN_LIMIT, impact=_DESTROYS),
    Command("compact", "K M", "Compact", "Round the weights to two decimals, for a short message.",
            Section.BRAIN_FILES, _compact, needs=_NETWORKS, impact=_DESTROYS),

    Command("shipped_brain", "K S", "Reset to shipped", "The school's graduate.", Section.STOCK_BRAINS,
            _reset_to_shipped, needs=_NETWORKS | Capability.SHIPPED, impact=_DESTROYS),
    Command("blank_brain", "K B", "Reset to blank", "Random weights, before any training.", Section.STOCK_BRAINS,
            _reset_to_blank, needs=_NETWORKS, impact=_DESTROYS),
]
# fmt: on
