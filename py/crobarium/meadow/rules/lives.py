"""Births, deaths, and the keeper."""

import numpy as np

from crobarium.brain.breeding import Breeding
from crobarium.brain.network import HUNDREDTH, Brain
from crobarium.brain.pool import Pool
from crobarium.core.arrays import Ints, counting
from crobarium.core.plane import bearing, vectors
from crobarium.meadow.rules.herd import SPENT, Herd
from crobarium.meadow.rules.land import MORSEL, STUBBLE, Land
from crobarium.meadow.rules.state import DEATHS, Habitat, State

HEREDITY = Breeding(step=2 * HUNDREDTH, odds=20)
KEEPER_EVERY, ENDANGERED, RELEASED = 30, 4, 2


def found(habitat: Habitat, brain: Brain, tick: int = 0) -> State:
    """Each species at about the density at which it stops breeding, in small groups."""
    terrain, numbers, dice = habitat.terrain, habitat.fauna.numbers, habitat.dice
    room = len(terrain.mainland)
    territories = np.minimum(room, 2 * numbers.territory * numbers.territory)
    counts = np.maximum(ENDANGERED, room * numbers.tolerance // territories)
    species = np.repeat(counting(len(numbers)), counts.astype(np.intp))
    herd = _adults(habitat, species, counting(len(species)), tick)
    plants = habitat.richness * (30 + dice.below("plants", 50, counting(len(terrain.kind)))) // 100
    tally = np.zeros(len(habitat.repertoire.names), np.int64)
    pool = Pool(brain.shape, brain.weights[None].copy())
    return State(herd, Land.sown(terrain, plants), pool, len(herd), tally, tally.copy(), tick=tick)


def _adults(habitat: Habitat, species: Ints, ids: Ints, tick: int) -> Herd:
    dice, own, terrain = habitat.dice, habitat.fauna.numbers.take(species), habitat.terrain
    cell = terrain.mainland[dice.below("home", len(terrain.mainland), ids // 4 * 8 + species, tick)]
    for step in range(4):
        onward = terrain.around[dice.below("stray", 6, ids, tick, step), cell]
        cell = np.where(terrain.open[onward], onward, cell)
    return Herd.at(
        terrain.grid.centres[cell],
        bearing(dice.below("heading", 360, ids) / 360),
        id=ids,
        species=species,
        born=tick - own.lifespan // 10 - dice.below("age", own.lifespan // 4, ids),
        bred=tick - dice.below("rest", own.gap, ids),
        busy=dice.below("pause", 4, ids) * 2,
        frame=own.size // 10,
        store=own.size * (55 + dice.below("store", 40, ids)) // 100,
        thirst=dice.below("thirst", SPENT // 3, ids) * (habitat.thirsting > 0),
        fatigue=dice.below("fatigue", SPENT // 2, ids),
    )


def breed(habitat: Habitat, state: State, mothers: Ints, fathers: Ints) -> None:
    """A pup's grams come from its mother, and its brain from both."""
    herd, numbers = state.herd, habitat.fauna.numbers
    herd.bred[mothers] = state.tick
    litters = numbers.litter[herd.species[mothers]].astype(np.intp)
    mothers, fathers = np.repeat(mothers, litters), np.repeat(fathers, litters)
    ids, size = state.next_id + counting(len(mothers)), numbers.size[herd.species[mothers]]
    now = np.full_like(ids, state.tick)
    pups = Herd.at(
        vectors(herd.place[mothers]),
        bearing(habitat.dice.below("heading", 360, ids) / 360),
        id=ids,
        species=herd.species[mothers],
        born=now,
        bred=now,
        busy=np.full_like(ids, 8),
        generation=herd.generation[mothers] + 1,
        brain=state.pool.free_slots(herd.brain, len(ids)).astype(np.int64),
        frame=size // 25,
        store=size // 6,
    )
    np.subtract.at(herd.store, mothers, pups.frame + pups.store)
    brains = state.pool.weights
    brains[pups.brain] = HEREDITY.children(brains[herd.brain[mothers]], brains[herd.brain[fathers]], habitat.dice, ids)
    state.herd, state.next_id = Herd.joined([herd, pups]), state.next_id + len(ids)


def bury(habitat: Habitat, state: State, killed: Ints) -> None:
    """The dead become carrion where they fall."""
    herd, land, fauna = state.herd, state.land, habitat.fauna
    eaten = np.zeros(len(herd), np.bool_)
    eaten[killed] = True
    old = state.tick - herd.born >= fauna.numbers.lifespan[herd.species]
    causes = np.array([eaten, old, herd.thirst >= SPENT, herd.store <= 0])
    if not (dead := np.asarray(causes.any(axis=0))).any():
        return
    cell, species = habitat.terrain.grid.cell_at(herd.position[dead]), herd.species[dead]
    fodder, meat = land.plants[cell] >= STUBBLE + MORSEL, land.carrion[cell] >= MORSEL
    cause = causes[:, dead].argmax(axis=0)
    cause += (cause == DEATHS.index("hunger")) & (fodder & fauna.grazes[species] | meat & fauna.scavenges[species])
    state.deaths += np.bincount(cause, minlength=len(DEATHS))
    np.add.at(land.carrion, cell, herd.frame[dead] + herd.store[dead])
    state.herd = herd.take(~dead)


def keep(habitat: Habitat, state: State, brain: Brain) -> list[str]:
    """The keeper releases a pair of any species that is nearly gone, and names them. Their grams come from the soil."""
    released = []
    for species in np.flatnonzero(state.counts(habitat.fauna) < ENDANGERED):
        pair = _adults(habitat, np.full(RELEASED, species, np.int64), state.next_id + counting(RELEASED), state.tick)
        needed, soil = int(pair.frame.sum() + pair.store.sum()), state.land.soil
        if soil.sum() < needed:
            break
        soil -= np.diff(np.cumsum(soil) * needed // soil.sum(), prepend=0)
        pair.brain[:] = state.pool.free_slots(state.herd.brain, 1)
        # A pasted brain may have another shape. The pair then takes after the brain in the first slot.
        state.pool.weights[pair.brain] = brain.weights if brain.shape == state.pool.shape else state.pool.weights[0]
        state.herd = Herd.joined([state.herd, pair])
        state.next_id, state.interventions = state.next_id + RELEASED, state.interventions + 1
        released.append(habitat.fauna.names[species])
    return released
