"""What each crobe makes of the 18 cells around it, and what its network is told."""

from dataclasses import dataclass

import numpy as np

from crobarium.brain.network import ONE, Shape
from crobarium.core.arrays import Flags, Ints, rows_of
from crobarium.core.grid import SIGHT, STAY
from crobarium.wild.rules.board import Board
from crobarium.wild.rules.crobes import NONE

SHAPE = Shape((43, 28, 18, 12, 7))
ADVANCED = Shape((117, 96, 48, 24, 7))
SHAPES = (SHAPE, ADVANCED)
HALF_LIFE = 256
"""The energy, and the age, that an advanced network is told of as one half."""

# A cell in sight is told in two bits, and their four combinations have names.
OCCUPIED = 1
STRONGER = 2
EMPTY = 0
PREY = OCCUPIED
WALL = STRONGER
PREDATOR = OCCUPIED | STRONGER
_OCCUPIED_INPUT = np.array([*range(6), *range(12, 24)], np.intp)
_STRONGER_INPUT = np.array([*range(6, 12), *range(24, 36)], np.intp)
"""For each cell in sight, the inputs that tell of it."""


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
    """What every crobe on the board sees, and where it may move. Waste sees nobody, and can only stay."""
    crobes = board.crobes
    neighbour = board.occupant[rows_of(board.ground.sight, crobes.cell)]
    walls = rows_of(board.ground.walls_in_sight, crobes.cell)
    waste = np.flatnonzero(crobes.waste)
    occupied = neighbour != NONE
    occupied[waste] = False
    seen = np.flatnonzero(occupied)
    row, slot = np.divmod(seen, len(SIGHT))
    other = neighbour.ravel()[seen]
    edible = board.allows(row, other)
    dangerous = board.allows(other, row)

    view = walls.view(np.int8) * np.int8(WALL)
    notable = np.flatnonzero(edible | dangerous)
    view.ravel()[seen[notable]] = np.where(dangerous[notable], PREDATOR, PREY)
    alert = np.zeros(len(crobes), np.bool_)
    alert[row[notable]] = True

    # A meal does not block a move.
    occupied.ravel()[seen[edible]] = False
    occupied |= walls
    legal = ~occupied[:, : STAY + 1]
    legal[waste] = False
    legal[:, STAY] = True
    return Senses(neighbour, view, legal, alert, (row, slot, other))


def network_inputs(board: Board, senses: Senses, rows: Ints, shape: Shape) -> Ints:
    """(rows, 43): near occupied, near stronger, far occupied, far stronger, and the last move. Or (rows, 117)."""
    view = rows_of(senses.view, rows).ravel()
    # Most cells are empty, so only the others are visited.
    seen = np.flatnonzero(view != EMPTY)
    row, cell = np.divmod(seen, len(SIGHT))
    inputs: Ints = np.zeros((len(rows), SHAPE.sizes[0]), np.int16)
    flat = inputs.reshape(-1)
    start = row * SHAPE.sizes[0]
    bits = view[seen]
    flat[start + _OCCUPIED_INPUT[cell]] = (bits & OCCUPIED) * np.int16(ONE // OCCUPIED)
    flat[start + _STRONGER_INPUT[cell]] = (bits & STRONGER) * np.int16(ONE // STRONGER)
    flat[np.arange(2 * len(SIGHT), len(flat), SHAPE.sizes[0]) + board.crobes.last_move[rows]] = ONE
    if shape.ends == SHAPE.ends:
        return inputs
    return np.concatenate([inputs, _further(board, senses, rows)], axis=1)


def _further(board: Board, senses: Senses, rows: Ints) -> Ints:
    """(rows, 74): the third ring's two bits, how much stronger each of the 36 cells is, own energy and own age."""
    crobes = board.crobes
    seer = rows[:, None]
    cells = board.ground.horizon[crobes.cell[rows]]
    distant = board.occupant[cells]
    present = distant != NONE
    edible = present & board.allows(seer, distant)
    dangerous = present & board.allows(distant, seer)
    bits = np.concatenate([edible | dangerous, dangerous | board.ground.walls[cells]], axis=1) * ONE
    others = np.concatenate([senses.neighbour[rows], distant], axis=1)
    theirs = crobes.strength[others]
    own = crobes.strength[seer]
    edge = (others != NONE) * ((theirs - own) * ONE // (theirs + own))
    amounts = np.stack([crobes.energy[rows], board.tick - crobes.born[rows]], axis=1)
    return np.concatenate([bits, edge, amounts * ONE // (amounts + HALF_LIFE)], axis=1).astype(np.int16)
