"""What the app relies on in every world."""

import json

import numpy as np
import pytest

from crobarium.app.session import Session
from crobarium.core.errors import InputError
from crobarium.spec.worlds import WORLDS
from crobarium.world.controls import Setting
from crobarium.world.sections import Page
from tests.app.paging import opened
from tests.samples import HASH, hashes

every_world = pytest.mark.parametrize("world", WORLDS)


@every_world
def test_a_save_resumes_exactly_with_its_picture(world):
    unbroken = Session(HASH, [("world", world), ("cells", 40)])
    unbroken.advance(350)
    resumed = Session.load(unbroken.save())
    assert resumed.world.scene().pack() == unbroken.world.scene().pack()
    for session in (unbroken, resumed):
        session.advance(300)
    assert resumed.census() == unbroken.census()


@every_world
def test_looking_changes_nothing(world):
    watched, alone = (Session(HASH, [("world", world), ("cells", 30)]) for _ in range(2))
    watched.press("follow")
    for _ in range(20):
        watched.advance(3)
        watched.press("palette")
        watched.frame()
        assert json.dumps(watched.world.inspector.report()) != "[]"
    alone.advance(60)
    assert watched.census() == alone.census()


@every_world
def test_every_setting_steps_and_every_page_reads(world):
    bridge = opened(world=world, cells=30)
    commands = bridge.session.instance.controls
    keys = [command.key for command in commands.values() if command.key]
    assert len(set(keys)) == len(keys)
    for name in [
        name for name, command in commands.items() if isinstance(command, Setting) and command.key and name != "world"
    ]:
        before = bridge.session.values[name]
        assert json.loads(bridge.call(json.dumps(["press", name])))["result"]["values"][name] != before
        tick = bridge.census()["tick"]
        bridge.frame(2, whole=False, timed=False)
        assert bridge.census()["tick"] == tick + 2
    assert all("result" in json.loads(bridge.call(json.dumps(["readings", page]))) for page in Page)


@every_world
def test_a_brain_goes_out_and_comes_back_and_another_worlds_is_refused(world):
    session = Session(HASH, [("world", world)])
    mine = Session(hashes(1)[0], [("world", world)])
    if "blank_brain" in mine.instance.controls:
        mine.press("blank_brain")
    text = mine.brains.text()
    assert session.brains.text() != text
    session.press("load_brain", given=text)
    for other in WORLDS.keys() - {world}:
        with pytest.raises(InputError):
            session.press("load_brain", given=Session(HASH, [("world", other)]).brains.text())
    assert session.brains.text() == text


def test_a_seabed_is_whole_after_ten_years_on_a_wall():
    """Its ids start again with each season, so only its clock grows."""
    session, later = Session(HASH, [("world", "seabed"), ("cells", 30)]), 30 * 86_400 * 3650
    arrays, before = {name: array.copy() for name, array in session.world.arrays().items()}, session.census()
    arrays["counters"][0] += later
    session.world.restore(arrays)
    session.advance(1600)
    after = session.census()
    assert (after["tick"], after["strength"]) == (later + 1600, before["strength"])
    assert after["grazed"] > 0
    assert session.frame().pack()


@pytest.mark.parametrize("world", ["wild", "meadow", "trials"])
def test_a_world_is_whole_after_ten_years_on_a_wall(world):
    """Its clocks and ids are moved on by more than 32 bits can hold."""
    session, later = Session(HASH, [("world", world), ("cells", 40)]), 30 * 86_400 * 3650
    arrays, before = {name: array.copy() for name, array in session.world.arrays().items()}, session.census()
    for name, array in arrays.items():
        if name.endswith((".id", ".born", ".bred", ".fed", ".rested", ".tick")):
            array += later
    arrays["counters"][: {"wild": 4, "meadow": 2, "trials": 1}[world]] += later
    session.world.restore(arrays)
    session.advance(400)
    after = session.census()
    assert after["tick"] == later + 400
    assert after["living"] > before["living"] / 2
    if world == "trials":
        assert after["generation"] == before["generation"] + 1
    else:
        conserved = {"wild": "strength", "meadow": "mass"}[world]
        assert after[conserved] == before[conserved]
    points = np.concatenate([layer.marks.points for layer in session.frame().layers])
    assert np.isfinite(points).all()
    assert len(points) > after["living"]
