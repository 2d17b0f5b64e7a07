"""The arena as the page sees it: a battle or autotrain, run as a show."""

from crobarium.brain.text import write_brain
from crobarium.scene.blocks import Block, chart, facts, heading, swatches, text
from crobarium.scene.scene import Scene
from crobarium.scene.show import News, Show, Theme
from crobarium.wild.arena.autotrain import Autotrain
from crobarium.wild.arena.battle import Tally
from crobarium.wild.arena.bouts import Bouts, Versus
from crobarium.wild.arena.drawing import Ringside
from crobarium.wild.arena.players import read_fighter, read_player

ROUNDS = 20
_UNDER_WAY = f"{ROUNDS} rounds at once, four of them on show. One that has ended is framed in its winner's colour."


class Battle(Show):
    """A battle between two players, a tick at a time, which ends with a verdict."""

    def __init__(self, first: str, second: str, names: tuple[str, str], seed: str) -> None:
        """Each player is a brain's text, or a name that `named_players` knows."""
        self._policy = Versus(read_player(first), read_player(second))
        self.bouts = Bouts(seed, range(ROUNDS))
        self.names = names
        self._ringside = Ringside()

    def step(self) -> News | None:
        self.bouts.step(self._policy)
        self.over = self.bouts.over
        return News(self._verdict(), scores=Tally.of(self.bouts.strengths).scores) if self.over else None

    def _verdict(self) -> str:
        tally = Tally.of(self.bouts.strengths)
        low, high = tally.interval
        if tally.wins == tally.losses:
            return f"A draw, {tally.wins} rounds each."
        winner = self.names[0] if tally.wins > tally.losses else self.names[1]
        least, most = sorted((tally.wins, tally.losses))
        doubt = ", which could be luck" if low <= 0.5 <= high else ""
        return f"{winner} wins, {most} rounds to {least}{doubt}."

    def scene(self, theme: Theme) -> Scene:
        return self._ringside.scene(self.bouts, theme)

    def blocks(self, theme: Theme) -> list[Block]:
        tally = Tally.of(self.bouts.strengths)
        (first, second) = self.names
        return [
            heading(f"{first} against {second}"),
            swatches({f"{first}: {tally.wins}": theme["first"], f"{second}: {tally.losses}": theme["second"]}),
            text(self._verdict() if self.over else _UNDER_WAY, lines=2),
        ]


class Training(Show):
    """Autotrain, a tick at a time. It never ends, and announces each new champion."""

    def __init__(self, brain: str, seed: str) -> None:
        self.training = Autotrain(read_fighter(brain), seed)
        self._ringside = Ringside()
        self._ticks = self.training.run()
        next(self._ticks)

    def step(self) -> News | None:
        if next(self._ticks):
            return News("A new champion. It is on the shelf, and in the mint.", write_brain(self.training.champion))
        return None

    def contenders(self) -> tuple[str, str]:
        """The texts of the challenger and the champion, as they are now."""
        return write_brain(self.training.challenger), write_brain(self.training.champion)

    def scene(self, theme: Theme) -> Scene:
        return self._ringside.scene(self.training.bouts, theme)

    def blocks(self, theme: Theme) -> list[Block]:
        training = self.training
        tally = Tally.of(self.training.bouts.strengths)
        ticks = [tick for tick, _ in training.history]
        wins = [round(100 * share) for _, share in training.history]
        standing = {"Ahead in": f"{tally.wins} of {tally.rounds} rounds", "Ticks": f"{training.ticks:,}"}
        blocks = [
            heading("Autotrain"),
            swatches({training.phase: theme["first"]}),
            facts({**standing, "Champions crowned": training.crowned}),
        ]
        if ticks:
            series = {"% won:": (theme["first"], wins)}
            blocks.append(chart("Champion against control", ticks, series, theme["paper"]))
        return blocks

    def farewell(self) -> str:
        crowned = self.training.crowned
        if not crowned:
            return "It crowned no champion, and left the brain unchanged."
        return f"It crowned {crowned} {'champion' if crowned == 1 else 'champions'}."
