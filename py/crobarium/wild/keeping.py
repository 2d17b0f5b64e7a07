"""The wild as named arrays, for saves, and back again."""

from collections.abc import Mapping

import numpy as np

from crobarium.brain.learning import Steps
from crobarium.brain.pool import Pool
from crobarium.core.arrays import Array, Ints, among, distinct
from crobarium.core.table import counters_of, set_counters
from crobarium.wild.look.figures import Figures
from crobarium.wild.look.traces import Moment, Traces
from crobarium.wild.rules.crobes import NONE, Crobes
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.senses import SHAPES
from crobarium.wild.rules.state import Hunt, State
from crobarium.wild.traits.niches import FAMILIES

_COUNTERS = ("tick", "next_id", "last_kill", "last_birth", "births", "meals", "thinking")


def to_arrays(state: State, traces: Traces) -> dict[str, Array]:
    wake = Figures.joined([_no_stamps(traces), *traces.wake])
    tables = {"crobes": state.crobes, "recent": state.recent, "figures": traces.figures, "wake": wake}
    return {name: column for table, rows in tables.items() for name, column in rows.named(table).items()} | {
        "counters": counters_of(state, _COUNTERS),
        "hunts": np.array(state.hunts, np.int64).reshape(-1, len(Hunt._fields)),
        "scent": state.scent,
        **state.pool.arrays(),
        "stamps": np.array([len(stamps) for stamps in traces.wake], np.int64),
        "meals": np.array(traces.meals, np.float64).reshape(-1, len(Moment._fields)),
        "births": np.array(traces.births, np.float64).reshape(-1, len(Moment._fields)),
    }


def restore(habitat: Habitat, state: State, traces: Traces, arrays: Mapping[str, Array]) -> None:
    """Overwrites a world at tick 0 with the saved one."""
    crobes = state.crobes.like("crobes", arrays)
    state.pool = Pool.of(arrays)
    state.recent = Steps.none(state.pool.shape).like("recent", arrays)
    _check(habitat, crobes, state.pool)
    state.replace(crobes, vacated=state.crobes.cell)
    state.scent[:] = arrays["scent"]
    state.hunts = [Hunt(*hunt) for hunt in arrays["hunts"].tolist()]
    set_counters(state, _COUNTERS, arrays["counters"])

    wake, counts = _no_stamps(traces).like("wake", arrays), arrays["stamps"].tolist()
    traces.figures = traces.figures.like("figures", arrays)
    if not among(crobes.id, traces.figures.id).all() or sum(counts) != len(wake) or min(counts, default=0) < 0:
        raise ValueError("the picture is not of these crobes")
    traces.wake.extend(wake.take(np.arange(end - n, end)) for n, end in zip(counts, np.cumsum(counts), strict=True))
    for name, moments in (("meals", traces.meals), ("births", traces.births)):
        moments.extend(Moment(int(tick), x, y) for tick, x, y in arrays[name].tolist())


def _no_stamps(traces: Traces) -> Figures:
    return traces.figures.stamp(behind=0).take(np.arange(0))


def _check(habitat: Habitat, crobes: Crobes, pool: Pool) -> None:
    """Whatever is used as an index or a divisor must be in range."""
    bounds: list[tuple[Ints, int | Ints, int | Ints]] = [
        (crobes.cell, 0, habitat.grid.size - 1),
        (crobes.family, 0, FAMILIES - 1),
        (crobes.brain, 0, len(pool.weights) - 1),
        (crobes.niche, 0, habitat.crowd - 1),
        (crobes.vacancy, NONE, habitat.crowd - 1),
        (crobes.course, 0, 5),
        (crobes.genes, habitat.genome.low, habitat.genome.high),
    ]
    in_range = all(((low <= values) & (values <= high)).all() for values, low, high in bounds)
    ends_fit = pool.shape.ends in [shape.ends for shape in SHAPES]
    if not (in_range and ends_fit and 0 < len(crobes) == len(distinct(crobes.cell))):
        raise ValueError("these crobes can't live in this world")
