"""The players that have names."""

from crobarium.brain.network import blank_brain
from crobarium.wild.arena.teacher import teacher
from crobarium.wild.rules.policies import Player, control, shipped_brain
from crobarium.wild.rules.senses import SHAPE


def named_players() -> dict[str, Player]:
    """The players that a battle or an exam can be given by name."""
    return {"control": control, "teacher": teacher, "shipped": shipped_brain(), "blank": blank_brain(SHAPE)}
