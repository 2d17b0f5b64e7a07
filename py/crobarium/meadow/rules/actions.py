"""The tables of actions. A brain's nth score is for a table's nth row."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np

from crobarium.core.arrays import Flags, Floats, Ints


class Lack(StrEnum):
    """What can bar an action, in the words of its refusal."""

    FATIGUE = "it isn't tired"
    HUNGER = "it is full"
    FOOD = "no food is within reach"
    THIRST = "it isn't thirsty"
    WATER = "no water is within reach"
    PREY = "no prey is within reach"
    ROOM = "its territory is too crowded"
    ARDOUR = "it isn't ready to breed"
    MATE = "no mate is within reach"
    BREATH = "it is out of breath"


AIMS = ("course", "food", "water", "kin", "prey", "escape")
"""What an action can head toward. It takes one of these directions whole, and never an average of them."""
CONDITIONS: dict[str, tuple[Lack, ...]] = {
    "nothing": (),
    "tired": (Lack.FATIGUE,),
    "food": (Lack.HUNGER, Lack.FOOD),
    "water": (Lack.THIRST, Lack.WATER),
    "prey": (Lack.PREY,),
    "mate": (Lack.ROOM, Lack.ARDOUR, Lack.MATE),
    "way": (),
    "breath": (Lack.BREATH,),
}
"""What an action can need, and what then bars it. One that moves also needs somewhere to go, and a clear way there."""
WALK = 40
SPRINT = 100
"""Paces are percentages of a species' top speed."""


class Action(NamedTuple):
    """One thing that an animal can choose to do."""

    name: str
    price: int
    """The grams that a tick of it burns, as a percentage of what a tick's walking does."""
    ticks: int
    """How long it lasts. Always even, so that animals decide in half as many batches."""
    needs: str
    """One of CONDITIONS."""
    aim: str = "course"
    """One of AIMS."""
    turn: float = 0.0
    """From its aim, in turns clockwise."""
    pace: int = 0
    """As a percentage of a sprint."""
    tiring: int = 1
    """The fatigue that a tick of it adds."""


@dataclass(frozen=True)
class Repertoire:
    """A scenario's actions, with their columns as arrays to be indexed by an action's number."""

    actions: Sequence[Action]

    @cached_property
    def names(self) -> list[str]:
        return [action.name for action in self.actions]

    @cached_property
    def numbers(self) -> dict[str, Ints]:
        """The whole-number columns. "aim" is a place in AIMS."""
        columns = {name: [getattr(row, name) for row in self.actions] for name in ("price", "ticks", "pace", "tiring")}
        columns["aim"] = [AIMS.index(row.aim) for row in self.actions]
        return {name: np.array(column, np.int64) for name, column in columns.items()}

    @cached_property
    def having(self) -> dict[tuple[str, str], Flags]:
        """Which actions have an aim or a need, by keys such as `("aim", "prey")` and `("needs", "food")`."""
        aims = {("aim", aim): [row.aim == aim for row in self.actions] for aim in AIMS}
        needs = {("needs", need): [row.needs == need for row in self.actions] for need in CONDITIONS}
        return {key: np.array(flags) for key, flags in (aims | needs).items()}

    @cached_property
    def barred_by(self) -> Flags:
        """(lacks, actions): whether each lack bars each action."""
        return np.array([[lack in CONDITIONS[row.needs] for row in self.actions] for lack in Lack])

    @cached_property
    def turns(self) -> Floats:
        return np.array([row.turn for row in self.actions])


# fmt: off
MEADOW = Repertoire((
    Action("rest",         70,  8, "nothing", tiring=-4),
    Action("sleep",        40, 30, "tired", tiring=-20),
    Action("eat",          70, 10, "food", tiring=0),
    Action("drink",        70, 14, "water", tiring=0),
    Action("strike",      300,  4, "prey", "prey", tiring=20),
    Action("mate",        100, 16, "mate", "kin"),
    Action("roam",        100,  8, "way", pace=WALK),
    Action("veer left",   100,  4, "nothing", turn=-1 / 7),
    Action("veer right",  100,  4, "nothing", turn=1 / 7),
    Action("to food",     100,  6, "way", "food", pace=WALK),
    Action("to water",    100,  6, "way", "water", pace=WALK),
    Action("to kin",      100,  8, "way", "kin", pace=WALK),
    Action("chase",       250,  4, "breath", "prey", pace=SPRINT, tiring=9),
    Action("flee",        250,  4, "breath", "escape", pace=SPRINT, tiring=14),
    Action("dodge left",  250,  4, "breath", "escape", -1 / 6, SPRINT, 14),
    Action("dodge right", 250,  4, "breath", "escape", 1 / 6, SPRINT, 14),
))
VALLEY = Repertoire((
    Action("rest",    50, 2, "nothing", tiring=0),
    Action("walk",   100, 2, "way", pace=WALK, tiring=0),
    Action("sprint", 400, 2, "way", pace=SPRINT, tiring=0),
    Action("left",    70, 2, "nothing", turn=-1 / 14, tiring=0),
    Action("right",   70, 2, "nothing", turn=1 / 14, tiring=0),
    Action("bite",    60, 6, "food", tiring=0),
))
# fmt: on
