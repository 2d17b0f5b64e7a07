"""The phases that a mint, the arena and the stands share. They need only a board and a table of `Bodies`.

Each of those games (`MintSimulation`, `Bouts`, `StandGame`) has `observe`, which changes nothing, and `apply`, which
takes scores and finishes the tick:

    observation = game.observe()
    game.apply(observation, policy(observation))

`observe` builds a board and calls `observe_board`. `apply` turns the scores into planned moves, settles them with
`contests.contest`, and then moves, feeds and removes crobes. A game adds its own phases between these.
"""

from typing import TypeVar

import numpy as np

from crobarium.brain.choice import best_legal
from crobarium.brain.network import ONE, Shape
from crobarium.core.arrays import Flags, Ints, counting
from crobarium.core.dice import Dice
from crobarium.core.grid import STAY, ahead
from crobarium.wild.rules.board import Board, Ground
from crobarium.wild.rules.crobes import NONE, Bodies
from crobarium.wild.rules.observation import Observation
from crobarium.wild.rules.senses import SHAPE, sense

B = TypeVar("B", bound=Bodies)

SURE = ONE * 6 // 10
"""A move must score over this, 0.6, or the crobe goes its own way."""


def observe_board(board: Board, dice: Dice, able: Flags | None = None, shape: Shape = SHAPE) -> Observation:
    """Senses the board. A crobe is asked if it sees prey or a predator and, where `able` is given, is able."""
    senses = sense(board)
    luck = dice.rolls("luck", board.crobes.id, board.tick)
    asked = senses.alert if able is None else senses.alert & able
    return Observation(board, senses, luck, np.flatnonzero(asked), shape=shape)


def sure_moves(observation: Observation, scores: Ints, otherwise: int) -> Ints:
    """(n,): each crobe's best legal move if that scores over SURE. The unsure and the unasked get `otherwise`."""
    rows = observation.rows
    best = best_legal(scores, observation.legal, observation.luck[rows])
    sure = scores[counting(len(rows)), best] > SURE
    move = np.full(len(observation.luck), otherwise, np.int64)
    move[rows] = np.where(sure, best, otherwise)
    return move


def make_moves(ground: Ground, bodies: Bodies, move: Ints) -> Flags:
    """Puts each crobe in the cell that its move leads to. Returns which of them took a step."""
    moved: Flags = move != STAY
    bodies.cell = np.where(moved, ahead(ground.sight, bodies.cell, move), bodies.cell)
    bodies.last_move = move
    return moved


def absorb(bodies: Bodies, eaters: Ints, victims: Ints, full_energy: int) -> None:
    """Eaters gain their victims' strength, and are full of energy. The rows are in pairs, one pair a meal."""
    np.add.at(bodies.strength, eaters, bodies.strength[victims])
    bodies.energy[eaters] = full_energy


def survivors(bodies: B, victims: Ints) -> B:
    """The table without the victims' rows. With no victims it is the same table, not a copy."""
    if not len(victims):
        return bodies
    alive = np.ones(len(bodies), np.bool_)
    alive[victims] = False
    return bodies.take(alive)


def reindex(occupant: Ints, vacated: Ints, bodies: Bodies) -> None:
    """Updates the row held for each cell. It touches only the cells concerned, so a large grid costs no more."""
    occupant[vacated] = NONE
    occupant[bodies.cell] = np.arange(len(bodies), dtype=np.int32)
