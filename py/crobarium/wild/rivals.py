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
    "blank": Rival("Blank", 100),
    "rung1": Rival("Mote", 420, rung=1),
    "control": Rival("Control", 660),
    "rung2": Rival("Nibbler", 750, rung=2),
    "rung3": Rival("Skulker", 1150, rung=3),
    "rung4": Rival("Prowler", 1350, rung=4),
    "shipped": Rival("Shipped", 1500),
    "teacher": Rival("Teacher", 1520),
    "rung5": Rival("Harrier", 1650, rung=5),
    "rung6": Rival("Leviathan", 1690, rung=6),
}
"""In order of rating."""
RUNGS = tuple(name for name, rival in RIVALS.items() if rival.rung)
"""The ladder, from the bottom."""
RUNG_BY_FINGERPRINT = {
    "c9a33aac93d6": "rung1",
    "f709237fe643": "rung2",
    "4b3893f766aa": "rung3",
    "f49755c96a9e": "rung4",
    "c39dae35d6db": "rung5",
    "8b0020333d85": "rung6",
}
"""So that a link can name a rung without the page downloading them all."""
