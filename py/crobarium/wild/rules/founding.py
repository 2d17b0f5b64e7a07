"""Tick 0: a founder in every niche."""

import numpy as np

from crobarium.brain.learning import Steps
from crobarium.brain.network import blank_brain, forgetful
from crobarium.brain.pool import Pool
from crobarium.core.arrays import Ints, Points, counting
from crobarium.core.grid import STAY
from crobarium.core.plane import capped, dot, fixed, unit
from crobarium.wild.rules.crobes import NONE, Crobes, starting_strengths
from crobarium.wild.rules.genes import Gene
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.moves import MOST_CARRY
from crobarium.wild.rules.policies import shipped_brain
from crobarium.wild.rules.senses import ADVANCED
from crobarium.wild.rules.state import State
from crobarium.wild.rules.ways import Way
from crobarium.wild.traits.niches import FAMILIES
from crobarium.wild.traits.options import Calling, Minds

LINEAGES = 12
"""Where each crobe has its own brain, this many founding brains forget differently."""
MOST_SPENT = 95
"""In percent: the most of its energy that a founder starts without, so that they don't all tire at once."""
LONGEST_FIRST_REST = 150
"""In percent of the mint's rest."""


def found(habitat: Habitat, way: Way) -> State:
    """The state at tick 0."""
    traits = habitat.traits
    dice = habitat.dice
    grid = habitat.grid
    ids = counting(habitat.crowd)
    spot, onward = way.starts()
    # Founders are dealt evenly over the sections, each to its spot within its own.
    section = habitat.section_centre(grid.centres[ids * grid.size // len(ids)])
    spot = section + habitat.in_cells(spot)
    cell = _settle(habitat, spot)
    genes = habitat.genome.founders(dice, ids)
    family, genes[:, Gene.SHADE] = way.livery.colours(ids, 0)
    pool = _founding_brains(habitat)
    crobes = Crobes(
        id=ids,
        parent=np.full_like(ids, NONE),
        generation=np.ones_like(ids),
        born=np.zeros_like(ids),
        family=family.copy(),
        genes=genes,
        brain=ids % len(pool.weights),
        cell=cell,
        carry=fixed(capped(spot - grid.centres[cell], MOST_CARRY)),
        heading=fixed(unit(onward) * habitat.pace),
        course=dice.below("first course", 6, ids),
        last_move=np.full_like(ids, STAY),
        strain=np.zeros_like(ids),
        strength=starting_strengths(dice, ids),
        energy=traits.energy - dice.below("energy", traits.energy * MOST_SPENT // 100, ids),
        waste=np.zeros(len(ids), np.bool_),
        fed=np.zeros_like(ids),
        # Staggered, so that the first meals don't all come at once.
        rested=dice.below("first rest", traits.rest * LONGEST_FIRST_REST // 100, ids),
        niche=ids.copy(),
        vacancy=np.full_like(ids, NONE),
    )
    scented_cells = grid.size + 1 if traits.way == Calling.SCENT else 0
    state = State(
        crobes=crobes,
        pool=pool,
        occupant=np.full(grid.size + 1, NONE, np.int32),
        scent=np.zeros((scented_cells, FAMILIES + 1), np.int64),
        next_id=len(ids),
        recent=Steps.none(pool.shape),
    )
    state.replace(crobes, vacated=cell)
    return state


def _settle(habitat: Habitat, spots: Points) -> Ints:
    """A cell for each spot: the one under it or, if that is taken, the nearest that is free."""
    grid = habitat.grid
    taken = habitat.walls.copy()
    cells = grid.cell_at(spots)
    # Founders settle one after another, once, so this loop is outside the tick.
    for row, spot in enumerate(spots):
        if taken[cells[row]]:
            near = grid.sight[min(cells[row], grid.size - 1)]
            free = near[~taken[near]] if not taken[near].all() else np.flatnonzero(~taken)
            offset = grid.centres[free] - spot
            cells[row] = free[np.argmin(dot(offset, offset))]
        taken[cells[row]] = True
    return cells


def _founding_brains(habitat: Habitat) -> Pool:
    """The shipped brain, or a blank advanced one, with as many neurons reset as the mint's amnesia says."""
    traits = habitat.traits
    dice = habitat.shape_dice
    brain = blank_brain(ADVANCED) if habitat.advanced else shipped_brain()
    count = LINEAGES if traits.brains == Minds.OWN and traits.amnesia else 1
    weights = [forgetful(brain, traits.amnesia, dice.fork(f"brain {lineage}")) for lineage in range(count)]
    return Pool(brain.shape, np.stack(weights))
