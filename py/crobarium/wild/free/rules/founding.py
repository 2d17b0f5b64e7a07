"""Tick 0: the founders are placed as under the composed rules, and given what the free ones add."""

import numpy as np

from crobarium.core.arrays import ranks
from crobarium.core.plane import bearing, dot
from crobarium.wild.free.rules.habitat import FreeHabitat
from crobarium.wild.free.rules.state import LINEAGES, FreeCrobes, FreeState, Lessons
from crobarium.wild.rules import founding
from crobarium.wild.rules.genes import Gene
from crobarium.wild.traits.niches import FAMILIES


def found(habitat: FreeHabitat) -> FreeState:
    """The state at tick 0."""
    placed = founding.found(habitat, habitat.river.founders(habitat))
    crobes = placed.crobes
    ids = crobes.id
    crobes.rested[:] = 0
    crobes.energy = habitat.traits.energy - habitat.dice.below("energy", habitat.traits.energy // 2, ids)
    crobes.genes = np.clip(crobes.genes, habitat.genome.low, habitat.genome.high)
    founders = FreeCrobes(
        **crobes.columns(),
        # Staggered, so that the first broods don't all come at once.
        bred=-habitat.dice.below("age", habitat.traits.maturity, ids),
        lineage=ranks(crobes.family, crobes.genes[:, Gene.SHADE], ids) * LINEAGES // len(ids),
        side=np.zeros_like(ids),
    )
    pool = placed.pool
    return FreeState(
        crobes=founders,
        pool=pool,
        occupant=placed.occupant,
        scent=placed.scent,
        next_id=placed.next_id,
        recent=placed.recent,
        lessons=Lessons.none(pool.shape),
    )


def take_sides(habitat: FreeHabitat, state: FreeState, sides: int) -> None:
    """Puts everyone on one side, or cuts each family into two halves of equal strength. Each side has that brain."""
    crobes = state.crobes
    state.sides = sides
    crobes.side[:] = 0
    onward = dot(habitat.grid.centres[crobes.cell], bearing(habitat.dice.between("front")))
    for family in range(FAMILIES if sides > 1 else 0):
        rows = np.flatnonzero((crobes.family == family) & ~crobes.waste)
        rows = rows[np.argsort(onward[rows], kind="stable")]
        strength = crobes.strength[rows]
        crobes.side[rows] = 2 * np.cumsum(strength) - strength > strength.sum()
    crobes.brain[:] = crobes.side
