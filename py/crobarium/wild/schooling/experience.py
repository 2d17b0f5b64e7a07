"""Experience for the school's practice: a pupil's decisions in battles and at stands, each with how things went."""

import numpy as np

from crobarium.brain.network import ONE, Brain
from crobarium.core.arrays import Floats, Ints, counting
from crobarium.core.dice import SPAN, Dice
from crobarium.core.grid import STAY
from crobarium.school.stands import Stand
from crobarium.school.student import SHARPNESS
from crobarium.school.subject import Experience
from crobarium.school.variations import some_variations
from crobarium.wild.arena.bouts import Bouts, Moment
from crobarium.wild.arena.teacher import teacher
from crobarium.wild.rules.board import Board
from crobarium.wild.rules.crobes import MEAN_STRENGTH
from crobarium.wild.rules.senses import PREDATOR, PREY, Senses, network_inputs
from crobarium.wild.schooling.sitting import Actors, WildSitting

DISCOUNT = 0.94
MEAL, SCRAP, DEATH, STEP = 1.0, 0.55, -1.0, -0.003
"""All but a step count for more, the stronger the victim."""
PASS = 7.0
"""What passing a stand is worth. With much less, a pupil never learns to leave guarded prey."""
_STATURES = (0.7, 1.0, 1.3, 1.7)


class Explorer:
    """A policy that draws each move by the odds of its brain's scores, and remembers what came of it."""

    def __init__(self, brain: Brain, seed: str) -> None:
        self.brain, self.dice = brain, Dice.of(seed)
        self._inputs: Ints
        self._ticks: list[tuple[Ints, Floats, Ints, Ints, Experience]] = []

    def __call__(self, board: Board, senses: Senses, rows: Ints) -> Ints:
        self._inputs = network_inputs(board, senses, rows, self.brain.shape)
        chance = self.dice.rolls("whim", rows.astype(np.int64)[:, None] * 8 + counting(STAY + 1), board.tick) + 0.5
        gumbel = -np.log(-np.log(chance / SPAN))
        return np.asarray(ONE * 2 + (self.brain.scores(self._inputs) + gumbel * (ONE / SHARPNESS)) * 8).astype(np.int64)

    def watch(self, moment: Moment) -> None:
        senses, outcome, crobes = moment.senses, moment.outcome, moment.board.crobes
        reward = STEP * (outcome.move != STAY)
        rivals = moment.team[outcome.eaters] != moment.team[outcome.victims]
        stature = np.sqrt(crobes.strength / MEAN_STRENGTH)
        worth = stature[outcome.victims]
        reward[outcome.eaters] += worth * np.where(crobes.waste[outcome.victims], SCRAP, MEAL * rivals)
        reward[outcome.victims] += worth * DEATH
        rows = np.flatnonzero(senses.alert & (moment.team == 0))
        view = senses.view[rows]
        counts = [
            np.minimum((ring == code).sum(axis=1), 2)
            for ring in (view[:, :6], view[:, 6:])
            for code in (PREY, PREDATOR)
        ]
        steps = Experience(self._inputs, senses.legal[rows], moment.planned[rows], np.zeros(len(rows)))
        plight = np.ravel_multi_index([*counts, np.digitize(stature[rows], _STATURES)], (3, 3, 3, 3, 5))
        self._ticks.append((crobes.id, reward, rows, plight, steps))

    def experience(self) -> Experience:
        """A step's advantage is its discounted return, less the mean for crobes as strong and in the same plight."""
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


class Candidate(Explorer):
    """An explorer at a stand, where all that counts is whether it passes."""

    def __init__(self, brain: Brain, seed: str) -> None:
        super().__init__(brain, seed)
        self.steps: list[Experience] = []
        self.variations: list[Ints] = []

    def __call__(self, board: Board, senses: Senses, rows: Ints) -> Ints:
        scores, legal = super().__call__(board, senses, rows), senses.legal[rows]
        assert isinstance(board.crobes, Actors)
        self.steps.append(Experience(self._inputs, legal, (scores * legal).argmax(axis=1), np.zeros(len(rows))))
        self.variations.append(board.crobes.variation[rows])
        return scores


def stand_experience(brain: Brain, stand: Stand, count: int, seed: str) -> Experience:
    """It tries each variation twice, and learns from the pairs that end differently."""
    tried = some_variations(stand, seed, count, held_out=False)
    candidate = Candidate(brain, seed)
    sitting = WildSitting(candidate, stand, tried * 2)
    while not sitting.over:
        sitting.step()
    passed = sitting.passed.astype(float)
    experience = Experience.joined(candidate.steps)
    experience.advantage = PASS * (passed - np.roll(passed, len(tried)))[np.concatenate(candidate.variations)]
    return experience.take(experience.advantage != 0)


def experience_of(brain: Brain, rounds: int, seed: str) -> Experience:
    explorer = Explorer(brain, seed)
    Bouts((explorer, teacher), seed, range(rounds)).finish(explorer.watch)
    return explorer.experience()
