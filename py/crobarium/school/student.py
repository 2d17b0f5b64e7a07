"""A student: a brain held in floats while the school trains it by gradient descent."""

from collections.abc import Callable

import numpy as np

from crobarium.brain.network import ONE, WEIGHT_UNIT, Activation, Network
from crobarium.core.arrays import Floats, Ints
from crobarium.core.errors import InputError

SHARPNESS = 24.0
"""Scores from 0 to 1 are multiplied by this to make the odds of each action."""


MOMENTUM_RATE = 0.1
"""Adam's 1 - beta1."""
VARIANCE_RATE = 0.002
"""Adam's 1 - beta2."""
EPSILON = 1e-9
WEIGHT_LIMIT = 10
"""Weights are clipped to this, so that they still fit a brain's 16 bits."""


class Student:
    """A network, its gradient and the state of its optimiser.

    Call `backward` for each batch that should count, then `step`. `brain` gives the result in fixed point.
    """

    def __init__(self, brain: Network) -> None:
        self.shape = brain.shape
        check_trainable(brain)
        self.weights = brain.weights.astype(np.float32) / WEIGHT_UNIT
        self.gradient = np.zeros_like(self.weights)
        self.momentum = np.zeros_like(self.weights)
        self.variance = np.zeros_like(self.weights)
        # These are views, so the flat arrays must only ever change in place.
        self.layers = self._by_layer(self.weights)
        self.layer_gradients = self._by_layer(self.gradient)
        self.steps = 0

    def _by_layer(self, flat: Floats) -> list[Floats]:
        return [layer[0] for layer in self.shape.layers(flat[None])]

    @property
    def brain(self) -> Network:
        """The weights as they are now, rounded to fixed point."""
        return Network(self.shape, np.rint(self.weights * WEIGHT_UNIT).astype(np.int16))

    def scores(self, inputs: Ints) -> Floats:
        """(n, actions), from 0 to 1, for (n, inputs) in fixed point."""
        return (self._signals(inputs)[-1] + 1) / 2

    def _signals(self, inputs: Ints) -> list[Floats]:
        """Every layer's, from the inputs on."""
        signals: list[Floats] = [inputs.astype(np.float32) / ONE]
        for layer in self.layers:
            sums = signals[-1] @ layer[:-1] + layer[-1]
            signals.append(sums / (1 + np.abs(sums)))
        return signals

    def backward(self, inputs: Ints, loss_gradient: Callable[[Floats], Floats]) -> Floats:
        """Runs a batch through the network, and adds its mean gradient to `gradient`.

        Args:
            inputs: (n, inputs), in fixed point.
            loss_gradient: From the network's scores to the gradient of the loss at those scores.

        Returns:
            The scores, (n, actions), from 0 to 1.
        """
        signals = self._signals(inputs)
        scores = (signals[-1] + 1) / 2

        error = (loss_gradient(scores) / len(inputs)).astype(np.float32)
        for depth in reversed(range(len(self.layers))):
            error = error * (1 - np.abs(signals[depth + 1])) ** 2
            self.layer_gradients[depth][:-1] += signals[depth].T @ error
            self.layer_gradients[depth][-1] += error.sum(axis=0)
            if depth:
                error = error @ self.layers[depth][:-1].T
        return scores

    def step(self, rate: float) -> None:
        """Takes one step of Adam at this learning rate, and clears the gradient."""
        self.steps += 1
        self.momentum += (self.gradient - self.momentum) * MOMENTUM_RATE
        # A plain mean over the first steps, so that the variance is not biased toward zero.
        variance_rate = max(VARIANCE_RATE, 1 / self.steps)
        self.variance += (self.gradient * self.gradient - self.variance) * variance_rate
        self.weights -= rate * self.momentum / (np.sqrt(self.variance) + EPSILON)
        np.clip(self.weights, -WEIGHT_LIMIT, WEIGHT_LIMIT, out=self.weights)
        self.gradient[:] = 0


def check_trainable(brain: Network) -> None:
    """Raises InputError for a brain whose gradient a student can't work out."""
    if (brain.shape.hidden, brain.shape.output) != (Activation.TANH, Activation.SIGMOID):
        raise InputError("That brain has unusual activations, and only the usual ones can be trained this way.")


def odds(scores: Floats) -> Floats:
    """The softmax of each row of scores: the probability of each action."""
    weights = np.exp(SHARPNESS * scores)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))
