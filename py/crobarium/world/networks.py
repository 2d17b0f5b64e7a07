"""The brains of a world whose creatures have layered networks, which can be schooled, compacted and fought."""

from abc import abstractmethod

import numpy as np

from crobarium.brain.network import Network
from crobarium.brain.text import write_brain
from crobarium.world.parts import Brains


class Networks(Brains):
    _written: tuple[Network, str] | None = None

    @abstractmethod
    def shown(self) -> Network:
        """A copy of the brain that the Network box shows."""

    @abstractmethod
    def blank(self) -> Network:
        """An untrained brain of the shape in use."""

    def text(self) -> str:
        """It is asked for with every status, and written again only when the brain has changed."""
        brain = self.shown()
        if self._written is None or not _same(brain, self._written[0]):
            self._written = brain, write_brain(brain)
        return self._written[1]


def _same(brain: Network, other: Network) -> bool:
    return brain.shape == other.shape and np.array_equal(brain.weights, other.weights)
