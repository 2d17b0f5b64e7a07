"""The text of the menu page that tells a newcomer what the wild is."""

from crobarium.scene.blocks import Block, text
from crobarium.wild.traits.options import Calling
from crobarium.wild.traits.parameters import Traits

_WAYS = {
    Calling.HOME: "Here each crobe follows a home that moves on a track, and between them the homes draw the figure.",
    Calling.CURRENT: "Here they ride a current that slowly changes, and the three families win and lose ground.",
    Calling.SCENT: "Here they follow their own family's scent, and the trails that they wear become the picture.",
    Calling.FLOCK: "Here they fly as one flock, and the three families win and lose their places in it.",
    Calling.WANDER: "Here they wander to rhythms that they inherit, and the three families win and lose ground.",
}


def about(traits: Traits) -> list[Block]:
    return [
        text(
            "These are crobes: small creatures that hunt, eat and divide on a hidden grid of hexagons. "
            f"Colour shows their family. {_WAYS[traits.way]}"
        ),
        text("A row of dots is a chase, a spark is a meal, and a ripple is a birth."),
        text("Tap a crobe to see why it moved. Or set them free, below, and watch them evolve."),
    ]
