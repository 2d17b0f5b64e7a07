"""Battles: many rounds, and what their tally can be said to show."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from crobarium.core.arrays import Ints
from crobarium.core.work import Workers, spread
from crobarium.wild.arena.bouts import Bouts
from crobarium.wild.rules.policies import Player

BATCH = 50
"""Rounds fought at once. Any number gives the same results."""
_Z = 1.959963984540054


@dataclass(frozen=True)
class Tally:
    wins: int = 0
    losses: int = 0
    draws: int = 0

    @classmethod
    def of(cls, strengths: Ints) -> "Tally":
        lead = strengths[:, 0] - strengths[:, 1]
        return cls(*(int(np.count_nonzero(result)) for result in (lead > 0, lead < 0, lead == 0)))

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.wins + other.wins, self.losses + other.losses, self.draws + other.draws)

    @property
    def rounds(self) -> int:
        return self.wins + self.losses + self.draws

    @property
    def share(self) -> float:
        return self.wins / self.rounds

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval of the first player's share of all rounds."""
        n, p, z2 = self.rounds, self.share, _Z * _Z
        middle, half = p + z2 / (2 * n), _Z * math.sqrt(p * (1 - p) / n + z2 / (4 * n * n))
        return max(0.0, (middle - half) / (1 + z2 / n)), min(1.0, (middle + half) / (1 + z2 / n))

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.share:.1%} of {self.rounds} ({low:.1%} to {high:.1%})"


def fight(players: tuple[Player, Player], seed: str, numbers: range) -> Ints:
    """(rounds, 2): each player's strength at the end."""
    return Bouts(players, seed, numbers).finish()


def battle(players: tuple[Player, Player], seed: str, rounds: int, workers: Workers = None) -> Iterator[Tally]:
    """The tally so far, after each batch."""
    tally, batches = Tally(), [range(first, min(first + BATCH, rounds)) for first in range(0, rounds, BATCH)]
    for strengths in spread(workers, partial(fight, players, seed), batches):
        yield (tally := tally + Tally.of(strengths))


def result(players: tuple[Player, Player], seed: str, rounds: int, workers: Workers = None) -> Tally:
    return max(battle(players, seed, rounds, workers), key=lambda tally: tally.rounds)
