"""Battles: many rounds, and what their tally can be said to show."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from crobarium.brain.rating import Score
from crobarium.core.arrays import Ints
from crobarium.core.work import Workers, spread
from crobarium.wild.arena.bouts import Bouts, Versus
from crobarium.wild.rules.policies import Player

BATCH = 50
"""Rounds fought at once. Any number gives the same results."""
_Z = 1.959963984540054
"""The standard deviations either side of the mean that hold 95% of a normal distribution."""


@dataclass(frozen=True)
class Tally:
    """The results of some rounds, from the first player's side."""

    wins: int = 0
    losses: int = 0
    draws: int = 0

    @classmethod
    def of(cls, strengths: Ints) -> "Tally":
        """From (rounds, 2) strengths. The stronger team wins its round."""
        lead = strengths[:, 0] - strengths[:, 1]
        return cls(
            wins=int(np.count_nonzero(lead > 0)),
            losses=int(np.count_nonzero(lead < 0)),
            draws=int(np.count_nonzero(lead == 0)),
        )

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.wins + other.wins, self.losses + other.losses, self.draws + other.draws)

    @property
    def rounds(self) -> int:
        return self.wins + self.losses + self.draws

    @property
    def share(self) -> float:
        return self.wins / self.rounds

    @property
    def scores(self) -> tuple[Score, Score]:
        """The first player's, and the second's."""
        return Score(self.wins, self.draws, self.rounds), Score(self.losses, self.draws, self.rounds)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval of the first player's share of all rounds."""
        n = self.rounds
        p = self.share
        z2 = _Z * _Z
        middle = p + z2 / (2 * n)
        half = _Z * math.sqrt(p * (1 - p) / n + z2 / (4 * n * n))
        scale = 1 + z2 / n
        return max(0.0, (middle - half) / scale), min(1.0, (middle + half) / scale)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.share:.1%} of {self.rounds} ({low:.1%} to {high:.1%})"


def fight(players: tuple[Player, Player], seed: str, numbers: range) -> Ints:
    """Fights the rounds with these numbers. Returns (rounds, 2): each player's strength at the end."""
    return Bouts(seed, numbers).finish(Versus(*players))


def battle(players: tuple[Player, Player], seed: str, rounds: int, workers: Workers = None) -> Iterator[Tally]:
    """Fights a battle in batches, on `workers` if given. Yields the tally so far after each."""
    tally = Tally()
    batches = [range(first, min(first + BATCH, rounds)) for first in range(0, rounds, BATCH)]
    for strengths in spread(workers, partial(fight, players, seed), batches):
        tally += Tally.of(strengths)
        yield tally


def result(players: tuple[Player, Player], seed: str, rounds: int, workers: Workers = None) -> Tally:
    """The tally of a whole battle."""
    return max(battle(players, seed, rounds, workers), key=lambda tally: tally.rounds)
