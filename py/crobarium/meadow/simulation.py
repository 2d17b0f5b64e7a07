"""The meadow's simulation: a scenario on a hash's land, and the state that the rules move on."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from crobarium.brain.network import Network, blank_brain, random_brain
from crobarium.brain.pool import Pool
from crobarium.core.arrays import Array, counting
from crobarium.core.table import counters_of, set_counters
from crobarium.core.values import Values
from crobarium.meadow.checks import check_state
from crobarium.meadow.policies import TEACHERS, founders_brain, own_brains, shared
from crobarium.meadow.rules import lives
from crobarium.meadow.rules.scenarios import SCENARIOS
from crobarium.meadow.rules.tick import Decisions, Observation, tick
from crobarium.world.checks import require
from crobarium.world.policy import Driven

UNSCHOOLED_GAIN = 3
"""How much larger the valley's random weights are than a blank brain's, so that its grazers act decidedly."""
_TALLIES = ("wanted", "done", "deaths")
_COUNTERS = ("tick", "next_id", "interventions")


class MeadowSimulation(Driven[Observation]):
    """Runs the rules under the policy that the settings choose, with the keeper if it is on."""

    keeper: bool
    asks_brains: bool

    def __init__(self, token: str, landform: str, values: Values) -> None:
        self.scenario = SCENARIOS[str(values["scenario"])]
        self.schooled = values["scenario"] == "meadow"
        self._teacher = TEACHERS[str(values["scenario"])]
        self.habitat = self.scenario.habitat(token, int(values["cells"]), int(values["seed"]), landform)
        self.state = lives.found(self.habitat, self.founding_brain)
        self.decisions: Decisions | None = None
        """Those of the last tick, if any animal was free to choose in it."""
        if not self.schooled:
            self._scatter_brains()

    @property
    def founding_brain(self) -> Network:
        """What the founders start with, and the keeper's pairs."""
        return founders_brain() if self.schooled else blank_brain(self.scenario.shape)

    def _scatter_brains(self) -> None:
        """Gives each founder random weights of its own."""
        herd = self.state.herd
        shape = self.scenario.shape
        weights = [random_brain(shape, self.habitat.dice.fork(f"brain {number}")) for number in range(len(herd))]
        self.state.pool = Pool(shape, np.stack(weights) * np.int16(UNSCHOOLED_GAIN))
        herd.brain = counting(len(herd))

    @property
    def tick(self) -> int:
        return self.state.tick

    def adjust(self, values: Values) -> None:
        self.keeper = bool(values["keeper"])
        if values["blunt"] != self.habitat.blunt:
            self.habitat = replace(self.habitat, blunt=bool(values["blunt"]))
        self.asks_brains = values["driver"] == "brains"
        self.policy = own_brains if self.asks_brains else shared(self._teacher)

    def step(self) -> None:
        habitat = self.habitat
        state = self.state
        before = state.counts(habitat.fauna)
        self.decisions = tick(habitat, state, self.scenario.sense, self.policy)
        extinct = np.flatnonzero((before > 0) & (state.counts(habitat.fauna) == 0))
        self.news = [f"The last {habitat.fauna.names[species]} has died" for species in extinct]
        is_round = self.keeper and state.tick % lives.KEEPER_EVERY == 0
        if is_round and (released := lives.keep(habitat, state, self.founding_brain)):
            self.news.append(_announcement(released, state.interventions))

    def census(self) -> dict[str, Any]:
        state = self.state
        fauna = self.habitat.fauna
        return {
            "tick": state.tick,
            "cells": self.habitat.terrain.grid.size,
            "living": len(state.herd),
            "species": dict(zip(fauna.names, state.counts(fauna).tolist(), strict=True)),
            "mass": sum(state.masses().values()),
            "interventions": state.interventions,
            "digest": state.digest(),
        }

    def arrays(self) -> dict[str, Array]:
        state = self.state
        return {
            **state.herd.named("herd"),
            **state.land.named("land"),
            **state.pool.arrays(),
            "counters": counters_of(state, _COUNTERS),
            **{name: getattr(state, name) for name in _TALLIES},
        }

    def restore(self, arrays: Mapping[str, Array]) -> None:
        state = self.state
        fresh = self.arrays()
        mass = sum(state.masses().values())
        require(all(arrays[name].dtype.kind == "i" for name in fresh), "a number is not whole")
        require(all(arrays[name].shape == fresh[name].shape for name in ("counters", *_TALLIES)), "a count is missing")
        state.herd = state.herd.like("herd", arrays)
        state.land = state.land.like("land", arrays)
        state.pool = Pool.of(arrays)
        for name in _TALLIES:
            getattr(state, name)[:] = arrays[name]
        set_counters(state, _COUNTERS, arrays["counters"])
        require(state.pool.shape.ends == self.scenario.shape.ends, "the brains are another scenario's")
        check_state(self.habitat, state, mass)


def _announcement(released: Sequence[str], total: int) -> str:
    """One line for all the species of a keeper's round, so that no release crowds out another."""
    *most, last = (f"a {name}" for name in released)
    pairs = f"{', '.join(most)} and {last}, each with its mate" if most else f"{last} and its mate"
    return f"Keeper: released {pairs} ({total:,} so far)"
