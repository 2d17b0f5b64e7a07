"""The odds that the arena's rounds are drawn with.

They are the arena's own, so that changing the artwork's odds changes no battle. Released battles and links depend on
every name, weight and order here, so none may change.
"""

from dataclasses import dataclass

from crobarium.core.dice import Dice


@dataclass(frozen=True)
class Conditions:
    """What a pair of rounds is fought under."""

    columns: int
    torus: bool
    stones: int
    """How many pairs of round barriers there are."""
    aggression: int
    """The share of strength spent on attack, in 256ths."""
    wander: int
    """The style of wandering: on three axes, on two, or at random."""
    stride: int
    """The longest step count along one axis."""
    pauses: bool
    digestion: int
    """Ticks after a meal before a crobe may divide."""


def draw_conditions(dice: Dice) -> Conditions:
    """Each condition has a stream of its own. An option that is repeated is that much likelier."""
    return Conditions(
        columns=22 + dice.whole("cells", 20, 200) // 25,
        torus=dice.pick("torus", [False] * 9 + [True]),
        stones=dice.pick("stones", [0] * 5 + [1] * 4 + [3]),
        # Kept near a half. Past that, two crobes can each eat the other, which looks to both like being outmatched.
        aggression=128 + (dice.whole("aggression", 112, 160) - 136) // 4,
        wander=dice.pick("wander", [0] * 5 + [1] * 3 + [2]),
        stride=dice.whole("stride", 8, 20),
        pauses=dice.pick("tempo", [False] * 3 + [True]),
        digestion=dice.whole("digestion", 10, 90),
    )
