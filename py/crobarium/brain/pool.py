"""The brains of a population. A creature holds an index, and a brain is copied only when it changes."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from crobarium.brain.network import Activation, ForwardPass, Shape, forward
from crobarium.core.arrays import Array, Ints, grouped

_GROWTH_DIVISOR = 4
"""A full pool grows by at least a quarter, so that it is seldom copied."""


@dataclass
class Pool:
    """Brains of one shape. The creatures' table holds each one's row number, and many may share a row."""

    shape: Shape
    weights: Ints
    """(brains, weights), int16. A brain that nobody holds is a free slot."""

    def arrays(self) -> dict[str, Array]:
        """The shape and the weights, for a save."""
        shape = self.shape
        return {"layers": np.array([shape.hidden, shape.output, *shape.sizes], np.int64), "brains": self.weights}

    @classmethod
    def of(cls, arrays: Mapping[str, Array]) -> "Pool":
        """The pool that `arrays` saved. Raises ValueError if the weights don't fit the shape."""
        hidden, output, *sizes = arrays["layers"].tolist()
        shape = Shape(tuple(sizes), Activation(hidden), Activation(output))
        if arrays["brains"].shape[1:] != (shape.weight_count,) or not len(arrays["brains"]):
            raise ValueError("the brains are not of their shape")
        return cls(shape, arrays["brains"].astype(np.int16, "C", casting="safe"))

    def think(self, which: Ints, inputs: Ints) -> ForwardPass:
        """Runs each row of inputs through the brain whose index is in the same row of `which`."""
        return forward(self.shape, self.weights, which, inputs)

    def free_slots(self, held: Ints, count: int) -> Ints:
        """`count` indices that are not in `held`, which is everyone's index. The pool grows if it must."""
        holders = np.bincount(held.astype(np.intp), minlength=len(self.weights))
        short = count - int(np.count_nonzero(holders == 0))
        if short > 0:
            more = max(short, len(holders) // _GROWTH_DIVISOR)
            self.weights = np.concatenate([self.weights, np.zeros((more, self.shape.weight_count), np.int16)])
            holders = np.append(holders, np.zeros(more, holders.dtype))
        return np.flatnonzero(holders == 0)[:count]

    def make_own(self, held: Ints, rows: Ints) -> None:
        """Gives these creatures copies of any brains that they share. `held` is everyone's index, and is updated."""
        sharing = rows[np.bincount(held.astype(np.intp))[held[rows]] > 1]
        slots = self.free_slots(held, len(sharing))
        self.weights[slots] = self.weights[held[sharing]]
        held[sharing] = slots

    def fingerprints(self, which: Ints) -> Ints:
        """A number for each brain that depends on its weights alone, and not on its place in the pool."""
        used, places = grouped(which)
        prints = [int.from_bytes(hashlib.sha256(self.weights[i].tobytes()).digest()[:7]) for i in used]
        return np.array(prints, np.int64)[places]
