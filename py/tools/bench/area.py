"""A tick's cost follows the crobes, not the grid: the same crobes on 25 times the area."""

from dataclasses import replace
from statistics import median
from time import perf_counter

import numpy as np

from crobarium.core.grid import Grid
from crobarium.wild.rules.crobes import NONE
from crobarium.wild.rules.founding import found
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.policies import PoolPolicy
from crobarium.wild.rules.state import State
from crobarium.wild.rules.tick import apply, observe
from crobarium.wild.rules.ways import way_of
from crobarium.wild.simulation import habitat_of
from crobarium.wild.traits.constraints import traits_of
from crobarium.wild.world import WildMint
from tools.bench.options import Options

TARGET = 1.3
CROBES = 200
TICKS = 60
ROUNDS = 9


def _transplanted(small: Habitat, large: Habitat) -> State:
    """The small grid's founders, as they stand, in the middle of the large one."""
    state = found(small, way_of(small))
    state.crobes.cell = large.grid.cell_at(small.grid.centres[state.crobes.cell])
    state.occupant = np.full(large.grid.size + 1, NONE, np.int32)
    state.scent = np.zeros((len(state.scent) and large.grid.size + 1, state.scent.shape[1]), np.int64)
    state.replace(state.crobes, state.crobes.cell)
    return state


def _seconds(habitat: Habitat, state: State) -> float:
    way = way_of(habitat)
    policy = PoolPolicy(state)

    def tick() -> None:
        observation = observe(habitat, state)
        apply(habitat, way, state, observation, policy(observation))

    tick()
    started = perf_counter()
    for _ in range(TICKS):
        tick()
    return perf_counter() - started


def run(options: Options) -> bool:
    print(f"area: a tick of {CROBES} crobes on 200 cells against 40; target at most {TARGET}")
    token = options.hashes[0]
    medians = []
    for way in ("home", "current", "scent", "flock", "wander"):
        traits = traits_of(token, {"preset": "none", "way": way, "stones": 0})
        habitat = habitat_of(token, traits, WildMint(token, traits).defaults | {"cells": 40, "brains": "own"})
        small = replace(habitat, crowd=CROBES)
        large = replace(small, grid=Grid(small.grid.columns * 5, small.grid.rows * 5, traits.torus))
        ratios = [
            _seconds(large, _transplanted(small, large)) / _seconds(small, _transplanted(small, small))
            for _ in range(ROUNDS)
        ]
        medians.append(median(ratios))
        print(f"  {way:8} {median(ratios):.2f}  ({min(ratios):.2f} to {max(ratios):.2f})")
    return max(medians) <= TARGET
