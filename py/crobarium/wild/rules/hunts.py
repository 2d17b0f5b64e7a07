"""Hunts: every so often one hungry crobe singles out a quarry beyond its sight, and runs it down.

Reactions reach only two cells, so without hunts a sparse world would never see a meal.
"""

import numpy as np

from crobarium.core.arrays import counting
from crobarium.core.plane import length
from crobarium.wild.rules.diet import Diet
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.state import Hunt, State

EVERY = 36
"""Ticks between the starts of hunts."""
LONGEST = 140
"""Ticks after which a hunter gives up."""
HEAD_START = 7.0
"""The distance, in cells, at which a hunter likes its quarry: far enough for the chase to be seen."""
TRIES = 4
"""How many hungry crobes are considered for each hunt."""
FAMINE_EVERY = 12
FAMINE = 90
"""After this many ticks without a kill, or without a birth, hunts come at FAMINE_EVERY and go for the nearest."""


def keep_hunts(habitat: Habitat, state: State, diet: Diet) -> list[Hunt]:
    """The hunts still on, and any that begins now."""
    hunts = [hunt for hunt in state.hunts if _goes_on(state, diet, hunt)]
    famine = state.tick - min(state.last_kill, state.last_birth) > FAMINE
    every = FAMINE_EVERY if famine else EVERY
    head_start = 0.0 if famine else HEAD_START
    if state.tick % every == 0 and (hunt := _begin(habitat, state, diet, hunts, head_start)):
        hunts.append(hunt)
    return hunts


def _goes_on(state: State, diet: Diet, hunt: Hunt) -> bool:
    """A hunt lasts while both live, the hunter can still eat its quarry, and time is not up."""
    hunter = state.row_of(hunt.hunter)
    quarry = state.row_of(hunt.quarry)
    if hunter is None or quarry is None or state.tick - hunt.began >= LONGEST:
        return False
    return bool(diet.allows(np.array([hunter]), np.array([quarry]))[0])


def _begin(habitat: Habitat, state: State, diet: Diet, hunts: list[Hunt], head_start: float) -> Hunt | None:
    """A new hunt, if any: of a few hungry crobes drawn by lot, the one with prey nearest to `head_start` away."""
    crobes = state.crobes
    everyone = counting(len(state.crobes))
    idle = np.ones(len(crobes), np.bool_)
    for hunt in hunts:
        idle &= (crobes.id != hunt.hunter) & (crobes.id != hunt.quarry)
    lot = habitat.dice.rolls("hunt", crobes.id, state.tick)
    hungry = np.flatnonzero(diet.hungry & idle)
    position = habitat.grid.centres[crobes.cell]
    section = habitat.section_centre(position)
    chances = []
    drawn = hungry[np.lexsort((crobes.id[hungry], lot[hungry]))[:TRIES]]
    for hunter in drawn:
        edible = diet.allows(np.full_like(everyone, hunter), everyone) & (everyone != hunter)
        prey = np.flatnonzero(edible & idle & (section == section[hunter]))
        if len(prey):
            distance = length(habitat.grid.shortest(position[prey] - position[hunter]))
            misfit = np.abs(distance - head_start)
            best = np.lexsort((crobes.id[prey], lot[prey], misfit))[0]
            hunt = Hunt(int(crobes.id[hunter]), int(crobes.id[prey[best]]), state.tick)
            chances.append((float(misfit[best]), hunt))
    return min(chances, key=lambda chance: chance[0])[1] if chances else None
