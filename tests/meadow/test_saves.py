from functools import cache

import numpy as np
import pytest

from crobarium.app.session import Session
from crobarium.core.errors import InputError
from crobarium.meadow import checks
from crobarium.meadow.rules import lives
from tests.meadow.sessions import visit
from tests.samples import forged

LARGEST = np.iinfo(np.int64).max


@cache
def snapshot():
    return visit(45, cells=20).instance.snapshot()


def load_with(changed):
    """Loads a properly sealed save in which these arrays have been replaced."""
    return Session.load(forged(visit(cells=20).instance, {**snapshot().arrays, **changed}))


def refuses(changed):
    with pytest.raises(InputError, match="damaged"):
        load_with(changed)


@pytest.mark.parametrize("scenario", ["meadow", "valley"])
def test_a_save_keeps_its_charts_and_goes_on_to_the_same(scenario):
    unbroken = visit(90, scenario=scenario)
    resumed = Session.load(unbroken.save())
    assert any(block["kind"] == "chart" for block in resumed.world.charts.blocks())
    for session in (unbroken, resumed):
        session.advance(40)
    assert resumed.world.charts.blocks() == unbroken.world.charts.blocks()
    assert resumed.census() == unbroken.census()


@pytest.mark.parametrize("settings", [{"keeper": True}, {"blunt": True}, {"scenario": "valley"}], ids=str)
def test_every_state_that_the_rules_reach_is_accepted(settings):
    simulation = visit(**settings).world.simulation
    mass = simulation.census()["mass"]
    for _ in range(300):
        simulation.step()
        checks.check_state(simulation.habitat, simulation.state, mass)


def test_a_land_with_nobody_left_is_accepted():
    session = visit()
    simulation = session.world.simulation
    lives.bury(simulation.habitat, simulation.state, np.arange(len(simulation.state.herd)))
    assert Session.load(session.save()).census() == session.census()


@pytest.mark.parametrize("value", [LARGEST, -LARGEST - 1])
def test_a_huge_number_anywhere_is_refused(value):
    for name, array in snapshot().arrays.items():
        if array.dtype != np.int64:
            continue
        for place in range(array.size) if name == "counters" else (0, -1):
            spoiled = array.copy()
            spoiled.flat[place] = value
            refuses({name: spoiled})


@pytest.mark.parametrize("name", ["counters", "layers", "deaths", "wanted"])
def test_counts_of_another_kind_or_shape_are_refused(name):
    array = snapshot().arrays[name]
    for spoiled in (array.astype(float), array[:1], array[:, None]):
        refuses({name: spoiled})


def test_numbers_that_disagree_are_refused():
    arrays = snapshot().arrays
    refuses({"counters": arrays["counters"] * [1, 0, 1]})
    refuses({"herd.id": arrays["herd.id"] * 0})
    refuses({"land.soil": arrays["land.soil"] + 1})


def test_a_herd_too_large_to_run_is_refused():
    count = checks.MOST_ANIMALS + 1
    arrays = snapshot().arrays
    herd = {name: np.repeat(array[:1], count, axis=0) for name, array in arrays.items() if name.startswith("herd.")}
    herd["herd.id"] = np.arange(count)
    # Their grams go to the soil, so that the ledger still balances.
    herd["herd.frame"][:] = herd["herd.store"][:] = 0
    soil = arrays["land.soil"].copy()
    soil[0] += arrays["herd.frame"].sum() + arrays["herd.store"].sum()
    refuses({**herd, "land.soil": soil, "counters": arrays["counters"] + [0, count, 0]})
