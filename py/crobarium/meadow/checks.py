"""Whether a restored meadow is one that the rules could have made, and so one that they can run."""

import numpy as np

from crobarium.brain.network import ONE
from crobarium.core.plane import FINE
from crobarium.meadow.rules.deeds import MOST_FATIGUE
from crobarium.meadow.rules.herd import SPENT
from crobarium.meadow.rules.land import LUSH, SCENT
from crobarium.meadow.rules.lives import NEWBORN_TICKS
from crobarium.meadow.rules.state import Habitat, State
from crobarium.world.checks import require, require_indices, require_within

MOST_COUNT = 10**15
"""No counter gets this far in a thousand years, and from here none can overflow."""
MOST_ANIMALS = 5000
"""Several times what the widest land holds. Every animal senses every other, so a larger herd would exhaust memory."""
_LONGEST_DIRECTION = 2 * FINE
"""A direction is a unit vector, but for rounding."""


def check_state(habitat: Habitat, state: State, mass: int) -> None:
    """Raises ValueError if any number is out of its range, or the grams don't add up to `mass`."""
    _check_counters(state)
    _check_lives(habitat, state)
    _check_bodies(habitat, state)
    _check_land(habitat, state, mass)
    require(sum(state.masses().values()) == mass, "the ledger doesn't balance")


def _check_counters(state: State) -> None:
    require_within(np.array([state.tick, state.next_id], np.int64), 0, MOST_COUNT, "counter")
    require(0 <= state.interventions <= state.next_id, "the keeper's count is out of range")
    require_within(state.deaths, 0, state.next_id, "count of deaths")
    require_within(np.stack([state.wanted, state.done]), 0, MOST_COUNT, "count of actions")


def _check_lives(habitat: Habitat, state: State) -> None:
    """Who each animal is, and how old."""
    herd = state.herd
    require(len(herd) <= MOST_ANIMALS, "the herd is too large")
    require_indices(herd.id, state.next_id, "number")
    require(np.diff(np.sort(herd.id)).all(), "two animals have one number")
    require_indices(herd.generation, state.next_id, "generation")
    require_indices(herd.brain, len(state.pool.weights), "brain")
    require_indices(herd.species, len(habitat.fauna.names), "species")
    own = habitat.fauna.numbers.take(herd.species)
    require_within(herd.born, state.tick - own.lifespan, state.tick, "birth")
    require_within(herd.bred, herd.born - own.gap, state.tick, "last litter")


def _check_bodies(habitat: Habitat, state: State) -> None:
    """Where each animal is, what it is doing, and what it needs."""
    herd = state.herd
    grid = habitat.terrain.grid
    require_within(herd.place, -grid.columns * FINE, grid.columns * FINE, "place")
    require(habitat.terrain.open[grid.cell_at(herd.position)].all(), "an animal is in rock or water")
    require_within(np.stack([herd.heading, herd.aim]), -_LONGEST_DIRECTION, _LONGEST_DIRECTION, "direction")
    durations = habitat.repertoire.numbers["ticks"]
    require_indices(herd.action, len(durations), "action")
    require_within(herd.busy, 0, max(int(durations.max()), NEWBORN_TICKS), "duration")
    require_within(np.stack([herd.frame, herd.store]), 0, habitat.fauna.numbers.size[herd.species], "weight")
    require_within(herd.thirst, 0, SPENT, "thirst")
    require_within(herd.fatigue, 0, MOST_FATIGUE, "fatigue")
    require_within(herd.memory, -ONE, ONE, "memory")


def _check_land(habitat: Habitat, state: State, mass: int) -> None:
    land = state.land
    require(len(land) == len(habitat.terrain.kind), "the land is of another size")
    require_within(np.stack([land.soil, land.litter, land.carrion]), 0, mass, "cell's weight")
    require_within(land.plants, 0, LUSH, "cell's growth")
    require_within(np.stack([land.green_scent, land.meat_scent]), 0, SCENT, "scent")
