"""What slimming a brain has cost it, measured in the arena, and the show that does so in the page."""

from crobarium.brain.slimming import slimmed
from crobarium.brain.text import write_brain
from crobarium.scene.blocks import Block, heading, text
from crobarium.scene.show import News, Show, Theme
from crobarium.wild.arena.battle import Tally, battle
from crobarium.wild.arena.players import read_fighter

PAGE_ROUNDS = 200


def cost_of_slimming(tally: Tally) -> str:
    """In words, from the slim brain's results against the whole one."""
    low, high = tally.interval
    found = "it has lost strength" if high < 0.5 else "no loss shows"
    return (
        f"Against its whole self it won {tally.share:.0%} of {tally.rounds} rounds ({low:.0%} to {high:.0%}), "
        f"so {found}."
    )


class Slimming(Show):
    """Slims a brain until its short text has at most `room` characters, and then fights it against its whole self."""

    staged = False

    def __init__(self, brain: str, room: int, seed: str) -> None:
        whole = read_fighter(brain)
        slim = slimmed(whole, room)
        self.slim = write_brain(slim)
        self._tallies = battle((slim, whole), seed, PAGE_ROUNDS)
        self._tally = Tally()

    def step(self) -> News | None:
        self._tally = next(self._tallies)
        self.over = self._tally.rounds == PAGE_ROUNDS
        return News("The slim challenge is ready to send") if self.over else None

    def blocks(self, theme: Theme) -> list[Block]:
        if not self.over:
            return [heading("Slimming"), text(f"It has fought {self._tally.rounds} of {PAGE_ROUNDS} rounds.")]
        return [heading("It fits a chat"), text(f"{cost_of_slimming(self._tally)} Your own brain is unchanged.")]
