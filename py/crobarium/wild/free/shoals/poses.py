"""Poses: crobes as they are at one tick, and the prints that they leave of themselves."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from crobarium.core.arrays import Array, Floats, Ints, Points
from crobarium.core.table import Table
from crobarium.wild.look.figures import LARGEST
from crobarium.wild.traits.niches import FAMILIES
from crobarium.world.checks import require, require_indices, require_within

SIDES = 2
WHIMS = 256
SPELL = 270
"""Ticks. The prints of one spell are painted together. They fade during the next, and are then dropped."""


@dataclass
class Poses(Table):
    """All that a mark needs to know of its crobe."""

    tick: Ints
    place: Points
    """On the torus, which is measured from 0 to 1 each way."""
    heading: Points
    size: Floats
    """Against the mean."""
    flush: Floats
    """1 as it eats, and soon 0."""
    pallor: Floats
    """1 as it divides, is born or is eaten, and soon 0."""
    colours: Ints
    """Its family or, in a fight, FAMILIES plus its side."""
    whim: Ints
    """It decides all that is left to chance."""

    @classmethod
    def none(cls) -> "Poses":
        kinds = ("int64", "complex64", "complex64", "float32", "float32", "float32", "int16", "int16")
        return cls(*(np.zeros(0, kind) for kind in kinds))


class Prints:
    """Those of this spell and the last."""

    def __init__(self) -> None:
        self._batches: deque[tuple[int, Poses]] = deque()
        """Each with the last tick that it holds, oldest first."""

    def add(self, tick: int, poses: Poses) -> None:
        self._batches.append((tick, poses))
        while self._batches[0][0] < _oldest(tick):
            self._batches.popleft()

    def between(self, first: int, last: int) -> Poses:
        """Those that were left from one tick to another, both included."""
        batches = []
        for tick, poses in reversed(self._batches):
            if tick < first:
                break
            batches.append(poses)
        joined = batches[0] if len(batches) == 1 else Poses.joined([Poses.none(), *batches[::-1]])
        return joined.take((joined.tick >= first) & (joined.tick <= last))

    def clear(self) -> None:
        self._batches.clear()

    def arrays(self, tick: int) -> dict[str, Array]:
        return self.between(_oldest(tick), tick).named("prints")

    def restore(self, arrays: Mapping[str, Array], tick: int) -> None:
        """Raises ValueError unless the saved prints could be drawn, and are from no later than this tick."""
        poses = Poses.none().like("prints", arrays)
        require_within(poses.tick, 0, tick, "print's tick")
        require_indices(poses.colours, FAMILIES + SIDES, "print's colours")
        require_indices(poses.whim, WHIMS, "print's whim")
        # Each of these is false of a NaN.
        require(((np.abs(poses.place) < 3) & (np.abs(poses.heading) < 2)).all(), "a print is astray")
        for amount, most in ((poses.size, LARGEST), (poses.flush, 1), (poses.pallor, 1)):
            require(((amount >= 0) & (amount <= most)).all(), "a print is out of range")
        self._batches = deque([(tick, poses)])


def _oldest(tick: int) -> int:
    """The first tick of the spell before this tick's."""
    return (tick // SPELL - 1) * SPELL
