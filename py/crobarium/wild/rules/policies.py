"""Policies: whatever scores the seven moves. The control rule, the teacher and networks are all called alike."""

from collections.abc import Callable
from functools import cache
from importlib import resources
from typing import TypeAlias

import numpy as np

from crobarium.brain.network import ONE, Brain
from crobarium.brain.text import read_brain
from crobarium.core.arrays import Ints
from crobarium.core.grid import STAY
from crobarium.wild.rules.board import Board
from crobarium.wild.rules.crobes import MEAN_STRENGTH
from crobarium.wild.rules.senses import PREDATOR, PREY, WALL, Senses, network_inputs

SURE = ONE * 6 // 10
"""A move must score over this, 0.6, or the crobe goes its own way."""

Policy: TypeAlias = Callable[[Board, Senses, Ints], Ints]
"""Gives (rows, 7) scores, from 0 to ONE, for the given rows."""
Player: TypeAlias = Brain | Policy

_BEYOND = np.array([[6 + (2 * side + turn) % 12 for turn in (-1, 0, 1)] for side in range(6)])
"""The three far cells that touch each near one."""


def control(board: Board, senses: Senses, rows: Ints) -> Ints:
    """Toward prey, the stronger the better, but not next to a predator. It chases, and never flees."""
    view = senses.view[rows]
    taste = 1 + np.minimum(board.crobes.strength[senses.neighbour[rows]] * 4 // MEAN_STRENGTH, 15)
    worth = np.where(view == PREY, taste, 0) - 40 * (view == PREDATOR)
    points = np.zeros((len(rows), STAY + 1), np.int64)
    points[:, :STAY] = np.where(view[:, :STAY] == WALL, -ONE, 3 * worth[:, :STAY] + worth[:, _BEYOND].sum(axis=2))
    return np.clip(SURE + points, 0, ONE)


def ask(player: Player, board: Board, senses: Senses, rows: Ints) -> Ints:
    if isinstance(player, Brain):
        return player.scores(network_inputs(board, senses, rows, player.shape))
    return player(board, senses, rows)


@cache
def shipped_brain() -> Brain:
    """The school's graduate. Released hashes start from it, so a better one must ship under another name."""
    return read_brain((resources.files("crobarium.wild") / "brains" / "shipped.txt").read_text("utf-8"))
