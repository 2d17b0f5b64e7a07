"""The seabed as a Gymnasium environment. The agent is one grazer among a few, and an episode is a season's growth."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from crobarium.core.arrays import Ints
from crobarium.core.values import Values
from crobarium.env.moves import MOVES, OneCrobeEnv, scores_for
from crobarium.lab.arguments import whole_number
from crobarium.mint.reading import hash_in
from crobarium.mint.token import hash_from_text
from crobarium.scene.scene import Scene
from crobarium.seabed.hands.cast import weights_of
from crobarium.seabed.look.view import SeabedLook
from crobarium.seabed.rules.senses import SHAPE, Observation
from crobarium.seabed.rules.tick import own_networks
from crobarium.seabed.simulation import SeabedSimulation, habitat_of
from crobarium.seabed.world import SeabedMint
from crobarium.world.settings import CELLS

GRAZERS = 8
CELLS_A_POINT = 100
"""A reward of 1 is this many cells of mat."""


class GrazingEnv(OneCrobeEnv):
    """The agent is rewarded for the mat that it eats. While it is trapped and swims, ticks pass with no step.

    Nobody is born or dies, and the other grazers have the mint's own hands.

    Args:
        hash: The mint whose bed is grazed. A seed changes where the grazers start.
        cells: As the page's setting.
    """

    def __init__(self, hash: str | None = None, cells: int = 50, render_mode: str | None = None) -> None:
        super().__init__(SHAPE.ends[0], -1, render_mode)
        self._mint = SeabedMint(hash_from_text("grazing") if hash is None else hash_in(hash))
        self._cells = whole_number("cells", cells, CELLS[0], CELLS[-1])
        self._slot = 0
        self._scores: Ints = np.zeros(MOVES, np.int64)
        """Those of the agent's last action."""

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.float32], dict[str, Any]]:
        super().reset(seed=seed)
        start = int(self.np_random.integers(1 << 62))
        values: Values = {"cells": self._cells, "aspect": "1:1", "seed": start, "crowd": GRAZERS}
        habitat = replace(habitat_of(self._mint.token, self._mint.beds, values), fills=True)
        self._seabed = SeabedSimulation(habitat, *weights_of(self._mint.cast))
        self._seabed.policy = self._policy
        self._look = SeabedLook(self._seabed, self._mint.style, self._mint.palettes)
        # The agent is the first founder to find a berth.
        while (seen := self._seabed.observe()) and not len(seen.slots):
            self._seabed.step()
        self._slot = int(seen.slots[0]) if seen else 0
        self._running = self._has_begun = True
        return self._next_turn(), self._info()

    def step(self, action: np.int64) -> tuple[NDArray[np.float32], float, bool, bool, dict[str, Any]]:
        """Takes one turn, from the tightest left to the tightest right. For an illegal one, it takes the nearest."""
        self._require_running()
        self._scores = scores_for([action])[0] - np.abs(np.arange(MOVES) - int(action))
        ground = self._seabed.state.crobes.ground
        before = int(ground[self._slot])
        self._seabed.step()
        observation = self._next_turn()
        reward = (int(ground[self._slot]) - before) / CELLS_A_POINT
        return observation, reward, not self._running, False, self._info()

    def _scene(self) -> Scene:
        return self._look.scene(None, [])

    def _policy(self, seen: Observation) -> Ints:
        scores = own_networks(seen)
        scores[seen.slots == self._slot] = self._scores
        return scores

    def _next_turn(self) -> NDArray[np.float32]:
        """Runs on until the agent has a turn to choose, or the growth is over, and gives what it then sees."""
        while seen := self._seabed.observe():
            for row in np.flatnonzero((seen.slots == self._slot) & seen.legal.any(axis=1)):
                self._legal = seen.legal[row]
                return np.asarray(seen.readings[row], np.float32)
            self._seabed.step()
        self._running = False
        self._legal = np.ones(MOVES, np.bool_)
        return np.zeros(SHAPE.ends[0], np.float32)
