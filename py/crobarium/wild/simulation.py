"""The wild's simulation: a habitat from a hash and its settings, and the state that the rules move on."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from crobarium.core.arrays import Array, Ints
from crobarium.core.dice import Dice
from crobarium.core.grid import Grid
from crobarium.core.values import Values
from crobarium.wild.rules.founding import found
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.observation import Observation
from crobarium.wild.rules.policies import PoolPolicy, control
from crobarium.wild.rules.senses import ADVANCED
from crobarium.wild.rules.state import State
from crobarium.wild.rules.tick import MintObservation, Turn, apply, observe
from crobarium.wild.rules.ways import way_of
from crobarium.wild.saving import restore_state, state_arrays
from crobarium.wild.traits.constraints import MOST_TAIL_POINTS
from crobarium.wild.traits.options import Minds, Tails
from crobarium.wild.traits.parameters import Traits
from crobarium.world.policy import Driven, Policy

ASPECTS = {"1:1": 1.0, "4:3": 4 / 3, "16:9": 16 / 9, "3:4": 3 / 4, "9:16": 9 / 16}
SMALLEST_CROWD = 20
LARGEST_CROWD = 2000


def dice_of(token: str) -> Dice:
    """The dice for all that every start of a mint shares."""
    return Dice.of(token).fork("wild")


def habitat_of(token: str, traits: Traits, values: Values) -> Habitat:
    """The habitat of a mint, under these settings."""
    grid = Grid.shaped(int(values["cells"]), ASPECTS[str(values["aspect"])], traits.torus)
    dice = dice_of(token)
    return Habitat(
        replace(traits, brains=Minds(str(values["brains"]))),
        grid,
        crowd=_crowd_on(grid, traits),
        shape_dice=dice,
        dice=dice.fork(f"start {values['seed']}"),
        sections=int(values["sections"]),
        advanced=bool(values["advanced"]),
        learning=bool(values["learning"]),
    )


def _crowd_on(grid: Grid, traits: Traits) -> int:
    """The mint's crowd, scaled to this grid's area as far as its tails can be afforded."""
    own_grid = Grid.shaped(traits.cells, 1.0, traits.torus)
    crowd = min(traits.crowd * grid.size // own_grid.size, LARGEST_CROWD)
    if traits.tails != Tails.OFF:
        # Twins have tails too, so this leaves room for `most_twins`: five, and one for every twenty.
        tails = MOST_TAIL_POINTS // traits.tail
        crowd = min(crowd, (tails - 5) * 20 // 21 + 1)
    return max(SMALLEST_CROWD, crowd)


class MintSimulation(Driven[Observation]):
    """A running mint, under either rules. Its step is in two halves, so that outside code can drive it.

    `policy` scores its crobes' moves, in place of the one that its traits choose. Whoever chooses the moves, the
    crobes' networks learn from them unless the habitat's `learning` is off.
    """

    def __init__(self, habitat: Habitat, state: State, policy: Policy[Observation] | None) -> None:
        self.habitat = habitat
        self.state = state
        self.policy = policy or self._own_minds
        self.turn: Turn | None = None
        """What happened in the last tick, unless the world was loaded or given a brain since."""

    def _own_minds(self, observation: Observation) -> Ints:
        return PoolPolicy(self.state)(observation) if self.habitat.has_networks else control(observation)

    @property
    def tick(self) -> int:
        return self.state.tick

    @property
    @abstractmethod
    def area(self) -> float:
        """How much of the placement's square, whose own area is 4, the crobes inhabit."""

    @abstractmethod
    def observe(self) -> Observation:
        """What the crobes see. It changes nothing."""

    @abstractmethod
    def apply(self, observation: Observation, scores: Ints) -> Turn:
        """Finishes the tick that was observed, given (rows, 7) scores."""

    def step(self) -> None:
        observation = self.observe()
        self.apply(observation, self.policy(observation))

    def implied_settings(self) -> Values:
        return {"advanced": self.state.pool.shape.ends == ADVANCED.ends}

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


class WildSimulation(MintSimulation):
    """A mint under the composed rules."""

    def __init__(self, habitat: Habitat, policy: Policy[Observation] | None = None) -> None:
        self.way = way_of(habitat)
        super().__init__(habitat, found(habitat, self.way), policy)

    @property
    def area(self) -> float:
        return self.way.area

    def observe(self) -> MintObservation:
        return observe(self.habitat, self.state)

    def apply(self, observation: Observation, scores: Ints) -> Turn:
        assert isinstance(observation, MintObservation)
        self.turn = apply(self.habitat, self.way, self.state, observation, scores)
        return self.turn

    def adjust(self, values: Values) -> None:
        """`advanced` is not among those taken up: once the world has started, it only follows the brains."""
        sections = int(values["sections"])
        learning = bool(values["learning"])
        if (sections, learning) != (self.habitat.sections, self.habitat.learning):
            self.habitat = replace(self.habitat, sections=sections, learning=learning)
            self.way = way_of(self.habitat)
