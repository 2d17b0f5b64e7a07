"""The wild as a world: the rules and the look behind the protocol that the app knows."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from crobarium.brain.learning import Steps
from crobarium.brain.network import Brain, blank_brain
from crobarium.brain.pool import Pool
from crobarium.brain.text import read_brain, write_brain
from crobarium.core.arrays import Array
from crobarium.core.dice import Dice
from crobarium.core.grid import Grid
from crobarium.core.setting import Values
from crobarium.scene.blocks import Block
from crobarium.scene.scene import Scene
from crobarium.wild.commands import ASPECTS, colouring_of, commands_of, defaults_of
from crobarium.wild.keeping import restore, to_arrays
from crobarium.wild.look.compose import compose
from crobarium.wild.look.sheet import Sheet
from crobarium.wild.look.traces import Traces
from crobarium.wild.rules.founding import found
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.policies import shipped_brain
from crobarium.wild.rules.senses import SHAPES
from crobarium.wild.rules.tick import tick
from crobarium.wild.rules.ways import way_of
from crobarium.wild.study.about import about
from crobarium.wild.study.diagnostics import diagnostic_scene, legend
from crobarium.wild.study.history import History
from crobarium.wild.study.inspector import Inspector
from crobarium.wild.traits.constraints import MOST_TAIL_POINTS, features_of, traits_of
from crobarium.wild.traits.parameters import Traits

FEWEST = 20
MOST = 2000


def _dice_of(token: str) -> Dice:
    return Dice.of(token).fork("wild")


def habitat_of(token: str, traits: Traits, values: Values) -> Habitat:
    grid = Grid.shaped(int(values["cells"]), ASPECTS[str(values["aspect"])], traits.torus)
    # The crowd follows the grid's area, as far as the tails can be afforded.
    crowd = traits.crowd * grid.size // Grid.shaped(traits.cells, 1.0, traits.torus).size
    affordable = MOST if traits.tails == "off" else min(MOST, (MOST_TAIL_POINTS // traits.tail - 5) * 20 // 21 + 1)
    dice = _dice_of(token)
    return Habitat(
        replace(traits, brains=str(values["brains"])),
        grid,
        crowd=max(FEWEST, min(crowd, affordable)),
        shape_dice=dice,
        dice=dice.fork(f"start {values['seed']}"),
        sections=int(values["sections"]),
        advanced=bool(values["advanced"]),
        learning=bool(values["learning"]),
    )


class WildMint:
    """What a hash says about the wild, before any world is started from it."""

    def __init__(self, token: str, traits: Traits | None = None) -> None:
        self.token = token
        self.traits = traits or traits_of(token)
        self.commands, self.defaults = commands_of(self.traits, _dice_of(token)), defaults_of(self.traits)
        self.features = features_of(self.traits)
        self.preview_tick = self.traits.preview

    def about(self) -> list[Block]:
        return about(self.traits)

    def start(self, values: Values) -> "Wild":
        return Wild(habitat_of(self.token, self.traits, values), values)


class Wild:
    news = caption = ""

    def __init__(self, habitat: Habitat, values: Values) -> None:
        self.habitat = habitat
        self.way = way_of(habitat)
        self.state = found(habitat, self.way)
        self.traces = Traces.begin(habitat, self.state)
        self.inspector = Inspector()
        self.history = History()
        self.adjust(values)

    @property
    def tick(self) -> int:
        return self.state.tick

    def adjust(self, values: Values) -> None:
        live: dict[str, Any] = {"sections": values["sections"], "learning": values["learning"]}
        if any(getattr(self.habitat, name) != value for name, value in live.items()):
            self.habitat = replace(self.habitat, **live)
            self.way = way_of(self.habitat)
        habitat, self.diagnostic = self.habitat, str(values["diagnostic"])
        colouring = colouring_of(habitat.traits, habitat.shape_dice, values["palette"], values)
        height, cropped = 1 / ASPECTS[str(values["aspect"])], self.diagnostic == "off" and habitat.sections == 1
        self.sheet = Sheet(habitat, colouring, height, self.way.area, bool(values["waste_colours"]), cropped)

    def step(self) -> None:
        turn = tick(self.habitat, self.way, self.state)
        self.traces.record(self.habitat, self.state, turn)
        self.inspector.note(turn, self.state)
        self.history.note(self.state)

    def scene(self, since: int | None = None) -> Scene:
        ring = self.inspector.marks(self.sheet, self.traces)
        if self.diagnostic != "off":
            return diagnostic_scene(self.sheet, self.traces, self.state, self.diagnostic, ring)
        return compose(self.sheet, self.traces, self.state, since, ring)

    def theme(self) -> dict[str, str]:
        return self.sheet.colouring.theme()

    def perform(self, action: str) -> str:
        if action == "blank":
            self.traces.blank()
            return "Wiped"
        if action == "follow":
            return self.inspector.follow_next(self.state)
        assert action == "unfollow", action
        self.inspect(None)
        return "Not following"

    def inspect(self, point: complex | None) -> bool:
        return self.inspector.follow_nearest(self.sheet, self.traces, point)

    def readings(self) -> dict[str, list[Block]]:
        return {
            "report": self.inspector.report(self.sheet, self.state),
            "diagnostic": legend(self.sheet, self.state, self.diagnostic),
            "charts": self.history.charts(self.sheet.colouring),
        }

    def arrays(self) -> dict[str, Array]:
        return to_arrays(self.state, self.traces)

    def restore(self, arrays: Mapping[str, Array]) -> None:
        restore(self.habitat, self.state, self.traces, arrays)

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

    def brain_text(self) -> str:
        return write_brain(self.brain())

    def load_brain(self, text: str) -> None:
        self.give_brain(read_brain(text))

    def stock_brain(self, trained: bool) -> str:
        return write_brain(shipped_brain() if trained else blank_brain(self.state.pool.shape))

    def brain(self) -> Brain:
        """The brain of the strongest living crobe."""
        crobes, pool = self.state.crobes, self.state.pool
        best = np.lexsort((crobes.id, -crobes.strength, crobes.waste))[0]
        return Brain(pool.shape, pool.weights[crobes.brain[best]].copy())

    def give_brain(self, brain: Brain) -> None:
        """Every crobe gets this brain."""
        self.state.pool = Pool(brain.fitted_to(*SHAPES).shape, brain.weights[None].copy())
        self.state.recent = Steps.none(brain.shape)
        self.state.crobes.brain[:] = 0
