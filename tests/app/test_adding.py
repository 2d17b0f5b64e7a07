"""What it takes to add a world, or a command."""

import io
import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image
from typer.testing import CliRunner

from crobarium.app.session import Session
from crobarium.cli.main import app
from crobarium.core.packs import Lazy
from crobarium.spec import schema
from crobarium.spec.worlds import WORLDS, WorldKind
from crobarium.world.controls import Command
from crobarium.world.replies import Reply
from crobarium.world.sections import Section
from tests import toy_world
from tests.app.paging import blocks_in, link_of, opened
from tests.samples import FXHASH, HASH
from tools.studio import open_studio


def controls_on(status, page):
    return {block.get("name"): block for block in blocks_in(status["pages"][page])}


@pytest.fixture(autouse=True)
def fresh_schemas():
    schema._cached.cache_clear()
    yield
    schema._cached.cache_clear()


@pytest.fixture
def toy(monkeypatch):
    """The page's view of the toy world, after its one registration."""
    monkeypatch.setitem(WORLDS, "toy", WorldKind(Lazy("tests.toy_world:ToyMint")))
    bridge = opened()
    bridge.set("world", "toy")
    bridge.set("cells", 60)
    bridge.advance(7)
    return bridge


def test_the_toy_is_small():
    assert len(Path(toy_world.__file__).read_text().splitlines()) < 80


def test_a_new_world_gets_the_menus_that_it_has_a_use_for(toy):
    status = toy.status()
    assert list(status["pages"]) == [
        "Worlds",
        "What is this?",
        "Make it yours",
        "Share",
        "About",
        "Gallery",
        "Settings",
        "More",
    ]
    assert "toy" in [option[0] for option in controls_on(status, "Settings")["world"]["options"]]
    assert ["Dots", str(toy.census()["living"]), ""] in controls_on(status, "About")["Its traits"]["blocks"][0]["rows"]
    assert toy.press("dark")["theme"] != status["theme"]


def test_a_new_world_gets_links(toy):
    friend = opened(link_of(toy)[0])
    assert friend.census() == toy.census()
    assert toy.census()["cells"] == 60**2


def test_a_new_world_gets_undo(toy):
    before = toy.census()
    toy.press("cells")
    assert toy.census() != before
    toy.press("undo")
    assert toy.census() == before


def test_a_new_world_gets_saves(toy):
    friend = opened()
    friend.press("load", 1, toy.save())
    for bridge in (toy, friend):
        bridge.advance(5)
    assert friend.census() == toy.census()


def test_a_new_world_gets_pictures_and_video(toy):
    toy.begin_still("svg", "")
    circles = [element for element in ElementTree.fromstring(toy.still()).iter() if element.tag.endswith("circle")]
    assert len(circles) == toy.census()["living"]
    with open_studio() as studio:
        picture = Image.open(io.BytesIO(studio.picture(toy.frame(0, True, False), 200)))
    commonest = [f"#{bytes(colour).hex()}" for _, colour in sorted(picture.getcolors(), reverse=True)[:2]]
    assert commonest == [toy.status()["theme"]["ground"], circles[0].get("fill")]
    toy.begin_film("video")
    assert toy.film_frame() == toy.frame(0, True, False) != toy.film_frame()


def test_a_new_world_runs_at_the_command_line(toy):
    ran = CliRunner().invoke(app, ["run", HASH, "--ticks", "7", "--set", "world=toy", "--set", "cells=60"])
    assert json.loads(ran.stdout.splitlines()[-1]) == toy.census()


def test_a_new_command_is_one_row_and_its_handler(toy, monkeypatch):
    world = "toy"

    def count(session, _):
        return Reply(f"{session.world.simulation.census()['living']} are alive")

    row = Command("roll_call", "K J", "Count", "Say how many are alive.", Section.TIME, count)
    monkeypatch.setattr(toy_world, "EVERY_WORLD", [*toy_world.EVERY_WORLD, row])
    schema._cached.cache_clear()
    bridge = opened(world=world, cells=30)
    status = bridge.press("roll_call")
    assert status["message"] == f"{bridge.census()['living']} are alive"
    assert controls_on(status, "Settings")["roll_call"]["kind"] == "button"
    assert {"roll_call": "K J"}.items() <= {row["name"]: row["key"] for row in status["commands"]}.items()
    assert Session(HASH, [("world", world), ("cells", 30)]).press("roll_call").message == status["message"]


def test_a_control_cant_take_anothers_name(toy, monkeypatch):
    monkeypatch.setattr(toy_world, "EVERY_WORLD", toy_world.EVERY_WORLD * 2)
    with pytest.raises(ValueError, match="two controls have one name"):
        Session(FXHASH, [("world", "toy")])
