"""Experience for the school's practice: a pupil's decisions in battles and at stands, each with how things went."""

from dataclasses import dataclass

import numpy as np

from crobarium.brain.network import ONE, Network
from crobarium.core.arrays import Floats, Ints, counting
from crobarium.core.dice import SPAN, Dice
from crobarium.core.grid import STAY
from crobarium.school.curriculum import Experience
from crobarium.school.stands import Stand
from crobarium.school.student import SHARPNESS
from crobarium.school.variations import some_variations
from crobarium.wild.arena.bouts import Bouts, TickReport, Versus
from crobarium.wild.arena.teacher import teacher
from crobarium.wild.rules.crobes import MEAN_STRENGTH
from crobarium.wild.rules.observation import Observation
from crobarium.wild.rules.senses import PREDATOR, PREY
from crobarium.wild.schooling.episode import Actors, WildEpisode

DISCOUNT = 0.94
MEAL = 1.0
SCRAP = 0.55
DEATH = -1.0
"""The rewards for eating a rival, eating waste and being eaten. Each counts for more, the stronger the victim."""
STEP = -0.003
PASS = 7.0
"""What passing a stand is worth. With much less, a pupil never learns to leave guarded prey."""
_STATURES = (0.7, 1.0, 1.3, 1.7)
"""The bounds between five classes of stature, which is the square root of strength over the mean."""


@dataclass(frozen=True)
class _Recorded:
    """One tick of an explorer's battle."""

    ids: Ints
    reward: Floats
    """Both for every crobe."""
    rows: Ints
    """The explorer's crobes that were asked. The columns below have an entry for each."""
    situation: Ints
    steps: Experience


class Explorer:
    """A policy that draws each move by the odds of its brain's scores, and remembers what came of it."""

    def __init__(self, brain: Network, seed: str) -> None:
        self.brain = brain
        self.dice = Dice.of(seed)
        self._inputs: Ints
        self._ticks: list[_Recorded] = []

    def __call__(self, observation: Observation) -> Ints:
        self._inputs = observation.inputs(self.brain.shape)
        keys = observation.rows.astype(np.int64)[:, None] * 8 + counting(STAY + 1)
        chance = self.dice.rolls("whim", keys, observation.board.tick) + 0.5
        # The best of scores with Gumbel noise added is a draw by their softmax.
        gumbel = -np.log(-np.log(chance / SPAN))
        noisy = self.brain.scores(self._inputs) + gumbel * (ONE / SHARPNESS)
        # Lifted so that the move drawn is sure, and stretched so that rounding makes few ties.
        return np.asarray(ONE * 2 + noisy * 8).astype(np.int64)

    def watch(self, report: TickReport) -> None:
        """Records a tick of a battle in which this explorer is the first player."""
        senses = report.senses
        crobes = report.board.crobes
        stature = np.sqrt(crobes.strength / MEAN_STRENGTH)
        rows = np.flatnonzero(senses.alert & (report.team == 0))
        situation = _situations(senses.view[rows], stature[rows])
        steps = Experience(self._inputs, senses.legal[rows], report.planned[rows], np.zeros(len(rows)))
        self._ticks.append(_Recorded(crobes.id, _rewards(report, stature), rows, situation, steps))

    def experience(self) -> Experience:
        """Every step recorded. Its advantage is its discounted return, less the mean for its kind of situation."""
        # Going back in time, these hold the next tick's crobes in order of id, and their returns.
        later_ids = np.zeros(1, np.int64)
        later_returns = np.zeros(1)
        for tick in reversed(self._ticks):
            place = np.minimum(np.searchsorted(later_ids, tick.ids), len(later_ids) - 1)
            survived = later_ids[place] == tick.ids
            returns = tick.reward + DISCOUNT * later_returns[place] * survived
            tick.steps.advantage = returns[tick.rows]
            order = np.argsort(tick.ids)
            later_ids = tick.ids[order]
            later_returns = returns[order]
        experience = Experience.joined([tick.steps for tick in self._ticks])
        situation = np.concatenate([tick.situation for tick in self._ticks])
        means = np.bincount(situation, experience.advantage) / np.maximum(1, np.bincount(situation))
        experience.advantage -= means[situation]
        return experience


def _rewards(report: TickReport, stature: Floats) -> Floats:
    """(n,): each crobe's reward for this tick. Eating a teammate earns nothing."""
    eaters = report.outcome.eaters
    victims = report.outcome.victims
    rivals = report.team[eaters] != report.team[victims]
    worth = stature[victims]
    reward: Floats = STEP * (report.outcome.move != STAY)
    reward[eaters] += worth * np.where(report.board.crobes.waste[victims], SCRAP, MEAL * rivals)
    reward[victims] += worth * DEATH
    return reward


def _situations(view: Ints, stature: Floats) -> Ints:
    """A number for each kind of situation: none, one or more prey and predators, near and far, and own stature."""
    rings = view[:, :6], view[:, 6:]
    counts = [np.minimum((ring == code).sum(axis=1), 2) for ring in rings for code in (PREY, PREDATOR)]
    return np.asarray(np.ravel_multi_index([*counts, np.digitize(stature, _STATURES)], (3, 3, 3, 3, 5)))


class Candidate(Explorer):
    """An explorer at a stand, where all that counts is whether it passes."""

    def __init__(self, brain: Network, seed: str) -> None:
        super().__init__(brain, seed)
        self.steps: list[Experience] = []
        self.variations: list[Ints] = []

    def __call__(self, observation: Observation) -> Ints:
        actors = observation.board.crobes
        assert isinstance(actors, Actors)
        scores = super().__call__(observation)
        legal = observation.legal
        action = (scores * legal).argmax(axis=1)
        self.steps.append(Experience(self._inputs, legal, action, np.zeros(len(action))))
        self.variations.append(actors.variation[observation.rows])
        return scores


def stand_experience(brain: Network, stand: Stand, count: int, seed: str) -> Experience:
    """A brain tries `count` variations twice each. Returns its steps in the pairs that ended differently."""
    tried = some_variations(stand, seed, count, held_out=False)
    candidate = Candidate(brain, seed)
    episode = WildEpisode(candidate, stand, tried * 2)
    while not episode.over:
        episode.step()
    passed = episode.passed.astype(float)
    experience = Experience.joined(candidate.steps)
    other_try = np.roll(passed, len(tried))
    experience.advantage = PASS * (passed - other_try)[np.concatenate(candidate.variations)]
    return experience.take(experience.advantage != 0)


def experience_of(brain: Network, rounds: int, seed: str) -> Experience:
    """What a brain does in so many rounds against the teacher."""
    explorer = Explorer(brain, seed)
    Bouts(seed, range(rounds)).finish(Versus(explorer, teacher), explorer.watch)
    return explorer.experience()
