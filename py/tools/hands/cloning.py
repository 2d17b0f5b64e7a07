"""Fits a network to a teacher, first on the teacher's own strokes and then on the network's (DAgger)."""

import numpy as np

from crobarium.brain.network import ONE, Network
from crobarium.core.arrays import Floats, Ints
from crobarium.mint.token import hash_from_text
from crobarium.seabed.hands.steering import GAIN, PLACES, brain_of, lean_of
from crobarium.seabed.rules.senses import INPUTS, SHAPE, Observation
from crobarium.seabed.rules.tick import own_networks
from crobarium.seabed.simulation import SeabedSimulation, habitat_of
from crobarium.seabed.world import SeabedMint
from crobarium.world.policy import Policy
from tools.hands.teachers import wanted

NEURONS = 20
"""Of the hidden layer. The rest are left idle, for breeding to put to use."""
ROUNDS = 3
TICKS = 260
STEPS = 2500
BATCH = 256
RATE = 0.03
DECAY = 2e-3
CLOSE = 0.05
"""An error counts as its square up to this, and as its size beyond, as a teacher's turns jump."""


def clone(name: str) -> tuple[Network, float]:
    """A teacher's network, and the share of turns on fresh ground at which the two agree."""
    luck = np.random.default_rng(list(name.encode()))
    hidden = luck.normal(0, 0.5, (len(INPUTS) + 1, NEURONS))
    output = luck.normal(0, 0.05, NEURONS + 1)

    def teacher(seen: Observation) -> Ints:
        return (-1000 * np.abs(PLACES - lean_of(wanted(name, seen.inputs))[:, None])).astype(np.int32)

    lessons = np.zeros((0, len(INPUTS)), np.int32)
    for number in range(ROUNDS):
        driver = own_networks if number else teacher
        lessons = np.concatenate([lessons, sensed(_brain(hidden, output), driver, f"{name} {number}")])
        _fit(hidden, output, lessons, lean_of(wanted(name, lessons)), luck)
    brain = _brain(hidden, output)
    fresh = sensed(brain, own_networks, f"{name} exam")
    theirs = np.abs(PLACES - lean_of(wanted(name, fresh))[:, None]).argmin(axis=1)
    return brain, float((brain.scores(fresh).argmax(axis=1) == theirs).mean())


def sensed(brain: Network, policy: Policy[Observation], seed: str) -> Ints:
    """All that the crobes of a small seabed sense, under a policy."""
    token = hash_from_text(seed)
    habitat = habitat_of(token, SeabedMint(token).beds, {"cells": 60, "aspect": "1:1", "seed": 0})
    simulation = SeabedSimulation(habitat, brain.shape, brain.weights[None])
    simulation.policy = policy
    inputs = []
    for _ in range(TICKS):
        simulation.step()
        assert simulation.turn is not None
        inputs.append(simulation.turn.seen.inputs)
    return np.concatenate(inputs)


def _fit(hidden: Floats, output: Floats, inputs: Ints, leans: Floats, luck: np.random.Generator) -> None:
    """Moves both layers toward these leans, by Adam."""
    signals = np.column_stack([inputs / ONE, np.ones(len(inputs))])
    moments = [(np.zeros_like(layer), np.zeros_like(layer)) for layer in (hidden, output)]
    for step in range(1, STEPS):
        rows = luck.integers(len(signals), size=BATCH)
        sums = signals[rows] @ hidden
        active = np.column_stack([sums / (1 + np.abs(sums)), np.ones(BATCH)])
        error = np.clip((active @ output - leans[rows]) / CLOSE, -1, 1) / BATCH
        gradients = signals[rows].T @ (np.outer(error, output[:-1]) / (1 + np.abs(sums)) ** 2), active.T @ error
        rate = RATE * (1 - step / STEPS)
        for layer, gradient, (mean, variance) in zip((hidden, output), gradients, moments, strict=True):
            mean += 0.1 * (gradient - mean)
            variance += 0.01 * (gradient * gradient - variance)
            layer -= rate * (mean / (np.sqrt(variance / (1 - 0.99**step)) + 1e-8) + DECAY * layer)
        np.clip(hidden, -10, 10, out=hidden)
        np.clip(output, -1.6, 1.6, out=output)


def _brain(hidden: Floats, output: Floats) -> Network:
    idle = SHAPE.sizes[1] - NEURONS
    scores = 2 * GAIN * np.outer(np.insert(output, NEURONS, np.zeros(idle)), PLACES)
    scores[-1] -= GAIN * PLACES**2
    return brain_of(SHAPE, [np.pad(hidden, ((0, 0), (0, idle))), scores])
