"""The wild's state as named arrays, for saves, and back again."""

from collections.abc import Mapping

import numpy as np

from crobarium.brain.learning import Steps
from crobarium.brain.network import ONE
from crobarium.brain.pool import Pool
from crobarium.core.arrays import Array, distinct
from crobarium.core.grid import NEAR, STAY
from crobarium.core.plane import FINE
from crobarium.core.table import counters_of, set_counters
from crobarium.wild.rules.crobes import NONE, Crobes
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.hunts import LONGEST
from crobarium.wild.rules.reactions import STAMINA, WINDED
from crobarium.wild.rules.senses import SHAPES
from crobarium.wild.rules.state import Hunt, State
from crobarium.wild.traits.niches import FAMILIES
from crobarium.world.checks import require, require_indices, require_within

_COUNTERS = ("tick", "next_id", "last_kill", "last_birth", "births", "meals", "thinking")
MOST_COUNTED = 1 << 40
"""Of ticks, ids or strength. No run comes near it, and the rules' products of it still fit in 64 bits."""
_MOST_STEERING = 2 * FINE
"""Two cells, which is more than any crobe's heading or carry."""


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
    for name in ("counters", "hunts", "scent", "layers"):
        require(arrays[name].dtype.kind == "i", f"the {name} are not whole numbers")
    require(arrays["counters"].shape == (len(_COUNTERS),), "the counters are not of their shape")
    require_within(arrays["counters"], 0, MOST_COUNTED, "counter")
    set_counters(state, _COUNTERS, arrays["counters"])
    require(max(state.last_kill, state.last_birth) <= state.tick, "a meal or a birth is in the future")

    crobes = state.crobes.like("crobes", arrays)
    state.pool = Pool.of(arrays)
    state.recent = Steps.none(state.pool.shape).like("recent", arrays)
    _check_places(habitat, crobes, state.pool)
    _check_lives(habitat, crobes, state)
    _check_memories(state, arrays["hunts"], arrays["scent"])
    state.replace(crobes, vacated=state.crobes.cell)
    state.scent[:] = arrays["scent"]
    state.hunts = [Hunt(*hunt) for hunt in arrays["hunts"].tolist()]


def _check_places(habitat: Habitat, crobes: Crobes, pool: Pool) -> None:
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


def _check_lives(habitat: Habitat, crobes: Crobes, state: State) -> None:
    """Refuses crobes that could not have come about by the state's tick."""
    require(len(distinct(crobes.id)) == len(crobes), "two crobes share an id")
    require_indices(crobes.id, state.next_id, "crobe's id")
    require_within(crobes.parent, NONE, state.next_id, "parent")
    require_within(crobes.generation, 1, MOST_COUNTED, "generation")
    require_within(crobes.born, 0, state.tick, "birth")
    require_within(crobes.fed, 0, state.tick, "meal")
    require_within(crobes.rested, 0, state.tick + MOST_COUNTED, "rest")
    require_within(crobes.strength, 1, MOST_COUNTED, "strength")
    require_within(crobes.energy, 0, habitat.traits.energy, "store of energy")
    require_within(crobes.strain, -WINDED, STAMINA, "strain")
    require_within(crobes.last_move, 0, STAY, "move")
    require_within(crobes.carry, -_MOST_STEERING, _MOST_STEERING, "carry")
    require_within(crobes.heading, -_MOST_STEERING, _MOST_STEERING, "heading")


def _check_memories(state: State, hunts: Array, scent: Array) -> None:
    """Refuses hunts, scent and recent steps that could not be from before the state's tick."""
    require(hunts.shape[1:] == (len(Hunt._fields),) and len(hunts) <= LONGEST, "the hunts are not of their shape")
    require_within(hunts, 0, np.array(Hunt(state.next_id, state.next_id, state.tick), np.int64), "hunt")
    require(scent.shape == state.scent.shape, "the scent is another grid's")
    require_within(scent[:, :FAMILIES], 0, MOST_COUNTED, "scent")
    require_within(scent[:, FAMILIES], 0, state.tick, "scent's tick")
    check_steps(state.recent, state)


def check_steps(steps: Steps, state: State) -> None:
    """Refuses remembered steps that no crobe of this state could have taken."""
    require_indices(steps.id, state.next_id, "learner")
    require_within(steps.action, 0, STAY, "remembered move")
    require_within(steps.inputs, -ONE, ONE, "remembered input")
