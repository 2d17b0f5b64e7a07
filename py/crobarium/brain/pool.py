"""The brains of a population. A creature holds an index, so any number can share one brain."""

from dataclasses import dataclass

import numpy as np

from crobarium.brain.network import Shape, forward
from crobarium.core.arrays import Ints
from crobarium.core.table import digest


@dataclass
class Pool:
    shape: Shape
    weights: Ints
    """(brains, weights), int16."""

    def think(self, which: Ints, inputs: Ints) -> list[Ints]:
        return forward(self.shape, self.weights, which, inputs)

    def fingerprints(self, which: Ints) -> Ints:
        """A number for each brain that depends on its weights alone, and not on its place in the pool."""
        distinct, places = np.unique(which, return_inverse=True)
        return np.array([int(digest([self.weights[i]])[:15], 16) for i in distinct], np.int64)[places]
