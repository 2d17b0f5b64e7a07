"""The one history, which Undo, Redo and the browser's Back all go through."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from crobarium.app.shelved import Shelved
from crobarium.app.stage import Performance
from crobarium.core.limits import MEGABYTE
from crobarium.core.values import Values
from crobarium.spec.instance import Instance
from crobarium.spec.spec import Snapshot, Spec

BUDGET = 32 * MEGABYTE
"""The most memory that snapshots may hold. The newest is kept whatever its size."""
MOST_CHECKPOINTS = 500
MOST_SHOWS = 4
"""A stopped show holds whole worlds, so only the latest few can be taken up again."""


@dataclass(eq=False)
class Moment:
    """A world as it once was. The snapshot is only a cache: without it, the spec runs the world to that tick again."""

    spec: Spec
    tick: int
    snapshot: Snapshot | None

    @classmethod
    def of(cls, instance: Instance, goal: int = 0) -> Self:
        """A world as it is now, or as it will be at a tick that it is on its way to."""
        return cls(instance.whole_spec, max(goal, instance.world.tick), instance.snapshot())


@dataclass(frozen=True)
class Stage:
    """What the viewer is attending to, besides the world."""

    performance: Performance | None
    position: object
    """How far the user had gone in that show. See `Show.position`."""
    followed: int | None
    notes: Mapping[type, object]


@dataclass(eq=False)
class Checkpoint:
    """What one action changed, as it was before. It holds nothing that the action left alone."""

    label: str
    """Names the action."""
    is_loss: bool = False
    """Whether the action replaced something that the user may want back."""
    world: Moment | None = None
    settings: Values = field(default_factory=dict)
    """Those that only change how things are shown."""
    shelf: Mapping[str, Shelved | None] = field(default_factory=dict)
    """By key. None stands for an entry that was not there."""
    stands: Mapping[str, str] = field(default_factory=dict)
    """The user's own stand, by world."""
    stage: Stage | None = None
    began: Performance | None = None
    """The show that the action put on. Whatever that goes on to change is undone with it."""

    def __bool__(self) -> bool:
        return bool(self.world or self.settings or self.shelf or self.stands or self.stage)


class History:
    """Two stacks of checkpoints, and the places that Back and Forward lead to."""

    def __init__(self) -> None:
        self.past: list[Checkpoint] = []
        self.future: list[Checkpoint] = []
        self.places: dict[str, Moment] = {}
        """Each as it was left, by `Session.place`."""
        self._cached: deque[Moment] = deque()

    @property
    def size(self) -> int:
        """The bytes that its snapshots hold."""
        snapshots = [moment.snapshot for moment in self._cached if moment.snapshot]
        return sum(array.nbytes for snapshot in snapshots for array in snapshot.arrays.values())

    def record(self, checkpoint: Checkpoint) -> None:
        """Adds a new action. Work that was undone stays in the future, as it would otherwise be lost for good."""
        self.future = [undone for undone in self.future if undone.is_loss]
        self.push(self.past, checkpoint)

    def push(self, stack: list[Checkpoint], checkpoint: Checkpoint) -> None:
        stack.append(checkpoint)
        if len(stack) > MOST_CHECKPOINTS:
            stack.remove(min(stack[:-1], key=lambda old: old.is_loss))
        shows = [old.stage.performance for old in stack if old.stage and old.stage.performance]
        forgotten = list({id(show): show for show in reversed(shows)})[MOST_SHOWS:]
        for old in stack:
            if old.stage and id(old.stage.performance) in forgotten:
                old.stage = Stage(None, None, old.stage.followed, old.stage.notes)
            if id(old.began) in forgotten:
                old.began = None
        if checkpoint.world:
            self.cache(checkpoint.world)

    def leave(self, place: str, moment: Moment) -> None:
        self.places[place] = moment
        self.cache(moment)

    def cache(self, moment: Moment) -> None:
        """Keeps a moment's snapshot, and drops the oldest until the rest are within the budget."""
        self._cached.append(moment)
        while len(self._cached) > 1 and (len(self._cached) > MOST_CHECKPOINTS or self.size > BUDGET):
            self._cached.popleft().snapshot = None
