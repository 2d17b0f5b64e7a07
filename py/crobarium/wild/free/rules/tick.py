"""One tick under the free rules. There are no homes, hunts, rests or fair shares: what lives is what ate and bred.

Rows are always in order of id, as the dead are only taken out and the newborn put at the end.
"""

import numpy as np

from crobarium.brain.learning import Steps
from crobarium.core.arrays import Ints
from crobarium.wild.free.rules.births import breed
from crobarium.wild.free.rules.diet import menu_of
from crobarium.wild.free.rules.habitat import Diet, FreeHabitat
from crobarium.wild.free.rules.lessons import note, study
from crobarium.wild.free.rules.moves import plan
from crobarium.wild.free.rules.state import FreeState
from crobarium.wild.rules.board import Board
from crobarium.wild.rules.contests import Outcome, contest
from crobarium.wild.rules.moves import travel
from crobarium.wild.rules.observation import Observation
from crobarium.wild.rules.phases import absorb, observe_board, survivors
from crobarium.wild.rules.reactions import react
from crobarium.wild.rules.tick import Turn

MISSES = {Diet.CYCLE: 18, Diet.STRENGTH: 0}
"""The percentage of ticks in which a crobe fails to notice what it sees.

In the cycle, trained prey would otherwise nearly always escape, and long chases would mix the families into confetti.
"""
HARDY = 12
"""When no more than this many live, none runs out of energy."""


def observe(habitat: FreeHabitat, state: FreeState) -> Observation:
    """Who can eat whom, and what each crobe sees. It changes nothing."""
    menu = menu_of(habitat, state)
    board = Board(habitat, state.occupant, state.crobes, menu.attack, menu.allows, state.tick)
    notices = habitat.dice.below("notice", 100, state.crobes.id, state.tick) >= MISSES[habitat.diet]
    return observe_board(board, habitat.dice, able=notices, shape=state.pool.shape)


def apply(habitat: FreeHabitat, state: FreeState, observation: Observation, scores: Ints) -> Turn:
    """Finishes the tick that was observed, given a score for each of the seven moves of each crobe that was asked."""
    senses = observation.senses
    ids = state.crobes.id
    vacated = state.crobes.cell

    # Decide.
    reactions = react(state, observation, scores)
    planned = plan(habitat, state, senses, reactions.move, observation.luck)
    outcome = contest(observation.board, planned.move, observation.luck)
    if habitat.has_networks:
        asked = reactions.rows
        steps = Steps(ids[asked], reactions.inputs, senses.legal[asked], planned.move[asked])
        note(habitat, state, senses, steps, outcome)

    # Move and eat.
    travel(habitat, state, planned, outcome.move)
    feed(habitat, state, outcome)

    # Die, learn and be born. From here on, rows are no longer those that were observed.
    state.replace(survivors(state.crobes, outcome.victims), vacated)
    exhaust(habitat, state)
    study(habitat, state)
    breed(habitat, state)

    state.thinking = len(reactions.rows) if habitat.has_networks else 0
    state.tick += 1
    return Turn(ids, np.ones(len(ids), np.bool_), senses, reactions, planned, outcome)


def feed(habitat: FreeHabitat, state: FreeState, outcome: Outcome) -> None:
    if len(outcome.victims):
        absorb(state.crobes, outcome.eaters, outcome.victims, habitat.traits.energy)
        state.crobes.fed[outcome.eaters] = state.tick
        state.meals += len(outcome.victims)
        state.last_kill = state.tick


def exhaust(habitat: FreeHabitat, state: FreeState) -> None:
    """A crobe with no energy left becomes waste, unless that would leave too few to eat it."""
    crobes = state.crobes
    spent = np.flatnonzero((crobes.energy <= 0) & ~crobes.waste)
    if len(crobes) - np.count_nonzero(crobes.waste) - len(spent) < HARDY:
        crobes.energy[spent] = habitat.traits.energy
    else:
        crobes.waste[spent] = True
        crobes.fed[spent] = state.tick
