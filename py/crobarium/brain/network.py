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
from numpy.typing import DTypeLike

from crobarium.core.arrays import Array, Flags, Ints, counting
from crobarium.core.dice import Dice
from crobarium.core.errors import InputError

WEIGHT_UNIT = 3200
"""A weight of 1."""
HUNDREDTH = WEIGHT_UNIT // 100
MOST_HUNDREDTHS = 1023
"""The largest whole number of hundredths that fits 16 bits."""
RANDOM_HUNDREDTHS = 30
"""A random weight is at most this far from zero."""
ONE = 256
"""A signal of 1."""
LOUDEST = 1024 * ONE
"""Where the two unbounded activations are cut off, so that no sum can overflow."""


class Activation(IntEnum):
    """The curve from a neuron's sum to its signal. The numbers are stored in brains' text and in saves."""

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
        """The signals for these sums, both in parts of ONE."""
        if not self.bounded:
            return np.clip(sums, 0 if self is Activation.RELU else -LOUDEST, LOUDEST)
        # Floats divide faster, and the floor of their quotient is exact.
        quotient = sums.astype(np.float64)
        divisor = np.abs(quotient)
        divisor += ONE
        quotient *= ONE
        quotient /= divisor
        squashed: Ints = np.floor(quotient, out=quotient).astype(sums.dtype)
        return squashed if self is Activation.TANH else (squashed + ONE) >> 1


@dataclass(frozen=True)
class Shape:
    """A network without its weights: the size of each layer, from the inputs on, and its activations.

    Example:
        >>> shape = Shape((4, 3, 2))
        >>> shape.ends, shape.weight_count
        ((4, 2), 23)
    """

    sizes: tuple[int, ...]
    hidden: Activation = Activation.TANH
    output: Activation = Activation.SIGMOID

    MOST_LAYERS: ClassVar[int] = 12
    WIDEST: ClassVar[int] = 254

    def __post_init__(self) -> None:
        layers_fit = 2 <= len(self.sizes) <= self.MOST_LAYERS
        sizes_fit = all(1 <= size <= self.WIDEST for size in self.sizes)
        if not (layers_fit and sizes_fit):
            raise ValueError(f"a network has 2 to {self.MOST_LAYERS} layers of 1 to {self.WIDEST} neurons")

    def __str__(self) -> str:
        return "-".join(map(str, self.sizes))

    @property
    def activations(self) -> list[Activation]:
        return [self.hidden] * (len(self.sizes) - 2) + [self.output]

    @property
    def ends(self) -> tuple[int, int]:
        """The numbers of inputs and of outputs."""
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
class Network:
    """One network: its shape, and its row of weights.

    Example:
        >>> brain = blank_brain(Shape((4, 3, 2)))
        >>> brain.scores(np.array([[ONE, 0, 0, ONE]])).shape
        (1, 2)
    """

    shape: Shape
    weights: Ints

    def fitted_to(self, *shapes: Shape) -> "Network":
        """This brain, if it has as many inputs and outputs as one of these shapes. If not, raises InputError."""
        if all(self.shape.ends != shape.ends for shape in shapes):
            wanted = " or ".join(map(str, shapes))
            raise InputError(f"That brain is {self.shape}, but this world needs ends like those of {wanted}.")
        return self

    def scores(self, inputs: Ints) -> Ints:
        """The outputs, (n, actions), for each row of inputs."""
        return forward(self.shape, self.weights[None], None, inputs).signals[-1]

    @property
    def precision(self) -> float:
        """The share of the weights that are finer than two decimals."""
        return np.count_nonzero(self.weights % HUNDREDTH) / len(self.weights)

    def compacted(self) -> "Network":
        """A copy with its weights rounded to two decimals, which makes its text much shorter."""
        hundredths = (self.weights.astype(np.int32) + HUNDREDTH // 2) // HUNDREDTH
        return Network(self.shape, (np.minimum(hundredths, MOST_HUNDREDTHS) * HUNDREDTH).astype(np.int16))


@dataclass(frozen=True)
class ForwardPass:
    """All that a forward pass worked out, kept for learning and for diagrams."""

    signals: list[Ints]
    """(n, size) for every layer, from the inputs to the scores."""
    sums: list[Ints]
    """For every layer but the first, what its activation was given."""


def exact_product(left: Ints, right: Ints) -> Ints:
    """The matrix product of integers. It is done in floats, which are faster, and exact below 2**53."""
    return (left.astype(np.float64) @ right.astype(np.float64)).astype(np.int64)


def forward(shape: Shape, brains: Ints, which: Ints | None, inputs: Ints) -> ForwardPass:
    """Runs a batch of inputs, each through its own brain.

    Args:
        shape: The shape of every brain.
        brains: (brains, weights).
        which: For each row of inputs, the row of its brain. None gives them all to the first.
        inputs: (n, inputs), from -ONE to ONE.

    Returns:
        Every layer's sums and signals. The scores are `signals[-1]`.
    """
    thought = ForwardPass([inputs], [])
    wide = np.int32 if shape.hidden.bounded else np.int64
    for layer, activation in zip(shape.layers(brains), shape.activations, strict=True):
        signals = thought.signals[-1]
        if which is None or len(brains) == 1:
            sums = (exact_product(signals, layer[0, :-1]) + layer[0, -1].astype(wide) * ONE).astype(wide)
        elif signals is inputs and (switches := _switches(signals)) is not None:
            sums = _switched_sums(layer, which, switches).astype(wide, copy=False)
        else:
            sums = np.vecmat(with_bias(signals, wide), layer[which].astype(wide))
        thought.sums.append(sums // WEIGHT_UNIT)
        thought.signals.append(activation.of(thought.sums[-1]))
    return thought


def with_bias(signals: Ints, kind: DTypeLike) -> Array:
    """(n, size + 1). A bias is the weight of a last signal that is always on."""
    given = np.empty((len(signals), signals.shape[1] + 1), kind)
    given[:, :-1] = signals
    given[:, -1] = ONE
    return given


def _switches(signals: Ints) -> Flags | None:
    """Which signals are on, with the bias, if each is 0 or ONE."""
    return None if np.count_nonzero(signals & ~ONE) else with_bias(signals != 0, np.bool_)


def _switched_sums(layer: Ints, which: Ints, switches: Flags) -> Ints:
    """A layer's sums, reading only the weights of signals that are on. The bias always is, so no row is empty."""
    row, source = np.divmod(np.flatnonzero(switches), switches.shape[1])
    # The running total may wrap round, and its differences are still right.
    totals = _rows_of_weights(layer, which[row], source).astype(np.int32)
    totals.cumsum(axis=0, dtype=np.int32, out=totals)
    sums: Ints = totals.take(np.flatnonzero(source == switches.shape[1] - 1), axis=0)
    sums[1:] -= sums[:-1].copy()
    return sums * ONE


def _rows_of_weights(layer: Ints, brain: Ints, source: Ints) -> Ints:
    """`layer[brain, source]`, but faster, as each row is copied as one item."""
    outputs = layer.shape[2]
    items = layer.view(np.dtype((np.void, outputs * layer.itemsize)))[:, :, 0]
    return items[brain, source].view(layer.dtype).reshape(-1, outputs)


def random_brain(shape: Shape, dice: Dice) -> Ints:
    """Weights from -0.3 to 0.3, on the 0.01 grid."""
    hundredths = dice.below("weights", 2 * RANDOM_HUNDREDTHS + 1, counting(shape.weight_count)) - RANDOM_HUNDREDTHS
    return (hundredths * HUNDREDTH).astype(np.int16)


def blank_brain(shape: Shape) -> Network:
    """The fixed random weights that every untrained network starts from."""
    return Network(shape, random_brain(shape, Dice.of("blank")))


def forgetful(brain: Network, percent: int, dice: Dice) -> Ints:
    """A brain's weights, with those of about `percent` of its neurons reset to random ones."""
    lost = dice.below("lost neurons", 100, brain.shape.neuron_of_weight()) < percent
    return np.where(lost, random_brain(brain.shape, dice), brain.weights)
