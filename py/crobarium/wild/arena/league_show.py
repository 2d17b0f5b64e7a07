"""A league as the page sees it."""

from collections.abc import Mapping

from crobarium.scene.blocks import Block, heading, small, table
from crobarium.scene.show import News, Show, Theme
from crobarium.wild.arena.league import League, Placing
from crobarium.wild.arena.players import read_player

ROUNDS = 20
"""For each pair."""


class LeagueShow(Show):
    """All play all, a pair a step, and then the table."""

    staged = False

    def __init__(self, names: Mapping[str, str], seed: str) -> None:
        """`names` says what to call each player, which is a brain's text or a name that the arena knows."""
        self.names = names
        self.table: list[Placing] = []
        """Once it is over. A placing's name is the player's key in `names`."""
        self._league = League({player: read_player(player) for player in names}, seed, ROUNDS)
        self._steps = self._league.run()
        self._done = 0.0

    def step(self) -> News | None:
        self._done = next(self._steps)
        if self._done < 1:
            return None
        self.over = True
        self.table = self._league.table()
        return News(f"{self.names[self.table[0].name]} tops the league")

    def blocks(self, theme: Theme) -> list[Block]:
        if not self.over:
            return [heading(f"League: {self._done:.0%}"), small(f"{len(self.names)} brains, all against all.")]
        rows = [
            [self.names[placing.name], str(placing.rating), f"{placing.score.wins} of {placing.score.rounds}"]
            for placing in self.table
        ]
        return [heading("League"), table(f"{ROUNDS} rounds for each pair", ("Brain", "Rating", "Won"), rows)]

    def farewell(self) -> str:
        return "No rating has changed."
