"""The board: who stands where and who can eat whom. Senses and contests read it, in a mint or in the arena."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from crobarium.core.arrays import Flags, Ints
from crobarium.wild.rules.crobes import Bodies


class Ground(Protocol):
    """The cells that a game is played on: each one's neighbours, and which are walls."""

    @property
    def sight(self) -> Ints:
        """(cells, 18): the cells in sight of each cell."""

    @property
    def horizon(self) -> Ints:
        """(cells, 18): the ring beyond those."""

    @property
    def walls(self) -> Flags:
        """(cells,): whether each cell is a barrier, or the outside."""

    @property
    def walls_in_sight(self) -> Flags:
        """(cells, 18): whether each cell in sight is a wall."""


@dataclass(frozen=True)
class Board:
    """One tick's view of a game, in the terms that all games share."""

    ground: Ground
    occupant: Ints
    """The row of the crobe in each cell, or NONE."""
    crobes: Bodies
    attack: Ints
    """(n,): it decides a contest between crobes that threaten each other equally."""
    allows: Callable[[Ints, Ints], Flags]
    """For rows taken in pairs, whether the first can eat the second."""
    tick: int
