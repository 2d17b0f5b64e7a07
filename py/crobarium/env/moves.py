"""What the environments share: an agent's action is the number of one of seven moves."""

from abc import abstractmethod
from typing import Any

import numpy as np
from gymnasium import Env, spaces
from numpy.typing import NDArray

from crobarium.brain.network import ONE
from crobarium.core.arrays import Ints
from crobarium.core.errors import InputError, quoted
from crobarium.env.pictures import RENDERING, checked_mode, rendered
from crobarium.scene.scene import Scene

MOVES = 7


def scores_for(actions: Any) -> Ints:
    """(n, MOVES): scores by which each of these actions is its crobe's choice."""
    moves = np.asarray(actions)
    if moves.size and (moves.ndim != 1 or moves.dtype.kind not in "iu" or moves.min() < 0 or moves.max() >= MOVES):
        raise InputError(f"An action is a whole number from 0 to {MOVES - 1}, not {quoted(moves.tolist())}.")
    scores: Ints = (moves.reshape(-1, 1) == np.arange(MOVES)) * np.int64(ONE)
    return scores


class OneCrobeEnv(Env[NDArray[np.float32], np.int64]):
    """An environment whose agent is one crobe. Its legal moves are in `info["action_mask"]`, and in `action_masks`."""

    metadata = RENDERING

    def __init__(self, inputs: int, lowest_input: float, render_mode: str | None) -> None:
        # Gymnasium's vectors write in it.
        self.metadata = dict(RENDERING)
        self.render_mode = checked_mode(render_mode)
        self.observation_space = spaces.Box(lowest_input, 1, (inputs,), np.float32)
        self.action_space = spaces.Discrete(MOVES)
        self._legal = np.ones(MOVES, np.bool_)
        self._running = self._has_begun = False

    def action_masks(self) -> NDArray[np.bool_]:
        """By this name, sb3-contrib finds them."""
        return self._legal.copy()

    def render(self) -> Any:
        """The picture, as (height, width, 3) bytes, if `render_mode` is "rgb_array"."""
        return rendered(self.render_mode, self._has_begun, self._scene)

    @abstractmethod
    def _scene(self) -> Scene: ...

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self._legal.astype(np.int8)}

    def _require_running(self) -> None:
        if not self._running:
            raise InputError("No episode is running. Call reset.")
