"""How animals come and go: the founders, births, deaths, and the keeper who restocks a dying species."""

import numpy as np

from crobarium.brain.breeding import Breeding
from crobarium.brain.network import HUNDREDTH, Network
from crobarium.brain.pool import Pool
from crobarium.core.arrays import Ints, counting
from crobarium.core.plane import bearing, vectors
from crobarium.meadow.rules.herd import SPENT, YOUTH, Herd
from crobarium.meadow.rules.land import MORSEL, STUBBLE, Land
from crobarium.meadow.rules.state import DEATHS, Habitat, State

HEREDITY = Breeding(step=2 * HUNDREDTH, odds=20)
KEEPER_EVERY = 30
"""The ticks between the keeper's rounds."""
ENDANGERED = 4
"""The keeper helps a species with fewer than this."""
RELEASED = 2

# Plants and stores start at the least, plus a random part of the spread, as percentages of full.
_LEAST_PLANTS = 30
_PLANTS_SPREAD = 50
_LEAST_STORE = 55
_STORE_SPREAD = 40
_GROUP = 4
"""Founders with consecutive ids share a home, in groups of this many."""
_MOST_SPECIES = 8
_STRAY_STEPS = 4
"""How many random steps a founder takes from its home."""

# Each of these weighs one part in so many of the species' size.
ADULT_FRAME = 10
_PUP_FRAME = 25
_PUP_STORE = 6
NEWBORN_TICKS = 8
"""How long a pup lies still before its first choice."""


def found(habitat: Habitat, brain: Network, tick: int = 0) -> State:
    """A new state. Each species starts in small groups, at about the density at which it stops breeding."""
    terrain = habitat.terrain
    numbers = habitat.fauna.numbers
    room = len(terrain.mainland)
    territories = np.minimum(room, 2 * numbers.territory * numbers.territory)
    counts = np.maximum(ENDANGERED, room * numbers.tolerance // territories)
    species = np.repeat(counting(len(numbers)), counts.astype(np.intp))
    herd = _adults(habitat, species, counting(len(species)), tick)
    percent = _LEAST_PLANTS + habitat.dice.below("plants", _PLANTS_SPREAD, counting(len(terrain.kind)))
    land = Land.sown(terrain, habitat.richness * percent // 100)
    tally = np.zeros(len(habitat.repertoire.names), np.int64)
    pool = Pool(brain.shape, brain.weights[None].copy())
    return State(herd, land, pool, next_id=len(herd), wanted=tally, done=tally.copy(), tick=tick)


def _adults(habitat: Habitat, species: Ints, ids: Ints, tick: int) -> Herd:
    """Grown animals on the mainland. Their ages and needs vary, so that they don't all act in step."""
    dice = habitat.dice
    terrain = habitat.terrain
    own = habitat.fauna.numbers.take(species)
    group = ids // _GROUP * _MOST_SPECIES + species
    cell = terrain.mainland[dice.below("home", len(terrain.mainland), group, tick)]
    for step in range(_STRAY_STEPS):
        onward = terrain.around[dice.below("stray", 6, ids, tick, step), cell]
        cell = np.where(terrain.open[onward], onward, cell)
    return Herd.at(
        terrain.grid.centres[cell],
        bearing(dice.below("heading", 360, ids) / 360),
        id=ids,
        species=species,
        born=tick - age_on_arrival(habitat, species, ids),
        bred=tick - dice.below("rest", own.gap, ids),
        busy=dice.below("pause", 4, ids) * 2,
        frame=own.size // ADULT_FRAME,
        store=own.size * (_LEAST_STORE + dice.below("store", _STORE_SPREAD, ids)) // 100,
        thirst=dice.below("thirst", SPENT // 3, ids) * (habitat.thirsting > 0),
        fatigue=dice.below("fatigue", SPENT // 2, ids),
    )


def age_on_arrival(habitat: Habitat, species: Ints, ids: Ints) -> Ints:
    """How old these founders, or animals of the keeper's, count as when they are put on the land."""
    lifespan = habitat.fauna.numbers.lifespan[species]
    return np.asarray(lifespan // YOUTH + habitat.dice.below("age", lifespan // 4, ids))


def breed(habitat: Habitat, state: State, mothers: Ints, fathers: Ints) -> None:
    """Adds a litter for each pair of rows. A pup's grams come from its mother, and its brain from both parents."""
    herd = state.herd
    numbers = habitat.fauna.numbers
    herd.bred[mothers] = state.tick
    litters = numbers.litter[herd.species[mothers]].astype(np.intp)
    mothers = np.repeat(mothers, litters)
    fathers = np.repeat(fathers, litters)
    ids = state.next_id + counting(len(mothers))
    size = numbers.size[herd.species[mothers]]
    now = np.full_like(ids, state.tick)
    pups = Herd.at(
        vectors(herd.place[mothers]),
        bearing(habitat.dice.below("heading", 360, ids) / 360),
        id=ids,
        species=herd.species[mothers],
        born=now,
        bred=now,
        busy=np.full_like(ids, NEWBORN_TICKS),
        generation=herd.generation[mothers] + 1,
        brain=state.pool.free_slots(herd.brain, len(ids)).astype(np.int64),
        frame=size // _PUP_FRAME,
        store=size // _PUP_STORE,
    )
    np.subtract.at(herd.store, mothers, pups.frame + pups.store)
    brains = state.pool.weights
    brains[pups.brain] = HEREDITY.children(brains[herd.brain[mothers]], brains[herd.brain[fathers]], habitat.dice, ids)
    state.journal.born(ids, herd.id[mothers], herd.id[fathers])
    state.herd = Herd.joined([herd, pups])
    state.next_id += len(ids)


def bury(habitat: Habitat, state: State, killed: Ints) -> None:
    """Removes the rows that were `killed`, and all who die of age, thirst or hunger. They become carrion."""
    herd = state.herd
    land = state.land
    fauna = habitat.fauna
    eaten = np.zeros(len(herd), np.bool_)
    eaten[killed] = True
    old = state.tick - herd.born >= fauna.numbers.lifespan[herd.species]
    # In the order of DEATHS.
    causes = np.array([eaten, old, herd.thirst >= SPENT, herd.store <= 0])
    dead = np.asarray(causes.any(axis=0))
    if not dead.any():
        return
    cell = habitat.terrain.grid.cell_at(herd.position[dead])
    species = herd.species[dead]
    fodder = (land.plants[cell] >= STUBBLE + MORSEL) & fauna.grazes[species]
    meat = (land.carrion[cell] >= MORSEL) & fauna.scavenges[species]
    cause = causes[:, dead].argmax(axis=0)
    # "Hunger beside food" is the next cause after "hunger".
    cause += (cause == DEATHS.index("hunger")) & (fodder | meat)
    state.deaths += np.bincount(cause, minlength=len(DEATHS))
    for number in set(cause.tolist()):
        state.journal.died(herd.id[dead][cause == number], DEATHS[number])
    np.add.at(land.carrion, cell, herd.frame[dead] + herd.store[dead])
    state.herd = herd.take(~dead)


def keep(habitat: Habitat, state: State, brain: Network) -> list[str]:
    """Releases a pair of each species that is nearly gone, and returns their names. Their grams come from the soil."""
    released = []
    for species in np.flatnonzero(state.counts(habitat.fauna) < ENDANGERED):
        pair = _adults(habitat, np.full(RELEASED, species, np.int64), state.next_id + counting(RELEASED), state.tick)
        needed = int(pair.frame.sum() + pair.store.sum())
        soil = state.land.soil
        if soil.sum() < needed:
            break
        # Every cell gives in proportion. Rounding the running total keeps the sum exact.
        soil -= np.diff(np.cumsum(soil) * needed // soil.sum(), prepend=0)
        pair.brain[:] = state.pool.free_slots(state.herd.brain, 1)
        # A pasted brain may have another shape. The pair then takes after the brain in the first slot.
        state.pool.weights[pair.brain] = brain.weights if brain.shape == state.pool.shape else state.pool.weights[0]
        state.herd = Herd.joined([state.herd, pair])
        state.next_id += RELEASED
        state.interventions += 1
        released.append(habitat.fauna.names[species])
    return released
