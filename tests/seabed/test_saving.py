from functools import cache

import numpy as np
import pytest

from crobarium.core.errors import InputError
from crobarium.seabed.rules.state import Doing
from crobarium.seabed.simulation import SeabedSimulation
from crobarium.spec.saves import reporting_damage
from tests.seabed.small_worlds import SHORT, cast_of, run, small_world

COUNTERS = ("tick", "sides", "silt", "next_id", "births", "meals", "thinking")


@cache
def original():
    return run(small_world(), 60)


def saved(world=None):
    return {name: array.copy() for name, array in (world or original()).arrays().items()}


def loaded(arrays):
    world = SeabedSimulation(original().habitat, *cast_of("small"))
    with reporting_damage():
        world.restore(arrays)
    return world


def is_refused_or_runs(arrays):
    try:
        world = loaded(arrays)
    except InputError:
        return
    strength = world.census()["strength"]
    assert run(world, 4).census()["strength"] == strength


def damages(array):
    limits = np.iinfo(array.dtype)
    for value in (limits.min, -1, 0, 1, 1 << 30, limits.max):
        if limits.min <= value <= limits.max:
            yield np.full_like(array, value)
    yield np.full(array.shape, 1 << 40, np.int64)
    yield np.full(array.shape, np.nan)
    yield array.astype(np.float64)
    yield array.astype(np.bool_)
    yield np.full(array.shape, "1")
    yield array[:-1]
    yield array[:0]
    yield array[:, None]
    yield np.array(array.flat[0])


def test_a_save_from_any_part_of_a_season_runs_on_alike():
    world = small_world()
    for tick in (0, 61, SHORT.growth - 2, SHORT.growth + 2, SHORT.length, SHORT.length + 9):
        run(world, tick - world.tick)
        copy = loaded(saved(world))
        assert run(copy, 3).census() == run(world, 3).census()


def test_each_damaged_array_is_refused_or_runs():
    whole = saved()
    for name, array in whole.items():
        for damaged in damages(array):
            is_refused_or_runs(whole | {name: damaged})
        with pytest.raises(InputError, match="damaged"):
            loaded({other: whole[other] for other in whole if other != name})


@pytest.mark.parametrize("counter", COUNTERS)
def test_a_huge_counter_is_refused_or_runs(counter):
    for value in (-1, (1 << 31) - 1, 1 << 31, 1 << 53, (1 << 63) - 1):
        arrays = saved()
        arrays["counters"][COUNTERS.index(counter)] = value
        is_refused_or_runs(arrays)


def test_a_crobe_with_all_the_strength_runs():
    arrays = saved()
    silt = COUNTERS.index("silt")
    arrays["crobes.strength"][arrays["crobes.doing"].argmax()] += arrays["counters"][silt]
    arrays["counters"][silt] = 0
    loaded(saved(run(loaded(arrays), 30)))


@pytest.mark.parametrize(("counter", "change"), [("tick", -30), ("silt", 1), ("sides", 2), ("next_id", 1 << 31)])
def test_a_counter_that_cannot_be_so_is_refused(counter, change):
    arrays = saved()
    arrays["counters"][COUNTERS.index(counter)] += change
    with pytest.raises(InputError, match="damaged"):
        loaded(arrays)


def test_a_grazer_that_is_off_its_stroke_is_refused():
    arrays = saved()
    arrays["crobes.run"][arrays["crobes.doing"] == Doing.GRAZING] += 1
    with pytest.raises(InputError, match="damaged"):
        loaded(arrays)
