"""The policy that drives the trials' creatures. The rules are handed it, and don't know it by name."""

import numpy as np

from crobarium.brain.choice import in_proportion
from crobarium.core.arrays import Flags, Ints
from crobarium.trials.rules import NOTHING, Decisions, Trial


def own_genes(trial: Trial, inputs: Ints) -> Decisions:
    """Each creature steps the circuit that its genes wire, and draws an action by its outputs."""
    trial.hidden, outputs = trial.wiring.step(inputs, trial.hidden)
    luck = trial.dice.rolls("action", trial.crowd.id, trial.tick)
    return Decisions(inputs, outputs, choose(outputs, trial.wiring.outputs, luck))


def choose(outputs: Ints, wired: Flags, luck: Ints) -> Ints:
    """Draws an action for each creature, in proportion to its positive outputs.

    With none positive, it draws evenly among the `wired` outputs that are zero. With none of those, it does nothing.
    """
    odds = np.maximum(outputs, 0)
    fallback = wired & (outputs == 0) & ~odds.any(axis=0)
    drawn = in_proportion(odds + fallback, luck)
    return np.asarray(np.where(drawn < len(odds), drawn, NOTHING))
