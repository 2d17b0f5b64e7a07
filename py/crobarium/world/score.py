"""The score of a contest between two sides."""

from collections.abc import Sequence
from dataclasses import dataclass

from crobarium.scene.blocks import Block, swatches, text

UNNAMED = ("The first side", "The second side")
"""For a save that doesn't say who fought."""


@dataclass(frozen=True)
class Scoreboard:
    """Each sequence has an entry for each side."""

    measure: str
    """What they compete for, such as "strength"."""
    names: Sequence[str]
    colours: Sequence[str]
    """Those that the sides wear in the picture, in hex. There are none once it no longer tells them apart."""
    shares: Sequence[float]
    is_final: bool

    @property
    def percentages(self) -> tuple[int, int]:
        first = round(100 * self.shares[0])
        return first, 100 - first

    @property
    def verdict(self) -> str:
        """Who leads, or who has won."""
        if self.shares[0] == self.shares[1]:
            return f"A draw between {self.names[0]} and {self.names[1]}" if self.is_final else "Level"
        ahead = int(self.shares[1] > self.shares[0])
        if not self.is_final:
            return f"Ahead in {self.measure}: {self.names[ahead]}"
        margin = f"{self.percentages[ahead]}% of the {self.measure}"
        return f"Winner: {self.names[ahead]}, with {margin}, against {self.names[1 - ahead]}"

    def blocks(self) -> list[Block]:
        labels = [f"{name}: {share}%" for name, share in zip(self.names, self.percentages, strict=True)]
        key = [swatches(dict(zip(labels, self.colours, strict=True)))] if self.colours else []
        return [*key, text(self.verdict)]
