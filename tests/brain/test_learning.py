import numpy as np
import pytest

from crobarium.brain.learning import CONFIDENT_SUM, FINE, SHARPNESS, Steps, draw, gradients, reinforce
from crobarium.brain.network import ONE, WEIGHT_UNIT, Activation, Shape
from crobarium.core.dice import SPAN
from tests.brain.test_network import CURVES

TOLERANCE = 0.03
"""The length of the difference between the two gradients, as a share of the float one's."""


def some_steps(shape, count, random):
    inputs, actions = shape.ends
    action = random.integers(0, actions, count)
    legal = random.random((count, actions)) < 0.8
    legal[np.arange(count), action] = legal[np.arange(count), action - 1] = True
    return Steps(np.arange(count), (random.random((count, inputs)) < 0.3) * np.int16(ONE), legal, action)


def objective(shape, weights, steps, reward, drawn):
    """In floats, for each row of weights: the log odds of a step that fed, or of any other than one that killed.

    If steps are drawn, the second is the plain odds.
    """
    signals = np.broadcast_to(steps.inputs / ONE, (len(weights), *steps.inputs.shape))
    for layer in shape.layers(weights):
        sums = signals @ layer[:, :-1] + layer[:, -1:]
        signals = CURVES[shape.hidden](sums)
    odds = np.exp(SHARPNESS * sums) * steps.legal
    taken = odds[:, np.arange(len(steps)), steps.action]
    total = odds.sum(axis=2)
    with_doubt = total + np.exp(SHARPNESS * CONFIDENT_SUM / ONE)
    spared = (total - taken) / with_doubt if drawn else np.log(1 - taken / total)
    return (abs(reward) * np.where(reward > 0, np.log(taken / with_doubt), spared)).sum(axis=1)


@pytest.mark.parametrize("drawn", [False, True])
@pytest.mark.parametrize("brains", [1, 3])
@pytest.mark.parametrize("hidden", [Activation.TANH, Activation.SIGMOID, Activation.LINEAR])
def test_the_gradient_agrees_with_finite_differences_in_floats(hidden, brains, drawn):
    shape = Shape((43, 28, 18, 12, 7), hidden)
    random = np.random.default_rng(5)
    weights = random.integers(-1000, 1000, (brains, shape.weight_count)).astype(np.int16)
    steps = some_steps(shape, 18, random)
    reward = random.choice([1, -1, -6], 18)
    which = np.arange(18) % brains
    nudges = np.eye(shape.weight_count) * 1e-5
    for brain, fixed in enumerate(gradients(shape, weights, which, steps, reward, drawn=drawn) / (FINE * ONE)):
        own = which == brain
        at = weights[brain] / WEIGHT_UNIT
        up = objective(shape, at + nudges, steps.take(own), reward[own], drawn)
        down = objective(shape, at - nudges, steps.take(own), reward[own], drawn)
        exact = (up - down) / 2e-5
        assert np.square(fixed - exact).sum() < TOLERANCE**2 * np.square(exact).sum()


def test_actions_are_drawn_by_their_odds_and_only_if_legal():
    rolls = np.linspace(0, SPAN - 1, 2000).astype(np.int64)
    sums = np.array([900, 0, 900, 100, -200, 900])
    legal = np.array([False, True, False, True, True, False])
    drawn = draw(np.tile(sums, (len(rolls), 1)), np.tile(legal, (len(rolls), 1)), rolls)
    odds = np.exp(SHARPNESS * sums / ONE) * legal
    assert set(drawn.tolist()) == {1, 3, 4}
    assert np.bincount(drawn, minlength=6) / len(rolls) == pytest.approx(odds / odds.sum(), abs=0.002)


@pytest.mark.parametrize("sign", [1, -1])
def test_weights_saturate_and_never_wrap(sign):
    shape = Shape((6, 3))
    weights = np.full((1, shape.weight_count), sign * 32_760, np.int16)
    steps = Steps(np.arange(1), np.full((1, 6), ONE, np.int16), np.ones((1, 3), bool), np.array([0]))
    reinforce(shape, weights, np.zeros(1, int), steps, np.array([-1]), 5000)
    assert (weights * sign > 0).all()
    assert (weights * sign).max() == 32_767
