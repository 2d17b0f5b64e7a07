"""What each crobe makes of the 18 cells around it, and what its network is told."""

from dataclasses import dataclass

import numpy as np

from crobarium.brain.network import ONE, Shape
from crobarium.core.arrays import Flags, Ints, counting, rows_of
from crobarium.core.grid import SIGHT, STAY
from crobarium.wild.rules.board import Board
from crobarium.wild.rules.crobes import NONE

SHAPE = Shape((43, 28, 18, 12, 7))
ADVANCED = Shape((117, 96, 48, 24, 7))
SHAPES = (SHAPE, ADVANCED)
HALF_LIFE = 256
"""The energy, and the age, that an advanced network is told of as one half."""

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


def sense(board: Board) -> Senses:
    crobes = board.crobes
    neighbour = board.occupant[rows_of(board.ground.sight, crobes.cell)]
    walls, waste = rows_of(board.ground.walls_in_sight, crobes.cell), np.flatnonzero(crobes.waste)
    occupied = neighbour != NONE
    occupied[waste] = False
    seen = np.flatnonzero(occupied)
    (row, slot), other = np.divmod(seen, len(SIGHT)), neighbour.ravel()[seen]
    edible, dangerous = board.allows(row, other), board.allows(other, row)

    view = walls.view(np.int8) * np.int8(WALL)
    notable = np.flatnonzero(edible | dangerous)
    view.ravel()[seen[notable]] = np.where(dangerous[notable], PREDATOR, PREY)
    alert = np.zeros(len(crobes), np.bool_)
    alert[row[notable]] = True

    occupied.ravel()[seen[edible]] = False
    legal = ~(occupied | walls)[:, : STAY + 1]
    legal[waste] = False
    legal[:, STAY] = True
    return Senses(neighbour, view, legal, alert, (row, slot, other))


def network_inputs(board: Board, senses: Senses, rows: Ints, shape: Shape) -> Ints:
    """(rows, 43): near occupied, near stronger, far occupied, far stronger, and the last move. Or (rows, 117)."""
    view = senses.view[rows]
    occupied, stronger = view & OCCUPIED > 0, view & STRONGER > 0
    moved = board.crobes.last_move[rows, None] == counting(STAY + 1)
    bits = np.concatenate([occupied[:, :6], stronger[:, :6], occupied[:, 6:], stronger[:, 6:], moved], axis=1)
    inputs: Ints = bits * np.int16(ONE)
    return inputs if shape.ends == SHAPE.ends else np.concatenate([inputs, _further(board, senses, rows)], axis=1)


def _further(board: Board, senses: Senses, rows: Ints) -> Ints:
    """(rows, 74): the third ring's two bits, how much stronger each of the 36 cells is, own energy and own age."""
    crobes, seer = board.crobes, rows[:, None]
    cells = board.ground.horizon[crobes.cell[rows]]
    distant = board.occupant[cells]
    edible, dangerous = ((distant != NONE) & can for can in (board.allows(seer, distant), board.allows(distant, seer)))
    bits = np.concatenate([edible | dangerous, dangerous | board.ground.walls[cells]], axis=1) * ONE
    others = np.concatenate([senses.neighbour[rows], distant], axis=1)
    theirs, own = crobes.strength[others], crobes.strength[seer]
    edge = (others != NONE) * ((theirs - own) * ONE // (theirs + own))
    amounts = np.stack([crobes.energy[rows], board.tick - crobes.born[rows]], axis=1)
    return np.concatenate([bits, edge, amounts * ONE // (amounts + HALF_LIFE)], axis=1).astype(np.int16)
