"""A fan of rays. Each reads closeness: 0 for nothing within reach, and 1 for touching."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from crobarium.core.arrays import Flags, Floats, Ints, Points, counting
from crobarium.core.plane import bearing, dot, rotated

STRIDE = 0.5
"""Ground is sampled this often along a ray, in cells."""


@dataclass(frozen=True)
class Fan:
    """Rays that spread ahead of an animal, out to `reach` cells."""

    count: int
    view: float
    """In turns. Each ray is in the middle of an equal slice of it, from left to right."""
    reach: float

    @cached_property
    def _spokes(self) -> Points:
        return bearing(((counting(self.count) + 0.5) / self.count - 0.5) * self.view)

    @cached_property
    def _strides(self) -> Floats:
        return (counting(int(self.reach / STRIDE)) + 1) * STRIDE

    def directions(self, heading: Points) -> Points:
        """(n, rays): each ray's unit vector, for animals with these headings."""
        return rotated(heading[:, None], self._spokes)

    def samples(self, position: Points, directions: Points) -> Points:
        """(n, rays, strides): the points at which each ray tests the ground. The last is its tip."""
        return np.asarray(position[:, None, None] + directions[:, :, None] * self._strides)

    def closeness_of_ground(self, met: Flags) -> Floats:
        """(n, rays): how close the first sample is that met something, given a flag for each of the `samples`."""
        return np.asarray((met * (1 - (self._strides - STRIDE) / self.reach)).max(axis=2))

    def closeness_of_bodies(
        self, directions: Points, who: Ints, offset: Points, kind: Ints, kinds: int, radius: float
    ) -> Floats:
        """(n, kinds, rays): how close the first body of each kind is, where bodies are discs of one radius.

        `who`, `offset` and `kind` have a row for each pair of a looker and a body: the looker's row in `directions`,
        the offset from it to the body, and the body's kind.
        """
        rays = directions[who]
        apart = dot(offset, offset)[:, None]
        along = dot(rays, offset[:, None])
        # The square of half the chord that a ray's line cuts from a disc. It is negative for a miss.
        chord = radius * radius - (apart - along * along)
        pair, ray = np.nonzero((chord >= 0) & ((along > 0) | (apart <= radius * radius)))
        distance = np.maximum(0.0, along[pair, ray] - np.sqrt(chord[pair, ray]))
        closeness = np.zeros(len(directions) * kinds * self.count)
        slot = (who[pair] * kinds + kind[pair]) * self.count + ray
        np.maximum.at(closeness, slot, 1 - distance / self.reach)
        return closeness.reshape(len(directions), kinds, self.count)
