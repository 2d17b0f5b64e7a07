"""The board: who stands where and who can eat whom. Senses and contests read it, in a mint or in the arena."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from crobarium.core.arrays import Flags, Ints
from crobarium.wild.rules.crobes import Bodies


class Ground(Protocol):
    @property
    def sight(self) -> Ints:
        """(cells, 18): the cells in sight of each cell."""

    @property
    def horizon(self) -> Ints:
        """(cells, 18): the ring beyond those."""

    @property
    def walls(self) -> Flags: ...

    @property
    def walls_in_sight(self) -> Flags:
        """(cells, 18)."""


@dataclass(frozen=True)
class Board:
    ground: Ground
    occupant: Ints
    """The row of the crobe in each cell, or NONE."""
    crobes: Bodies
    attack: Ints
    allows: Callable[[Ints, Ints], Flags]
    """For rows taken in pairs, whether the first can eat the second."""
    tick: int
