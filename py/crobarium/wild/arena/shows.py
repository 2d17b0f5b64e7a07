"""The arena as the page sees it: a battle or autotrain, run as a show."""

from crobarium.brain.network import Brain
from crobarium.brain.text import read_brain, write_brain
from crobarium.scene.blocks import Block, chart, facts, heading, swatches, text
from crobarium.scene.scene import Scene
from crobarium.scene.show import News, Show, Theme
from crobarium.wild.arena.autotrain import Autotrain
from crobarium.wild.arena.battle import Tally
from crobarium.wild.arena.bouts import Bouts
from crobarium.wild.arena.drawing import Ringside
from crobarium.wild.arena.players import named_players
from crobarium.wild.rules.policies import Player
from crobarium.wild.rules.senses import SHAPES

ROUNDS = 20


def _brain(text: str) -> Brain:
    return read_brain(text).fitted_to(*SHAPES)


class Battle(Show):
    def __init__(self, first: str, second: str, names: tuple[str, str], seed: str) -> None:
        """Each player is a brain's text, or a name that `named_players` knows."""
        named = named_players()
        players: list[Player] = [named.get(given) or _brain(given) for given in (first, second)]
        self.bouts, self.names, self._ringside = Bouts((players[0], players[1]), seed, range(ROUNDS)), names, Ringside()

    def step(self) -> News | None:
        self.bouts.step()
        self.over = self.bouts.over
        return News(self._verdict()) if self.over else None

    def _verdict(self) -> str:
        tally = Tally.of(self.bouts.strengths)
        low, high = tally.interval
        if tally.wins == tally.losses:
            return f"A draw, {tally.wins} rounds each."
        winner, most, least = self.names[tally.wins < tally.losses], *sorted((tally.wins, tally.losses), reverse=True)
        return f"{winner} wins, {most} rounds to {least}{', which could be luck' if low <= 0.5 <= high else ''}."

    def scene(self, theme: Theme) -> Scene:
        return self._ringside.scene(self.bouts, theme)

    def blocks(self, theme: Theme) -> list[Block]:
        tally, (first, second) = Tally.of(self.bouts.strengths), self.names
        return [
            heading(f"{first} against {second}"),
            swatches({f"{first}: {tally.wins}": theme["first"], f"{second}: {tally.losses}": theme["second"]}),
            text(self._verdict() if self.over else f"{ROUNDS} rounds at once, four of them on show.", lines=2),
        ]


class Training(Show):
    def __init__(self, brain: str, seed: str) -> None:
        self.training, self._ringside = Autotrain(_brain(brain), seed), Ringside()
        self._ticks = self.training.run()
        next(self._ticks)

    def step(self) -> News | None:
        if next(self._ticks):
            return News("A new champion. It is on the shelf, and in the mint.", write_brain(self.training.champion))
        return None

    def scene(self, theme: Theme) -> Scene:
        return self._ringside.scene(self.training.bouts, theme)

    def blocks(self, theme: Theme) -> list[Block]:
        training, tally = self.training, Tally.of(self.training.bouts.strengths)
        ticks, wins = [tick for tick, _ in training.history], [round(100 * share) for _, share in training.history]
        standing = {"Ahead in": f"{tally.wins} of {tally.rounds} rounds", "Ticks": f"{training.ticks:,}"}
        return [
            heading("Autotrain"),
            swatches({training.phase: theme["first"]}),
            facts({**standing, "Champions crowned": training.crowned}),
            *[chart("Champion against control", ticks, {"% won:": (theme["first"], wins)})] * bool(ticks),
        ]
