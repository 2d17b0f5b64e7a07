"""The players that have names."""

import json
from functools import cache
from importlib import resources

from crobarium.brain.network import Network, blank_brain
from crobarium.brain.text import read_brain
from crobarium.wild.arena.teacher import teacher
from crobarium.wild.rules.policies import Player, control, shipped_brain
from crobarium.wild.rules.senses import SHAPE, SHAPES


def named_players() -> dict[str, Player]:
    """The players that a battle or an exam can be given by name."""
    return {"control": control, "teacher": teacher, "shipped": shipped_brain(), "blank": blank_brain(SHAPE), **rungs()}


def read_player(text: str) -> Player:
    """The player of this name, or the brain in this text. Raises InputError for one that can't fight here."""
    return named_players().get(text) or read_fighter(text)


def read_fighter(text: str) -> Network:
    return read_brain(text).fitted_to(*SHAPES)


@cache
def rungs() -> dict[str, Network]:
    """The ladder's brains. Links to results name them, so they never change."""
    file = resources.files("crobarium.wild.arena") / "ladder.json"
    return {name: read_brain(text) for name, text in json.loads(file.read_text("utf-8")).items()}
