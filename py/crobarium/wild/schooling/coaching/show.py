"""Coaching as the page sees it."""

from crobarium.brain.text import write_brain
from crobarium.scene.blocks import Block, chart, heading, text
from crobarium.scene.show import News, Show, Theme
from crobarium.wild.arena.players import read_fighter, read_player
from crobarium.wild.schooling.coaching.coach import SHORT_SESSIONS, TEST_EVERY, Coach

_UNDER_WAY = f"After every {TEST_EVERY} it is tested, and any gain is kept."


class Coaching(Show):
    """A short course of coaching. It hands over each champion as it is crowned, so that stopping loses little."""

    staged = False

    def __init__(self, brain: str, rival: str, rival_name: str, seed: str) -> None:
        """The rival is a brain's text, or a name that the arena knows."""
        self.coach = Coach(read_fighter(brain), read_player(rival), seed, SHORT_SESSIONS)
        self.rival_name = rival_name
        self._steps = self.coach.run()

    def step(self) -> News | None:
        coach = self.coach
        if not next(self._steps):
            return None
        trial = coach.curve[-1]
        self.over = trial.sessions == coach.sessions
        if trial is coach.crowning:
            return News(f"{coach.verdict} It is on the shelf, and in the mint.", write_brain(coach.champion))
        return News(coach.verdict) if self.over else None

    def blocks(self, theme: Theme) -> list[Block]:
        coach = self.coach
        blocks = [
            heading(f"{'Coached' if self.over else 'Coaching'} against {self.rival_name}"),
            text(coach.verdict if self.over else f"{coach.session} of {coach.sessions} sessions done. {_UNDER_WAY}"),
        ]
        if coach.curve:
            series = {
                "% of rounds won:": (theme["first"], [round(100 * trial.tally.share) for trial in coach.curve]),
                "% of strength:": (theme["second"], [round(100 * trial.strength) for trial in coach.curve]),
            }
            sessions = [trial.sessions for trial in coach.curve]
            blocks.append(chart("In the test rounds, by session", sessions, series, theme["paper"]))
        return blocks

    def farewell(self) -> str:
        return self.coach.verdict
