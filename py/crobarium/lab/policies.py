"""A user's own policy, which works in floats, as each world's rules want one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from crobarium.brain.network import ONE
from crobarium.brain.wiring import UNIT
from crobarium.core.arrays import Flags, Ints
from crobarium.core.errors import InputError
from crobarium.meadow.rules.senses import aims, legality, perceive
from crobarium.meadow.rules.state import State
from crobarium.meadow.simulation import MeadowSimulation
from crobarium.seabed.simulation import SeabedSimulation
from crobarium.trials.policies import choose
from crobarium.trials.rules import ACTIONS, Decisions, Trial
from crobarium.trials.simulation import TrialsSimulation
from crobarium.wild.rules.observation import Observation
from crobarium.wild.rules.phases import SURE
from crobarium.wild.rules.senses import SHAPE
from crobarium.wild.simulation import MintSimulation
from crobarium.world.parts import Simulation

Policy: TypeAlias = Callable[[NDArray[np.float32], NDArray[np.bool_]], ArrayLike]
"""From (n, inputs) observations and (n, moves) flags of what is legal, to (n, moves) scores."""


def observations_of(inputs: Ints, unit: int = ONE) -> NDArray[np.float32]:
    """A network's inputs, as numbers from -1 to 1."""
    return inputs.astype(np.float32) / np.float32(unit)


@dataclass(frozen=True)
class Adapter:
    """Asks a policy, and gives whole scores that are in the same order as its own."""

    policy: Policy

    def scores(self, inputs: Ints, legal: Flags, unit: int = ONE) -> Ints:
        """Each is high enough for a crobe of the wild to be sure of it, but for minus infinity, which is 0."""
        if not len(inputs):
            return np.zeros(legal.shape, np.int64)
        scores = _checked(self.policy(observations_of(inputs, unit), legal.copy()), legal.shape)
        beaten = (scores[:, :, None] > scores[:, None, :]).sum(axis=2, dtype=np.int64)
        return np.where(scores > -np.inf, SURE + 1 + beaten, 0)

    def in_the_wild(self, observation: Observation) -> Ints:
        return self.scores(observation.inputs(SHAPE), observation.legal)

    def in_the_trials(self, trial: Trial, inputs: Ints) -> Decisions:
        alive = trial.crowd.alive
        scores = np.zeros((len(ACTIONS), len(alive)), np.int32)
        scores[:, alive] = self.scores(inputs.T[alive], np.ones(scores.T[alive].shape, np.bool_), UNIT).T
        best = (scores == scores.max(axis=0)) * scores
        luck = trial.dice.rolls("action", trial.crowd.id, trial.tick)
        return Decisions(inputs, best, choose(best, np.zeros(best.shape, np.bool_), luck))

    def drive(self, simulation: Simulation) -> None:
        """Puts the policy in the place of all this simulation's brains."""
        match simulation:
            case MintSimulation():
                shape = simulation.state.pool.shape
                simulation.policy = lambda seen: self.scores(seen.inputs(shape), seen.legal)
            case SeabedSimulation():
                simulation.policy = lambda state, seen: self.scores(seen.inputs, seen.legal)
            case MeadowSimulation():
                simulation.policy = lambda state, rows, inputs: self.scores(inputs, _legal(simulation, state, rows))
            case TrialsSimulation():
                simulation.policy = self.in_the_trials


def _legal(meadow: MeadowSimulation, state: State, rows: Ints) -> Flags:
    """The meadow's brains aren't told what is legal, so it is worked out once more."""
    percept = perceive(meadow.habitat, state, rows)
    return legality(meadow.habitat, percept, aims(meadow.habitat, percept, state.tick))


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
