"""A seabed's state as a save's arrays, and the checks that keep a damaged one from running."""

from collections.abc import Mapping

import numpy as np

from crobarium.brain.network import ONE
from crobarium.brain.pool import Pool
from crobarium.core.arrays import Array, Ints
from crobarium.core.table import counters_of, set_counters
from crobarium.seabed.bed.bed import BARE
from crobarium.seabed.geometry import TURN
from crobarium.seabed.rules.habitat import Habitat
from crobarium.seabed.rules.mat import CELL_STRENGTH
from crobarium.seabed.rules.seasons import FOUNDERS_STRENGTH
from crobarium.seabed.rules.senses import SHAPE, WIDEST
from crobarium.seabed.rules.state import LINES, SIDES, WHIMS, Crobes, Doing, State, Trail
from crobarium.world.checks import require, require_indices, require_within

_COUNTERS = ("tick", "sides", "silt", "next_id", "births", "meals", "thinking")
_TALLIES = ("records", "generations", "ground")
_LARGEST_COUNT = 1 << 53
_LARGEST_COLUMN = 1 << 30
"""It leaves an int32 room to go on counting."""


def state_arrays(state: State) -> dict[str, Array]:
    """All of a state, as the arrays that a save holds and that the digest is taken of."""
    return {
        "counters": counters_of(state, _COUNTERS),
        **{name: getattr(state, name) for name in _TALLIES},
        **state.crobes.named("crobes"),
        **state.pool.arrays(),
        "heirs": state.heirs,
        "mat": state.mat.steps,
        **state.trail.named("trail"),
    }


def restore_state(habitat: Habitat, state: State, arrays: Mapping[str, Array]) -> None:
    """Replaces a fresh state with a saved one. Raises ValueError or TypeError if it is not this habitat's."""
    require(arrays["counters"].shape == (len(_COUNTERS),), "the counters are not this world's")
    require_within(arrays["counters"], 0, _LARGEST_COUNT, "counter")
    set_counters(state, _COUNTERS, arrays["counters"].astype(np.int64, casting="safe"))
    require(1 <= state.sides <= SIDES, "there are too many sides")
    require(state.next_id <= _LARGEST_COLUMN, "an id is out of range")
    for name in _TALLIES:
        require_within(arrays[name], 0, _LARGEST_COLUMN, "tally")
        getattr(state, name)[:] = arrays[name].astype(np.int64, casting="safe").reshape(LINES)
    state.crobes = state.crobes.like("crobes", arrays)
    state.trail = state.trail.like("trail", arrays)
    state.pool = Pool.of(arrays)
    state.heirs = arrays["heirs"].astype(np.int16, casting="safe").reshape(LINES, state.pool.shape.weight_count)
    state.mat.steps[:] = arrays["mat"].astype(np.int32, casting="safe").reshape(state.mat.steps.shape)

    require(state.pool.shape.ends == SHAPE.ends, "these are another world's brains")
    require(len(state.crobes) == len(state.pool.weights) == habitat.slots, "the slots are not this world's")
    require_indices(state.mat.steps, len(state.trail), "step")
    check_trail(habitat, state.trail)
    _check_crobes(habitat, state.crobes)
    _check_strokes(habitat, state)
    require(int(state.ground.sum()) == np.count_nonzero(state.mat.steps), "the ground does not add up")
    grazed = int(state.ground.sum()) * CELL_STRENGTH
    held = state.silt + int(state.crobes.strength.sum(dtype=np.int64))
    require(held == habitat.slots * FOUNDERS_STRENGTH + grazed, "the strength does not add up")


def check_trail(habitat: Habitat, trail: Trail) -> None:
    """Raises ValueError unless every stroke runs on from its first step, within the bed."""
    slots = habitat.slots
    require(len(trail) == (habitat.calendar.growth + 2) * slots, "the trail is not this world's")
    require(not trail.run[:slots].any() and not trail.run[-slots:].any(), "a step is outside its season")
    run = trail.run[slots:]
    require(((run == 0) | (run == 1) | (run == trail.run[:-slots] + 1)).all(), "a stroke is broken")
    _check_places(habitat, trail)
    require((habitat.bed.families[trail.stratum[trail.run > 0]] != BARE).all(), "a stroke is on bare ground")


def check_grazers(habitat: Habitat, state: State) -> None:
    """The checks for crobes that keep no seasons, as the pen's don't."""
    require(len(state.crobes) == habitat.slots and len(state.trail) % habitat.slots == 0, "the slots are wrong")
    require_indices(state.mat.steps, len(state.trail), "step")
    _check_places(habitat, state.trail)
    _check_places(habitat, state.crobes)
    require_indices(state.crobes.doing, len(Doing), "doing")
    require_within(state.crobes.strength, 0, _LARGEST_COLUMN, "count")


def _check_strokes(habitat: Habitat, state: State) -> None:
    """The trail must end at this tick, and each grazer must carry on its own stroke, or later steps would break it."""
    calendar = habitat.calendar
    crobes = state.crobes
    last_row = min(state.tick % calendar.length, calendar.growth)
    runs = state.trail.run.reshape(-1, habitat.slots)
    require(not runs[last_row + 1 :].any(), "a step is in the future")
    grazers = crobes.that_are(Doing.GRAZING)
    require((crobes.run[grazers] == runs[last_row, grazers]).all(), "a grazer is off its stroke")
    require((habitat.bed.families[crobes.stratum[grazers]] != BARE).all(), "a grazer is on bare ground")


def _check_crobes(habitat: Habitat, crobes: Crobes) -> None:
    _check_places(habitat, crobes)
    require_indices(crobes.doing, len(Doing), "doing")
    require_indices(crobes.whim, WHIMS, "whim")
    require_within(crobes.run, 0, habitat.calendar.growth, "run")
    require_within(crobes.bend, -ONE, ONE, "bend")
    _check_on_mat(habitat, crobes.goal_x, crobes.goal_y)
    # No step is longer than the crobe's size.
    require_within(crobes.travel, 0, habitat.calendar.growth * ONE, "travel")
    for column in (crobes.id, crobes.generation, crobes.strength, crobes.fed, crobes.ground, crobes.wait):
        require_within(column, 0, _LARGEST_COLUMN, "count")


def _check_places(habitat: Habitat, table: Crobes | Trail) -> None:
    _check_on_mat(habitat, table.x, table.y)
    require_indices(table.heading, TURN, "heading")
    require_within(table.width, 0, 2 * WIDEST, "width")
    require_indices(table.line, LINES, "line")
    require_indices(table.stratum, len(habitat.bed.families), "stratum")


def _check_on_mat(habitat: Habitat, x: Ints, y: Ints) -> None:
    require_indices(x, habitat.bed.width, "place")
    require_indices(y, habitat.bed.height, "place")
