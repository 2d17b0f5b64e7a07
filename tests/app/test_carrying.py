"""Whatever starts a world again takes the user's work along, or names what it couldn't."""

import pytest

from crobarium.app.session import Session
from crobarium.world.controls import Scope
from tests.app.paging import opened, settled, stroke
from tests.samples import FXHASH, HASH

WORK = {
    "wild": {"aspect": "4:3", "lock": "Hour:night", "brains": "own", "brain": "blank"},
    "free": {"rules": "free", "aspect": "4:3", "lock": "Hour:night", "brain": "rung3"},
    "seabed": {"world": "seabed", "aspect": "9:19", "lock": "Hour:night", "brain": "hands:ruler,blank,coil"},
    "meadow": {"world": "meadow", "lock": "Palette:Hot Gossip", "brain": "blank"},
    "trials": {"world": "trials", "lock": "Stones:3", "brain": "0283ffff", "generation_ticks": 20},
}
every_world = pytest.mark.parametrize("world", WORK)


def at_work(world):
    bridge = opened(cells=20, **WORK[world])
    assert bridge.first["message"] == ""
    if bridge.session.world.brush:
        stroke(bridge)
    bridge.advance(3)
    return bridge


def work_in(bridge):
    instance = bridge.session.instance
    kept = {name: instance.values.get(name) for name in ("world", "rules", "aspect", "lock")}
    return {"brain": instance.spec.cast, "painting": instance.painting, **kept}


@every_world
def test_each_setting_that_starts_again_keeps_all_else_or_names_it(world):
    bridge = at_work(world)
    work = work_in(bridge)
    named = set()
    for name in bridge.session.instance.values_of(Scope.RESTART).keys() - {"world"}:
        before = bridge.status()["undo"]
        status = settled(bridge, bridge.press(name))
        message = status["message"]
        lost = {part for part, held in work_in(bridge).items() if part != name and held != work[part]}
        assert lost <= {"brain"}, name
        assert bool(lost) == ("Left behind: the brain" in message), name
        named |= {name} if lost else set()
        if status["undo"] != before:
            bridge.press("undo")
    assert named <= {"advanced", "brains", "scenario"}


@every_world
def test_another_hash_keeps_the_world_and_all_the_work(world):
    bridge = at_work(world)
    work = work_in(bridge)
    status = bridge.press("open", 1, FXHASH)
    assert (status["hash"], work_in(bridge)) == (FXHASH, work)
    assert "Left behind" not in status["message"]


@every_world
@pytest.mark.parametrize("other", ["wild", "seabed", "meadow", "trials"])
def test_a_visit_to_another_world_names_what_stays_and_finds_it_again(world, other):
    bridge = at_work(world)
    work = work_in(bridge)
    message = bridge.set("world", other)["message"]
    there = work_in(bridge)
    for part, words in {"brain": ("brain", "hand", "genome"), "painting": ("painting",), "lock": ("lock",)}.items():
        assert (there[part] != work[part]) == any(word in message for word in words), (part, message)
    assert (there["aspect"] != work["aspect"] is not None) <= ("aspect" in message or work["aspect"] is None)
    bridge.set("world", work["world"])
    assert work_in(bridge) == work


def test_a_lock_keeps_the_painting():
    bridge = at_work("trials")
    painting = work_in(bridge)["painting"]
    bridge.set("lock", "Stones:5")
    assert work_in(bridge)["painting"] == painting != ""


@every_world
def test_reset_and_a_link_start_clean(world):
    for name, given in (("reset", ""), ("open", f"?hash={HASH}&world={WORK[world].get('world', 'wild')}")):
        bridge = at_work(world)
        bridge.press(name, 1, given)
        work = work_in(bridge)
        assert (work["brain"], work["painting"], work["lock"]) == (None, "", "")


def test_a_restart_is_the_world_that_its_settings_would_open():
    session = Session(HASH, [("world", "seabed"), ("cells", 20), ("brain", "coil")])
    session.advance(5)
    session.set("aspect", "3:2")
    fresh = Session(HASH, [("world", "seabed"), ("cells", 20), ("brain", "coil"), ("aspect", "3:2")])
    assert session.census() == fresh.census()
