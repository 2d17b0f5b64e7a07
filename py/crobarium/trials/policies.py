"""The policies that drive the trials' creatures. The rules are handed one, and know none by name."""

import numpy as np

from crobarium.core.arrays import Ints
from crobarium.trials.rules import ACTIONS, Observation
from crobarium.world.policy import Policy


def own_genes(seen: Observation) -> Ints:
    """Each creature steps the circuit that its genes wire."""
    trial = seen.trial
    trial.hidden, outputs = trial.wiring.step(seen.inputs.T, trial.hidden)
    return outputs.T


def best_only(policy: Policy[Observation], seen: Observation) -> Ints:
    """Asks a policy about the living. Scores are odds here, so it leaves each creature only its best positive ones."""
    alive = seen.trial.crowd.alive
    scores = np.zeros((len(alive), len(ACTIONS)), np.int32)
    scores[alive] = policy(Observation(seen.trial, seen.inputs[alive]))
    return np.where(scores == scores.max(axis=1, keepdims=True, initial=1), scores, -1)
