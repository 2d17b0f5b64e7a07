"""Births: an heir after a meal, a brood when there is room, and the spread of oozing waste."""

from dataclasses import dataclass

import numpy as np

from crobarium.core.arrays import Flags, Ints, counting, run_starts
from crobarium.core.grid import STAY
from crobarium.wild.rules.crobes import NONE, Crobes
from crobarium.wild.rules.diet import DOMINANT, Diet, hunter_of, rest_until
from crobarium.wild.rules.genes import DIVISION, SMALL_BUDS, Gene
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.state import State
from crobarium.wild.rules.ways import Way
from crobarium.wild.traits.constraints import most_twins
from crobarium.wild.traits.options import Ripeness

FRAILEST = 64
"""A crobe with less strength than this has too little to share."""
HEIR_DELAY = 5
HEIR_DELAY_SPREAD = 6
"""An heir is born 5 to 10 ticks after the meal."""
LEAST_INHERITANCE = 15
INHERITANCE_SPREAD = 36
"""An heir takes 15 to 50 percent of its parent's strength."""
PARENT_SHARES = 1
SMALL_BUD_PARENT_SHARES = 3
"""Each child of a brood takes one share of its parent's strength, and the parent keeps this many."""
NICHE_SHADE_WEIGHT = 3
"""How many times more its niche's shade counts for a conforming child than the one it inherits."""
DEFECTION_ODDS = 4
"""One in this many children of a dominant family joins the family that hunts it."""
OOZE_EVERY = 60
"""Ticks between one spreading of a piece of oozing waste and the next."""
OOZE_LIMIT = 10
"""Waste stops spreading at this share of the crowd, in percent."""


@dataclass(frozen=True)
class Litters:
    """One entry for each child, in order of parent id."""

    parent: Ints
    cell: Ints


def breed(habitat: Habitat, way: Way, state: State, diet: Diet) -> None:
    """Adds this tick's children to the end of the table."""
    crobes = state.crobes
    lived_in = np.zeros(habitat.crowd, np.bool_)
    lived_in[crobes.niche[~crobes.waste]] = True
    heir_due = _heirs_due(state, lived_in)
    vacant = _next_niche(state, lived_in)
    wanted = heir_due + _brood(habitat, way, state, vacant, lived_in) + _ooze(habitat, state)
    if not wanted.any():
        return
    litters = _find_room(habitat, state, wanted)
    if not len(litters.parent):
        return
    children = _conceive(habitat, way, state, diet, litters, heir_due[litters.parent], vacant)
    state.next_id += len(children)
    if living := int(np.count_nonzero(~children.waste)):
        state.births += living
        state.last_birth = state.tick
    state.replace(Crobes.joined([crobes, children]), vacated=children.cell)


def _heirs_due(state: State, lived_in: Flags) -> Flags:
    """Who bears an heir now. A vacancy lapses if its holder is frail, or another crobe lives in that niche."""
    crobes = state.crobes
    rows = np.flatnonzero(crobes.vacancy != NONE)
    delay = HEIR_DELAY + (crobes.id[rows] + crobes.fed[rows]) % HEIR_DELAY_SPREAD
    rows = rows[state.tick - crobes.fed[rows] >= delay]
    lapses = (crobes.strength[rows] < FRAILEST) | lived_in[crobes.vacancy[rows]]
    crobes.vacancy[rows[lapses]] = NONE
    due = np.zeros(len(crobes), np.bool_)
    due[rows[~lapses]] = True
    return due


def _brood(habitat: Habitat, way: Way, state: State, niche: int, lived_in: Flags) -> Ints:
    """How many children each crobe wants. While a niche is vacant, one ripe crobe a tick has a brood."""
    crobes = state.crobes
    traits = habitat.traits
    wanted = np.zeros(len(crobes), np.int64)
    alive = ~crobes.waste
    if niche == NONE:
        return wanted
    living = int(np.count_nonzero(alive))
    strong = crobes.strength * living >= crobes.strength[alive].sum()
    mature = state.tick - crobes.born >= crobes.genes[:, Gene.MATURITY]
    ripe = strong & mature if traits.ripeness == Ripeness.STRENGTH_AND_AGE else strong | mature
    digested = state.tick - crobes.fed >= traits.digestion
    ready = digested & (crobes.vacancy == NONE) & (crobes.strength >= FRAILEST)
    rows = np.flatnonzero(alive & ripe & ready)
    claims = way.claims(state, rows, niche)
    if np.isfinite(claims).any():
        row = rows[np.lexsort((crobes.id[rows], claims))[0]]
        # In a division the parent's row lives on as one of the children.
        size = crobes.genes[row, Gene.BROOD] - (crobes.genes[row, Gene.STRATEGY] == DIVISION)
        twins = living - np.count_nonzero(lived_in)
        wanted[row] = size if twins + size - 1 <= most_twins(habitat.crowd) else 1
    return wanted


def _ooze(habitat: Habitat, state: State) -> Flags:
    """Which pieces of waste spread to a neighbouring cell now."""
    crobes = state.crobes
    oozes = habitat.traits.waste.oozing
    if not oozes or np.count_nonzero(crobes.waste) * 100 >= habitat.crowd * OOZE_LIMIT:
        return np.zeros(len(crobes), np.bool_)
    due = (state.tick - crobes.fed) % OOZE_EVERY == OOZE_EVERY - 1
    return np.asarray(crobes.waste & due & (crobes.strength >= FRAILEST))


def _find_room(habitat: Habitat, state: State, wanted: Ints) -> Litters:
    """Free cells next to each parent, by lot. Where two children want one cell, the lot decides that too."""
    crobes = state.crobes
    parents = np.flatnonzero(wanted)
    parents = parents[np.argsort(crobes.id[parents], kind="stable")]
    cells = habitat.grid.sight[crobes.cell[parents], :STAY]
    free = (state.occupant[cells] == NONE) & ~habitat.walls[cells]
    lot = habitat.dice.rolls("cradle", crobes.id[parents, None] * 8 + counting(STAY), state.tick)
    # A parent bids for as many of its free cells as it wants children, those with the lowest lots.
    luckier = (free[:, None, :] & (lot[:, None, :] < lot[:, :, None])).sum(axis=2)
    which, side = np.nonzero(free & (luckier < wanted[parents, None]))
    cell = cells[which, side]
    # Each cell goes to its lowest bid.
    order = np.lexsort((lot[which, side], cell))
    born = np.sort(order[run_starts(cell[order])])
    return Litters(parents[which[born]], cell[born])


def _conceive(
    habitat: Habitat, way: Way, state: State, diet: Diet, litters: Litters, heir: Flags, vacant: int
) -> Crobes:
    """The children's rows. `heir` flags the children that are heirs, and `vacant` is the niche on offer to a brood."""
    crobes = state.crobes
    dice = habitat.dice
    tick = state.tick
    parent = litters.parent
    children = crobes.take(parent)
    ids = state.next_id + counting(len(parent))
    children.parent = children.id
    children.id = ids
    children.cell = litters.cell
    children.generation = children.generation + 1
    children.born = np.full_like(ids, tick)
    children.fed = np.full_like(ids, tick)
    children.carry = np.zeros_like(children.carry)
    children.strain = np.zeros_like(ids)
    children.last_move = np.full_like(ids, STAY)
    children.energy = np.where(children.waste, 0, np.full_like(ids, habitat.traits.energy))

    _share_strength(habitat, state, children, parent, heir)
    children.genes = habitat.genome.mutated(children.genes, dice, ids)
    children.niche = _niches_for(children, heir, vacant)
    crobes.vacancy[parent] = NONE
    children.vacancy = np.full_like(ids, NONE)
    _colour(habitat, way, diet, children)
    children.rested = rest_until(habitat, diet, ids, children.family)
    return children


def _share_strength(habitat: Habitat, state: State, children: Crobes, parent: Ints, heir: Flags) -> None:
    """Moves strength from parents to their children, who still hold copies of their parents' strength and genes."""
    crobes = state.crobes
    strategy = children.genes[:, Gene.STRATEGY]
    siblings = np.bincount(parent)[parent].astype(np.int64)
    kept = np.where(strategy == SMALL_BUDS, SMALL_BUD_PARENT_SHARES, PARENT_SHARES)
    brood_share = children.strength // (siblings + kept)
    inheritance = LEAST_INHERITANCE + habitat.dice.below("inheritance", INHERITANCE_SPREAD, children.id)
    heir_share = children.strength * inheritance // 100
    children.strength = np.where(heir, heir_share, brood_share)
    np.subtract.at(crobes.strength, parent, children.strength)

    # A parent that divides starts life again, as one of its own children.
    divided = parent[~heir & ~children.waste & (strategy == DIVISION)]
    crobes.born[divided] = state.tick
    crobes.generation[divided] += 1


def _colour(habitat: Habitat, way: Way, diet: Diet, children: Crobes) -> None:
    """A child has its parent's colours, unless it takes its niche's, or defects from a dominant family."""
    # Behind fences colour runs in the blood, so that the sections can drift apart.
    if way.conformity and habitat.sections == 1:
        rows = np.flatnonzero(habitat.dice.below("conform", 6, children.id) < way.conformity)
        children.family[rows], shade = way.livery.colours(children.niche[rows], diet.tick)
        inherited = children.genes[rows, Gene.SHADE]
        children.genes[rows, Gene.SHADE] = (inherited + NICHE_SHADE_WEIGHT * shade) // (1 + NICHE_SHADE_WEIGHT)
    else:
        dominant = np.array(diet.plenty, np.int64)[children.family] > DOMINANT
        defects = dominant & (habitat.dice.below("defect", DEFECTION_ODDS, children.id) == 0)
        children.family = np.where(defects, hunter_of(children.family), children.family)


def _niches_for(children: Crobes, heir: Flags, vacant: int) -> Ints:
    """An heir takes its parent's vacancy, and the first of a brood a vacant niche. The rest are its parent's twins."""
    niche = np.where(heir, children.vacancy, children.niche)
    niche[np.flatnonzero(~heir & ~children.waste)[:1]] = vacant
    return niche


def _next_niche(state: State, lived_in: Flags) -> int:
    """The niche on offer to a brood this tick, or NONE. Those not lived in or held for an heir take turns."""
    crobes = state.crobes
    held = lived_in.copy()
    held[crobes.vacancy[crobes.vacancy != NONE]] = True
    vacant = np.flatnonzero(~held)
    return int(vacant[state.tick % len(vacant)]) if len(vacant) else NONE
