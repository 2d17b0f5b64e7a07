"""Sparring: rounds in which a team shares one network, which learns from all their meals and deaths."""

from typing import NamedTuple

import numpy as np

from crobarium.brain.learning import Steps, reinforce
from crobarium.brain.network import Brain
from crobarium.core.arrays import among, distinct
from crobarium.wild.arena.bouts import Bouts, Moment
from crobarium.wild.arena.mirrors import mirrored
from crobarium.wild.rules.policies import Player
from crobarium.wild.rules.senses import network_inputs


class Schooling(NamedTuple):
    rate: int
    """In ten-thousandths."""
    death: int = -6
    """Against 1 for a meal. Nearer to even, a blank brain grows up reckless."""
    mirrored: bool = True
    """Whether each step is learned in all its reflections."""


class Sparring:
    def __init__(
        self, brain: Brain, partner: Player | None, seed: str, numbers: range, rule: Schooling, limit: int
    ) -> None:
        """With no partner it plays both teams, and learns from both."""
        self.pupil = Brain(brain.shape, brain.weights.copy())
        self.bouts = Bouts((self.pupil, partner or self.pupil), seed, numbers, limit)
        self._teams, self._rule, self._recent = 1 if partner else 2, rule, Steps.none(brain.shape)

    def step(self) -> None:
        self.bouts.step(self._learn)

    def finish(self) -> Brain:
        self.bouts.finish(self._learn)
        return self.pupil

    def _learn(self, moment: Moment) -> None:
        shape, senses, ids, before = self.pupil.shape, moment.senses, moment.board.crobes.id, self._recent
        rows = np.flatnonzero(senses.alert & (moment.team < self._teams))
        inputs = network_inputs(moment.board, senses, rows, shape)
        self._recent = Steps(ids[rows], inputs, senses.legal[rows], moment.planned[rows])
        if len(dead := ids[moment.outcome.victims]):
            involved = distinct(np.concatenate([ids[moment.outcome.eaters], dead]))
            steps = Steps.joined([recent.of(involved)[0] for recent in (before, self._recent)])
            steps = mirrored(steps) if self._rule.mirrored else steps
            reward = np.where(among(steps.id, dead), self._rule.death, 1)
            reinforce(shape, self.pupil.weights[None], np.zeros_like(steps.id), steps, reward, self._rule.rate)
