"""Sparring: rounds in which a team shares one network, which learns from all their meals and deaths."""

from typing import NamedTuple

import numpy as np

from crobarium.brain.learning import Steps, draw, reinforce
from crobarium.brain.network import ONE, Brain, forward
from crobarium.core.arrays import Ints, among, counting, distinct
from crobarium.core.dice import Dice
from crobarium.wild.arena.bouts import Bouts, Moment
from crobarium.wild.arena.mirrors import mirrored
from crobarium.wild.rules.board import Board
from crobarium.wild.rules.policies import Player
from crobarium.wild.rules.senses import Senses, network_inputs

_DICE = Dice.of("explore")


class Schooling(NamedTuple):
    rate: int
    """In ten-thousandths."""
    death: int = -3
    """Against 1 for a meal."""
    explores: bool = True
    """Whether moves are drawn by their odds, and learned in all their reflections. A mint does neither."""


class Sparring:
    def __init__(
        self, brain: Brain, partner: Player | None, seed: str, numbers: range, rule: Schooling, limit: int
    ) -> None:
        """With no partner it plays both teams, and learns from both."""
        self.pupil = Brain(brain.shape, brain.weights.copy())
        player = self._explore if rule.explores else self.pupil
        self.bouts = Bouts((player, partner or player), seed, numbers, limit)
        self._teams, self._rule, self._recent = 1 if partner else 2, rule, Steps.none(brain.shape)

    def step(self) -> None:
        self.bouts.step(self._learn)

    def finish(self) -> Brain:
        self.bouts.finish(self._learn)
        return self.pupil

    def _explore(self, board: Board, senses: Senses, rows: Ints) -> Ints:
        """A policy that is sure of whichever move it draws."""
        shape = self.pupil.shape
        sums = forward(shape, self.pupil.weights[None], None, network_inputs(board, senses, rows, shape)).sums[-1]
        moves = draw(sums, senses.legal[rows], _DICE.rolls("move", board.crobes.id[rows], board.tick))
        return np.asarray((moves[:, None] == counting(sums.shape[1])) * ONE)

    def _learn(self, moment: Moment) -> None:
        shape, senses, ids, before = self.pupil.shape, moment.senses, moment.board.crobes.id, self._recent
        rows = np.flatnonzero(senses.alert & (moment.team < self._teams))
        inputs = network_inputs(moment.board, senses, rows, shape)
        self._recent = Steps(ids[rows], inputs, senses.legal[rows], moment.planned[rows])
        if len(dead := ids[moment.outcome.victims]):
            involved = distinct(np.concatenate([ids[moment.outcome.eaters], dead]))
            steps = Steps.joined([recent.of(involved)[0] for recent in (before, self._recent)])
            rate, death, explores = self._rule
            steps = mirrored(steps) if explores else steps
            reward = np.where(among(steps.id, dead), death, 1)
            reinforce(shape, self.pupil.weights[None], np.zeros_like(steps.id), steps, reward, rate, drawn=explores)
