"""What a hash decides about a seabed's composition and its crobes. How it is drawn is in `look/style.py`."""

from dataclasses import dataclass
from enum import StrEnum

from crobarium.core.dice import Dice
from crobarium.core.values import Values
from crobarium.mint.picker import Span, TraitTable, parameter, pick


class Subject(StrEnum):
    FOLDS = "folds"
    WAVE = "wave"
    RIDGES = "ridges"
    RIVER = "river"
    TORRENT = "torrent"
    CROSSING = "crossing"
    FAN = "fan"
    PLUME = "plume"


STIRRED = (Subject.FOLDS, Subject.RIDGES, Subject.TORRENT)
"""The subjects that eddies may stir. The others have enough going on."""


class Sky(StrEnum):
    CLEAR = "clear"
    WINDY = "windy"
    HALO = "halo"


@dataclass(frozen=True)
class Traits(TraitTable):
    subject: Subject = parameter(
        {"folds": 4, "wave": 4, "ridges": 4, "river": 1, "torrent": 3, "crossing": 1, "fan": 4, "plume": 1},
        "The one great form that the mat grows in.",
        "Subject",
    )
    crowding: int = parameter(
        Span(0, 100), "How many banks or blades it is made of.", "Strata", {0: "few", 34: "several", 67: "many"}
    )
    sky: Sky = parameter(
        {"clear": 2, "windy": 4, "halo": 2}, "How the thin mat round it runs, if any grows there.", "Sky"
    )
    stone: bool = parameter({True: 2, False: 3}, "Whether a round stone hangs in that sky, like a sun.", "Stone")
    eddies: int = parameter(
        {0: 5, 1: 1, 3: 1},
        "Small whirls that stir the subject.",
        "Eddies",
        applies=lambda traits: traits.subject in STIRRED,
    )
    foreground: bool = parameter({True: 1, False: 9}, "Whether dark banks cut across a corner.", "Foreground")
    heat: int = parameter(Span(0, 14), "How far the accent's colour spreads, in hundredths of the picture.")
    mirrored: bool = parameter((False, True), "Whether it is laid out from the right.")
    breadth: int = parameter(
        Span(6, 15), "How broad the broadest strokes are.", "Scale", {6: "fine", 10: "middling", 13: "bold"}
    )
    hand: str = parameter(
        {"comb": 22, "fur": 1, "ruler": 1},
        "The brain of the family that holds the most ground. Each brain has its own handwriting.",
        "Hand",
    )
    second_hand: str = parameter(
        {"coil": 8, "lichen": 2, "comb": 2, "agate": 2, "ruler": 2, "fern": 1, "ripple": 1, "willow": 1},
        "The brain of the second family.",
        "Second Hand",
    )
    third_hand: str = parameter(
        {"comb": 3, "coil": 1},
        "The brain of the family that holds the least ground, in the hottest colour.",
        "Third Hand",
    )

    @property
    def hands(self) -> tuple[str, str, str]:
        """By family."""
        return self.hand, self.second_hand, self.third_hand


def dice_of(token: str) -> Dice:
    """The dice for all that every start of a mint shares."""
    return Dice.of(token).fork("seabed")


def traits_of(token: str, held: Values | None = None) -> Traits:
    """A hash's traits, but for any that are held."""
    return Traits(**pick(Traits, dice_of(token).fork("traits"), held or {}))
