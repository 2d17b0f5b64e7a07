"""A student: a brain in floats while the school trains it by gradient descent. Its result is rounded and stored."""

from collections.abc import Callable

import numpy as np

from crobarium.brain.network import ONE, WEIGHT_UNIT, Activation, Brain
from crobarium.core.arrays import Floats, Ints

SHARPNESS = 24.0
"""Scores from 0 to 1 are multiplied by this to make the odds of each action."""


class Student:
    def __init__(self, brain: Brain) -> None:
        self.shape = brain.shape
        if (self.shape.hidden, self.shape.output) != (Activation.TANH, Activation.SIGMOID):
            raise ValueError("the school trains networks of the usual activations")
        self.weights = brain.weights.astype(np.float32) / WEIGHT_UNIT
        self.slope, self.momentum, self.spread = (np.zeros_like(self.weights) for _ in range(3))
        self.layers, self.slopes = ([row[0] for row in self.shape.layers(w[None])] for w in (self.weights, self.slope))
        self.steps = 0

    @property
    def brain(self) -> Brain:
        return Brain(self.shape, np.rint(self.weights * WEIGHT_UNIT).astype(np.int16))

    def consider(self, inputs: Ints, blame: Callable[[Floats], Floats]) -> Floats:
        """Adds a batch to the slope, and gives its scores. `blame` is the slope of the loss at those scores."""
        signals = [inputs.astype(np.float32) / ONE]
        for layer in self.layers:
            sums = signals[-1] @ layer[:-1] + layer[-1]
            signals.append(sums / (1 + np.abs(sums)))
        scores = (signals[-1] + 1) / 2
        error = (blame(scores) / len(inputs)).astype(np.float32)
        for depth in reversed(range(len(self.layers))):
            error = error * (1 - np.abs(signals[depth + 1])) ** 2
            self.slopes[depth][:-1] += signals[depth].T @ error
            self.slopes[depth][-1] += error.sum(axis=0)
            if depth:
                error = error @ self.layers[depth][:-1].T
        return scores

    def descend(self, rate: float) -> None:
        """One step of Adam."""
        self.steps += 1
        self.momentum += (self.slope - self.momentum) * 0.1
        self.spread += (self.slope * self.slope - self.spread) * max(0.002, 1 / self.steps)
        self.weights -= rate * self.momentum / (np.sqrt(self.spread) + 1e-9)
        np.clip(self.weights, -10, 10, out=self.weights)
        self.slope[:] = 0


def odds(scores: Floats) -> Floats:
    weights = np.exp(SHARPNESS * scores)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))
