"""What each crobe makes of the 18 cells around it."""

from dataclasses import dataclass

import numpy as np

from crobarium.brain.network import ONE, Shape
from crobarium.core.arrays import Flags, Ints, counting
from crobarium.core.grid import SIGHT, STAY
from crobarium.wild.rules.crobes import NONE
from crobarium.wild.rules.diet import Diet
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.state import State

SHAPE = Shape((43, 28, 18, 12, 7))

OCCUPIED, STRONGER = 1, 2
EMPTY, PREY, WALL, PREDATOR = 0, OCCUPIED, STRONGER, OCCUPIED | STRONGER


@dataclass(frozen=True)
class Senses:
    neighbour: Ints
    """(n, 18): the row of whoever is in each cell in sight, or NONE."""
    view: Ints
    """(n, 18): EMPTY, PREY, WALL or PREDATOR. One that can neither eat nor be eaten shows as empty."""
    legal: Flags
    """(n, 7): a move is legal onto a free cell or a meal."""
    alert: Flags
    """(n,): whether prey or a predator is in sight."""
    sightings: tuple[Ints, Ints, Ints]
    """For every crobe in sight of a living one: the seer's row, the cell's number out of 18, and the row seen."""


def sense(habitat: Habitat, state: State, diet: Diet) -> Senses:
    crobes = state.crobes
    cells = habitat.grid.sight.take(crobes.cell, axis=0)
    neighbour, walls = state.occupant.take(cells), habitat.walls.take(cells)
    passable = neighbour == NONE
    row, slot = np.divmod(np.flatnonzero(~passable & ~crobes.waste[:, None]), len(SIGHT))
    other = neighbour[row, slot]
    edible, dangerous = diet.allows(row, other), diet.allows(other, row)

    view = walls * np.int8(WALL)
    view[row, slot] = np.where(dangerous, PREDATOR, edible * PREY)
    alert = np.zeros(len(crobes), np.bool_)
    alert[row[edible | dangerous]] = True

    passable[row, slot] = edible
    legal = (passable & ~walls & ~crobes.waste[:, None])[:, : STAY + 1]
    legal[:, STAY] = True
    return Senses(neighbour, view, legal, alert, (row, slot, other))


def network_inputs(view: Ints, last_move: Ints) -> Ints:
    """(n, 43): near occupied, near stronger, far occupied, far stronger, and the last move."""
    occupied, stronger = view & OCCUPIED > 0, view & STRONGER > 0
    moved = last_move[:, None] == counting(STAY + 1)
    bits = np.concatenate([occupied[:, :6], stronger[:, :6], occupied[:, 6:], stronger[:, 6:], moved], axis=1)
    return bits * np.int32(ONE)
