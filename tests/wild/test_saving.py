"""A wild save is either whole, or refused as damaged."""

import numpy as np
import pytest

from crobarium.core.errors import InputError
from crobarium.spec import saves
from crobarium.spec.instance import open
from crobarium.spec.spec import Snapshot
from crobarium.wild.saving import MOST_COUNTED
from tests.samples import WAYS, first_with, hashes, instance_of

FULL_RANGE = ("brains", "crobes.waste", "figures.waste", "wake.waste", "recent.legal", "figures.looks", "wake.looks")
"""Arrays in which any value is a possible one."""


def running(token, ticks):
    instance = instance_of(token, cells=24, brains="own")
    instance.advance(ticks)
    return instance


def altered(instance, name, array):
    with saves.reporting_damage():
        return open(instance.spec, Snapshot({**instance.snapshot().arrays, name: array}, 0))


def is_refused(instance, name, array):
    try:
        altered(instance, name, array)
    except InputError as error:
        return "damaged" in str(error)
    return False


@pytest.fixture(scope="module", params=[({"way": "scent"}, ("wake", "stamps")), ({"fade": 3}, ("scent",))])
def busy(request):
    """A world with something in each of its arrays. No mint has both scent and a wake."""
    traits, lacking = request.param
    instance = running(first_with(**traits), 40)
    for _ in range(600):
        if all(array.size or name.startswith((*lacking, "residue")) for name, array in instance.world.arrays().items()):
            return instance
        instance.advance(1)
    pytest.fail("an array stayed empty")


def test_any_value_out_of_range_is_refused(busy):
    for name, array in busy.world.arrays().items():
        if name in FULL_RANGE or not array.size:
            continue
        limits = np.iinfo(array.dtype) if array.dtype.kind in "iu" else None
        for value in (limits.max, limits.min) if limits else (1e30, np.nan):
            # The last column, and every one of a short row of counters.
            for place in range(array.size) if name == "counters" else [-1]:
                spoiled = array.copy()
                spoiled.flat[place] = value
                assert is_refused(busy, name, spoiled), (name, place, value)


@pytest.mark.parametrize("name", ["counters", "hunts", "scent", "layers", "history", "lately"])
def test_counts_that_are_not_whole_numbers_are_refused(busy, name):
    with pytest.raises(InputError, match="damaged"):
        altered(busy, name, busy.world.arrays()[name].astype(np.float64))


@pytest.mark.parametrize("place", [0, 1], ids=["tick", "next id"])
def test_a_counter_behind_the_crobes_is_refused(busy, place):
    counters = busy.world.arrays()["counters"]
    counters[place] = 1
    with pytest.raises(InputError, match="damaged"):
        altered(busy, "counters", counters)


@pytest.mark.parametrize("way", WAYS)
def test_the_greatest_counters_allowed_run_on(way):
    instance = running(first_with(way=way), 3)
    restored = altered(instance, "counters", np.full(7, MOST_COUNTED))
    restored.advance(40)
    restored.frame()
    restored.world.charts.blocks()


@pytest.mark.parametrize("token", hashes(8, "saves"), ids=range(8))
def test_a_true_save_is_never_refused(token):
    instance = running(token, 0)
    for ticks in (0, 1, 150):
        instance.advance(ticks)
        assert open(instance.spec, instance.snapshot()).census() == instance.census()
