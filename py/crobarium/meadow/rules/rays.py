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
        """(n, rays)."""
        return rotated(heading[:, None], self._spokes)

    def samples(self, position: Points, directions: Points) -> Points:
        """(n, rays, strides). The last of each is the ray's tip."""
        return np.asarray(position[:, None, None] + directions[:, :, None] * self._strides)

    def closeness_of_ground(self, met: Flags) -> Floats:
        """(n, rays), from whether each sample met something."""
        return np.asarray((met * (1 - (self._strides - STRIDE) / self.reach)).max(axis=2))

    def closeness_of_bodies(
        self, directions: Points, who: Ints, offset: Points, kind: Ints, kinds: int, radius: float
    ) -> Floats:
        """(n, kinds, rays). Each pair is a looker, the offset to a disc, and the disc's kind."""
        rays, apart = directions[who], dot(offset, offset)[:, None]
        along = dot(rays, offset[:, None])
        chord = radius * radius - (apart - along * along)
        pair, ray = np.nonzero((chord >= 0) & ((along > 0) | (apart <= radius * radius)))
        distance = np.maximum(0.0, along[pair, ray] - np.sqrt(chord[pair, ray]))
        closeness = np.zeros(len(directions) * kinds * self.count)
        np.maximum.at(closeness, (who[pair] * kinds + kind[pair]) * self.count + ray, 1 - distance / self.reach)
        return closeness.reshape(len(directions), kinds, self.count)
