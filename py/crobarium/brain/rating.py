"""Elo ratings, by the round: a player 400 points ahead wins ten rounds for each that it loses."""

import math
from dataclasses import dataclass
from typing import NamedTuple

TENFOLD = 400
MEMORY = 80
"""A rating weighs as much as this many rounds at most, so that it can still move."""
_POINTS_A_ROUND = 4 * TENFOLD / math.log(10)
"""Between equals, what a rating is worth for each round won more than expected, over the rounds played."""


class Score(NamedTuple):
    """One player's results over some rounds."""

    wins: int
    draws: int
    rounds: int

    @property
    def points(self) -> float:
        return self.wins + self.draws / 2


def expected_share(lead: float) -> float:
    """The share of the points that goes to a player whose rating is so far ahead."""
    return 1 / (1 + math.pow(10, -lead / TENFOLD))


@dataclass(frozen=True)
class Standing:
    """A brain's rating and its record. It has no rating until it has met a rival that has one."""

    rating: int | None = None
    wins: int = 0
    rounds: int = 0

    def after(self, score: Score, rival: int | None) -> "Standing":
        """The standing after a battle, against a rival of this rating or of none."""
        rounds = self.rounds + score.rounds
        rating = self.rating
        if rival is not None and rating is None:
            # Half a point each way keeps a clean sweep finite.
            odds = (score.points + 0.5) / (score.rounds - score.points + 0.5)
            rating = round(rival + TENFOLD * math.log10(odds))
        elif rival is not None and rating is not None:
            surprise = score.points - score.rounds * expected_share(rating - rival)
            rating += round(_POINTS_A_ROUND * surprise / min(rounds, MEMORY))
        return Standing(rating, self.wins + score.wins, rounds)

    def __str__(self) -> str:
        record = f"won {self.wins:,} of {self.rounds:,} rounds"
        return f"Unrated, {record}" if self.rating is None else f"Rated {self.rating}, {record}"
