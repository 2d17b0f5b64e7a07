"""The seabed's kind of brain: a hand for each family, on one side or on two."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from crobarium.brain.network import Shape, blank_brain
from crobarium.brain.text import read_brain
from crobarium.core.arrays import Ints
from crobarium.seabed.hands import shipped
from crobarium.seabed.rules.senses import SHAPE
from crobarium.seabed.rules.state import FAMILIES, SIDES
from crobarium.world.brains import BLANK, Cast, NetworkKind


class HandKind(NetworkKind):
    noun = "hand"
    prefix = "hands:"
    families = FAMILIES
    sides = SIDES


@cache
def hand_kind(main: str = "comb") -> HandKind:
    """`main` names the hand that `shipped` stands for."""
    stock = {name: shipped.hand(name) for name in shipped.descriptions()} | {BLANK: blank_brain(SHAPE)}
    return HandKind([SHAPE], stock, shipped=lambda: stock[main])


def cast_of(names: Iterable[str]) -> Cast:
    """One side, from the name of each family's hand."""
    return Cast((tuple(map(hand_kind().brain, names)),))


def weights_of(cast: Cast) -> tuple[Shape, Ints]:
    """The hands' shape, and a row of weights for each family of each side."""
    networks = [read_brain(hand.text) for side in cast.sides for hand in side]
    return networks[0].shape, np.stack([network.weights for network in networks])
