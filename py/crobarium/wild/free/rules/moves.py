"""Drifting: a crobe that doesn't react steers by the water, and by rhythms that it has inherited."""

import numpy as np

from crobarium.core.arrays import Ints, Points
from crobarium.core.grid import SIGHT, STEPS, offset_position
from crobarium.core.plane import capped, fixed, unit, vectors
from crobarium.wild.free.rules.habitat import FreeHabitat
from crobarium.wild.free.rules.state import FreeState
from crobarium.wild.rules.crobes import NONE
from crobarium.wild.rules.moves import TOP_SPEED, Plan, nearest
from crobarium.wild.rules.senses import Senses
from crobarium.wild.rules.ways.wander import STAGGER, directions, in_pause

AGILITY = 0.4
"""How much of the gap between its heading and its wish it closes in a tick."""
SWERVE = 0.05
"""How far a reaction bends the heading."""
ELBOWING = 0.03
"""How hard each crobe in sight pushes it away. It keeps the whole breadth of the river filled."""
_TOWARD = fixed(unit(np.array([offset_position(offset) for offset in SIGHT]))).T.astype(np.float64)
_NOBODY = np.zeros(0, np.intp)


def plan(habitat: FreeHabitat, state: FreeState, senses: Senses, reaction: Ints, luck: Ints) -> Plan:
    """Each crobe's planned move: its reaction if it has one, or else a step along its course."""
    crobes = state.crobes
    # All the descendants of one founder keep its time, so kin turn together.
    clock = state.tick + crobes.niche * STAGGER
    genes = habitat.expressed(crobes.genes)
    pausing = in_pause(genes, clock)
    rhythm = directions(habitat.dice, genes, clock, crobes.niche) * habitat.river.wandering
    wish = habitat.water(state.tick).flow[crobes.cell] + rhythm - _crowding(senses) * ELBOWING
    wish *= habitat.pace * ~pausing

    reacting = reaction != NONE
    heading = vectors(crobes.heading)
    heading = heading + (wish - heading) * AGILITY
    heading = capped(heading + (STEPS[reaction] - heading) * (SWERVE * reacting), TOP_SPEED) * ~crobes.waste
    aim = vectors(crobes.carry) + heading
    move = np.where(reacting, reaction, nearest(aim, STEPS, senses.legal, luck))
    return Plan(move, heading, aim, crobes.course, aim, pausing, _NOBODY)


def _crowding(senses: Senses) -> Points:
    """The sum of the directions to all whom it sees. They are whole numbers, so the sum is exact."""
    seer, slot, _ = senses.sightings
    x, y = (np.bincount(seer, toward[slot], len(senses.view)) for toward in _TOWARD)
    return vectors(np.column_stack([x, y]))
