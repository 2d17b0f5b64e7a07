"""A brain as plain numbers, with all that another program needs to run it."""

from typing import Any

from crobarium.brain.network import LOUDEST, ONE, WEIGHT_UNIT, Activation, Brain

_LIMIT = LOUDEST // ONE
_NUDGE = 1e-6
"""Keeps a float that falls just short of a whole number from being rounded down past it."""
_CURVES = {
    Activation.TANH: ("softsign", "x / (1 + abs(x))"),
    Activation.SIGMOID: ("unit_softsign", "(1 + x / (1 + abs(x))) / 2"),
    Activation.RELU: ("relu", f"clip(x, 0, {_LIMIT})"),
    Activation.LINEAR: ("linear", f"clip(x, -{_LIMIT}, {_LIMIT})"),
}
"""The name and the formula of the curve that each activation really is."""


def described(brain: Brain) -> dict[str, Any]:
    """What `brain --json` prints. The formulas are written as numpy would take them."""
    layers = [layer[0] for layer in brain.shape.layers(brain.weights[None] / WEIGHT_UNIT)]
    curves = [_CURVES[activation] for activation in brain.shape.activations]
    return {
        "layers": brain.shape.sizes,
        "activations": [name for name, _ in curves],
        "formulas": dict(curves),
        "layer": "rounding(activation(rounding(inputs @ weights + biases)))",
        "rounding": f"floor(x * {ONE} + {_NUDGE}) / {ONE}",
        "weights": [layer[:-1].tolist() for layer in layers],
        "biases": [layer[-1].tolist() for layer in layers],
    }
