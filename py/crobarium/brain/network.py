"""Layered networks in fixed point.

A brain is one row of int16 weights, in 1/3200ths. Each layer holds its weights input by input, then its
biases. Signals are in 1/256ths, so a sum over up to 254 signals from -1 to 1 fits 32 bits.
"""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from itertools import pairwise
from typing import ClassVar

import numpy as np

from crobarium.core.arrays import Array, Ints, counting
from crobarium.core.dice import Dice
from crobarium.core.errors import InputError

WEIGHT_UNIT = 3200
HUNDREDTH = WEIGHT_UNIT // 100
ONE = 256
LOUDEST = 1024 * ONE
"""Where the two unbounded activations are cut off, so that no sum can overflow."""
SPARSE = 4
"""Signals are sparse if under one in this many is on."""


class Activation(IntEnum):
    TANH = 0
    """Like tanh, and exact in integers: x / (1 + |x|)."""
    SIGMOID = 1
    """The same curve, from 0 to 1."""
    RELU = 2
    LINEAR = 3

    @property
    def bounded(self) -> bool:
        return self <= Activation.SIGMOID

    def of(self, sums: Ints) -> Ints:
        if not self.bounded:
            return np.clip(sums, 0 if self is Activation.RELU else -LOUDEST, LOUDEST)
        squashed: Ints = sums * ONE // (np.abs(sums) + ONE)
        return squashed if self is Activation.TANH else (squashed + ONE) >> 1


@dataclass(frozen=True)
class Shape:
    sizes: tuple[int, ...]
    hidden: Activation = Activation.TANH
    output: Activation = Activation.SIGMOID

    MOST_LAYERS: ClassVar[int] = 12
    WIDEST: ClassVar[int] = 254

    def __post_init__(self) -> None:
        if not (2 <= len(self.sizes) <= self.MOST_LAYERS and all(1 <= size <= self.WIDEST for size in self.sizes)):
            raise ValueError(f"a network has 2 to {self.MOST_LAYERS} layers of 1 to {self.WIDEST} neurons")

    def __str__(self) -> str:
        return "-".join(map(str, self.sizes))

    @property
    def activations(self) -> list[Activation]:
        return [self.hidden] * (len(self.sizes) - 2) + [self.output]

    @property
    def ends(self) -> tuple[int, int]:
        return self.sizes[0], self.sizes[-1]

    @cached_property
    def offsets(self) -> list[int]:
        """Where each layer starts in a brain, and last of all its length."""
        starts = [0]
        for inputs, outputs in pairwise(self.sizes):
            starts.append(starts[-1] + (inputs + 1) * outputs)
        return starts

    @property
    def weight_count(self) -> int:
        return self.offsets[-1]

    def layers(self, brains: Array) -> list[Array]:
        """(brains, weights) seen as one (brains, inputs + 1, outputs) view for each layer."""
        return [
            brains[:, start:end].reshape(len(brains), inputs + 1, outputs)
            for (start, end), (inputs, outputs) in zip(pairwise(self.offsets), pairwise(self.sizes), strict=True)
        ]

    def neuron_of_weight(self) -> Ints:
        """For each weight, the number of the neuron that it feeds."""
        firsts = np.cumsum((0, *self.sizes[1:-1]), dtype=np.int64)
        return np.concatenate([
            np.tile(first + counting(outputs), inputs + 1)
            for first, (inputs, outputs) in zip(firsts, pairwise(self.sizes), strict=True)
        ])  # fmt: skip


@dataclass(frozen=True, eq=False)
class Brain:
    shape: Shape
    weights: Ints

    def fitted_to(self, *shapes: Shape) -> "Brain":
        """This brain, if its ends are those of a shape that a world can use."""
        if all(self.shape.ends != shape.ends for shape in shapes):
            wanted = " or ".join(map(str, shapes))
            raise InputError(f"That brain is {self.shape}, but this world needs ends like those of {wanted}.")
        return self

    def scores(self, inputs: Ints) -> Ints:
        return forward(self.shape, self.weights[None], None, inputs).signals[-1]

    @property
    def precision(self) -> float:
        """The share of the weights that are finer than two decimals."""
        return np.count_nonzero(self.weights % HUNDREDTH) / len(self.weights)

    def compacted(self) -> "Brain":
        """Rounded to two decimals."""
        hundredths = (self.weights.astype(np.int32) + HUNDREDTH // 2) // HUNDREDTH
        return Brain(self.shape, (np.minimum(hundredths, 1023) * HUNDREDTH).astype(np.int16))


@dataclass(frozen=True)
class Thought:
    signals: list[Ints]
    """(n, size) for every layer, from the inputs to the scores."""
    sums: list[Ints]
    """For every layer but the first, what its activation was given."""


def exact_product(left: Ints, right: Ints) -> Ints:
    """Whole numbers below 2**53 add up exactly in any order, and floats get the fast matrix product."""
    return (left.astype(np.float64) @ right.astype(np.float64)).astype(np.int64)


def forward(shape: Shape, brains: Ints, which: Ints | None, inputs: Ints) -> Thought:
    """Gives each row of inputs (n, sizes[0]), from -ONE to ONE, to brain `which[i]` of (brains, weights).

    A `which` of None gives them all to the first.
    """
    thought = Thought([inputs], [])
    wide = np.int32 if shape.hidden.bounded else np.int64
    for layer, activation in zip(shape.layers(brains), shape.activations, strict=True):
        signals = thought.signals[-1]
        if which is None or len(brains) == 1:
            sums = (exact_product(signals, layer[0, :-1]) + layer[0, -1].astype(wide) * ONE).astype(wide)
        elif np.count_nonzero(signals) * SPARSE < signals.size:
            sums = _active_sums(layer, which, signals.astype(wide))
        else:
            own = layer[which].astype(wide)
            sums = np.matmul(signals.astype(wide)[:, None, :], own[:, :-1])[:, 0] + own[:, -1] * ONE
        thought.sums.append(sums // WEIGHT_UNIT)
        thought.signals.append(activation.of(thought.sums[-1]))
    return thought


def _active_sums(layer: Ints, which: Ints, signals: Ints) -> Ints:
    """Reads only the weights of the signals that are on. The bias always is, so no row is empty."""
    given = np.column_stack([signals, np.full(len(signals), ONE, signals.dtype)])
    row, source = np.nonzero(given)
    # The running total may wrap round, and its differences are still right.
    totals = np.cumsum(layer[which[row], source] * given[row, source, None], axis=0, dtype=signals.dtype)
    sums: Ints = totals[source == signals.shape[1]]
    sums[1:] -= sums[:-1].copy()
    return sums


def random_brain(shape: Shape, dice: Dice) -> Ints:
    """Weights from -0.3 to 0.3, on the 0.01 grid."""
    return ((dice.below("weights", 61, counting(shape.weight_count)) - 30) * HUNDREDTH).astype(np.int16)


def blank_brain(shape: Shape) -> Brain:
    """The fixed random weights that every untrained network starts from."""
    return Brain(shape, random_brain(shape, Dice.of("blank")))


def forgetful(brain: Brain, percent: int, dice: Dice) -> Ints:
    """Its weights, with about this share of the neurons reset to random ones."""
    lost = dice.below("lost neurons", 100, brain.shape.neuron_of_weight()) < percent
    return np.where(lost, random_brain(brain.shape, dice), brain.weights)
