"""The rivals that everyone has, by name. The menus list them without loading their brains."""

from typing import NamedTuple


class Rival(NamedTuple):
    title: str
    rating: int
    """From a league of them all, with the shipped brain at 1500. `bench ladder` plays one."""
    rung: int = 0
    """Its place on the ladder, from 1 at the bottom, if it has one."""

    @property
    def caption(self) -> str:
        return f"{self.title}, rung {self.rung}" if self.rung else self.title


RIVALS = {
    "blank": Rival("Blank", 400),
    "control": Rival("Control", 700),
    "rung1": Rival("Mote", 800, rung=1),
    "rung2": Rival("Nibbler", 1000, rung=2),
    "rung3": Rival("Skulker", 1200, rung=3),
    "rung4": Rival("Prowler", 1300, rung=4),
    "teacher": Rival("Teacher", 1380),
    "rung5": Rival("Harrier", 1450, rung=5),
    "shipped": Rival("Shipped", 1500),
    "rung6": Rival("Leviathan", 1700, rung=6),
}
"""From the weakest to the strongest."""
RUNGS = tuple(name for name, rival in RIVALS.items() if rival.rung)
"""The ladder, from the bottom."""
