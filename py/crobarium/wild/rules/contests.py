"""Settling the table of planned moves. No direction and no row order is favoured."""

from dataclasses import dataclass

import numpy as np

from crobarium.core.arrays import Flags, Ints, run_starts
from crobarium.core.grid import STAY, ahead
from crobarium.wild.rules.board import Board
from crobarium.wild.rules.crobes import NONE


@dataclass(frozen=True)
class Outcome:
    move: Ints
    """(n,): the move made. One who lost a cell and lived stays where it was."""
    eaters: Ints
    victims: Ints
    """Rows, in pairs: one pair a meal."""


def contest(board: Board, planned: Ints, luck: Ints) -> Outcome:
    """Gives each wanted cell to one crobe, who eats the rivals that it can, and whoever stayed there.

    The winner is the one who can eat the most rivals, then the one with most attack, then the luckiest.
    """
    movers, target, wins = _rank_movers(board, planned, luck)
    winners = movers[wins]
    losers = movers[~wins]
    beaten_by = winners[np.cumsum(wins)[~wins] - 1]
    eaten = board.allows(beaten_by, losers)
    move = planned.copy()
    move[losers] = STAY

    # A move onto someone was legal only if it could eat them, so whoever has not got away is a meal.
    holder = board.occupant[target[wins]]
    still_there = move == STAY
    still_there[losers[eaten]] = False
    caught = (holder != NONE) & still_there[holder]
    eaters = np.concatenate([beaten_by[eaten], winners[caught]])
    victims = np.concatenate([losers[eaten], holder[caught]])
    return Outcome(move, eaters, victims)


def _rank_movers(board: Board, planned: Ints, luck: Ints) -> tuple[Ints, Ints, Flags]:
    """The rows of all who plan a step, the cells that they want, and who wins. Each cell's winner leads its rivals."""
    crobes = board.crobes
    movers = np.flatnonzero(planned != STAY)
    target = ahead(board.ground.sight, crobes.cell[movers], planned[movers])
    # Sorted as one number, which is several times faster than a stable argsort.
    wishes = np.sort(target.astype(np.int64) << 32 | movers)
    movers = (wishes & 0xFFFFFFFF).astype(np.intp)
    target = (wishes >> 32).astype(np.intp)

    # How many of its rivals each could eat. Six at most want one cell, and they now lie side by side.
    threat = np.zeros(len(movers), np.int64)
    for apart in range(1, 6):
        first = np.flatnonzero(target[apart:] == target[:-apart])
        if not len(first):
            break
        threat[first] += board.allows(movers[first], movers[first + apart])
        threat[first + apart] += board.allows(movers[first + apart], movers[first])

    wins = run_starts(target)
    # Few cells are wanted twice, and only their rivals need ranking.
    shared = np.flatnonzero(~(wins & np.append(wins[1:], True)))
    rivals = movers[shared]
    ranking = crobes.id[rivals], -luck[rivals], -board.attack[rivals], -threat[shared], target[shared]
    movers[shared] = rivals[np.lexsort(ranking)]
    return movers, target, wins
