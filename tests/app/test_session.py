import copy
import json
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest

from crobarium.app.session import Session
from crobarium.core.errors import InputError
from crobarium.page import menus
from crobarium.scene.svg import to_svg
from crobarium.spec.worlds import WORLDS
from crobarium.wild.look.diagnostics import MODES
from crobarium.world.controls import Scope, Setting
from crobarium.world.sections import Page
from tests.app.paging import opened
from tests.samples import HASH, WAYS, first_with


def test_view_settings_and_inspecting_never_change_the_world():
    plain, watched = Session(HASH, [("cells", 40)]), Session(HASH, [("cells", 40)])
    for setting in watched.instance.controls.values():
        if isinstance(setting, Setting) and setting.scope is Scope.VIEW:
            for name in (setting.name, "follow", "blank"):
                watched.press(name)
            watched.advance(5)
            watched.frame()
            menus.readings(watched, Page.CLOSER)
    plain.advance(watched.world.tick)
    assert watched.census() == plain.census()


def test_a_session_takes_the_names_that_the_manual_gives():
    assert Session(hash=HASH, settings=[("cells", 40)]).census() == Session(HASH, [("cells", 40)]).census()


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: Session(None), "A hash is text"),
        (lambda: Session(42), "A hash is text"),
        (lambda: Session(HASH, 7), "pairs of name and value"),
        (lambda: Session(HASH).advance("5"), "whole number"),
        (lambda: Session(HASH).advance(-1), "whole number"),
        (lambda: Session(HASH).advance(1.5), "whole number"),
        (lambda: Session(HASH).press("dance"), "no command called"),
    ],
)
def test_a_programs_mistake_is_an_input_error(mistake, cause):
    with pytest.raises(InputError, match=cause):
        mistake()


@pytest.mark.parametrize("world", WORLDS)
def test_a_session_can_be_pickled_copied_and_asked_to_undo(world):
    session = Session(HASH, [("world", world), ("cells", 30)])
    assert session.press("undo").message == "There is nothing to undo"
    session.advance(20)
    twins = [pickle.loads(pickle.dumps(session)), copy.deepcopy(session)]
    for each in (session, *twins):
        each.advance(20)
    assert [twin.census() for twin in twins] == [session.census()] * 2
    assert session.census()["tick"] == 40


def test_a_status_writes_the_brain_only_when_it_has_changed(monkeypatch):
    bridge = opened(cells=30)
    written = []
    monkeypatch.setattr("crobarium.world.networks.write_brain", lambda brain: written.append(brain) or "text")
    bridge.status()
    assert not written
    bridge.press("blank_brain")
    bridge.status()
    assert len(written) == 1


def test_the_three_keys_give_twelve_colourings():
    session, pictures = Session(HASH, [("cells", 30)]), set()
    for keys in ["palette"] * 3, *[[switch, *["palette"] * 3] for switch in ("dark", "calculated", "dark")]:
        for name in keys:
            session.press(name)
            pictures.add(session.frame().pack())
    assert len(pictures) == 12


@pytest.mark.parametrize("way", WAYS)
def test_sections_keep_crobes_apart_until_they_are_joined(way):
    token = first_with(way=way)
    session = Session(token, [("cells", 60), ("sections", 2)])
    world, strength = session.world, session.census()["strength"]

    def sides():
        crobes = world.simulation.state.crobes
        return dict(zip(crobes.id.tolist(), world.simulation.habitat.grid.centres[crobes.cell].real > 0, strict=True))

    def crossings(ticks):
        count = 0
        for _ in range(ticks):
            before = sides()
            session.advance(1)
            count += sum(before.get(crobe, side) != side for crobe, side in sides().items())
        return count

    session.advance(20)
    assert crossings(200) == 0
    assert 0.2 < np.mean(list(sides().values())) < 0.8
    session.set("sections", 1)
    assert crossings(200) > 0
    assert session.census()["strength"] == strength


def test_each_diagnostic_mode_has_its_own_picture_and_a_legend():
    session, pictures = Session(HASH, [("brains", "own")]), set()
    session.advance(400)
    for mode in MODES:
        session.set("diagnostic", mode)
        scene = session.frame()
        pictures.add(scene.pack())
        assert (
            sum(len(layer.marks.points) for layer in scene.layers)
            <= 2 * len(session.world.simulation.state.crobes) + 20
        ), "no tails"
        assert menus.readings(session, Page.CLOSER)["diagnostic"][0]["rows"]
    assert len(pictures) == len(MODES)


def test_the_inspector_tells_what_was_done_and_histories_are_bounded():
    bridge = opened(cells=24, brains="own")
    bridge.press("follow")
    tables = 0
    for _ in range(300):
        bridge.advance(1)
        report = json.loads(json.dumps(bridge.readings(Page.CLOSER)))["report"]
        for block in (block for block in report if block["kind"] == "table" and "this tick" in block["title"]):
            (done,) = [move for move, _, fate in block["rows"] if "done" in fate]
            assert ["Last move", done] in report[-1]["rows"]
            scores = [score for _, score, _ in block["rows"]]
            assert scores == sorted(scores, reverse=True)
            tables += 1
    assert tables
    bridge.advance(6200)
    assert len(bridge.readings(Page.CLOSER)["charts"][0]["ticks"]) == 200


def test_a_title_stays_text_in_an_svg():
    title = "</title><script>alert(1)</script> & more"
    root = ElementTree.fromstring(to_svg(Session(HASH).frame(), 100, title))
    assert [element.text for element in root.iter() if element.tag.endswith(("title", "script"))] == [title]
