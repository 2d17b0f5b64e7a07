"""One tick of the wild."""

from dataclasses import dataclass

import numpy as np

from crobarium.core.arrays import Flags, Ints
from crobarium.wild.rules.births import breed
from crobarium.wild.rules.board import Board
from crobarium.wild.rules.contests import Outcome, contest, feed
from crobarium.wild.rules.crobes import NONE
from crobarium.wild.rules.diet import diet_of
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.hunts import keep_hunts
from crobarium.wild.rules.lessons import learn
from crobarium.wild.rules.moves import plan, travel
from crobarium.wild.rules.reactions import Reactions, react, tire
from crobarium.wild.rules.senses import Senses, sense
from crobarium.wild.rules.state import State
from crobarium.wild.rules.ways import Way


@dataclass(frozen=True)
class Turn:
    """What happened in a tick, for the look and the inspector. Rows are as they were when it began."""

    ids: Ints
    hungry: Flags
    senses: Senses
    reactions: Reactions
    planned: Ints
    outcome: Outcome


def tick(habitat: Habitat, way: Way, state: State) -> Turn:
    crobes, vacated = state.crobes, state.crobes.cell
    luck = habitat.dice.rolls("luck", crobes.id, state.tick)

    diet = diet_of(habitat, state)
    board = Board(habitat, state.occupant, crobes, diet.attack, diet.allows, state.tick)
    senses = sense(board)
    state.hunts = keep_hunts(habitat, state, diet)
    reactions = react(habitat, state, board, senses, luck)
    planned = plan(habitat, way, state, senses, reactions.move, luck)
    outcome = contest(board, planned.move, luck)
    learn(habitat, state, senses, reactions, planned.move, outcome)
    travel(habitat, state, planned, outcome.move)
    tire(state, reactions)
    if len(outcome.victims):
        feed(habitat, state, diet, outcome)
    _clear_away(state, outcome.victims, vacated)
    _exhaust(state)
    breed(habitat, way, state, diet)
    way.leave_trace(state)

    state.thinking = 0 if habitat.traits.brains == "control" else len(reactions.rows)
    state.tick += 1
    return Turn(crobes.id, diet.hungry, senses, reactions, planned.move, outcome)


def _clear_away(state: State, victims: Ints, vacated: Ints) -> None:
    """Drops the eaten, and indexes the rest by the cells that they have moved to."""
    crobes = state.crobes
    if len(victims):
        crobes = crobes.take(np.delete(np.arange(len(crobes)), victims))
    state.replace(crobes, vacated)


def _exhaust(state: State) -> None:
    """A crobe with no energy left is waste."""
    crobes = state.crobes
    spent = np.flatnonzero((crobes.energy <= 0) & ~crobes.waste)
    crobes.waste[spent] = True
    crobes.fed[spent] = state.tick
    crobes.vacancy[spent] = NONE
