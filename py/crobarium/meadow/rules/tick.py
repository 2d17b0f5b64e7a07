"""A tick of the meadow: sense, decide, act, move, be born, die, grow."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from crobarium.brain.choice import best_legal
from crobarium.core.arrays import Flags, Ints, Points, counting
from crobarium.meadow.rules import deeds, land, lives
from crobarium.meadow.rules.senses import Percept, aims, legality, perceive
from crobarium.meadow.rules.state import Habitat, State

REST = 0
"""The first action of every repertoire."""
Sense: TypeAlias = Callable[[Habitat, State, Percept], Ints]
"""Turns what the deciding animals perceive into (n, inputs)."""
Policy: TypeAlias = Callable[[State, Ints, Ints], Ints]
"""Gives (n, actions) scores, from the state, the deciding animals' rows in the herd, and their inputs."""


@dataclass
class Decisions:
    """What was sensed, scored and chosen in one tick, with a row for each animal that was free to choose."""

    percept: Percept
    inputs: Ints
    scores: Ints
    ways: Points
    """Where each action would have headed, or zero."""
    legal: Flags
    wanted: Ints
    """The action with the top score, legal or not."""
    action: Ints
    blunt: bool
    """Whether only the top score was tried."""


def tick(habitat: Habitat, state: State, sense: Sense, policy: Policy) -> Decisions | None:
    """Moves the animals and the land on by one tick. Returns the decisions, or None if every animal was busy."""
    decisions = live(habitat, state, sense, policy)
    if state.tick % land.EVERY == 0:
        land.turn(state.land, habitat.terrain, habitat.richness, habitat.dice, state.tick)
    return decisions


def live(habitat: Habitat, state: State, sense: Sense, policy: Policy) -> Decisions | None:
    """A tick of the animals alone, in which nothing grows. One in the middle of an action isn't asked."""
    decisions = None
    killed = counting(0)
    free = np.flatnonzero(state.herd.busy <= 0)
    if len(free):
        percept = perceive(habitat, state, free)
        ways = aims(habitat, percept, state.tick)
        inputs = sense(habitat, state, percept)
        scores = policy(state, free, inputs)
        decisions = decide(habitat, state, percept, inputs, scores, ways)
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


def decide(habitat: Habitat, state: State, percept: Percept, inputs: Ints, scores: Ints, ways: Points) -> Decisions:
    """Picks each animal's best legal action, with ties broken by luck, and adds to the state's tallies."""
    legal = legality(habitat, percept, ways)
    luck = habitat.dice.rolls("tie", percept.animals.id, state.tick)
    wanted = best_legal(scores, np.ones_like(legal), luck)
    if habitat.blunt:
        action = np.where(legal[counting(len(wanted)), wanted], wanted, REST)
    else:
        action = best_legal(scores, legal, luck)
    state.wanted += np.bincount(wanted, minlength=len(state.wanted))
    state.done += np.bincount(action, minlength=len(state.done))
    return Decisions(percept, inputs, scores, ways, legal, wanted, action, habitat.blunt)
