"""The policies that can drive the meadow's animals. The rules are handed one, and know none of them by name."""

from collections.abc import Callable
from functools import cache
from importlib import resources
from typing import TypeAlias

from crobarium.brain.network import Network
from crobarium.brain.text import read_brain
from crobarium.core.arrays import Ints
from crobarium.meadow.rules.teacher import teacher, valley_rule
from crobarium.meadow.rules.tick import Observation
from crobarium.world.policy import Policy

Scorer: TypeAlias = Callable[[Ints], Ints]
"""From (n, inputs) to (n, actions) scores, with no regard to which animal is asking."""

TEACHERS: dict[str, Scorer] = {"meadow": teacher, "valley": valley_rule}
"""For each scenario, the written rule that can stand in for its brains."""


def own_brains(seen: Observation) -> Ints:
    """The policy in which each animal asks its own network."""
    return seen.state.pool.think(seen.state.herd.brain[seen.percept.rows], seen.inputs).signals[-1]


def shared(scorer: Scorer) -> Policy[Observation]:
    """The policy in which one scorer drives every animal."""
    return lambda seen: scorer(seen.inputs)


@cache
def founders_brain() -> Network:
    """The trained brain that ships. Released hashes start from it, so a better one must ship under another name."""
    path = resources.files("crobarium.meadow") / "brains" / "founders.txt"
    return read_brain(path.read_text("utf-8"))
