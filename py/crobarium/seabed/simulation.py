"""The seabed's simulation: a habitat from a bed and the settings, and the state that the rules move on."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from crobarium.brain.network import Shape
from crobarium.core.arrays import Array, Ints
from crobarium.core.table import digest
from crobarium.core.values import Values
from crobarium.seabed.bed.bed import Beds
from crobarium.seabed.bed.lattice import USUAL_SIZE, Lattice
from crobarium.seabed.rules import seasons
from crobarium.seabed.rules.habitat import Biology, Calendar, Habitat
from crobarium.seabed.rules.mat import CELL_STRENGTH
from crobarium.seabed.rules.senses import Observation
from crobarium.seabed.rules.state import FAMILIES, SIDES
from crobarium.seabed.rules.tick import Turn, close_tick, open_tick, own_networks
from crobarium.seabed.saving import restore_state, state_arrays
from crobarium.seabed.traits import dice_of
from crobarium.world.policy import Driven
from crobarium.world.settings import ratio_of

USUAL_CELLS = 100
"""The value of the `cells` setting at which a picture is of the usual size."""
USUAL_SLOTS = 112
FEWEST_SLOTS = 40


def habitat_of(token: str, beds: Beds, values: Values) -> Habitat:
    """A habitat on one of these beds, of the size and shape that the settings say. The hash only seeds its dice."""
    cells = int(values["cells"])
    bed = beds(Lattice(cells * USUAL_SIZE // USUAL_CELLS, ratio_of(values["aspect"])))
    slots = int(values.get("crowd", 0)) or max(FEWEST_SLOTS, USUAL_SLOTS * cells // USUAL_CELLS // 2 * 2)
    biology = Biology(**{name: int(values[name]) for name in vars(Biology()) if name in values})
    return Habitat(bed, dice_of(token).fork(f"start {values['seed']}"), slots, Calendar(), biology=biology)


class SeabedSimulation(Driven[Observation]):
    def __init__(self, habitat: Habitat, shape: Shape, brains: Ints) -> None:
        """`brains` has a row of weights for each family, or for each line."""
        self.habitat = habitat
        self.state = seasons.begin(habitat, shape, brains)
        self.policy = own_networks
        self.turn: Turn | None = None
        """What the grazers saw and chose in the last tick."""
        self._seen: Observation | None = None

    @property
    def tick(self) -> int:
        return self.state.tick

    @property
    def age(self) -> int:
        """The ticks since this season began."""
        return self.state.tick % self.habitat.calendar.length

    @property
    def season(self) -> int:
        """From 1."""
        return self.state.tick // self.habitat.calendar.length + 1

    @property
    def grazed(self) -> float:
        """The share of the mat that has been eaten this season."""
        return min(1.0, int(self.state.ground.sum()) / max(1, self.habitat.fertile_cells))

    @property
    def ground_shares(self) -> list[float]:
        """Each side's share of that."""
        return _shares(self.state.ground.reshape(SIDES, FAMILIES).sum(axis=1))

    def observe(self) -> Observation | None:
        """What the grazers see in the coming tick, if any graze. The first call begins that tick."""
        self._seen = self._seen or open_tick(self.habitat, self.state)
        return self._seen

    def step(self) -> None:
        self.turn = close_tick(self.habitat, self.state, self.observe(), self.policy)
        self._seen = None

    def arrays(self) -> dict[str, Array]:
        return state_arrays(self.state)

    def restore(self, arrays: Mapping[str, Array]) -> None:
        restore_state(self.habitat, self.state, arrays)

    def census(self) -> dict[str, Any]:
        state = self.state
        crobes = state.crobes
        in_mat = int(np.count_nonzero(state.mat.steps == 0)) * CELL_STRENGTH
        census = {
            "tick": state.tick,
            "cells": len(state.mat.steps),
            "living": int(np.count_nonzero(crobes.doing)),
            "thinking": state.thinking,
            "strength": in_mat + state.silt + int(crobes.strength.sum()),
            "births": state.births,
            "meals": state.meals,
            "season": self.season,
            "grazed": self.grazed,
            "digest": digest(state_arrays(state).values()),
        }
        if state.sides > 1:
            strengths = np.bincount(crobes.line // FAMILIES, crobes.strength, SIDES)
            census |= {"sides": _shares(strengths), "ground": self.ground_shares}
        return census


def _shares(amounts: Array) -> list[float]:
    total = float(amounts.sum())
    return [float(amount) / total if total else 1 / len(amounts) for amount in amounts]
