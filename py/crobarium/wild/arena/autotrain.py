"""Autotrain: a challenger spars and learns, and takes the champion's place only by beating it beyond doubt."""

from collections import deque
from collections.abc import Iterator

import numpy as np

from crobarium.brain.network import Brain
from crobarium.wild.arena.battle import Tally
from crobarium.wild.arena.bouts import Bouts
from crobarium.wild.arena.sparring import Schooling, Sparring
from crobarium.wild.rules.policies import Player, control

SPARS, SPAR_ROUNDS, SPAR_TICKS = 12, 8, 100
"""Sparring rounds are short, as most meals come early. Every other batch is against control, or self-play circles."""
TRIAL_ROUNDS = 24
FIRST_RATE, LEAST_RATE = 24, 2
SLACK = 0.02
"""How much less of the strength than the champion a challenger may take from control."""


class Autotrain:
    def __init__(self, brain: Brain, seed: str) -> None:
        self.champion, self.seed = brain, seed
        self.crowned = self.ticks = self._rounds = 0
        """Ticks are summed over all the rounds that are fought, whatever for."""
        self.history: deque[tuple[int, float]] = deque(maxlen=200)
        """The champion's share of wins against control, after each challenge."""
        self.phase = ""
        self.bouts: Bouts

    def run(self) -> Iterator[bool]:
        """Goes on for ever. Yields after each tick: whether there is a new champion."""
        challenger, rate = self.champion, FIRST_RATE
        yield from self._fight("Champion against control", self.champion, control)
        wins, standing = Tally.of(self.bouts.strengths).share, self._standing()
        while True:
            self.history.append((self.ticks, wins))
            for spar in range(SPARS):
                partner, rounds = control if spar % 2 else None, self._fresh(SPAR_ROUNDS)
                sparring = Sparring(challenger, partner, self.seed, rounds, Schooling(rate), SPAR_TICKS)
                self.phase, self.bouts = f"Challenger sparring, {spar + 1} of {SPARS}", sparring.bouts
                yield from self._play(sparring)
                challenger = sparring.pupil
            yield from self._fight("Challenger against champion", challenger, self.champion)
            low, high = Tally.of(self.bouts.strengths).interval
            if low > 0.5:
                yield from self._fight("Challenger against control", challenger, control)
                if self._standing() >= standing - SLACK:
                    wins, standing = Tally.of(self.bouts.strengths).share, self._standing()
                    self.champion, self.crowned = challenger, self.crowned + 1
                    yield True
                    continue
            rate = max(LEAST_RATE, rate * 2 // 3)
            if high < 0.5:
                challenger = self.champion

    def _fresh(self, count: int) -> range:
        self._rounds += count
        return range(self._rounds - count, self._rounds)

    def _fight(self, phase: str, first: Player, second: Player) -> Iterator[bool]:
        self.phase, self.bouts = phase, Bouts((first, second), self.seed, self._fresh(TRIAL_ROUNDS))
        return self._play(self.bouts)

    def _play(self, game: Bouts | Sparring) -> Iterator[bool]:
        while not self.bouts.over:
            self.ticks += int(np.count_nonzero(self.bouts.running))
            game.step()
            yield False

    def _standing(self) -> float:
        """The first player's share of the strength, which is less noisy than its share of wins."""
        ours, theirs = self.bouts.strengths.sum(axis=0).tolist()
        return float(ours / max(1, ours + theirs))
