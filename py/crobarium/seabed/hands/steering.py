"""How a hand steers. Its network works out one number, the turn that it leans to, and scores each move by its nearness.

With moves at `PLACES` on a line, the score -(place - lean)² ranks them as 2·place·lean - place² does. So a neuron that
adds to the lean has outgoing weights in proportion to the places, and the outputs' biases are the squares.
"""

import numpy as np

from crobarium.brain.network import HUNDREDTH, MOST_HUNDREDTHS, ONE, WEIGHT_UNIT, Network, Shape
from crobarium.core.arrays import Floats
from crobarium.seabed.rules.senses import TURNS

_SHARPNESS = 14
"""The line is even near straight ahead, and logarithmic beyond one part in this many of the tightest turn."""


def lean_of(turns: Floats) -> Floats:
    """Where turns from -1 to 1 are on the line, which also runs from -1 to 1."""
    lean: Floats = np.arcsinh(_SHARPNESS * turns) / np.arcsinh(_SHARPNESS)
    return lean


PLACES = np.round(lean_of(TURNS / ONE), 3)
"""Rounded, as the last bits of a logarithm differ from one machine to another."""
GAIN = 3.0
"""Scores are scaled by this, so that rounding weights to two decimals moves few choices."""


def layers_of(brain: Network) -> list[Floats]:
    """Each layer as real numbers, (inputs + 1, outputs), with its biases last."""
    return [layer[0] / WEIGHT_UNIT for layer in brain.shape.layers(brain.weights[None])]


def brain_of(shape: Shape, layers: list[Floats]) -> Network:
    """The brain with these layers, at two decimals."""
    hundredths = np.rint(np.concatenate([layer.ravel() for layer in layers]) * 100)
    return Network(shape, (np.clip(hundredths, -MOST_HUNDREDTHS, MOST_HUNDREDTHS) * HUNDREDTH).astype(np.int16))
