"""Budding: a crobe that has grazed for a while gives part of its strength to a swimmer with nearly its own brain."""

import numpy as np

from crobarium.core.arrays import Ints
from crobarium.seabed.rules.habitat import Habitat
from crobarium.seabed.rules.state import FAMILIES, SIDES, Crobes, Doing, State

BUDDING_STRENGTH = 1200
"""A parent has more strength than this."""
SMALLEST_BUD = 500
SLACK = 2
"""A family may have so many more crobes than its due."""
LACK_PER_BUD = 40
"""A family has one brood at a time, and one more for each time that it lacks this many crobes."""
SHARES = (15, 40)
"""The least and the most of its strength that it gives, in hundredths."""
LARGEST_MUTATION = 40
"""In the units of a weight. It is about one hundredth."""
_LARGEST_WEIGHT = 32_000
_HALF_BITS = 16
_LOW_HALF = (1 << _HALF_BITS) - 1


def bud(habitat: Habitat, state: State) -> Ints:
    """Fills empty slots with buds of those that are on the longest strokes. Returns the buds' slots."""
    crobes = state.crobes
    empty = crobes.that_are(Doing.NOTHING)
    if not len(empty):
        return empty
    mature = crobes.fed >= habitat.biology.maturity
    ripe = mature & (crobes.doing == Doing.GRAZING) & (crobes.strength > BUDDING_STRENGTH)
    parents = _parents(crobes, ripe.nonzero()[0], _allowances(habitat, state))[: len(empty)]
    buds = empty[: len(parents)]
    if not len(buds):
        return buds

    least, most = SHARES
    share = least + habitat.dice.below("share", most - least + 1, buds, state.tick).astype(np.int32)
    given = np.maximum(crobes.strength[parents] * share // 100, SMALLEST_BUD)
    crobes.strength[parents] -= given
    crobes.fed[parents] = 0
    for column in (crobes.line, crobes.x, crobes.y, crobes.run):
        column[buds] = column[parents]
    crobes.strength[buds] = given
    crobes.generation[buds] = crobes.generation[parents] + 1
    crobes.id[buds] = state.next_id + np.arange(len(buds), dtype=np.int32)
    crobes.fed[buds] = 0
    crobes.ground[buds] = 0
    state.next_id += len(buds)
    state.births += len(buds)
    state.pool.weights[buds] = state.pool.weights[parents]
    mutate(habitat, state, buds, habitat.biology.mutation)
    state.journal.born(crobes.id[buds], crobes.id[parents])
    return buds


def _allowances(habitat: Habitat, state: State) -> Ints:
    """How many buds each family may have now. Its due is a share of the slots like its share of the whole mat left."""
    crobes = state.crobes
    left = np.maximum(habitat.cells_of_family - state.ground.reshape(SIDES, FAMILIES).sum(axis=0), 0)
    due = left * habitat.slots // max(1, int(left.sum())) + SLACK
    lacking = due - np.bincount(crobes.line[crobes.doing > 0] % FAMILIES, minlength=FAMILIES)
    broods = -(-lacking // LACK_PER_BUD)
    allowances: Ints = np.minimum(lacking, broods * habitat.biology.brood)
    return allowances


def _parents(crobes: Crobes, ripe: Ints, allowances: Ints) -> Ints:
    """As many of each family as are allowed, those on the longest strokes first. So a better brain has more heirs."""
    ripe = ripe[np.argsort(-crobes.run[ripe], kind="stable")]
    family = crobes.line[ripe] % FAMILIES
    place_in_family = np.cumsum(family[:, None] == np.arange(FAMILIES), axis=0)[np.arange(len(ripe)), family]
    parents: Ints = ripe[place_in_family <= allowances[family]]
    return parents


def mutate(habitat: Habitat, state: State, slots: Ints, count: int) -> None:
    """Nudges so many weights of the brain in each of these slots."""
    weights = state.pool.weights
    for draw in range(count):
        rolls = habitat.dice.rolls("mutation", slots, state.tick, draw)
        # One half of a roll picks the weight, and the other half its change.
        which = (rolls >> _HALF_BITS) * weights.shape[1] >> _HALF_BITS
        change = ((rolls & _LOW_HALF) * (2 * LARGEST_MUTATION + 1) >> _HALF_BITS) - LARGEST_MUTATION
        weights[slots, which] = np.clip(weights[slots, which] + change, -_LARGEST_WEIGHT, _LARGEST_WEIGHT)
