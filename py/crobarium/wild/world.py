"""The wild as a world: the rules and the look behind the protocol that the app knows."""

from dataclasses import replace
from typing import Any

import numpy as np

from crobarium.brain.pool import Pool
from crobarium.brain.text import Brain
from crobarium.core.dice import Dice
from crobarium.core.grid import Grid
from crobarium.core.setting import Values
from crobarium.scene.scene import Scene
from crobarium.wild.look.colouring import Colouring
from crobarium.wild.look.compose import compose
from crobarium.wild.look.sheet import Sheet
from crobarium.wild.look.traces import Traces
from crobarium.wild.rules.founding import found
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.senses import SHAPE
from crobarium.wild.rules.tick import tick
from crobarium.wild.rules.ways import way_of
from crobarium.wild.settings import ASPECTS, settings_of
from crobarium.wild.traits.constraints import MOST_TAIL_POINTS, features_of, traits_of
from crobarium.wild.traits.parameters import Traits

FEWEST = 20
MOST = 2000


def habitat_of(token: str, traits: Traits, values: Values) -> Habitat:
    grid = Grid.shaped(int(values["cells"]), ASPECTS[str(values["aspect"])], traits.torus)
    # The crowd follows the grid's area, as far as the tails can be afforded.
    crowd = traits.crowd * grid.size // Grid.shaped(traits.cells, 1.0, traits.torus).size
    affordable = MOST if traits.tails == "off" else min(MOST, (MOST_TAIL_POINTS // traits.tail - 5) * 20 // 21 + 1)
    dice = Dice.of(token).fork("wild")
    return Habitat(
        replace(traits, brains=str(values["brains"])),
        grid,
        crowd=max(FEWEST, min(crowd, affordable)),
        shape_dice=dice,
        dice=dice.fork(f"start {values['seed']}"),
    )


class WildMint:
    """What a hash says about the wild, before any world is started from it."""

    def __init__(self, token: str, traits: Traits | None = None) -> None:
        self.token = token
        self.traits = traits or traits_of(token)
        self.settings = settings_of(self.traits)
        self.features = features_of(self.traits)
        self.preview_tick = self.traits.preview

    def start(self, values: Values) -> "Wild":
        return Wild(habitat_of(self.token, self.traits, values), values)


class Wild:
    def __init__(self, habitat: Habitat, values: Values) -> None:
        self.habitat = habitat
        self.way = way_of(habitat)
        self.state = found(habitat, self.way)
        self.traces = Traces.begin(habitat, self.state)
        self.adjust(values)

    @property
    def tick(self) -> int:
        return self.state.tick

    def adjust(self, values: Values) -> None:
        habitat = self.habitat
        name = str(values["palette"] if values["scheme"] == "off" else values["scheme"])
        colouring = Colouring(habitat.traits, name, bool(values["dark"]), habitat.shape_dice.between("hue"))
        height = 1 / ASPECTS[str(values["aspect"])]
        self.sheet = Sheet(habitat, colouring, height, self.way.area, bool(values["waste_colours"]))

    def step(self) -> None:
        self.traces.record(self.habitat, self.state, tick(self.habitat, self.way, self.state))

    def scene(self, since: int | None = None) -> Scene:
        return compose(self.sheet, self.traces, self.state, since)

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

    def brain(self) -> Brain:
        """The brain of the strongest living crobe."""
        crobes, pool = self.state.crobes, self.state.pool
        best = np.lexsort((crobes.id, -crobes.strength, crobes.waste))[0]
        return Brain(pool.shape, pool.weights[crobes.brain[best]])

    def give_brain(self, brain: Brain) -> None:
        """Every crobe gets this brain."""
        self.state.pool = Pool(brain.fitted_to(SHAPE).shape, brain.weights[None].copy())
        self.state.crobes.brain[:] = 0
