"""Following one creature: the part of a world that answers a tap on the picture."""

from abc import ABC, abstractmethod

import numpy as np

from crobarium.core.arrays import Ints, Points
from crobarium.scene.blocks import Block
from crobarium.scene.marks import Batch
from crobarium.world.parts import Part


class Inspector(Part, ABC):
    """It keeps track of who is followed. A world says where its creatures are, and what to tell of one."""

    reach = 0.06
    """How near a tap must come to a creature, in picture widths."""
    nobody_left = "Nobody is left"
    followed: int | None = None
    """The number that the world knows the creature by."""

    @abstractmethod
    def places(self) -> tuple[Ints, Points]:
        """Every creature's number, and the points of the picture that it covers, as (n, points)."""

    @abstractmethod
    def next_creature(self) -> int | None:
        """Whom "Follow a creature" should go on to, if anyone is left."""

    @abstractmethod
    def name(self) -> str:
        """What a message calls the creature that is followed."""

    @abstractmethod
    def marks(self) -> list[Batch]:
        """What picks that creature out in the picture."""

    @abstractmethod
    def report(self) -> list[Block]:
        """Who that creature is, and why it did what it did."""

    def follow(self, creature: int | None) -> None:
        self.followed = creature

    def follow_at(self, point: complex) -> bool:
        """Follows the creature nearest to a point of the picture, or nobody. Says whether one was within reach."""
        creatures, places = self.places()
        distances = np.abs(places - point).min(axis=1)
        found = bool((distances < self.reach).any())
        self.follow(int(creatures[distances.argmin()]) if found else None)
        return found

    def follow_next(self) -> str:
        """Goes on to another creature, and says which."""
        self.follow(self.next_creature())
        return self.nobody_left if self.followed is None else f"Following {self.name()}"
