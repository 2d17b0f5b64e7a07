"""Swimming: the trapped make for fresh mat, wasting as they go, and eat any weaker swimmer that they meet."""

from typing import cast

import numpy as np

from crobarium.core.arrays import Flags, Ints
from crobarium.seabed.bed.lattice import SPACING
from crobarium.seabed.geometry import CELL, moved
from crobarium.seabed.rules.habitat import HOMELAND, Habitat
from crobarium.seabed.rules.state import LINES, Doing, State

TRAPPED_WAIT = 15
"""The fewest ticks that being trapped costs."""
SPEED = 14 * CELL
WASTING = 44
"""A swimmer loses one part in this many of its strength each tick."""
WEAKEST = 240
"""A swimmer that wastes to this starves, unless its line would be left with too few."""
FEWEST = 3
"""No death leaves a line with fewer crobes than this."""
BITE_REACH = 14
"""How near a hunter must be to its prey, in cells."""

_NEAR_SNIFFS = np.array([8, 12, 16, 22, 30, 40, 55, 75], np.int32) * CELL
"""The distances at which it sniffs for fresh mat, nearest first."""
_FAR_SNIFFS = 12
"""After those, it sniffs at so many places anywhere on its family's soil."""
_SNIFFS = len(_NEAR_SNIFFS) + _FAR_SNIFFS
_SNIFF_NUMBERS = np.arange(_SNIFFS, dtype=np.int64)


def cast_off(habitat: Habitat, state: State, slots: Ints, wait: int) -> None:
    """Sets crobes swimming, for at least so many ticks, to the first fresh mat on their own soil that they smell."""
    bed = habitat.bed
    crobes = state.crobes
    here_x = crobes.x[slots]
    here_y = crobes.y[slots]
    line = crobes.line[slots, None]
    rolls = (habitat.dice.rolls("sniff", slots[:, None] * _SNIFFS + _SNIFF_NUMBERS, state.tick) >> 1).astype(np.int32)
    near_x, near_y = bed.on_mat(*moved(here_x[:, None], here_y[:, None], rolls[:, _FAR_SNIFFS:], _NEAR_SNIFFS))
    far = habitat.homelands.take(line * HOMELAND + (rolls[:, :_FAR_SNIFFS] & HOMELAND - 1))
    x = np.concatenate([near_x, far % bed.columns * SPACING], axis=1)
    y = np.concatenate([near_y, far // bed.columns * SPACING], axis=1)
    at_home = bed.soil.take(bed.point_at(x, y)) == habitat.soil_of_line.take(line)
    # Fresh mat is best. Failing that, it keeps to its own soil.
    best = (at_home * (1 + (state.mat.steps_at(x, y) == 0))).argmax(axis=1)
    rows = np.arange(len(slots))
    goal_x = x[rows, best]
    goal_y = y[rows, best]
    crobes.doing[slots] = Doing.SWIMMING
    crobes.goal_x[slots] = goal_x
    crobes.goal_y[slots] = goal_y
    crobes.wait[slots] = np.maximum((np.abs(goal_x - here_x) + np.abs(goal_y - here_y)) // SPEED, wait)


def swim(state: State) -> None:
    """Each swimmer covers an equal share of the way that is left, and wastes."""
    crobes = state.crobes
    slots = (crobes.wait > 0).nonzero()[0]
    wait = crobes.wait[slots]
    crobes.x[slots] += (crobes.goal_x[slots] - crobes.x[slots]) // wait
    crobes.y[slots] += (crobes.goal_y[slots] - crobes.y[slots]) // wait
    crobes.wait[slots] = wait - 1
    strength = crobes.strength[slots]
    lost = strength // WASTING * (strength > WEAKEST)
    crobes.strength[slots] = strength - lost
    state.silt += int(lost.sum())


def hunt(state: State) -> None:
    """A swimmer is eaten by the strongest one in reach that has twice its strength, unless that one is prey too."""
    crobes = state.crobes
    slots = crobes.that_are(Doing.SWIMMING)
    x = crobes.x[slots] // CELL
    y = crobes.y[slots] // CELL
    strength = crobes.strength[slots]
    dx = x[:, None] - x
    dy = y[:, None] - y
    threats = (dx * dx + dy * dy < BITE_REACH**2) * (strength >= 2 * strength[:, None]) * strength
    is_prey = cast(Flags, threats.any(axis=1))
    if not is_prey.any():
        return
    hunters = threats.argmax(axis=1)
    eaten = is_prey & ~is_prey[hunters] & _can_be_spared(state, slots, is_prey)
    np.add.at(crobes.strength, slots[hunters[eaten]], strength[eaten])
    state.journal.ate(crobes.id[slots[hunters[eaten]]], crobes.id[slots[eaten]])
    _die(state, slots[eaten])
    state.meals += int(np.count_nonzero(eaten))


def starve(state: State, slots: Ints) -> Ints:
    """The weakest of these swimmers die, and sink into the silt. Returns the slots of the rest."""
    spent = state.crobes.strength[slots] <= WEAKEST
    dying = spent & _can_be_spared(state, slots, spent)
    state.silt += int(state.crobes.strength[slots[dying]].sum())
    _die(state, slots[dying])
    return slots[~dying]


def _can_be_spared(state: State, slots: Ints, at_risk: Flags) -> Flags:
    """Whether each one's line would still have enough crobes, if all its members that are at risk were to die."""
    crobes = state.crobes
    line = crobes.line[slots]
    living = np.bincount(crobes.line[crobes.doing > 0], minlength=LINES)
    return (living - np.bincount(line[at_risk], minlength=LINES))[line] >= FEWEST


def _die(state: State, slots: Ints) -> None:
    crobes = state.crobes
    crobes.doing[slots] = Doing.NOTHING
    crobes.strength[slots] = 0
    crobes.wait[slots] = 0
