"""Every gene-wired network of a population as one list of connections, so that the cost follows the genes."""

import numpy as np

from crobarium.brain.genes import SLOTS, WEIGHT_UNIT, Genetics, decode
from crobarium.core.arrays import Flags, Ints, counting, distinct

UNIT = 1024
"""Signals are in this many parts."""
_SATURATED = 3 * UNIT
_SUMS = counting(2 * _SATURATED + 1) - _SATURATED
_TANH = (_SUMS * (27 * UNIT * UNIT + _SUMS * _SUMS) // (27 * UNIT * UNIT + 9 * _SUMS * _SUMS)).astype(np.int32)
"""A rational curve within 0.025 of tanh, and exact in integers."""


class Wiring:
    """The networks that some genomes, (n, width), describe. Build a new one whenever the genomes change."""

    def __init__(self, genetics: Genetics, genomes: Ints) -> None:
        count = len(genomes)
        live = genetics.live(genomes)
        owner = np.nonzero(live)[0].astype(np.int64)
        source, target, weight = decode(genomes[live])
        hidden_sources = (owner * SLOTS + source - SLOTS)[source >= SLOTS]
        hidden_targets = (owner * SLOTS + target)[target < SLOTS]
        self.hidden = distinct(np.concatenate([hidden_sources, hidden_targets]))
        """The hidden neurons that any gene touches, each as creature * SLOTS + slot."""

        def hidden_place(slot: Ints) -> Ints:
            return np.searchsorted(self.hidden, owner * SLOTS + slot % SLOTS)

        # Signals and sums both hold the hidden neurons first, and then an input or output of every creature at a time.
        origin = np.where(source < SLOTS, len(self.hidden) + source * count + owner, hidden_place(source))
        end = np.where(target < SLOTS, hidden_place(target), len(self.hidden) + (target - SLOTS) * count + owner)
        self._origin = origin.astype(np.intp)
        self._end = end.astype(np.intp)
        self._weight = weight.astype(np.int32)
        self._size = len(self.hidden) + genetics.outputs * count
        wired = np.zeros(self._size, np.bool_)
        wired[self._end] = True
        self.outputs: Flags = wired[len(self.hidden) :].reshape(genetics.outputs, count)
        """Whether a creature has each output neuron at all."""

    def step(self, inputs: Ints, hidden: Ints) -> tuple[Ints, Ints]:
        """Updates every neuron of every network at once.

        Args:
            inputs: (senses, n), in parts of UNIT.
            hidden: The last step's value of each neuron in `self.hidden`.

        Returns:
            The new hidden values, and the outputs as (actions, n).
        """
        signals = np.concatenate([hidden, inputs.ravel()], dtype=np.int32)
        # Whole numbers add exactly in floats, in any order.
        sums = np.bincount(self._end, signals.take(self._origin) * self._weight, self._size)
        values = _TANH.take((sums * (1 / WEIGHT_UNIT)).astype(np.intp) + _SATURATED, mode="clip")
        return values[: len(self.hidden)], values[len(self.hidden) :].reshape(self.outputs.shape)
