"""Wandering: rhythms that a crobe inherits. Every mint has some, by its freedom; nomads have nothing else."""

import numpy as np

from crobarium.core.arrays import Flags, Points
from crobarium.core.grid import STEPS
from crobarium.core.plane import point, unit
from crobarium.wild.rules.genes import THREE_AXES, TWO_AXES, Gene
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.senses import Senses
from crobarium.wild.rules.state import State
from crobarium.wild.rules.ways.way import Way, beyond

GOING = 40
"""Ticks of moving between pauses."""


class Wander(Way):
    area = 2.4

    def wish(self, state: State, senses: Senses, position: Points, heading: Points) -> Points:
        """Only the urge to keep off the walls."""
        if self.habitat.grid.torus:
            return np.zeros_like(position)
        return beyond(self.habitat.in_square(position), 0.72) * (-9.0 * self.habitat.pace)


def wandering(habitat: Habitat, state: State) -> Points:
    """A direction for each crobe. On each axis it goes forward for its step count, holds, then goes back."""
    crobes = state.crobes
    strides, style = crobes.genes[:, Gene.STRIDE_A : Gene.STRIDE_C + 1], crobes.genes[:, Gene.WANDER]
    beats = (state.tick + crobes.id * 37)[:, None] // strides
    a, b, c = (1 - beats % 3).T
    three_axes = a * STEPS[3] + b * STEPS[1] + c * STEPS[5]
    random = STEPS[habitat.dice.below("whim", 6, crobes.id * 1021 + beats[:, 0])]
    return unit(np.where(style == THREE_AXES, three_axes, np.where(style == TWO_AXES, point(a, b), random)))


def pausing(state: State) -> Flags:
    crobes = state.crobes
    return (state.tick + crobes.id * 37) % (GOING + crobes.genes[:, Gene.PAUSE]) >= GOING
