"""Layered networks in fixed point.

A brain is one row of int16 weights, in 1/3200ths. Each layer holds its weights input by input, then its
biases. Signals are in 1/256ths, so a sum over up to 254 inputs fits 32 bits.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import ClassVar

import numpy as np

from crobarium.core.arrays import Ints, counting
from crobarium.core.dice import Dice

WEIGHT_UNIT = 3200
HUNDREDTH = WEIGHT_UNIT // 100
ONE = 256


@dataclass(frozen=True)
class Shape:
    sizes: tuple[int, ...]

    MOST_LAYERS: ClassVar[int] = 12
    WIDEST: ClassVar[int] = 254

    def __post_init__(self) -> None:
        if not (2 <= len(self.sizes) <= self.MOST_LAYERS and all(1 <= size <= self.WIDEST for size in self.sizes)):
            raise ValueError(f"a network has 2 to {self.MOST_LAYERS} layers of 1 to {self.WIDEST} neurons")

    def __str__(self) -> str:
        return "-".join(map(str, self.sizes))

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

    def layers(self, brains: Ints) -> list[Ints]:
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


def squash(sums: Ints) -> Ints:
    """x / (1 + |x|), a tanh-like curve that is exact in integers."""
    return np.asarray(sums * ONE // (np.abs(sums) + ONE))


def forward(shape: Shape, brains: Ints, which: Ints, inputs: Ints) -> list[Ints]:
    """Every layer's signals, for inputs (n, sizes[0]) each given to brain `which[i]` of (brains, weights).

    Hidden signals run from -ONE to ONE, and the last layer's scores from 0 to ONE.
    """
    signals = [inputs.astype(np.int32)]
    for layer in shape.layers(brains):
        weights = layer[which].astype(np.int32)
        sums = np.matmul(signals[-1][:, None, :], weights[:, :-1])[:, 0] + weights[:, -1] * ONE
        signals.append(squash(sums // WEIGHT_UNIT))
    signals[-1] = (signals[-1] + ONE) >> 1
    return signals


def random_brain(shape: Shape, dice: Dice) -> Ints:
    """Weights from -0.3 to 0.3, on the 0.01 grid."""
    return ((dice.below("weights", 61, counting(shape.weight_count)) - 30) * HUNDREDTH).astype(np.int16)


def blank_brain(shape: Shape) -> Ints:
    """The fixed random weights that every untrained network starts from."""
    return random_brain(shape, Dice.of("blank"))


def forgetful(shape: Shape, brain: Ints, percent: int, dice: Dice) -> Ints:
    """A copy in which about this share of the neurons have been reset to random weights."""
    lost = dice.below("lost neurons", 100, shape.neuron_of_weight()) < percent
    return np.where(lost, random_brain(shape, dice), brain)
