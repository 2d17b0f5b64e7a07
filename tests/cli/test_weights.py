"""`brain --json` is enough to rebuild a network in plain numpy."""

import json
from pathlib import Path

import numpy as np
import pytest

from crobarium.brain.network import ONE, Activation, Shape, blank_brain
from crobarium.brain.text import write_brain
from crobarium.wild.rules.policies import shipped_brain
from tests.samples import HASH, crowded


def rebuilt(described, inputs, rounded=True):
    """The network's scores, from nothing but what the JSON says."""

    def function(formula):
        return lambda x: eval(formula, {**vars(np), "x": x})

    rounding = function(described["rounding"] if rounded else "x")
    for name, weights, biases in zip(described["activations"], described["weights"], described["biases"], strict=True):
        names = {"inputs": inputs, "weights": np.array(weights), "biases": np.array(biases), "rounding": rounding}
        inputs = eval(described["layer"], {**names, "activation": function(described["formulas"][name])})
    return inputs


def test_the_rebuilt_network_makes_the_engines_moves(inline):
    described = json.loads(inline("brain", "shipped", "--json").stdout)
    assert described["activations"] == ["softsign", "softsign", "softsign", "unit_softsign"]
    brain = shipped_brain()
    game = crowded(HASH)
    seen = []
    for _ in range(150):
        observation = game.observe()
        seen.append((observation.inputs(brain.shape), observation.legal))
        game.apply(observation, brain.scores(seen[-1][0]))
    inputs, legal = map(np.concatenate, zip(*seen, strict=True))
    assert len(inputs) > 1000
    scores = brain.scores(inputs)
    assert np.array_equal(rebuilt(described, inputs / ONE) * ONE, scores)

    # The curves alone nearly always give the engine's move, or one of those that it would draw lots between.
    moves = np.where(legal, rebuilt(described, inputs / ONE, rounded=False), -1).argmax(axis=1)
    agreed = scores[np.arange(len(moves)), moves] == np.where(legal, scores, -1).max(axis=1)
    assert agreed.mean() >= 0.99, agreed.mean()


@pytest.mark.parametrize("activation", Activation)
def test_every_activation_is_described_exactly(inline, activation):
    brain = blank_brain(Shape((20, 12, 5), activation, activation))
    Path("brain.txt").write_text(write_brain(brain))
    described = json.loads(inline("brain", "brain.txt", "--json").stdout)
    inputs = np.random.default_rng(0).integers(-ONE, ONE + 1, (500, 20))
    assert np.array_equal(rebuilt(described, inputs / ONE) * ONE, brain.scores(inputs))
