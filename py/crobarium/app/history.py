"""What Undo can bring back: for each world, the brains that were replaced and what was taken off the shelf."""

from collections import defaultdict, deque
from dataclasses import dataclass

from crobarium.app.shelf import Shelved

DEPTH = 30


@dataclass(frozen=True)
class Removal:
    key: str
    entry: Shelved


class History:
    def __init__(self) -> None:
        self.losses: dict[str, deque[str | Removal]] = defaultdict(lambda: deque(maxlen=DEPTH))

    def record(self, world: str, loss: str | Removal) -> None:
        """Notes a brain's text, or an entry of the shelf, that has just been lost."""
        losses = self.losses[world]
        if loss in losses:
            losses.remove(loss)
        losses.append(loss)
