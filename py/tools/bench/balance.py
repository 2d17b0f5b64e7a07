"""Searches for the species' numbers with the genetic algorithm, from those in the table, and prints the best."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from crobarium.brain.breeding import Breeding
from crobarium.cli.io.workers import open_workers
from crobarium.core.arrays import Ints
from crobarium.core.dice import Dice
from crobarium.core.work import spread
from crobarium.meadow.policies import founders_brain, own_brains
from crobarium.meadow.rules.land import YEAR
from crobarium.meadow.rules.lives import found
from crobarium.meadow.rules.scenarios import SCENARIOS
from crobarium.meadow.rules.species import MEADOW, Species
from crobarium.meadow.rules.state import DEATHS
from crobarium.meadow.rules.tick import tick
from tools.bench.options import Options

SEARCHED = {"tolerance": (3, 40), "lasts": (500, 3000), "gap": (100, 1200), "skill": (10, 90)}
"""The numbers that are searched for, and their bounds."""
POPULATION = 8
GENERATIONS = 6
TICKS = 2 * YEAR
SAFE = 12
CROWD = 400
"""A species is safe if it never falls under this many; and a frame can afford about this many animals."""


def _fitness(seed: str, genes: Ints) -> float:
    """The safety of the species, the rarest most of all, less what is over the crowd and deaths from want."""
    rows: Iterator[tuple[Species, list[Any]]] = zip(MEADOW, genes.reshape(len(MEADOW), -1).tolist(), strict=True)
    scenario = replace(
        SCENARIOS["meadow"], species=[s._replace(**dict(zip(SEARCHED, g, strict=True))) for s, g in rows]
    )
    habitat = scenario.habitat(seed)
    state = found(habitat, founders_brain())
    counts = []
    for _ in range(TICKS):
        tick(habitat, state, scenario.sense, own_brains)
        counts.append(state.counts(habitat.fauna))
    safety = np.minimum(1, np.min(counts[TICKS // 4 :], axis=0) / SAFE)
    excess = np.mean(counts) * len(MEADOW) / CROWD - 1
    want = state.deaths[DEATHS.index("thirst") :].sum()
    return float((safety.min() + safety.mean()) / 2 - max(0.0, excess) - 0.5 * want / state.deaths.sum())


def run(options: Options) -> bool:
    start = np.array([getattr(species, name) for species in MEADOW for name in SEARCHED])
    low, high = np.tile(np.array(list(SEARCHED.values())).T, len(MEADOW))
    breeding = Breeding(np.maximum(1, start // 4), odds=300, low=low, high=high)
    genes = np.tile(start, (POPULATION, 1))
    fitness = np.zeros(POPULATION)
    with open_workers(scheduler=options.scheduler) as pool:
        for generation in range(GENERATIONS):
            # All of a generation meet the same land, and the next meets another.
            seed = f"balance {generation}"
            genes = breeding.next_generation(genes, fitness, Dice.of(seed))
            fitness = np.array(list(spread(pool, partial(_fitness, seed), genes)))
            print(f"balance: generation {generation + 1}, fitness {fitness.round(2)}", flush=True)
    print(f"  {'':6} {', '.join(SEARCHED)}")
    for species, numbers in zip(MEADOW, genes[fitness.argmax()].reshape(len(MEADOW), -1).tolist(), strict=True):
        print(f"  {species.name:6} {numbers}")
    return bool(fitness.max() > 0)
