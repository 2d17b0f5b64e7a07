"""One tick of a mint: observe the world, ask a policy to score the moves, and apply the scores."""

from dataclasses import dataclass

import numpy as np

from crobarium.core.arrays import Flags, Ints
from crobarium.wild.rules.births import breed
from crobarium.wild.rules.board import Board
from crobarium.wild.rules.contests import Outcome, contest
from crobarium.wild.rules.crobes import NONE
from crobarium.wild.rules.diet import Diet, diet_of, feed
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.hunts import keep_hunts
from crobarium.wild.rules.lessons import learn
from crobarium.wild.rules.moves import Plan, plan, travel
from crobarium.wild.rules.observation import Observation
from crobarium.wild.rules.phases import observe_board, survivors
from crobarium.wild.rules.reactions import Reactions, react, tire
from crobarium.wild.rules.senses import Senses
from crobarium.wild.rules.state import State
from crobarium.wild.rules.ways import Way


@dataclass(frozen=True)
class MintObservation(Observation):
    """An observation, with the diet that the rest of its tick goes by."""

    diet: Diet


@dataclass(frozen=True)
class Turn:
    """What happened in a tick, for the look and the inspector. Rows are as they were when it began."""

    ids: Ints
    hungry: Flags
    senses: Senses
    reactions: Reactions
    plan: Plan
    outcome: Outcome


def observe(habitat: Habitat, state: State) -> MintObservation:
    """Who can eat whom, and what each crobe sees. It changes nothing. Winded crobes are not asked."""
    diet = diet_of(habitat, state)
    board = Board(habitat, state.occupant, state.crobes, diet.attack, diet.allows, state.tick)
    winded = state.crobes.strain < 0
    seen = observe_board(board, habitat.dice, able=~winded)
    return MintObservation(board, seen.senses, seen.luck, seen.rows, diet, shape=state.pool.shape)


def apply(habitat: Habitat, way: Way, state: State, observation: MintObservation, scores: Ints) -> Turn:
    """Finishes the tick that was observed, given a score for each of the seven moves of each crobe that was asked."""
    diet = observation.diet
    senses = observation.senses
    ids = state.crobes.id
    vacated = state.crobes.cell

    # Decide.
    state.hunts = keep_hunts(habitat, state, diet)
    reactions = react(state, observation, scores)
    planned = plan(habitat, way, state, senses, reactions.move, observation.luck)
    outcome = contest(observation.board, planned.move, observation.luck)
    learn(habitat, state, senses, reactions, planned.move, outcome)

    # Move and eat.
    travel(habitat, state, planned, outcome.move)
    tire(state, reactions)
    feed(habitat, state, diet, outcome)

    # Die and be born. From here on, rows are no longer those that were observed.
    state.replace(survivors(state.crobes, outcome.victims), vacated)
    exhaust(state)
    breed(habitat, way, state, diet)
    way.leave_trace(state)

    state.thinking = len(reactions.rows) if habitat.has_networks else 0
    state.tick += 1
    return Turn(ids, diet.hungry, senses, reactions, planned, outcome)


def exhaust(state: State) -> None:
    """A crobe with no energy left becomes waste."""
    crobes = state.crobes
    spent = np.flatnonzero((crobes.energy <= 0) & ~crobes.waste)
    crobes.waste[spent] = True
    crobes.fed[spent] = state.tick
    crobes.vacancy[spent] = NONE
