import json
from xml.etree import ElementTree

import numpy as np
import pytest

from crobarium.app import menus, playback
from crobarium.app.bridge import Bridge
from crobarium.app.session import Session
from crobarium.scene.svg import to_svg
from crobarium.wild.look.diagnostics import MODES
from crobarium.world.rows import Scope, Setting
from crobarium.world.sections import Page
from tests.samples import HASH, WAYS, first_with


def test_view_settings_and_inspecting_never_change_the_world():
    plain, watched = Session(HASH, [("cells", 40)]), Session(HASH, [("cells", 40)])
    for setting in watched.instance.rows.values():
        if isinstance(setting, Setting) and setting.scope is Scope.VIEW:
            for name in (setting.name, "follow", "blank"):
                watched.press(name)
            watched.advance(5)
            watched.frame()
            menus.readings(watched, Page.DIAGNOSTICS)
    plain.advance(watched.world.tick)
    assert watched.census() == plain.census()


def test_a_session_takes_the_names_that_the_manual_gives():
    assert Session(hash=HASH, settings=[("cells", 40)]).census() == Session(HASH, [("cells", 40)]).census()


def test_the_three_keys_give_twelve_colourings():
    session, pictures = Session(HASH, [("cells", 30)]), set()
    for keys in ["palette"] * 3, *[[switch, *["palette"] * 3] for switch in ("dark", "calculated", "dark")]:
        for name in keys:
            session.press(name)
            pictures.add(session.frame().pack())
    assert len(pictures) == 12


def test_the_walls_timers_ring_at_their_intervals():
    session = Session(HASH, [("cells", 30), ("speed", 10), ("autocolour", 1), ("autoblank", 2), ("autopause", 2)])
    first = session.values["palette"]
    assert not playback.play(session, 10)
    assert playback.play(session, 100)
    assert session.values["palette"] != first
    assert (session.world.tick, session.values["paused"]) == (20, True)
    assert session.world.look.traces.figures.span.max() > 10
    playback.play(session, 1)
    assert session.world.look.traces.figures.span.max() == 1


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
        assert menus.readings(session, Page.DIAGNOSTICS)["diagnostic"][0]["rows"]
    assert len(pictures) == len(MODES)


def test_the_inspector_tells_what_was_done_and_histories_are_bounded():
    bridge = Bridge()
    bridge.open(HASH, [("cells", 24), ("brains", "own")], still=False)
    bridge.press("follow")
    tables = 0
    for _ in range(300):
        bridge.advance(1)
        report = json.loads(json.dumps(bridge.readings(Page.DIAGNOSTICS)))["report"]
        for block in (block for block in report if block["kind"] == "table" and "this tick" in block["title"]):
            (done,) = [move for move, _, fate in block["rows"] if "done" in fate]
            assert ["Last move", done] in report[-1]["rows"]
            scores = [score for _, score, _ in block["rows"]]
            assert scores == sorted(scores, reverse=True)
            tables += 1
    assert tables
    bridge.advance(6200)
    assert len(bridge.readings(Page.DIAGNOSTICS)["charts"][0]["ticks"]) == 200


def test_a_title_stays_text_in_an_svg():
    title = "</title><script>alert(1)</script> & more"
    root = ElementTree.fromstring(to_svg(Session(HASH).frame(), 100, title))
    assert [element.text for element in root.iter() if element.tag.endswith(("title", "script"))] == [title]
