"""What changes in a free wild. It extends the composed rules' state, so that one look and one inspector serve both."""

from dataclasses import dataclass, field

import numpy as np

from crobarium.brain.learning import Steps
from crobarium.brain.network import Shape
from crobarium.brain.recall import Recall
from crobarium.core.arrays import Array, Ints, counting
from crobarium.wild.rules.crobes import Crobes
from crobarium.wild.rules.state import State

LINEAGES = 12


@dataclass
class FreeCrobes(Crobes):
    """`niche` is that of a crobe's founder. `course`, `strain`, `rested` and `vacancy` have no use here."""

    bred: Ints
    """The tick of its birth, or of its last brood."""
    lineage: Ints
    """One of a few numbers, for the chart. A child that changes family takes any that has died out."""
    side: Ints
    """In a fight, whose brain it was given. Otherwise 0."""


@dataclass
class Lessons(Steps):
    """Steps that are waiting to be learned from. `id` is that of the pupil."""

    reward: Ints

    @classmethod
    def none(cls, shape: Shape) -> "Lessons":
        return cls(**Steps.none(shape).columns(), reward=counting(0))


@dataclass(kw_only=True)
class FreeState(State):
    crobes: FreeCrobes
    lessons: Lessons
    sides: int = 1
    """2 in a fight."""
    by_rule: bool = False
    """Whether the second side goes by the control rule."""
    recall: Recall = field(default_factory=Recall)
    """It only saves work, and is in no digest or save."""

    def _more_to_digest(self) -> list[Array]:
        return [np.array([self.sides, self.by_rule], np.int64), *self.lessons.columns().values()]

    def strength_of_sides(self) -> list[int]:
        """That of the living on each side."""
        crobes = self.crobes
        living = crobes.strength * ~crobes.waste
        second = int((living * crobes.side).sum())
        return [int(living.sum()) - second, second]

    @property
    def at_war(self) -> bool:
        """Whether there are two sides, and both live."""
        return self.sides > 1 and min(self.strength_of_sides()) > 0

    def lineage_sizes(self) -> Ints:
        return np.bincount(self.crobes.lineage.astype(np.intp), minlength=LINEAGES)
