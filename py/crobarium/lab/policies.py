"""A user's own policy, which works in floats, as the engine wants one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from crobarium.brain.network import ONE
from crobarium.core.arrays import Flags, Floats, Ints
from crobarium.core.errors import InputError
from crobarium.wild.rules.phases import SURE
from crobarium.world.parts import Simulation
from crobarium.world.policy import Driven, Observation

Policy: TypeAlias = Callable[[NDArray[np.float32], NDArray[np.bool_]], ArrayLike]
"""From (n, inputs) observations and (n, moves) flags of what is legal, to (n, moves) scores."""


@dataclass(frozen=True)
class Adapter:
    """The engine's policy that asks a user's, and gives whole scores that are in the same order as its own."""

    policy: Policy

    def __call__(self, seen: Observation) -> Ints:
        return self._ranks(seen.readings, seen.legal)

    def scores(self, inputs: Ints, legal: Flags) -> Ints:
        """The same, from a network's inputs alone."""
        return self._ranks(inputs / ONE, legal)

    def drive(self, simulation: Simulation) -> None:
        """Puts the policy in the place of all this simulation's brains."""
        assert isinstance(simulation, Driven)
        simulation.drive(self)

    def _ranks(self, readings: Floats, legal: Flags) -> Ints:
        """Each is high enough for a crobe of the wild to be sure of it, but for minus infinity, which is 0."""
        if not len(legal):
            return np.zeros(legal.shape, np.int64)
        scores = _checked(self.policy(readings.astype(np.float32, order="C"), legal.copy()), legal.shape)
        beaten = (scores[:, :, None] > scores[:, None, :]).sum(axis=2, dtype=np.int64)
        return np.where(scores > -np.inf, SURE + 1 + beaten, 0)


def _checked(answer: ArrayLike, shape: tuple[int, ...]) -> NDArray[np.float64]:
    try:
        scores = np.asarray(answer, np.float64)
    except (TypeError, ValueError):
        raise InputError(f"A policy gives an array of numbers, not {type(answer).__name__}.") from None
    if scores.shape != shape:
        raise InputError(f"A policy gives a score for each creature and move: shape {shape}, not {scores.shape}.")
    if np.isnan(scores).any():
        row, move = np.argwhere(np.isnan(scores))[0]
        raise InputError(f"The policy's scores[{row}, {move}] is not a number.")
    return scores
