"""The population: a table with one row a crobe. Waste is in it too."""

from dataclasses import dataclass

from crobarium.core.arrays import Flags, Ints
from crobarium.core.dice import Dice
from crobarium.core.table import Table

NONE = -1
"""No row, no niche or no move."""
MEAN_STRENGTH = 1 << 16


def starting_strengths(dice: Dice, ids: Ints) -> Ints:
    """A strength for each founder, from a quarter of the mean to seven quarters."""
    return MEAN_STRENGTH // 4 + dice.below("strength", MEAN_STRENGTH * 3 // 2, ids)


@dataclass
class Bodies(Table):
    """What sensing and contests need to know of a crobe, in a mint or in the arena."""

    id: Ints
    born: Ints
    cell: Ints
    last_move: Ints
    strength: Ints
    energy: Ints
    waste: Flags


@dataclass
class Crobes(Bodies):
    """A mint's population. The order of the columns is part of its digest."""

    parent: Ints
    generation: Ints
    family: Ints
    genes: Ints
    """(n, genes); see `Gene`."""
    brain: Ints
    """Its network's place in the pool."""

    carry: Ints
    """(n, 2): how far the crobe's true course has run ahead of its cell."""
    heading: Ints
    """(n, 2): its velocity."""
    course: Ints
    """Which of six headings it holds, in the lattice gaits."""
    strain: Ints
    """Rises as it reacts, and ebbs in calm. Below zero it is winded, and doesn't react."""

    fed: Ints
    """The tick of its last meal, of its birth, or at which it became waste."""
    rested: Ints
    """The tick from which it can eat again."""
    niche: Ints
    """The place in the composition that it holds."""
    vacancy: Ints
    """Its victim's niche, held for an heir; or NONE."""
