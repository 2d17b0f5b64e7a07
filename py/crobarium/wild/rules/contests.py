"""Settling the table of planned moves. No direction and no row order is favoured."""

from dataclasses import dataclass

import numpy as np

from crobarium.core.arrays import Ints, run_starts
from crobarium.core.grid import STAY, ahead
from crobarium.wild.rules.board import Board
from crobarium.wild.rules.crobes import NONE
from crobarium.wild.rules.diet import Diet, rest_until
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.state import State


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
    crobes = board.crobes
    movers = np.flatnonzero(planned != STAY)
    target = ahead(board.ground.sight, crobes.cell[movers], planned[movers])
    # Sorted as one number, which is several times faster than a stable argsort.
    wishes = np.sort(target.astype(np.int64) << 32 | movers)
    movers, target = (wishes & 0xFFFFFFFF).astype(np.intp), (wishes >> 32).astype(np.intp)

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

    winners, losers = movers[wins], movers[~wins]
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
    return Outcome(move, eaters, np.concatenate([losers[eaten], holder[caught]]))


def feed(habitat: Habitat, state: State, diet: Diet, outcome: Outcome) -> None:
    """Winners take their victims' strength and are full of energy. A living meal also leaves a vacancy."""
    crobes, eaters, victims = state.crobes, outcome.eaters, outcome.victims
    np.add.at(crobes.strength, eaters, crobes.strength[victims])
    crobes.energy[eaters] = habitat.traits.energy
    state.meals += len(victims)

    alive = ~crobes.waste[victims]
    eaters, victims = eaters[alive], victims[alive]
    if len(victims):
        state.last_kill = state.tick
    crobes.fed[eaters] = state.tick
    crobes.rested[eaters] = rest_until(habitat, diet, crobes.id[eaters], crobes.family[eaters])
    if habitat.traits.heirs:
        np.maximum.at(crobes.vacancy, eaters, crobes.niche[victims])
