"""Sparring: rounds in which a team shares one network, which learns from all their meals and deaths."""

from typing import NamedTuple

import numpy as np

from crobarium.brain.learning import Steps, draw, reinforce
from crobarium.brain.network import ONE, Network, forward
from crobarium.core.arrays import Ints, among, counting, distinct
from crobarium.core.dice import Dice
from crobarium.wild.arena.bouts import Bouts, TickReport, Versus
from crobarium.wild.arena.mirrors import mirrored
from crobarium.wild.rules.observation import Observation
from crobarium.wild.rules.policies import Player
from crobarium.wild.rules.senses import network_inputs

_DICE = Dice.of("explore")


class LearningRule(NamedTuple):
    """How a sparring brain learns."""

    rate: int
    """In ten-thousandths."""
    death: int = -3
    """The reward for being eaten, against 1 for a meal."""
    explores: bool = True
    """Whether moves are drawn by their odds, and learned in all their reflections. A mint does neither."""


class Sparring:
    """Some rounds in which `pupil`, a copy of a brain, plays and learns."""

    def __init__(
        self, brain: Network, partner: Player | None, seed: str, numbers: range, rule: LearningRule, limit: int
    ) -> None:
        """With no partner it plays both teams, and learns from both."""
        self.pupil = Network(brain.shape, brain.weights.copy())
        player = self._explore if rule.explores else self.pupil
        self.bouts = Bouts(seed, numbers, limit)
        self._policy = Versus(player, partner or player)
        self._learning_teams = 1 if partner else 2
        self._rule = rule
        self._recent = Steps.none(brain.shape)

    def step(self) -> None:
        self.bouts.step(self._policy, self._learn)

    def finish(self) -> Network:
        """Fights every round to its end. Returns the brain as it has become."""
        self.bouts.finish(self._policy, self._learn)
        return self.pupil

    def _explore(self, observation: Observation) -> Ints:
        """A policy that draws a move by the pupil's odds, and is sure of it."""
        shape = self.pupil.shape
        sums = forward(shape, self.pupil.weights[None], None, observation.inputs(shape)).sums[-1]
        luck = _DICE.rolls("move", observation.ids, observation.board.tick)
        moves = draw(sums, observation.legal, luck)
        return np.asarray((moves[:, None] == counting(sums.shape[1])) * ONE)

    def _learn(self, report: TickReport) -> None:
        """Trains the pupil on the last two steps of each of its crobes that ate or was eaten."""
        shape = self.pupil.shape
        senses = report.senses
        ids = report.board.crobes.id
        rows = np.flatnonzero(senses.alert & (report.team < self._learning_teams))
        inputs = network_inputs(report.board, senses, rows, shape)
        before = self._recent
        self._recent = Steps(ids[rows], inputs, senses.legal[rows], report.planned[rows])

        dead = ids[report.outcome.victims]
        if not len(dead):
            return
        rule = self._rule
        involved = distinct(np.concatenate([ids[report.outcome.eaters], dead]))
        steps = Steps.joined([recent.of(involved)[0] for recent in (before, self._recent)])
        if rule.explores:
            steps = mirrored(steps)
        reward = np.where(among(steps.id, dead), rule.death, 1)
        which = np.zeros_like(steps.id)
        reinforce(shape, self.pupil.weights[None], which, steps, reward, rule.rate, drawn=rule.explores)
