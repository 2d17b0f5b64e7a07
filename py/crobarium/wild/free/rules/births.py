"""Births: a crobe that is ripe shares its strength with a brood, which settles in the free cells round it."""

import numpy as np

from crobarium.core.arrays import Flags, Ints, counting, run_starts
from crobarium.core.grid import STAY
from crobarium.wild.free.rules.habitat import FreeHabitat
from crobarium.wild.free.rules.state import FreeCrobes, FreeState
from crobarium.wild.rules.crobes import MEAN_STRENGTH, NONE
from crobarium.wild.rules.diet import hunter_of
from crobarium.wild.rules.genes import DIVISION, SMALL_BUDS, Gene
from crobarium.wild.traits.options import Minds, Ripeness

STRONG = 2 * MEAN_STRENGTH
"""Where strength or age is enough, this much strength is."""
SMALLEST_CHILD = MEAN_STRENGTH * 3 // 8
"""A brood is no larger than can have this much each. It bounds the population."""
PARENTS_SHARES = 2
"""What a parent of small buds keeps, against one for each bud."""
OOZE_EVERY = 40
"""Ticks between the buds of oozing waste."""
DEFECTORS = 200
"""One child in this many joins the family that hunts its parent's. So no family is lost for good."""
BRAIN_MUTATIONS = 3
LARGEST_MUTATION = 96
"""How many weights of its own brain a child changes, and by how much at most: three hundredths."""
_LARGEST_WEIGHT = 32_000


def breed(habitat: FreeHabitat, state: FreeState) -> None:
    """Adds the broods of all who are ripe."""
    crobes = state.crobes
    ripe = np.flatnonzero(_is_ripe(habitat, state))
    if not len(ripe):
        return
    ripe = ripe[np.argsort(crobes.id[ripe], kind="stable")]
    genes = habitat.expressed(crobes.genes[ripe])
    strategy = genes[:, Gene.STRATEGY]
    kept = np.where(strategy == SMALL_BUDS, PARENTS_SHARES, 1)
    # A parent that divides is one of its own brood.
    wanted = genes[:, Gene.BROOD] - (strategy == DIVISION)
    afforded = crobes.strength[ripe] // SMALLEST_CHILD - kept
    which, cells = _cradles(habitat, state, ripe, np.minimum(wanted, afforded))
    if not len(cells):
        return

    parents = ripe[which]
    children = _children(habitat, state, parents, cells)
    children.strength //= (np.bincount(which, minlength=len(ripe)) + kept)[which]
    np.subtract.at(crobes.strength, parents, children.strength)
    crobes.bred[parents] = state.tick
    state.next_id += len(children)
    state.births += int(np.count_nonzero(~children.waste))
    state.last_birth = state.tick
    state.occupant[cells] = len(crobes) + np.arange(len(children), dtype=np.int32)
    state.crobes = FreeCrobes.joined([crobes, children])
    if habitat.traits.brains == Minds.OWN and habitat.traits.mutation:
        _mutate_brains(habitat, state, len(crobes) + counting(len(children)))


def _is_ripe(habitat: FreeHabitat, state: FreeState) -> Flags:
    crobes = state.crobes
    traits = habitat.traits
    since = state.tick - crobes.bred
    ripe = (since >= habitat.expressed(crobes.genes)[:, Gene.MATURITY]) & (crobes.strength >= 2 * SMALLEST_CHILD)
    if traits.ripeness == Ripeness.STRENGTH_OR_AGE:
        ripe |= crobes.strength >= STRONG
    ripe &= state.tick - crobes.fed >= traits.digestion
    is_ripe: Flags = np.where(crobes.waste, traits.waste.oozing & (since >= OOZE_EVERY), ripe)
    return is_ripe


def _cradles(habitat: FreeHabitat, state: FreeState, parents: Ints, counts: Ints) -> tuple[Ints, Ints]:
    """Up to so many free cells beside each parent, by lot: each one's parent's place in `parents`, and the cell."""
    crobes = state.crobes
    cells = habitat.sight[crobes.cell[parents], :STAY]
    free = (state.occupant[cells] == NONE) & ~habitat.walls[cells]
    lots = habitat.dice.rolls("cradle", crobes.id[parents, None] * 8 + counting(STAY), state.tick)
    luckier = (free[:, None, :] & (lots[:, None, :] < lots[:, :, None])).sum(axis=2)
    which, side = np.nonzero(free & (luckier < counts[:, None]))
    cells = cells[which, side]
    # Where two parents want one cell, the lower lot has it.
    order = np.lexsort((lots[which, side], cells))
    won = np.sort(order[run_starts(cells[order])])
    return which[won], cells[won]


def _children(habitat: FreeHabitat, state: FreeState, parents: Ints, cells: Ints) -> FreeCrobes:
    """A child of each parent, which still has all of that parent's strength."""
    children = state.crobes.take(parents)
    children.parent = children.id
    children.id = state.next_id + counting(len(children))
    children.cell = cells
    children.generation += 1
    for tick in (children.born, children.bred, children.fed):
        tick[:] = state.tick
    children.energy = np.where(children.waste, np.int64(0), habitat.traits.energy)
    children.last_move[:] = STAY
    children.genes = habitat.genome.mutated(children.genes, habitat.dice, children.id)

    defectors = np.flatnonzero(habitat.dice.below("defection", DEFECTORS, children.id) == 0)
    if len(defectors) and habitat.traits.mutation:
        children.family[defectors] = hunter_of(children.family[defectors])
        extinct = np.flatnonzero(state.lineage_sizes() == 0)[: len(defectors)]
        children.lineage[defectors[: len(extinct)]] = extinct
    return children


def _mutate_brains(habitat: FreeHabitat, state: FreeState, rows: Ints) -> None:
    """Gives these crobes brains of their own, each with a few weights nudged."""
    crobes = state.crobes
    state.pool.make_own(crobes.brain, rows)
    weights = state.pool.weights
    rolls = habitat.dice.rolls("synapse", crobes.id[rows, None] * BRAIN_MUTATIONS + counting(BRAIN_MUTATIONS))
    # One half of a roll picks the weight from its own part of the brain, and the other half the change.
    part = weights.shape[1] // BRAIN_MUTATIONS
    places = crobes.brain[rows, None], counting(BRAIN_MUTATIONS) * part + ((rolls >> 16) * part >> 16)
    change = ((rolls & 0xFFFF) * (2 * LARGEST_MUTATION + 1) >> 16) - LARGEST_MUTATION
    weights[places] = np.clip(weights[places] + change, -_LARGEST_WEIGHT, _LARGEST_WEIGHT)
    state.recall.forget(crobes.brain[rows])
