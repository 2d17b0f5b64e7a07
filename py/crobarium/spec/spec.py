"""The spec: one value that holds all that someone chose of a world. Everything else follows from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from crobarium.core.arrays import Array
from crobarium.core.values import Value, Values
from crobarium.mint.project import NO_PROJECT, Project
from crobarium.world.brains import Cast
from crobarium.world.strokes import Stroke


@dataclass(frozen=True)
class Adjustment:
    """A setting takes a value."""

    name: str
    value: Value


@dataclass(frozen=True)
class Painting:
    """All that was painted is replaced, by nothing or by what this text holds."""

    text: str


@dataclass(frozen=True)
class Wipe:
    """The picture is wiped. The creatures never notice."""


@dataclass(frozen=True)
class Renewal:
    """A picture that is staying may give way to the next season's."""


Change: TypeAlias = Adjustment | Cast | Painting | Renewal | Stroke | Wipe
"""What can be done to a running world."""


@dataclass(frozen=True, eq=False)
class Snapshot:
    """A world's state at one tick, which saves running it there."""

    arrays: Mapping[str, Array]
    changes: int
    """How many of its spec's changes had been made."""


@dataclass(frozen=True)
class Spec:
    """`spec.reading` makes one from what a user gives, and checks it. `spec.instance.open` starts its world."""

    hash: str
    """In its canonical spelling."""
    settings: Values = field(default_factory=dict)
    """Those that differ from the mint's own. Any that affects the creatures is as it was at the start."""
    changes: tuple[tuple[int, Change], ...] = ()
    """In order, each with its tick. Brains and paintings that a world starts with are changes at tick 0."""
    project: Project = NO_PROJECT
    """As much of one as bears on this hash."""
    origin: Snapshot | None = None
    """Where it starts in place of tick 0, if it came from a save that doesn't say how it got there."""
    has_policy: bool = False
    """Whether a program's own function has moved its creatures."""
    aside: Mapping[str, "Spec"] = field(default_factory=dict)
    """By name, the other worlds that the user has been in, for when they go back."""

    @property
    def cast(self) -> Cast | None:
        """The brains that were last given. Those of the living creatures are only their descendants."""
        return next((change for _, change in reversed(self.changes) if isinstance(change, Cast)), None)

    def settings_after(self, count: int | None = None) -> Values:
        """The settings once so many of its changes are made, or all of them."""
        adjusted = {change.name: change.value for _, change in self.changes[:count] if isinstance(change, Adjustment)}
        return {**self.settings, **adjusted}
