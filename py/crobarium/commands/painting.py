"""The command for worlds that can be painted on."""

from crobarium.app.context import Context
from crobarium.world.controls import Capability, Command, Control, Given, Impact
from crobarium.world.replies import Reply
from crobarium.world.sections import Section


def _clear(context: Context, _: Given) -> Reply:
    if not context.instance.painting:
        return Reply("Nothing has been painted")
    context.instance.load_painting("")
    return Reply("Cleared the painting")


# fmt: off
CONTROLS: list[Control[Context]] = [
    Command("clear_painting", "B", "Clear the painting", "Take away all that the brush has done.", Section.BRUSH,
            _clear, needs=Capability.BRUSH, impact=Impact.DESTROYS),
]
# fmt: on
