"""The policies that can drive the meadow's animals. The rules are handed one, and know none of them by name."""

from collections.abc import Callable
from functools import cache
from importlib import resources
from typing import TypeAlias

from crobarium.brain.network import Network
from crobarium.brain.text import read_brain
from crobarium.core.arrays import Ints
from crobarium.meadow.rules.state import State
from crobarium.meadow.rules.teacher import teacher, valley_rule
from crobarium.meadow.rules.tick import Policy

Scorer: TypeAlias = Callable[[Ints], Ints]
"""From (n, inputs) to (n, actions) scores, with no regard to which animal is asking."""

TEACHERS: dict[str, Scorer] = {"meadow": teacher, "valley": valley_rule}
"""For each scenario, the written rule that can stand in for its brains."""


def own_brains(state: State, rows: Ints, inputs: Ints) -> Ints:
    """The policy in which each animal asks its own network."""
    return state.pool.think(state.herd.brain[rows], inputs).signals[-1]


def shared(scorer: Scorer) -> Policy:
    """The policy in which one scorer drives every animal."""
    return lambda state, rows, inputs: scorer(inputs)


@cache
def founders_brain() -> Network:
    """The trained brain that ships. Released hashes start from it, so a better one must ship under another name."""
    path = resources.files("crobarium.meadow") / "brains" / "founders.txt"
    return read_brain(path.read_text("utf-8"))
