"""The brains of a world whose creatures have layered networks, which can be schooled, compacted and fought."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import numpy as np

from crobarium.brain.network import Network, Shape
from crobarium.brain.text import read_brain, write_brain
from crobarium.world.parts import Brains


class Networks(Brains):
    has_shipped = True
    """Whether a trained brain comes with the world."""
    _written: tuple[Network, str] | None = None

    @property
    @abstractmethod
    def shapes(self) -> Sequence[Shape]:
        """A brain fits this world if its ends are those of one of these."""

    @abstractmethod
    def shown(self) -> Network:
        """A copy of the brain that the Network box shows."""

    @abstractmethod
    def give(self, brain: Network) -> None:
        """Gives every creature this brain, which is known to fit."""

    @abstractmethod
    def shipped(self) -> Network:
        """The trained brain that comes with the world."""

    @abstractmethod
    def blank(self) -> Network:
        """An untrained brain of the shape in use."""

    def text(self) -> str:
        """It is asked for with every status, and written again only when the brain has changed."""
        brain = self.shown()
        if self._written is None or not _same(brain, self._written[0]):
            self._written = brain, write_brain(brain)
        return self._written[1]

    def load(self, text: str) -> None:
        self.give(read_brain(text).fitted_to(*self.shapes))


class Contests(ABC):
    """Brains of which two can be set to compete for their world."""

    @abstractmethod
    def contest(self, first: str | None, second: str | None) -> str:
        """The text that `load` takes to begin that. A first of None is the brain in use; a second, the world's own."""


def _same(brain: Network, other: Network) -> bool:
    return brain.shape == other.shape and np.array_equal(brain.weights, other.weights)
