"""The one history. Every world's Undo, Redo and Back bring back its checkpoints."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from crobarium.app.shelf import Shelved
from crobarium.app.stage import Performance
from crobarium.core.limits import MEGABYTE
from crobarium.core.values import Values
from crobarium.spec.saves import Snapshot

BUDGET = 32 * MEGABYTE
"""The most memory that checkpoints may hold. The newest is kept whatever its size."""
_SMALLEST = 200_000
_SHOW_SIZE = 8 * MEGABYTE
"""What a checkpoint counts for at least, which bounds their number, and what a stopped show counts for."""


@dataclass(frozen=True, eq=False)
class Checkpoint:
    """What one action changed, as it was before. It holds nothing that the action left alone."""

    label: str
    """Names the action."""
    is_loss: bool
    """Whether the action destroyed something. The history forgets the others first."""
    world: Snapshot | None = None
    shelf: Mapping[str, Shelved | None] = field(default_factory=dict)
    """By key. None stands for an entry that was not there."""
    stands: Mapping[str, str] = field(default_factory=dict)
    """The user's own stand, by world."""
    performance: Performance | None = None
    """Unfinished work that the action stopped."""

    def __bool__(self) -> bool:
        return bool(self.world or self.shelf or self.stands or self.performance)

    @property
    def size(self) -> int:
        """About how many bytes it holds."""
        texts = [*self.stands.values(), *(entry.text for entry in self.shelf.values() if entry)]
        size = sum(map(len, texts))
        if self.world:
            size += sum(array.nbytes for array in self.world.arrays.values())
        if self.performance:
            size += _SHOW_SIZE
        return max(size, _SMALLEST)


class History:
    """Two stacks. A new action doesn't empty the future, as what was undone would then be lost for good."""

    def __init__(self) -> None:
        self.past: list[Checkpoint] = []
        self.future: list[Checkpoint] = []
        self._by_age: list[Checkpoint] = []

    @property
    def size(self) -> int:
        return sum(checkpoint.size for checkpoint in self._by_age)

    def push(self, stack: list[Checkpoint], checkpoint: Checkpoint) -> None:
        """Adds to the past or the future, and forgets old checkpoints until the rest are within the budget."""
        stack.append(checkpoint)
        self._by_age.append(checkpoint)
        older = sorted(self._by_age[:-1], key=lambda old: old.is_loss)
        while older and self.size > BUDGET:
            self.forget(older.pop(0))

    def forget(self, checkpoint: Checkpoint) -> None:
        for stack in (self.past, self.future, self._by_age):
            if checkpoint in stack:
                stack.remove(checkpoint)

    def last_seen(self, token: str, which: Values) -> Snapshot | None:
        """That hash's world as it was last left with these settings, if that is still remembered."""
        for checkpoint in reversed(self._by_age):
            left = checkpoint.world
            if left and left.token == token and which.items() <= left.settings.items():
                return left
        return None
