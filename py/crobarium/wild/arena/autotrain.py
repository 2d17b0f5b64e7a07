"""Autotrain: a challenger spars and learns, and takes the champion's place only by beating it beyond doubt."""

from collections import deque
from collections.abc import Callable, Generator, Iterator
from functools import partial

import numpy as np

from crobarium.brain.network import Network
from crobarium.wild.arena.battle import Tally
from crobarium.wild.arena.bouts import Bouts, Versus
from crobarium.wild.arena.sparring import LearningRule, Sparring
from crobarium.wild.rules.policies import Player, control

SPARS = 12
SPAR_ROUNDS = 8
SPAR_TICKS = 100
"""Sparring rounds are short, as most meals come early. Every other batch is against control, or self-play circles."""
TRIAL_ROUNDS = 24
"""Rounds in each battle that tests a player."""
FIRST_RATE = 24
LEAST_RATE = 2
"""Learning rates, in ten-thousandths. The rate falls by a third after each failed challenge."""
HISTORY = 200
"""How many challenges are remembered, for the chart."""
SLACK = 0.02
"""How much less of the strength than the champion a challenger may take from control."""


class Autotrain:
    """Improves a brain by self-play. `champion` is the best so far, and `phase` says what `bouts` are for."""

    def __init__(self, brain: Network, seed: str) -> None:
        self.champion = brain
        self.challenger = brain
        self.seed = seed
        self.crowned = 0
        self._rounds = 0
        self.ticks = 0
        """Ticks are summed over all the rounds that are fought, whatever for."""
        self.history: deque[tuple[int, float]] = deque(maxlen=HISTORY)
        """The champion's share of wins against control, after each challenge."""
        self.phase = ""
        self.bouts: Bouts

    def run(self) -> Iterator[bool]:
        """Goes on for ever. Yields after each tick: whether there is a new champion."""
        challenger = self.champion
        rate = FIRST_RATE
        yield from self._fight("Champion against control", self.champion, control)
        wins = Tally.of(self.bouts.strengths).share
        standing = self._standing()
        while True:
            self.history.append((self.ticks, wins))
            challenger = yield from self._spar(challenger, rate)
            yield from self._fight("Challenger against champion", challenger, self.champion)
            low, high = Tally.of(self.bouts.strengths).interval
            if low > 0.5:
                yield from self._fight("Challenger against control", challenger, control)
                if self._standing() >= standing - SLACK:
                    wins = Tally.of(self.bouts.strengths).share
                    standing = self._standing()
                    self.champion = challenger
                    self.crowned = self.crowned + 1
                    yield True
                    continue
            rate = max(LEAST_RATE, rate * 2 // 3)
            if high < 0.5:
                challenger = self.champion

    def _spar(self, challenger: Network, rate: int) -> Generator[bool, None, Network]:
        """Returns the challenger as it is after all its sparring."""
        for spar in range(SPARS):
            partner = control if spar % 2 else None
            rounds = self._fresh(SPAR_ROUNDS)
            sparring = Sparring(challenger, partner, self.seed, rounds, LearningRule(rate), SPAR_TICKS)
            self.phase = f"Challenger sparring, {spar + 1} of {SPARS}"
            self.bouts = sparring.bouts
            yield from self._play(sparring.step)
            challenger = self.challenger = sparring.pupil
        return challenger

    def _fresh(self, count: int) -> range:
        """The numbers of so many rounds that have not been fought yet."""
        self._rounds += count
        return range(self._rounds - count, self._rounds)

    def _fight(self, phase: str, first: Player, second: Player) -> Iterator[bool]:
        self.phase = phase
        self.bouts = Bouts(self.seed, self._fresh(TRIAL_ROUNDS))
        return self._play(partial(self.bouts.step, Versus(first, second)))

    def _play(self, step: Callable[[], None]) -> Iterator[bool]:
        while not self.bouts.over:
            self.ticks += int(np.count_nonzero(self.bouts.running))
            step()
            yield False

    def _standing(self) -> float:
        """The first player's share of the strength, which is less noisy than its share of wins."""
        ours, theirs = self.bouts.strengths.sum(axis=0).tolist()
        return float(ours / max(1, ours + theirs))
