"""A league: every player meets every other in the same rounds, and all are rated from the results."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from crobarium.brain.rating import TENFOLD, Score
from crobarium.core.arrays import Floats
from crobarium.core.work import Workers, spread
from crobarium.wild.arena.battle import BATCH, Tally, fight
from crobarium.wild.rivals import RIVALS
from crobarium.wild.rules.policies import Player

UNANCHORED = 1000
"""The mean rating of a league in which none of the stock rivals plays."""
_PASSES = 5000
"""Of the fit, which by then has stopped moving."""


@dataclass(frozen=True)
class Placing:
    """A line of the table."""

    name: str
    rating: int
    score: Score


class League:
    """All play all. A player with a stock rival's name is taken to be that rival, and sets the ratings' scale.

    Example:
        league = League({"mine": brain, "shipped": shipped_brain()}, "a seed", rounds=100)
        for share_done in league.run():
            pass
        best, *others = league.table()
    """

    def __init__(self, players: Mapping[str, Player], seed: str, rounds: int) -> None:
        """`rounds` is how many each pair fights."""
        self.players = players
        self.seed = seed
        self.rounds = rounds
        self._wins = np.zeros((len(players), len(players)), np.int64)
        """The rounds that each row's player has won against each column's."""
        self._played = np.zeros_like(self._wins)

    def run(self, workers: Workers = None) -> Iterator[float]:
        """Fights in batches, on `workers` if given. Yields the share that is done after each."""
        players = list(self.players.values())
        batches = [range(first, min(first + BATCH, self.rounds)) for first in range(0, self.rounds, BATCH)]
        fixtures = [(pair, numbers) for pair in combinations(range(len(players)), 2) for numbers in batches]
        sides = [(players[first], players[second]) for (first, second), _ in fixtures]
        results = spread(workers, fight, sides, [self.seed] * len(sides), [numbers for _, numbers in fixtures])
        for done, ((pair, _), strengths) in enumerate(zip(fixtures, results, strict=True), 1):
            tally = Tally.of(strengths)
            self._wins[pair] += tally.wins
            self._wins[pair[::-1]] += tally.losses
            self._played[pair] += tally.rounds
            self._played[pair[::-1]] += tally.rounds
            yield done / len(fixtures)

    def table(self) -> list[Placing]:
        """Best first. Read it once the league has been run."""
        draws = self._played - self._wins - self._wins.T
        ratings = dict(zip(self.players, fitted_ratings(self._wins + draws / 2), strict=True))
        offsets = [RIVALS[name].rating - rating for name, rating in ratings.items() if name in RIVALS]
        offset = sum(offsets) / len(offsets) if offsets else UNANCHORED
        scores = np.stack([self._wins, draws, self._played]).sum(axis=2).T.tolist()
        table = [
            Placing(name, round(rating + offset), Score(*score))
            for (name, rating), score in zip(ratings.items(), scores, strict=True)
        ]
        return sorted(table, key=lambda placing: (-placing.rating, -placing.score.points))


def fitted_ratings(points: Floats) -> list[float]:
    """The Elo ratings, with a mean of zero, that best explain the points that each row took from each column.

    This is Zermelo's fit of the Bradley-Terry model. One drawn round is shared out among each player's rivals, so that
    a clean sweep has a finite rating.
    """
    count = len(points)
    points = points + (1 - np.eye(count)) / (2 * (count - 1))
    played = points + points.T
    earned = points.sum(axis=1)
    power = np.ones(count)
    for _ in range(_PASSES):
        power = earned / (played / (power[:, None] + power)).sum(axis=1)
    ratings = [TENFOLD * math.log10(each) for each in power.tolist()]
    return [rating - sum(ratings) / count for rating in ratings]
