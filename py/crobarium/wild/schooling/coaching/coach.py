"""The coach: it alternates rollouts with learning from them, and now and then tests how the pupil is doing."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from crobarium.brain.network import WEIGHT_UNIT, Network
from crobarium.core.arrays import Floats, counting
from crobarium.core.dice import Dice
from crobarium.school.student import Student
from crobarium.wild.arena.battle import Tally
from crobarium.wild.arena.bouts import Bouts, Versus
from crobarium.wild.arena.rounds import TICKS
from crobarium.wild.rules.policies import Player, policy_of
from crobarium.wild.schooling.coaching.critic import Critic
from crobarium.wild.schooling.coaching.rollout import WANDER, Decisions, Harvest, Rollout, chances

ROUNDS = 32
"""In each session's rollout."""
SESSION_TICKS = ROUNDS * TICKS
"""The most that a session takes, with ticks summed over its rounds."""
SESSIONS = 100
SHORT_SESSIONS = 60
"""How many there are by default, and in the page."""
WARM_UP = 2
"""Sessions in which only the critic learns, as its first guesses would mislead the pupil."""
CRITIC_STEPS = 100
WARM_UP_STEPS = 300
EPOCHS = 2
"""How many times the pupil goes through a session's decisions."""
BATCH = 2048
RATE = 0.002
RATE_DECAY = 0.8
"""The share of the learning rate that is gone by the last session."""
CLIP = 0.2
"""A session stops pushing an action once its probability has moved by this share."""
AVERAGING = 0.15
"""The newest session's share in the running average of the weights, which plays better than any one session's."""
TEST_EVERY = 10
"""Sessions."""
TEST_ROUNDS = 64


@dataclass(frozen=True)
class Trial:
    """A brain's results in the test rounds, which are the same every time and are never trained on."""

    sessions: int
    tally: Tally
    strength: float
    """Its share of the strength, which is less noisy than its share of wins."""


class Coach:
    """Trains a copy of a brain to beat a rival.

    Example:
        coach = Coach(shipped_brain(), shipped_brain(), "a seed")
        for tested in coach.run():
            if tested:
                print(coach.curve[-1].tally)
        brain = coach.champion
    """

    def __init__(self, brain: Network, rival: Player, seed: str, sessions: int = SESSIONS) -> None:
        self.champion = brain
        """The latest brain to have tested better than the one given, at two decimals. Until then, the one given."""
        self.curve: list[Trial] = []
        """The brain given, and then the pupil at each test."""
        self.crowning: Trial | None = None
        """The champion's test, once one has been crowned."""
        self.sessions = sessions
        self.session = 0
        """How many are done."""
        self._rival = rival
        self._seed = seed
        self._dice = Dice.of(seed)
        self._pupil = Student(brain)
        self._critic = Critic(self._dice.fork("critic"))
        self._average = self._pupil.weights.copy()

    @property
    def verdict(self) -> str:
        if not self.crowning:
            return "It has not tested better than it began, so the brain is unchanged."
        wins = self.crowning.tally.wins
        return f"It now wins {wins} of the {TEST_ROUNDS} test rounds, where it won {self.curve[0].tally.wins}."

    def run(self) -> Iterator[bool]:
        """Yields every few milliseconds: whether a test has just been added to the curve."""
        self.curve.append((yield from self._test(self.champion)))
        yield True
        while self.session < self.sessions:
            harvest = yield from self._play()
            yield from self._teach_critic(harvest)
            if self.session >= WARM_UP:
                yield from self._teach_pupil(harvest.decisions)
            self.session += 1
            if self.session % TEST_EVERY == 0 or self.session == self.sessions:
                yield from self._challenge()

    def _play(self) -> Generator[bool, None, Harvest]:
        first = self.session * ROUNDS
        bouts = Bouts(f"{self._seed}/coaching", range(first, first + ROUNDS))
        rollout = Rollout(self._pupil, self._critic, policy_of(self._rival), bouts, self._dice)
        while not bouts.over:
            rollout.step()
            yield False
        return rollout.harvest()

    def _teach_critic(self, harvest: Harvest) -> Iterator[bool]:
        for _ in range(WARM_UP_STEPS if self.session < WARM_UP else CRITIC_STEPS):
            self._critic.study(harvest.situations, harvest.returns)
            yield False

    def _teach_pupil(self, decisions: Decisions) -> Iterator[bool]:
        rate = RATE * (1 - RATE_DECAY * self.session / self.sessions)
        for epoch in range(EPOCHS):
            order = np.argsort(self._dice.rolls("order", counting(len(decisions)), self.session, epoch))
            for rows in np.array_split(order, max(1, len(order) // BATCH)):
                batch = decisions.take(rows)
                self._pupil.backward(batch.inputs, partial(_clipped_gradient, batch))
                self._pupil.step(rate)
                yield False
        # A plain mean over the first sessions, so that the brain given does not hold the average back.
        share = max(AVERAGING, 1 / (self.session - WARM_UP + 1))
        self._average += (self._pupil.weights - self._average) * share

    def _challenge(self) -> Iterator[bool]:
        """Tests the average of the pupil's weights, and crowns it if it does better than the brain given."""
        weights = np.rint(self._average * WEIGHT_UNIT).astype(np.int16)
        challenger = Network(self._pupil.shape, weights).compacted()
        trial = yield from self._test(challenger)
        first = self.curve[0]
        if trial.strength > first.strength and trial.tally.wins >= first.tally.wins:
            self.champion = challenger
            self.crowning = trial
        self.curve.append(trial)
        yield True

    def _test(self, brain: Network) -> Generator[bool, None, Trial]:
        bouts = Bouts(f"{self._seed}/test", range(TEST_ROUNDS))
        policy = Versus(brain, self._rival)
        while not bouts.over:
            bouts.step(policy)
            yield False
        ours, theirs = bouts.strengths.sum(axis=0).tolist()
        return Trial(self.session, Tally.of(bouts.strengths), ours / max(1, ours + theirs))


def _clipped_gradient(batch: Decisions, scores: Floats) -> Floats:
    """The gradient of PPO's loss at a batch's scores. Descending it makes actions with an advantage more likely."""
    chance = chances(scores, batch.legal)
    taken = batch.action[:, None] == counting(WANDER + 1)
    ratio = chance[taken] / batch.chance
    within = np.where(batch.advantage > 0, ratio < 1 + CLIP, ratio > 1 - CLIP)
    push = ratio * batch.advantage * within
    return np.asarray((chance - taken)[:, :WANDER] * push[:, None])
