"""A network as plain numbers, with all that another program needs to run it; and one made from such numbers."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from crobarium.brain.network import LOUDEST, ONE, WEIGHT_UNIT, Activation, Network, Shape
from crobarium.core.errors import InputError, quoted
from crobarium.seabed.rules.senses import SHAPE as SEABED_SHAPE

Layers: TypeAlias = list[NDArray[np.float64]]
LARGEST_WEIGHT = int(np.iinfo(np.int16).max)
"""In parts of WEIGHT_UNIT."""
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


def arrays_of(brain: Network) -> tuple[Layers, Layers]:
    """Each layer's (inputs, outputs) weights, and each layer's biases."""
    layers = [layer[0] for layer in brain.shape.layers(brain.weights[None] / WEIGHT_UNIT)]
    return [layer[:-1] for layer in layers], [layer[-1] for layer in layers]


def activation_names(shape: Shape) -> list[str]:
    return [_CURVES[activation][0] for activation in shape.activations]


def described(brain: Network) -> dict[str, Any]:
    """What `brain --json` prints. The formulas are written as numpy would take them."""
    weights, biases = arrays_of(brain)
    return {
        "layers": brain.shape.sizes,
        "activations": activation_names(brain.shape),
        "formulas": dict(_CURVES[activation] for activation in brain.shape.activations),
        "layer": "rounding(activation(rounding(inputs @ weights + biases)))",
        "rounding": f"floor(x * {ONE} + {_NUDGE}) / {ONE}",
        "weights": [layer.tolist() for layer in weights],
        "biases": [layer.tolist() for layer in biases],
    }


def checked(weights: Iterable[ArrayLike], biases: Iterable[ArrayLike]) -> tuple[Layers, Layers]:
    """A user's arrays as floats. Raises InputError, naming the array or the number, for any that no brain can hold."""
    matrices = _layers("weights", weights, dimensions=2)
    vectors = _layers("biases", biases, dimensions=1)
    if len(matrices) != len(vectors):
        raise InputError(f"There are {len(matrices)} layers of weights, but {len(vectors)} of biases.")
    if not 0 < len(matrices) < Shape.MOST_LAYERS:
        raise InputError(f"A network has 1 to {Shape.MOST_LAYERS - 1} layers of weights, not {len(matrices)}.")
    for layer, (matrix, vector) in enumerate(zip(matrices, vectors, strict=True)):
        inputs, outputs = matrix.shape
        if len(vector) != outputs:
            hint = " Weights are (inputs, outputs): transpose them." if len(vector) == inputs else ""
            raise InputError(f"weights[{layer}] has {outputs} outputs, but biases[{layer}] has {len(vector)}.{hint}")
        if layer and inputs != len(vectors[layer - 1]):
            raise InputError(
                f"weights[{layer}] has {inputs} inputs, but the layer before gives {len(vectors[layer - 1])}."
            )
    return matrices, vectors


def _layers(name: str, given: Iterable[ArrayLike], dimensions: int) -> Layers:
    if not isinstance(given, Iterable) or isinstance(given, str | dict):
        raise InputError(f"The {name} are a list with an array for each layer, not {type(given).__name__}.")
    return [_layer(f"{name}[{layer}]", array, dimensions) for layer, array in enumerate(given)]


def _layer(name: str, given: ArrayLike, dimensions: int) -> NDArray[np.float64]:
    try:
        array = np.asarray(given)
    except ValueError:
        raise InputError(f"{name} has rows of different lengths.") from None
    if array.dtype.kind not in "iuf":
        raise InputError(f"{name} holds something that is not a number, or is far too large.")
    if array.ndim != dimensions or not all(0 < side <= Shape.WIDEST for side in array.shape):
        sides = "(inputs, outputs), each" if dimensions > 1 else "(outputs,),"
        raise InputError(f"{name} has shape {array.shape}. It must be {sides} from 1 to {Shape.WIDEST}.")
    numbers = array.astype(np.float64)
    largest = LARGEST_WEIGHT / WEIGHT_UNIT
    for fault, is_bad in (
        ("is not finite", ~np.isfinite(numbers)),
        (f"doesn't fit: the largest is ±{largest:.4f}", np.abs(numbers) > largest + 0.49 / WEIGHT_UNIT),
    ):
        if is_bad.any():
            place = np.argwhere(is_bad)[0].tolist()
            raise InputError(f"{name}{place} is {numbers[tuple(place)]:g}, which {fault}.")
    return numbers


def rounded(weights: Layers, biases: Layers, activations: Sequence[str] | None) -> Network:
    """The brain that is nearest to some checked arrays. With no activations, it has those of the world that it fits."""
    sizes = (len(weights[0]), *map(len, biases))
    if activations is not None:
        shape = Shape(sizes, *_activations(activations, len(weights)))
    elif Shape(sizes).ends == SEABED_SHAPE.ends:
        shape = Shape(sizes, SEABED_SHAPE.hidden, SEABED_SHAPE.output)
    else:
        shape = Shape(sizes)
    numbers = np.concatenate([np.vstack(layer).ravel() for layer in zip(weights, biases, strict=True)])
    return Network(shape, np.rint(numbers * WEIGHT_UNIT).astype(np.int16))


def _activations(names: Sequence[str], layers: int) -> tuple[Activation, Activation]:
    """That of the hidden layers, and that of the last."""
    known = {name: activation for activation, (name, _) in _CURVES.items()}
    if not isinstance(names, list | tuple) or len(names) != layers:
        raise InputError(f"The activations are a list of {layers} names, one for each layer.")
    names = [str(name).strip().lower() for name in names]
    for layer, name in enumerate(names):
        if name not in known:
            raise InputError(f"activations[{layer}] is {quoted(name)}, but the engine has only {', '.join(known)}.")
    *hidden, output = (known[name] for name in names)
    if len(set(hidden)) > 1:
        raise InputError("The activations of all hidden layers must be the same.")
    return hidden[0] if hidden else Activation.TANH, output


def in_floats(weights: Layers, biases: Layers, shape: Shape, observations: NDArray[Any]) -> NDArray[np.float64]:
    """The scores that some arrays give with no rounding at all."""
    signals = observations.astype(np.float64)
    for matrix, vector, activation in zip(weights, biases, shape.activations, strict=True):
        sums = signals @ matrix + vector
        if activation.bounded:
            signals = sums / (1 + np.abs(sums))
            signals = (1 + signals) / 2 if activation is Activation.SIGMOID else signals
        else:
            signals = np.maximum(sums, 0) if activation is Activation.RELU else sums
    return signals
