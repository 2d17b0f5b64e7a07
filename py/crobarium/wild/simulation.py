"""The wild's simulation: a habitat from a hash and its settings, and the state that the rules move on."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from crobarium.brain.learning import Steps
from crobarium.brain.network import Brain, Shape, blank_brain
from crobarium.brain.pool import Pool
from crobarium.core.arrays import Array
from crobarium.core.dice import Dice
from crobarium.core.grid import Grid
from crobarium.core.values import Values
from crobarium.wild.rules.founding import found
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.policies import shipped_brain
from crobarium.wild.rules.senses import SHAPES
from crobarium.wild.rules.tick import Turn, tick
from crobarium.wild.rules.ways import way_of
from crobarium.wild.saving import restore_state, state_arrays
from crobarium.wild.traits.constraints import MOST_TAIL_POINTS
from crobarium.wild.traits.options import Minds
from crobarium.wild.traits.parameters import Traits
from crobarium.world.networks import Networks
from crobarium.world.parts import Simulation

ASPECTS = {"1:1": 1.0, "4:3": 4 / 3, "16:9": 16 / 9, "3:4": 3 / 4, "9:16": 9 / 16}
SMALLEST_CROWD = 20
LARGEST_CROWD = 2000


def dice_of(token: str) -> Dice:
    """The dice for all that every start of a mint shares."""
    return Dice.of(token).fork("wild")


def habitat_of(token: str, traits: Traits, values: Values) -> Habitat:
    """The habitat of a mint, under these settings."""
    grid = Grid.shaped(int(values["cells"]), ASPECTS[str(values["aspect"])], traits.torus)
    # The crowd follows the grid's area, as far as the tails can be afforded.
    crowd = traits.crowd * grid.size // Grid.shaped(traits.cells, 1.0, traits.torus).size
    affordable = LARGEST_CROWD if traits.tails == "off" else (MOST_TAIL_POINTS // traits.tail - 5) * 20 // 21 + 1
    dice = dice_of(token)
    return Habitat(
        replace(traits, brains=Minds(str(values["brains"]))),
        grid,
        crowd=max(SMALLEST_CROWD, min(crowd, affordable, LARGEST_CROWD)),
        shape_dice=dice,
        dice=dice.fork(f"start {values['seed']}"),
        sections=int(values["sections"]),
        advanced=bool(values["advanced"]),
        learning=bool(values["learning"]),
    )


class WildSimulation(Simulation):
    def __init__(self, habitat: Habitat) -> None:
        self.habitat = habitat
        self.way = way_of(habitat)
        self.state = found(habitat, self.way)
        self.turn: Turn | None = None
        """What happened in the last tick."""

    @property
    def tick(self) -> int:
        return self.state.tick

    def step(self) -> None:
        self.turn = tick(self.habitat, self.way, self.state)

    def adjust(self, values: Values) -> None:
        sections, learning = int(values["sections"]), bool(values["learning"])
        if (sections, learning) != (self.habitat.sections, self.habitat.learning):
            self.habitat = replace(self.habitat, sections=sections, learning=learning)
            self.way = way_of(self.habitat)

    def arrays(self) -> dict[str, Array]:
        return state_arrays(self.state)

    def restore(self, arrays: Mapping[str, Array]) -> None:
        restore_state(self.habitat, self.state, arrays)

    def census(self) -> dict[str, Any]:
        state = self.state
        waste = int(np.count_nonzero(state.crobes.waste))
        return {
            "tick": state.tick,
            "cells": self.habitat.grid.size,
            "living": len(state.crobes) - waste,
            "waste": waste,
            "strength": int(state.crobes.strength.sum()),
            "thinking": state.thinking,
            "births": state.births,
            "meals": state.meals,
            "digest": state.digest(),
        }


class WildNetworks(Networks):
    def __init__(self, simulation: WildSimulation) -> None:
        self._state = simulation.state

    @property
    def shapes(self) -> Sequence[Shape]:
        return SHAPES

    def shown(self) -> Brain:
        """The brain of the strongest living crobe."""
        crobes, pool = self._state.crobes, self._state.pool
        strongest = np.lexsort((crobes.id, -crobes.strength, crobes.waste))[0]
        return Brain(pool.shape, pool.weights[crobes.brain[strongest]].copy())

    def give(self, brain: Brain) -> None:
        self._state.pool = Pool(brain.shape, brain.weights[None].copy())
        self._state.recent = Steps.none(brain.shape)
        self._state.crobes.brain[:] = 0

    def shipped(self) -> Brain:
        return shipped_brain()

    def blank(self) -> Brain:
        return blank_brain(self._state.pool.shape)
