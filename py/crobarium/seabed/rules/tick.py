"""One tick of the seabed."""

from dataclasses import dataclass

from crobarium.core.arrays import Ints
from crobarium.seabed.rules import seasons, swimming
from crobarium.seabed.rules.births import bud
from crobarium.seabed.rules.grazing import best_turns, graze
from crobarium.seabed.rules.habitat import Habitat
from crobarium.seabed.rules.senses import Observation, observe
from crobarium.seabed.rules.settling import settle
from crobarium.seabed.rules.state import Doing, State
from crobarium.world.policy import Policy

BEAT = 4
"""Swimmers settle, and are born and eaten, once in this many ticks."""
SEARCH_WAIT = 3
"""The ticks that a swimmer takes to look elsewhere, when it finds no berth."""
LAST_CALL = 30
"""Nobody settles or buds in the last ticks of growth, as their strokes would be stubs."""


@dataclass(frozen=True)
class Turn:
    """What the grazers saw and chose in a tick."""

    seen: Observation
    scores: Ints
    moves: Ints


def own_networks(seen: Observation) -> Ints:
    """The policy by which each crobe asks its own brain."""
    return seen.state.pool.think(seen.slots, seen.inputs).signals[-1]


def open_tick(habitat: Habitat, state: State) -> Observation | None:
    """Begins a tick: swimmers move, settle, hunt and are born. Gives what the grazers then see.

    While the picture rests and sinks nobody grazes, and it gives None.
    """
    crobes = state.crobes
    age = state.tick % habitat.calendar.length
    if age >= habitat.calendar.growth:
        return None
    is_open = age < habitat.calendar.growth - LAST_CALL
    swimming.swim(state)
    if is_open and age % BEAT == 0:
        arrived = ((crobes.doing == Doing.SWIMMING) & (crobes.wait == 0)).nonzero()[0]
        homeless = settle(habitat, state, arrived)
        if not habitat.fills:
            homeless = swimming.starve(state, homeless)
        swimming.cast_off(habitat, state, homeless, SEARCH_WAIT)
    if is_open and not habitat.fills and age % BEAT == BEAT // 2:
        swimming.hunt(state)
        if len(buds := bud(habitat, state)):
            swimming.cast_off(habitat, state, buds, 1)
    return observe(habitat, state, crobes.that_are(Doing.GRAZING))


def close_tick(habitat: Habitat, state: State, seen: Observation | None, policy: Policy[Observation]) -> Turn | None:
    """Ends the tick that `open_tick` began. The policy is asked before anything changes."""
    calendar = habitat.calendar
    age = state.tick % calendar.length
    turn = _turn(habitat, state, seen, policy(seen), age) if seen else None
    state.thinking = len(turn.moves) if turn else 0
    state.tick += 1
    if age == calendar.growth - 1:
        seasons.note_heirs(state, state.crobes.that_are(Doing.GRAZING))
    if age == calendar.length - 1:
        seasons.renew(habitat, state)
    return turn


def _turn(habitat: Habitat, state: State, seen: Observation, scores: Ints, age: int) -> Turn:
    moves = best_turns(seen, scores)
    if len(trapped := graze(habitat, state, seen, moves, age)):
        seasons.note_heirs(state, trapped)
        swimming.cast_off(habitat, state, trapped, swimming.TRAPPED_WAIT)
    return Turn(seen, scores, moves)
