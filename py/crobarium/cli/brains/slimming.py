"""Slimming a brain at the command line, and saying what that cost."""

from crobarium.brain.network import Network
from crobarium.brain.slimming import slimmed
from crobarium.cli.io.outputs import tell
from crobarium.cli.io.progress import working
from crobarium.core.limits import CHAT_LIMIT
from crobarium.wild.arena.battle import result
from crobarium.wild.arena.slimming import cost_of_slimming
from crobarium.wild.rules.senses import SHAPES

CHALLENGE_ROOM = CHAT_LIMIT - 300
"""A brain of so many characters leaves a challenge's link room for the site's address, a hash and a name."""
ROUNDS = 400


def slim(brain: Network, room: int) -> Network:
    """The brain, slimmed until its short text has at most `room` characters. Standard error says what it lost."""
    with working("Slimming"):
        thin = slimmed(brain, room)
    if thin is brain:
        tell(f"It fits {room:,} characters as it is.")
    elif any(brain.shape.ends == shape.ends for shape in SHAPES):
        with working("Fighting it against the whole brain"):
            tally = result((thin, brain), "slimming", ROUNDS)
        tell(f"Slimmed. {cost_of_slimming(tally)}")
    else:
        tell("Slimmed. What it lost is not measured, as only the wild's brains fight in the arena.")
    return thin
