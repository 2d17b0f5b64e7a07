"""Experience for the school's practice: a pupil's decisions against the teacher, each with how things then went."""

import numpy as np

from crobarium.brain.network import ONE, Brain
from crobarium.core.arrays import Floats, Ints, counting
from crobarium.core.dice import SPAN, Dice
from crobarium.core.grid import STAY
from crobarium.school.student import SHARPNESS
from crobarium.school.subject import Experience
from crobarium.wild.arena.bouts import Bouts, Moment
from crobarium.wild.rules.board import Board
from crobarium.wild.rules.senses import PREDATOR, PREY, Senses, network_inputs
from crobarium.wild.schooling.teacher import teacher

DISCOUNT = 0.85
MEAL, DEATH, STEP = 1.0, -1.0, -0.004


class Explorer:
    """A policy that draws each move by the odds of its brain's scores, and remembers what came of it."""

    def __init__(self, brain: Brain, seed: str) -> None:
        self.brain, self.dice = brain, Dice.of(seed)
        self._inputs: Ints
        self._ticks: list[tuple[Ints, Floats, Ints, Ints, Experience]] = []

    def __call__(self, board: Board, senses: Senses, rows: Ints) -> Ints:
        self._inputs = network_inputs(board, senses, rows, self.brain.shape)
        chance = self.dice.rolls("whim", board.crobes.id[rows, None] * 8 + counting(STAY + 1), board.tick) + 0.5
        gumbel = -np.log(-np.log(chance / SPAN))
        return np.asarray(ONE * 2 + (self.brain.scores(self._inputs) + gumbel * (ONE / SHARPNESS)) * 8).astype(np.int64)

    def watch(self, moment: Moment) -> None:
        senses, outcome, crobes = moment.senses, moment.outcome, moment.board.crobes
        reward = STEP * (outcome.move != STAY)
        rivals = moment.team[outcome.eaters] != moment.team[outcome.victims]
        reward[outcome.eaters] += MEAL * np.where(crobes.waste[outcome.victims], 0.6, rivals)
        reward[outcome.victims] += DEATH
        rows = np.flatnonzero(senses.alert & (moment.team == 0))
        view = senses.view[rows]
        counts = [
            np.minimum((ring == code).sum(axis=1), 2)
            for ring in (view[:, :6], view[:, 6:])
            for code in (PREY, PREDATOR)
        ]
        steps = Experience(self._inputs, senses.legal[rows], moment.planned[rows], np.zeros(len(rows)))
        self._ticks.append((crobes.id, reward, rows, np.ravel_multi_index(counts, (3,) * 4), steps))

    def experience(self) -> Experience:
        """A step's advantage is its discounted return, less the mean of steps with as many prey and predators near."""
        later_ids, later = np.zeros(1, np.int64), np.zeros(1)
        for ids, reward, rows, _, steps in reversed(self._ticks):
            place = np.minimum(np.searchsorted(later_ids, ids), len(later_ids) - 1)
            returns = reward + DISCOUNT * later[place] * (later_ids[place] == ids)
            steps.advantage, order = returns[rows], np.argsort(ids)
            later_ids, later = ids[order], returns[order]
        experience = Experience.joined([steps for *_, steps in self._ticks])
        kind = np.concatenate([kinds for *_, kinds, _ in self._ticks])
        experience.advantage -= (np.bincount(kind, experience.advantage) / np.maximum(1, np.bincount(kind)))[kind]
        return experience


def experience_of(brain: Brain, rounds: int, seed: str) -> Experience:
    explorer = Explorer(brain, seed)
    Bouts((explorer, teacher), seed, range(rounds)).finish(explorer.watch)
    return explorer.experience()
