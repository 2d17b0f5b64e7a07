"""The wild's state as named arrays, for saves, and back again."""

from collections.abc import Mapping

import numpy as np

from crobarium.brain.learning import Steps
from crobarium.brain.pool import Pool
from crobarium.core.arrays import Array, distinct
from crobarium.core.grid import NEAR
from crobarium.core.table import counters_of, set_counters
from crobarium.wild.rules.crobes import NONE, Crobes
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.senses import SHAPES
from crobarium.wild.rules.state import Hunt, State
from crobarium.wild.traits.niches import FAMILIES
from crobarium.world.checks import require, require_indices, require_within

_COUNTERS = ("tick", "next_id", "last_kill", "last_birth", "births", "meals", "thinking")


def state_arrays(state: State) -> dict[str, Array]:
    """The state as named arrays. Their names and order are part of the format of a save."""
    return {
        **state.crobes.named("crobes"),
        **state.recent.named("recent"),
        "counters": counters_of(state, _COUNTERS),
        "hunts": np.array(state.hunts, np.int64).reshape(-1, len(Hunt._fields)),
        "scent": state.scent,
        **state.pool.arrays(),
    }


def restore_state(habitat: Habitat, state: State, arrays: Mapping[str, Array]) -> None:
    """Overwrites a state at tick 0 with the saved one."""
    crobes = state.crobes.like("crobes", arrays)
    state.pool = Pool.of(arrays)
    state.recent = Steps.none(state.pool.shape).like("recent", arrays)
    _check(habitat, crobes, state.pool)
    state.replace(crobes, vacated=state.crobes.cell)
    state.scent[:] = arrays["scent"]
    state.hunts = [Hunt(*hunt) for hunt in arrays["hunts"].tolist()]
    set_counters(state, _COUNTERS, arrays["counters"])


def _check(habitat: Habitat, crobes: Crobes, pool: Pool) -> None:
    """Refuses a saved population that this habitat could not have held."""
    require_indices(crobes.cell, habitat.grid.size, "cell")
    require_indices(crobes.family, FAMILIES, "family")
    require_indices(crobes.brain, len(pool.weights), "brain")
    require_indices(crobes.niche, habitat.crowd, "niche")
    require_indices(crobes.course, len(NEAR), "course")
    require_within(crobes.vacancy, NONE, habitat.crowd - 1, "vacancy")
    require_within(crobes.genes, habitat.genome.low, habitat.genome.high, "gene")
    require(pool.shape.ends in [shape.ends for shape in SHAPES], "the brains are another world's")
    require(0 < len(crobes) == len(distinct(crobes.cell)), "two crobes share a cell, or there are none")
