"""The tables of actions. A brain's nth score is for a table's nth row."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from crobarium.core.arrays import Flags, Floats, Ints

AIMS = ("course", "food", "water", "kin", "prey", "escape")
"""The meaningful directions. An action takes one of them whole, and never an average."""
CONDITIONS = {
    "nothing": "",
    "tired": "it isn't tired",
    "food": "no food is within reach, or it is full",
    "water": "no water is within reach, or it isn't thirsty",
    "prey": "no prey is within reach",
    "mate": "it isn't ready, or no mate is within reach",
    "way": "nothing draws it that way, or the way is blocked",
    "breath": "nothing draws it that way, the way is blocked, or it is out of breath",
}
"""What an action can need, and why it would be refused."""
WALK, SPRINT = 40, 100


class Action(NamedTuple):
    name: str
    price: int
    """A tick of it, as a percentage of a tick's walking."""
    ticks: int
    """Always even, so that animals decide in half as many batches."""
    needs: str
    aim: str = "course"
    turn: float = 0.0
    """From its aim, in turns clockwise."""
    pace: int = 0
    """As a percentage of a sprint."""
    tiring: int = 1
    """The fatigue that a tick of it adds."""


@dataclass(frozen=True)
class Repertoire:
    actions: Sequence[Action]

    @cached_property
    def names(self) -> list[str]:
        return [action.name for action in self.actions]

    @cached_property
    def numbers(self) -> dict[str, Ints]:
        """The table by column."""
        columns = {name: [getattr(row, name) for row in self.actions] for name in ("price", "ticks", "pace", "tiring")}
        columns["aim"] = [AIMS.index(row.aim) for row in self.actions]
        columns["needs"] = [list(CONDITIONS).index(row.needs) for row in self.actions]
        return {name: np.array(column, np.int64) for name, column in columns.items()}

    @cached_property
    def having(self) -> dict[tuple[str, str], Flags]:
        """For an aim or a need, which actions have it."""
        asked = [*(("aim", aim) for aim in AIMS), *(("needs", need) for need in CONDITIONS)]
        return {(key, value): np.array([getattr(row, key) == value for row in self.actions]) for key, value in asked}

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
