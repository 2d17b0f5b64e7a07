"""Seasons. Each begins with a whole mat and a few giants, whose brains are those of the last one's best grazers."""

import numpy as np

from crobarium.brain.network import Shape
from crobarium.brain.pool import Pool
from crobarium.core.arrays import Ints, counting, distinct
from crobarium.seabed.bed.lattice import SPACING
from crobarium.seabed.rules.births import mutate
from crobarium.seabed.rules.habitat import Habitat
from crobarium.seabed.rules.mat import CELL_STRENGTH, Mat
from crobarium.seabed.rules.state import FAMILIES, LINES, Crobes, Doing, State, Trail

FOUNDERS_STRENGTH = 11_000
HEIRS_MUTATIONS = 8
"""A founder differs from the best grazer whose heir it is by this many times a bud's mutations."""
_SITES_TRIED = 3
"""A founder takes the roomiest of this many places."""


def begin(habitat: Habitat, shape: Shape, brains: Ints) -> State:
    """The state at tick 0. `brains` has a row of weights for each line, or for each family."""
    bed = habitat.bed
    state = State(
        Crobes.none(habitat.slots),
        Pool(shape, np.zeros((habitat.slots, shape.weight_count), np.int16)),
        Mat.fresh(bed.width, bed.height),
        _blank_trail(habitat),
        heirs=np.resize(brains, (LINES, shape.weight_count)),
        records=np.zeros(LINES, np.int64),
        generations=np.zeros(LINES, np.int64),
        ground=np.zeros(LINES, np.int64),
        silt=habitat.slots * FOUNDERS_STRENGTH,
    )
    _found(habitat, state)
    return state


def renew(habitat: Habitat, state: State) -> None:
    """Turns the season. The last one's crobes sink into the silt, and the mat grows back out of that."""
    state.silt += int(state.crobes.strength.sum()) - int(state.ground.sum()) * CELL_STRENGTH
    state.crobes = Crobes.none(habitat.slots)
    state.mat.steps[:] = 0
    state.trail = _blank_trail(habitat)
    state.records[:] = 0
    state.ground[:] = 0
    state.generations += 1
    _found(habitat, state)
    mutate(habitat, state, counting(state.next_id), HEIRS_MUTATIONS * habitat.biology.mutation)


def note_heirs(state: State, slots: Ints) -> None:
    """Keeps the brain of any of these crobes that has grazed more than all before it in its line."""
    crobes = state.crobes
    for slot in slots[crobes.ground[slots] > state.records[crobes.line[slots]]].tolist():
        line = crobes.line[slot]
        if crobes.ground[slot] > state.records[line]:
            state.records[line] = crobes.ground[slot]
            state.generations[line] = crobes.generation[slot]
            state.heirs[line] = state.pool.weights[slot]
            state.journal.chose_heir(line, crobes.id[slot])


def _blank_trail(habitat: Habitat) -> Trail:
    """Its first and last rows stay blank."""
    return Trail.blank((habitat.calendar.growth + 2) * habitat.slots)


def _found(habitat: Habitat, state: State) -> None:
    """Sets founders swimming over each stratum of each soil. In a contest, the sides take turns."""
    bed = habitat.bed
    crobes = state.crobes
    sites = _sites(habitat)
    # They come in pairs, so that the sides of a contest start alike.
    count = habitat.slots if habitat.fills else min(2 * habitat.founding_pairs * len(sites), habitat.slots)
    for slot in range(count if sites else 0):
        soil, points = sites[slot // 2 % len(sites)]
        draws = slot * _SITES_TRIED + counting(_SITES_TRIED)
        tries = points[habitat.dice.below("site", len(points), draws, state.tick)]
        spots = bed.stratum[tries] * len(bed.stratum) + tries
        roominess = bed.shore[spots].astype(np.int32) // 4 + bed.richness[spots]
        row, column = divmod(int(tries[roominess.argmax()]), bed.columns)
        line = slot % state.sides * FAMILIES + soil
        crobes.doing[slot] = Doing.SWIMMING
        crobes.id[slot] = slot
        crobes.line[slot] = line
        crobes.generation[slot] = state.generations[line]
        crobes.strength[slot] = FOUNDERS_STRENGTH
        crobes.x[slot] = crobes.goal_x[slot] = column * SPACING
        crobes.y[slot] = crobes.goal_y[slot] = row * SPACING
        state.pool.weights[slot] = state.heirs[line]
    state.next_id = count if sites else 0
    state.silt -= state.next_id * FOUNDERS_STRENGTH


def _sites(habitat: Habitat) -> list[tuple[int, Ints]]:
    """For each stratum of each soil: that soil, and points spread over it. They are in order of stratum."""
    bed = habitat.bed
    sites = []
    for soil in sorted({*habitat.soils}):
        homeland = habitat.homelands[habitat.soils.index(soil)]
        strata = bed.stratum[homeland]
        sites += [
            (stratum, soil, homeland[strata == stratum])
            for stratum in distinct(strata[bed.soil[homeland] == soil]).tolist()
        ]
    return [(soil, points) for _, soil, points in sorted(sites, key=lambda site: site[:2])]


def recast(state: State, shape: Shape, brains: Ints) -> None:
    """Gives each line new brains, from a row of weights for each family of one side or two.

    When a contest begins, crobes with odd ids go over to the second side.
    """
    crobes = state.crobes
    sides = len(brains) // FAMILIES
    if sides != state.sides:
        crobes.line[:] = crobes.id % sides * FAMILIES + crobes.line % FAMILIES
    state.sides = sides
    state.heirs = np.resize(brains, (LINES, shape.weight_count))
    state.pool = Pool(shape, state.heirs[crobes.line])
