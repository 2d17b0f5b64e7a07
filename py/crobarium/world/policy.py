"""A policy is a function from an observation to scores. Every world's rules are handed one, and never choose it."""

from collections.abc import Callable
from typing import Generic, Protocol, TypeAlias, TypeVar

from crobarium.core.arrays import Flags, Floats, Ints
from crobarium.world.parts import Simulation


class Observation(Protocol):
    """What every world shows a policy, with a row for each creature that is asked. Each adds members of its own."""

    @property
    def readings(self) -> Floats:
        """(rows, inputs): a brain's inputs, as numbers from -1 to 1."""

    @property
    def legal(self) -> Flags:
        """(rows, moves): which moves are open."""


Seen = TypeVar("Seen", bound=Observation)
Policy: TypeAlias = Callable[[Seen], Ints]
"""Gives (rows, moves) whole scores. A `Policy[Observation]` can drive any world."""


class Driven(Simulation, Generic[Seen]):
    """A simulation whose creatures move as a policy says."""

    policy: Policy[Seen]

    def drive(self, policy: Policy[Observation]) -> None:
        """Has each creature take the legal move that this policy scores highest, in place of asking its brain."""
        self.policy = policy
