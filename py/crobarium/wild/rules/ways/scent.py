"""Scent: crobes mark their cells, and turn toward their own family's trails and away from the others'."""

import numpy as np

from crobarium.core.arrays import Ints, Points, counting
from crobarium.core.plane import bearing, dot, length, sine, turned, unit
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.senses import Senses
from crobarium.wild.rules.state import State
from crobarium.wild.rules.ways.way import Way, beyond
from crobarium.wild.traits.niches import FAMILIES

MARK = 1024
"""The scent that a crobe leaves in its cell each tick."""
AVERSION = 2
"""How many times more another family's scent counts against a cell than its own being off BEST."""
RIM_WIDTH = 0.04
"""Further than this beyond the dish's rim, a crobe ignores scent."""
RIM_TURN = 3.0
MOST_RIM_TURN = 0.15
"""In turns a tick: how hard it turns back for each unit beyond the rim, and at most."""
BEST = 3000
"""The strength that a crobe likes best. Preferring the strongest would jam them all into blobs."""
FADE = 0.965
LIFE = 200
"""The share of a scent that outlasts a tick, and the ticks in which it is gone altogether."""
REMAINING = (np.cumprod(np.full(LIFE, FADE)) * 1024 * (counting(LIFE) < LIFE - 1)).astype(np.int64)
"""What is left of a scent after each tick, in 1024ths. A cell keeps its tick, so nothing sweeps the grid."""


class Scent(Way):
    agility = 0.4
    area = 3.0

    def __init__(self, habitat: Habitat) -> None:
        super().__init__(habitat)
        dice = habitat.shape_dice.fork("scent")
        self.reach = dice.between("reach", 7.5, 10.0)
        self.angles = np.array([[0.0], [-1.0], [1.0]]) * dice.between("spread", 0.07, 0.11)
        self.turn = dice.between("turn", 0.1, 0.14)
        self.lobes = [(dice.between(f"waves {axis}", 0.4, 0.9), dice.between(f"phase {axis}")) for axis in "xy"]
        self.dish = dice.pick("dish", ("round", "lobed", "square"))

    def outside(self, spot: Points) -> Points:
        """How far spots lie beyond the rim of the dish."""
        if self.dish == "square":
            outside = beyond(spot, 0.62)
            return np.asarray(unit(outside) * np.maximum(0.0, length(outside) - 0.3))
        (x_waves, x_phase), (y_waves, y_phase) = self.lobes
        dent = sine(spot.real * x_waves + x_phase) * sine(spot.imag * y_waves + y_phase) + 1.0
        rim = 0.92 - dent * (0.1 * (self.dish == "lobed"))
        return np.asarray(unit(spot) * np.maximum(0.0, length(spot) - rim))

    def starts(self) -> tuple[Points, Points]:
        """Founders face every way, or they would only ever retrace their placement."""
        return self.spots(), bearing(self.habitat.dice.fractions("facing", self.habitat.crowd))

    def wish(self, state: State, senses: Senses, position: Points, heading: Points) -> Points:
        habitat = self.habitat
        forward = unit(heading + 0.001)
        # It sniffs at three cells: ahead, to the left and to the right.
        cells = habitat.grid.cell_at(position + turned(forward, self.angles) * self.reach)
        smell = _smell(state, cells)
        own = smell[:, counting(len(position)), state.crobes.family]
        ahead, left, right = -np.abs(own - BEST) - AVERSION * (smell.sum(axis=2) - own)
        side = np.sign(right - left) * (np.maximum(left, right) > ahead)
        turn = side * self.turn
        if not habitat.grid.torus:
            outside = self.outside(habitat.in_square(position))
            # Near the edge a crobe turns the way it is already leaning, so that none meets the wall head on.
            leaning = np.where(dot(forward * 1j, outside) > 0, -1.0, 1.0) * (dot(forward, unit(outside)) > -0.5)
            turn_back = leaning * np.minimum(length(outside) * RIM_TURN, MOST_RIM_TURN)
            turn = turn * (length(outside) < RIM_WIDTH) + turn_back
        return turned(forward, turn) * habitat.pace

    def leave_trace(self, state: State) -> None:
        living = np.flatnonzero(~state.crobes.waste)
        cells = state.crobes.cell[living]
        smell = _smell(state, cells)
        smell[counting(len(cells)), state.crobes.family[living]] += MARK
        state.scent[cells, :FAMILIES] = smell
        state.scent[cells, FAMILIES] = state.tick


def _smell(state: State, cells: Ints) -> Ints:
    """(..., families): how strong each family's scent is in these cells now."""
    laid = state.scent[cells]
    age = np.minimum(state.tick - laid[..., FAMILIES:], len(REMAINING) - 1)
    return np.asarray(laid[..., :FAMILIES] * REMAINING[age] >> 10)
