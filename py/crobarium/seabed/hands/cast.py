"""A cast: the hand of each family, on one side or on two, as text.

`hands:comb,comb,coil` names three families' hands, and one hand stands for all three. A brain's text may take the place
of a name. A semicolon parts the sides of a contest: `hands:comb,comb,coil;ruler`.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from crobarium.brain.network import Network, Shape, blank_brain
from crobarium.brain.text import read_brain, write_brain
from crobarium.core.arrays import Ints
from crobarium.core.errors import InputError
from crobarium.seabed.hands import shipped
from crobarium.seabed.rules.senses import SHAPE
from crobarium.seabed.rules.state import FAMILIES, SIDES

PREFIX = "hands:"
BLANK = "blank"


def brain_named(hand: str) -> Network:
    """The brain that a name or a text stands for. Raises InputError if it isn't one for the seabed."""
    name = hand.strip().lower()
    if name == BLANK:
        return blank_brain(SHAPE)
    return shipped.hand(name) if name in shipped.descriptions() else read_brain(hand).fitted_to(SHAPE)


def shortest(hand: str) -> str:
    """A hand by its name if it has one, and otherwise as its brain's canonical text."""
    brain = brain_named(hand)
    names = (
        name for name in (*shipped.descriptions(), BLANK) if np.array_equal(brain_named(name).weights, brain.weights)
    )
    return next(names, None) or write_brain(brain)


@dataclass(frozen=True)
class Cast:
    sides: tuple[tuple[str, ...], ...]
    """For each side, the hand of each family, in its shortest form."""

    @classmethod
    def read(cls, text: str) -> Self:
        """Reads a cast, or one hand for all."""
        if not text.lstrip().startswith(PREFIX):
            return cls(((shortest(text),) * FAMILIES,))
        sides = [side.split(",", FAMILIES) for side in text.strip().removeprefix(PREFIX).split(";", SIDES)]
        if len(sides) > SIDES or any(len(hands) not in (1, FAMILIES) for hands in sides):
            raise InputError(f"A cast has one side or {SIDES}, each with one hand or {FAMILIES}.")
        return cls(tuple(tuple(map(shortest, hands)) * (FAMILIES // len(hands)) for hands in sides))

    def __str__(self) -> str:
        sides = [hands[0] if len({*hands}) == 1 else ",".join(hands) for hands in self.sides]
        is_one_hand = len(sides) == 1 and "," not in sides[0]
        return sides[0] if is_one_hand else PREFIX + ";".join(sides)

    def brains(self) -> tuple[Shape, Ints]:
        """Their shape, and a row of weights for each family of each side."""
        brains = [brain_named(hand) for hands in self.sides for hand in hands]
        if len(shapes := {brain.shape for brain in brains}) > 1:
            raise InputError(
                f"Hands that share a seabed must be of one shape, not {' and '.join(sorted(map(str, shapes)))}."
            )
        return brains[0].shape, np.stack([brain.weights for brain in brains])
