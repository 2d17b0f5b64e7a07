"""A tick of the meadow: sense, decide, act, move, be born, die, grow."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from crobarium.brain.choice import best_legal
from crobarium.brain.network import ONE
from crobarium.core.arrays import Flags, Floats, Ints, Points, counting
from crobarium.meadow.rules import deeds, land, lives
from crobarium.meadow.rules.senses import Percept, aims, legality, perceive
from crobarium.meadow.rules.state import Habitat, State
from crobarium.world.policy import Policy

REST = 0
"""The first action of every repertoire."""
Sense: TypeAlias = Callable[[Habitat, State, Percept], Ints]
"""Turns what the deciding animals perceive into (n, inputs)."""


@dataclass
class Observation:
    """What is sensed in one tick, with a row for each animal that is free to choose."""

    state: State
    percept: Percept
    inputs: Ints
    ways: Points
    """Where each action would head, or zero."""
    legal: Flags

    @property
    def readings(self) -> Floats:
        return self.inputs / ONE


@dataclass
class Decisions(Observation):
    """The same, with what was then scored and chosen."""

    scores: Ints
    wanted: Ints
    """The action with the top score, legal or not."""
    action: Ints
    blunt: bool
    """Whether only the top score was tried."""


def tick(habitat: Habitat, state: State, sense: Sense, policy: Policy[Observation]) -> Decisions | None:
    """Moves the animals and the land on by one tick. Returns the decisions, or None if every animal was busy."""
    decisions = live(habitat, state, sense, policy)
    if state.tick % land.EVERY == 0:
        land.turn(state.land, habitat.terrain, habitat.richness, habitat.dice, state.tick)
    return decisions


def live(habitat: Habitat, state: State, sense: Sense, policy: Policy[Observation]) -> Decisions | None:
    """A tick of the animals alone, in which nothing grows. One in the middle of an action isn't asked."""
    decisions = None
    killed = counting(0)
    free = np.flatnonzero(state.herd.busy <= 0)
    if len(free):
        percept = perceive(habitat, state, free)
        ways = aims(habitat, percept, state.tick)
        seen = Observation(state, percept, sense(habitat, state, percept), ways, legality(habitat, percept, ways))
        decisions = decide(habitat, state, seen, policy(seen))
        killed = _act(habitat, state, percept, decisions.action, ways)
    deeds.drive(habitat, state)
    lives.bury(habitat, state, killed)
    state.tick += 1
    return decisions


def _act(habitat: Habitat, state: State, percept: Percept, action: Ints, ways: Points) -> Ints:
    """Starts the chosen actions, and returns the rows of the animals that they kill."""
    deeds.begin(habitat, state, percept, action, ways[counting(len(action)), action])
    killed = deeds.strike(habitat, state, percept, action)
    mating = deeds.doing(habitat, action, "needs", "mate")
    if mating.any():
        lives.breed(habitat, state, percept.rows[mating], percept.kin.row[mating])
    return killed


def decide(habitat: Habitat, state: State, seen: Observation, scores: Ints) -> Decisions:
    """Picks each animal's best legal action, with ties broken by luck, and adds to the state's tallies."""
    legal = seen.legal
    luck = habitat.dice.rolls("tie", seen.percept.animals.id, state.tick)
    wanted = best_legal(scores, np.ones_like(legal), luck)
    if habitat.blunt:
        action = np.where(legal[counting(len(wanted)), wanted], wanted, REST)
    else:
        action = best_legal(scores, legal, luck)
    state.wanted += np.bincount(wanted, minlength=len(state.wanted))
    state.done += np.bincount(action, minlength=len(state.done))
    return Decisions(state, seen.percept, seen.inputs, seen.ways, legal, scores, wanted, action, habitat.blunt)
