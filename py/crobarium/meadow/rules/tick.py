"""A tick of the meadow: sense, decide, act, move, be born, die, grow."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from crobarium.brain.choice import best_legal
from crobarium.core.arrays import Flags, Ints, counting
from crobarium.meadow.rules import deeds, land, lives
from crobarium.meadow.rules.senses import Percept, aims, legality, perceive
from crobarium.meadow.rules.state import Habitat, State

REST = 0
Sense: TypeAlias = Callable[[Habitat, State, Percept], Ints]
Mind: TypeAlias = Callable[[State, Ints, Ints], Ints]
"""Scores every action, given the rows of the animals and their inputs."""


@dataclass
class Decisions:
    """Of the animals that were free to choose in one tick."""

    percept: Percept
    inputs: Ints
    scores: Ints
    legal: Flags
    wanted: Ints
    action: Ints


def own_brains(state: State, rows: Ints, inputs: Ints) -> Ints:
    return state.pool.think(state.herd.brain[rows], inputs).signals[-1]


def by_rule(rule: Callable[[Ints], Ints]) -> Mind:
    return lambda state, rows, inputs: rule(inputs)


def tick(habitat: Habitat, state: State, sense: Sense, mind: Mind) -> Decisions | None:
    decisions = live(habitat, state, sense, mind)
    if state.tick % land.EVERY == 0:
        land.turn(state.land, habitat.terrain, habitat.richness, habitat.dice, state.tick)
    return decisions


def live(habitat: Habitat, state: State, sense: Sense, mind: Mind) -> Decisions | None:
    """The animals' part. One in the middle of an action isn't asked."""
    decisions, killed = None, counting(0)
    if len(free := np.flatnonzero(state.herd.busy <= 0)):
        percept = perceive(habitat, state, free)
        ways = aims(habitat, percept, state.tick)
        inputs = sense(habitat, state, percept)
        decisions = decide(habitat, state, percept, inputs, mind(state, free, inputs), legality(habitat, percept, ways))
        action = decisions.action
        deeds.begin(habitat, state, percept, action, ways[counting(len(free)), action])
        killed = deeds.strike(habitat, state, percept, action)
        if (mating := deeds.doing(habitat, action, "needs", "mate")).any():
            lives.breed(habitat, state, free[mating], percept.kin.row[mating])
    deeds.drive(habitat, state)
    lives.bury(habitat, state, killed)
    state.tick += 1
    return decisions


def decide(habitat: Habitat, state: State, percept: Percept, inputs: Ints, scores: Ints, legal: Flags) -> Decisions:
    luck = habitat.dice.rolls("tie", percept.animals.id, state.tick)
    wanted = best_legal(scores, np.ones_like(legal), luck)
    if habitat.blunt:
        action = np.where(legal[counting(len(wanted)), wanted], wanted, REST)
    else:
        action = best_legal(scores, legal, luck)
    state.wanted += np.bincount(wanted, minlength=len(state.wanted))
    state.done += np.bincount(action, minlength=len(state.done))
    return Decisions(percept, inputs, scores, legal, wanted, action)
