"""Undo takes back the last thing that the user did, and Back returns to a world as it was left."""

import json
from functools import cache

import pytest

from crobarium.app import history, playback
from crobarium.app.session import Session
from crobarium.brain.rating import Score
from crobarium.core.errors import InputError
from crobarium.scene.show import News
from crobarium.school.editor import empty_stand
from crobarium.school.stands import write_stand
from crobarium.spec.worlds import WORLDS
from crobarium.wild.arena.league import Placing
from crobarium.world.controls import Command, Input, Setting
from crobarium.world.sections import Page
from tests.app.paging import opened, settled, spelled, stroke
from tests.samples import FXHASH, HASH, hashes

every_world = pytest.mark.parametrize("world", WORLDS)
LOSSES = {"open", "load", "world", "seed", "cells", "load_brain", "discard", "reset"}
SMALL = {"cells": 24, "generation_ticks": 20}


def holdings(bridge):
    """All that a command might cost its user."""
    session = bridge.session
    census = session.census()
    stage = session.performance, session.world.inspector.followed
    work = session.instance.painting, dict(session.shelf.entries), session.classrooms.stands()
    return census, session.values, stage, work


@cache
def stranger(world):
    """The text of a brain that no world here has."""
    session = Session(hashes(1)[0], [("world", world), ("cells", 24)])
    if "blank_brain" in session.instance.controls:
        session.press("blank_brain")
    return session.brains.text()


def lived_in(world):
    """A world with something to lose: ticks, a painting if it takes one, and a brain on the shelf."""
    bridge = opened(world=world, **SMALL)
    bridge.advance(12)
    if bridge.session.world.brush:
        stroke(bridge)
    bridge.press("shelve", 1, "Mine")
    return bridge


def given_to(row, bridge, brain):
    (key,) = bridge.session.shelf.entries
    by_name = {
        "load": Session(FXHASH, [("cells", 24)]).save,
        "revisit": lambda: f"elsewhere ?hash={FXHASH}&cells=24",
        "follow_link": lambda: f"v=2&challenge={brain}",
        "visit": lambda: "trials" if bridge.session.values["world"] != "trials" else "wild",
        "choose": lambda: "predator",
        "open_stand": lambda: write_stand(empty_stand(3)),
        **dict.fromkeys(("take_down", "discard", "fight_shelved", "accept"), lambda: key),
    }
    if row.name in by_name:
        return by_name[row.name]()
    by_input = {Input.NOTHING: "", Input.HASH: FXHASH, Input.NAME: "Another", Input.STAND: write_stand(empty_stand(3))}
    return by_input.get(row.takes, brain)


@every_world
def test_every_row_leaves_all_alone_or_is_undone_exactly(world):
    brain = stranger(world)
    bridge = lived_in(world)
    before = holdings(bridge)
    undone = set()
    for name, row in list(bridge.session.instance.controls.items()):
        if isinstance(row, Command) and not row.undoable:
            continue
        given = "" if isinstance(row, Setting) else given_to(row, bridge, brain)
        try:
            status = settled(bridge, bridge.press(name, 1, given))
        except InputError:
            assert holdings(bridge) == before, name
            continue
        if (after := holdings(bridge)) != before:
            assert status["undo"] == row.label, name
            assert status["offer"] == "undo" or name not in LOSSES, name
            bridge.press("undo")
            assert holdings(bridge) == before, name
            settled(bridge, bridge.press("redo"))
            assert holdings(bridge) == after, name
            bridge.press("undo")
            undone.add(name)
    assert undone >= {*LOSSES, "step", "shelve", "palette", "dark", "speed", "paused", "follow"}


@every_world
def test_an_undone_world_goes_on_as_if_nothing_had_happened(world):
    session, untouched = (Session(HASH, [("world", world), ("cells", 30)]) for _ in range(2))
    session.advance(30)
    session.press("load_brain", given=stranger(world))
    session.advance(10)
    assert session.press("undo").message == "Undone: Load this brain"
    session.advance(30)
    untouched.advance(60)
    assert session.census() == untouched.census()
    assert session.world.scene().pack() == untouched.world.scene().pack()


def test_what_was_undone_outlasts_the_next_change():
    session = Session(HASH, [("cells", 24)])
    session.press("seed")
    session.advance(20)
    grown = session.census()
    session.press("undo")
    session.press("blank_brain")
    session.press("redo")
    assert session.census() == grown


def test_undoing_a_removal_leaves_the_world_running():
    bridge = lived_in("wild")
    (key,) = bridge.session.shelf.entries
    bridge.press("discard", 1, key)
    bridge.advance(5)
    (effect,) = bridge.press("undo")["effects"]
    assert (effect["key"], json.loads(effect["value"])["name"]) == (key, "Mine")
    assert bridge.tick == 17


def test_a_world_whose_snapshot_was_dropped_is_run_again(monkeypatch):
    monkeypatch.setattr(history, "BUDGET", 1)
    session = Session(HASH, [("cells", 24)])
    session.advance(10)
    session.set("sections", 4)
    session.advance(10)
    grown = session.census()
    for _ in range(3):
        session.press("seed")
    assert [bool(checkpoint.world.snapshot) for checkpoint in session.history.past] == [False, False, False, True]
    for _ in range(3):
        session.press("undo")
    assert session.census() == grown


def test_undo_of_reset_brings_back_the_pages_settings():
    session = Session(HASH, [("cells", 24), ("speed", 60), ("autocolour", 30), ("wall", True)])
    before = session.values
    session.press("reset")
    assert session.values["speed"] == 30
    session.press("undo")
    assert session.values == before


def test_a_dish_tap_is_undone_by_itself():
    bridge = opened(world="seabed", **SMALL)
    bridge.press("breed")
    dishes = bridge.session.on_screen
    assert bridge.tap(0.1, 0.1)["undo"] == "Choosing a dish"
    chosen = dishes.chosen
    bridge.press("undo")
    assert (bridge.session.on_screen, dishes.chosen) == (dishes, None)
    bridge.press("redo")
    assert dishes.chosen == chosen is not None


def test_undo_of_a_show_takes_back_its_ratings_and_leaves_the_brain_on_the_shelf():
    bridge = lived_in("wild")
    shelf = dict(bridge.session.shelf.entries)
    bridge.press("league")
    league = bridge.session.performance
    league.show.table = [Placing(bridge.brain(), 1234, Score(3, 0, 4))]
    league.show.step = lambda: News("Done")
    playback.work(bridge.session, league, 1)
    assert [entry.standing.rating for entry in bridge.session.shelf.entries.values()] == [1234]
    assert bridge.press("undo")["message"].startswith("Undone: Play a league")
    assert bridge.session.shelf.entries == shelf


@pytest.mark.parametrize("ender", ["seed", "watch", "leave", "fight_rival"])
def test_whatever_ends_a_course_says_so_and_undo_takes_it_up_again(ender):
    bridge = opened(**SMALL)
    bridge.press("course")
    course = bridge.session.performance
    status = bridge.press(ender)
    assert "Stopped the course" in status["message"]
    assert status["offer"] == "undo"
    assert bridge.press("undo")["working"]
    assert bridge.session.performance is course


def test_a_stroke_is_undone_whole_and_a_painting_outlasts_all_but_clearing():
    bridge = opened(world="trials", **SMALL)
    stroke(bridge, "barrier", 0.3)
    first = bridge.session.instance.painting
    stroke(bridge, "zone", 0.7)
    both = bridge.session.instance.painting
    bridge.press("undo")
    assert "" != bridge.session.instance.painting == first != both
    for name in ("generation_ticks", "seed", "zone", "radiation", "radiation"):
        bridge.press(name)
        assert bridge.session.instance.painting == first, name
    for name in ("clear_painting", "reset"):
        assert bridge.press(name)["offer"] == "undo"
        assert not bridge.session.instance.painting
        bridge.press("undo")


def test_a_removed_brain_keeps_its_place_so_that_a_second_tap_takes_no_other():
    bridge = lived_in("wild")
    bridge.press("blank_brain")
    bridge.press("shelve", 1, "Blank")

    def rows():
        return [(row["given"], row["gone"]) for row in bridge.readings(Page.BRAINS)["shelve"][0]["rows"]]

    (first, _), (second, _) = rows()
    assert bridge.press("discard", 1, first)["offer"] == "undo"
    assert bridge.press("discard", 1, first)["message"] == ""
    assert rows() == [(first, True), (second, False)]
    bridge.close_menu()
    assert rows() == [(second, False)]


def test_back_finds_a_world_as_it_was_left_however_many_came_after(monkeypatch):
    monkeypatch.setattr(history, "BUDGET", 1)
    bridge = opened(rules="free", cells=24, brain="blank")
    bridge.advance(12)
    left, status = bridge.census(), bridge.status()
    places = {status["place"]}
    for token in [*hashes(3), HASH]:
        places.add(bridge.press("open", 1, f"?hash={token}&cells=24")["place"])
    places.add(bridge.press("open", 1, f"?hash={HASH}&cells=24")["place"])
    back = settled(bridge, bridge.press("revisit", 1, f"{status['place']} {spelled(status['address'])}"))
    assert (len(places), back["place"], bridge.census()) == (6, status["place"], left)


def test_a_stand_is_stored_as_it_is_built_and_can_be_undone():
    bridge = opened(**SMALL)
    bridge.press("build_stand")
    (stored,) = bridge.tap(0.2, 0.3)["effects"]
    later = opened(**SMALL)
    later.restock([(stored["key"], stored["value"]), ("stand meadow", "{junk")])
    assert later.press("download_stand")["effects"][0]["text"] == stored["value"]
    assert bridge.press("undo")["effects"] == [{**stored, "value": None}]


def test_a_stored_stand_that_cant_be_read_stays_in_storage():
    bridge = opened(**SMALL)
    bridge.restock([("stand wild", newer := '{"version":99}')])
    assert [effect["kind"] for effect in bridge.press("build_stand")["effects"]] == ["reveal"]
    bridge.tap(0.2, 0.3)
    assert bridge.press("undo")["effects"][0]["value"] == newer
