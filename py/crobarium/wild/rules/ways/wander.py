"""Wandering: rhythms that a crobe inherits. Every mint has some, by its freedom; nomads have nothing else."""

import numpy as np

from crobarium.core.arrays import Flags, Ints, Points
from crobarium.core.dice import Dice
from crobarium.core.grid import STEPS
from crobarium.core.plane import point, unit
from crobarium.wild.rules.genes import THREE_AXES, TWO_AXES, Gene
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.senses import Senses
from crobarium.wild.rules.state import State
from crobarium.wild.rules.ways.way import Way, beyond

GOING = 40
"""Ticks of moving between pauses."""
STAGGER = 37
"""Ticks between the rhythms of one id and the next, so that crobes don't turn and pause in step."""
WHIM_SPACING = 1021
"""Keys between one id's random directions and the next id's."""
EDGE = 0.72
"""How far from the middle of the square a nomad goes before it is pushed back."""
EDGE_PUSH = 9.0


class Wander(Way):
    """The way of nomads, who follow nothing but their own wandering."""

    area = 2.4

    def wish(self, state: State, senses: Senses, position: Points, heading: Points) -> Points:
        """Only the urge to keep off the walls."""
        if self.habitat.grid.torus:
            return np.zeros_like(position)
        return beyond(self.habitat.in_square(position), EDGE) * (-EDGE_PUSH * self.habitat.pace)


def wandering(habitat: Habitat, state: State) -> Points:
    """A direction for each crobe, by rhythms that are staggered by its id."""
    crobes = state.crobes
    return directions(habitat.dice, crobes.genes, state.tick + crobes.id * STAGGER, crobes.id)


def pausing(state: State) -> Flags:
    """Which crobes are in the pause of their rhythm."""
    return in_pause(state.crobes.genes, state.tick + state.crobes.id * STAGGER)


def directions(dice: Dice, genes: Ints, clock: Ints, keys: Ints) -> Points:
    """Where each crobe wanders at its own time. On each axis it goes forward for its step count, holds, then goes back.

    Those that wander at random go the same ways if they have the same key.
    """
    style = genes[:, Gene.WANDER]
    beats = clock[:, None] // genes[:, Gene.STRIDE_A : Gene.STRIDE_C + 1]
    a, b, c = (1 - beats % 3).T
    three_axes = a * STEPS[3] + b * STEPS[1] + c * STEPS[5]
    random = STEPS[dice.below("whim", 6, keys * WHIM_SPACING + beats[:, 0])]
    otherwise = np.where(style == TWO_AXES, point(a, b), random)
    return unit(np.where(style == THREE_AXES, three_axes, otherwise))


def in_pause(genes: Ints, clock: Ints) -> Flags:
    """Whether each crobe pauses at its own time."""
    return clock % (GOING + genes[:, Gene.PAUSE]) >= GOING
