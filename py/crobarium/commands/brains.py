"""Commands that put a brain into the world, or take one out of it."""

import re

from crobarium.app.session import Session
from crobarium.brain.network import Network
from crobarium.brain.text import write_brain
from crobarium.core.files import text_of
from crobarium.core.limits import BRAIN_LIMIT
from crobarium.spec.reading import cast_in
from crobarium.world.brains import SHIPPED, NamedBrain
from crobarium.world.controls import Command, Control, Given, Input
from crobarium.world.networks import Networks
from crobarium.world.replies import Reply, download, in_browser, press
from crobarium.world.sections import Section

_LINK_IN_A_FILE = re.compile(r"^\?hash=\S+", re.MULTILINE)


def load_brain(session: Session, given: Given, name: str = "") -> Reply:
    text = text_of(given)
    is_own = text.strip() == session.brains.text()
    message = "That is this world's own brain. Now every creature has it" if is_own else "Loaded into the world"
    return session.give(cast_in(NamedBrain(text, name), session.instance.brain_kind), message)


def _open_brain(session: Session, given: Given) -> Reply:
    """The file may also be one that was sent in place of a long link, which is then followed."""
    if link := _LINK_IN_A_FILE.search(text_of(given)):
        return Reply(effects=[press("open", link[0])])
    return load_brain(session, given)


def _download(session: Session, _: Given) -> Reply:
    return Reply(effects=[download(session.brains.text() + "\n", "crobarium-brain.txt")])


def _networks(session: Session) -> Networks:
    assert isinstance(session.brains, Networks)
    return session.brains


def _give(session: Session, network: Network, message: str) -> Reply:
    return session.give(session.instance.brain_kind.read(write_brain(network)), message)


def _compact(session: Session, _: Given) -> Reply:
    return _give(session, _networks(session).shown().compacted(), "Rounded to two decimals")


def _reset_to_blank(session: Session, _: Given) -> Reply:
    return _give(session, _networks(session).blank(), "Reset to blank")


def _reset_to_shipped(session: Session, _: Given) -> Reply:
    return session.give(session.instance.brain_kind.read(SHIPPED), "Reset to shipped")


# fmt: off
CONTROLS: list[Control] = [
    Command("copy_brain", "K C", "Copy the brain", "This world's, as text for a chat.", Section.NETWORK,
            in_browser("copyBrain")),
    Command("load_brain", "K L", "Load this brain", "Put the one in the Network box into the world.", Section.NETWORK,
            load_brain, takes=Input.NETWORK),

    Command("paste_brain", "K V", "Paste a brain", "Load the one on the clipboard.", Section.NETWORK,
            load_brain, takes=Input.CLIPBOARD),
    Command("download_brain", "K D", "Download the brain", "As a text file.", Section.BRAIN_FILES, _download),
    Command("open_brain", "K O", "Open a brain", "Load one from a file, or a challenge that came as one.",
            Section.BRAIN_FILES, _open_brain, takes=Input.FILE, limit=BRAIN_LIMIT),
]
RESET_TO_SHIPPED = Command("shipped_brain", "K S", "Reset to shipped", "The school's graduate.", Section.STOCK_BRAINS,
                           _reset_to_shipped)
FOR_NETWORKS: list[Control] = [
    Command("compact", "K M", "Compact", "Round the weights to two decimals, for a short message.",
            Section.BRAIN_FILES, _compact),
    Command("blank_brain", "K B", "Reset to blank", "Random weights, before any training.", Section.STOCK_BRAINS,
            _reset_to_blank),
]
# fmt: on
