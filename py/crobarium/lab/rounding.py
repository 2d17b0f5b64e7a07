"""How far rounding a network to the engine's fixed point has moved its choices."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

import numpy as np

from crobarium.app.session import Session
from crobarium.brain.choice import best_legal
from crobarium.brain.network import ONE, Network, Shape
from crobarium.core.arrays import Flags, Ints, counting
from crobarium.core.dice import Dice
from crobarium.lab.weights import Layers, in_floats
from crobarium.meadow.rules.scenarios import SCENARIOS
from crobarium.meadow.simulation import MeadowSimulation
from crobarium.mint.token import hash_from_text
from crobarium.seabed.rules.senses import SHAPE as SEABED_SHAPE
from crobarium.seabed.simulation import SeabedSimulation
from crobarium.wild.arena.bouts import Bouts
from crobarium.wild.rules.policies import control
from crobarium.wild.rules.senses import SHAPES

Stream: TypeAlias = Iterator[tuple[Ints, Flags]]
"""The inputs and the legal moves of one tick after another."""
SAMPLES = 2000
_SEED = "rounding"


@dataclass(frozen=True)
class Rounding:
    """A network in the engine, against the floats that it was made from."""

    agreement: float
    """The share of inputs for which the two make the same move."""
    largest_error: float
    """The most by which any score moved."""
    inputs: str
    """Where the inputs came from."""

    def __str__(self) -> str:
        return (
            f"After rounding, it makes the same move on {self.agreement:.1%} of {SAMPLES:,} {self.inputs}. "
            f"No score moved by more than {self.largest_error:.3f}."
        )


def rounding_of(brain: Network, weights: Layers, biases: Layers) -> Rounding:
    source, inputs, legal = _samples(brain.shape.ends)
    theirs = in_floats(weights, biases, brain.shape, inputs / ONE)
    ours = brain.scores(inputs)
    moves = best_legal(ours, legal, Dice.of(_SEED).rolls("tie", counting(SAMPLES)))
    agrees = theirs[counting(SAMPLES), moves] == np.where(legal, theirs, -np.inf).max(axis=1)
    return Rounding(float(agrees.mean()), float(np.abs(ours / ONE - theirs).max()), source)


@cache
def _samples(ends: tuple[int, int]) -> tuple[str, Ints, Flags]:
    """Inputs and legal moves from the world whose networks have these ends, if there is one, and what to call them."""
    shape = Shape(ends)
    scenarios = {scenario.shape.ends: name for name, scenario in SCENARIOS.items()}
    if any(ends == own.ends for own in SHAPES):
        source, stream = "inputs from the arena", _arena(shape)
    elif ends == SEABED_SHAPE.ends:
        source, stream = "inputs from a seabed", _seabed()
    elif ends in scenarios:
        source, stream = f"inputs from a {scenarios[ends]}", _meadow(scenarios[ends])
    else:
        source, stream = "random inputs, as it fits no world", _random(shape)
    ticks: list[tuple[Ints, Flags]] = []
    while sum(len(inputs) for inputs, _ in ticks) < SAMPLES:
        ticks.append(next(stream))
    inputs, legal = (np.concatenate(part)[:SAMPLES] for part in zip(*ticks, strict=True))
    return source, inputs, legal


def _arena(shape: Shape) -> Stream:
    bouts = Bouts(_SEED, range(4))
    while True:
        observation = bouts.observe()
        yield observation.inputs(shape), observation.legal
        bouts.apply(observation, control(observation))


def _seabed() -> Stream:
    seabed = Session(hash_from_text(_SEED), {"world": "seabed", "cells": 50}.items()).world.simulation
    assert isinstance(seabed, SeabedSimulation)
    while True:
        seabed.step()
        if turn := seabed.turn:
            can_move = turn.seen.legal.any(axis=1)
            yield turn.seen.inputs[can_move], turn.seen.legal[can_move]


def _meadow(scenario: str) -> Stream:
    settings = {"world": "meadow", "scenario": scenario, "driver": "rule"}
    meadow = Session(hash_from_text(_SEED), settings.items()).world.simulation
    assert isinstance(meadow, MeadowSimulation)
    while True:
        meadow.step()
        if decisions := meadow.decisions:
            yield decisions.inputs, decisions.legal


def _random(shape: Shape) -> Stream:
    inputs, moves = shape.ends
    levels = Dice.of(_SEED).below("inputs", 2 * ONE + 1, counting(SAMPLES * inputs)) - ONE
    yield levels.reshape(SAMPLES, inputs), np.ones((SAMPLES, moves), np.bool_)
