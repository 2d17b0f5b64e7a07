import numpy as np
import pytest

from crobarium.brain.network import ONE, WEIGHT_UNIT, Activation, Shape, blank_brain, forward
from crobarium.core.errors import InputError

CURVES = {
    Activation.TANH: lambda x: x / (1 + abs(x)),
    Activation.SIGMOID: lambda x: (x / (1 + abs(x)) + 1) / 2,
    Activation.RELU: lambda x: np.maximum(x, 0),
    Activation.LINEAR: lambda x: x,
}


@pytest.mark.parametrize("hidden", Activation)
@pytest.mark.parametrize("output", Activation)
def test_a_batch_over_many_brains_agrees_with_floats(hidden, output):
    shape = Shape((9, 14, 5, 3), hidden, output)
    random = np.random.default_rng(3)
    brains = random.integers(-1600, 1600, (4, shape.weight_count)).astype(np.int16)
    which = random.integers(0, 4, 30)
    inputs = random.integers(-ONE, ONE, (30, 9)).astype(np.int16)
    scores = forward(shape, brains, which, inputs).signals[-1]
    for row, brain in enumerate(which):
        signals = inputs[row] / ONE
        for layer, activation in zip(shape.layers(brains / WEIGHT_UNIT), shape.activations, strict=True):
            signals = CURVES[activation](signals @ layer[brain, :-1] + layer[brain, -1])
        assert scores[row] / ONE == pytest.approx(signals, abs=0.02)
        assert np.array_equal(forward(shape, brains[[brain]], None, inputs[[row]]).signals[-1][0], scores[row])


@pytest.mark.parametrize("hidden", Activation)
@pytest.mark.parametrize("which", [None, np.array([1])])
def test_the_largest_sums_do_not_overflow(hidden, which):
    shape = Shape((254, 254, 254, 1), hidden, Activation.LINEAR)
    brains = np.full((2, shape.weight_count), 32_767, np.int16)
    assert forward(shape, brains, which, np.full((1, 254), ONE, np.int16)).signals[-1][0, 0] == 1024 * ONE


def test_ends_that_do_not_fit_are_refused_with_both_shapes():
    with pytest.raises(InputError, match=r"5-4-3.*43-28-7"):
        blank_brain(Shape((5, 4, 3))).fitted_to(Shape((43, 28, 7)))
