"""A released hash keeps its picture."""

from dataclasses import replace

import pytest
from PIL import Image

from crobarium.app.session import Session
from crobarium.lab.projects.reading import read_project
from crobarium.spec.worlds import WORLDS
from crobarium.wild.traits.constraints import traits_of
from crobarium.wild.traits.placements import PLACEMENTS
from crobarium.wild.traits.presets import PRESET_ODDS
from tests.golden.portraits import FOLDER, PORTRAITS, alike, portrait
from tests.samples import HASH, start
from tools.studio import Studio


@pytest.fixture(scope="module")
def studio(browser):
    return Studio(browser.new_page())


@pytest.mark.parametrize("name", PORTRAITS)
def test_a_mint_keeps_its_picture_at_its_preview_tick(studio, name):
    golden = PORTRAITS[name]
    session = Session(golden["hash"], golden["settings"].items())
    assert session.mint.preview_tick == golden["tick"]
    assert golden["features"].items() <= session.mint.features.items()
    session.advance(golden["tick"])
    assert alike(portrait(studio, session.frame()), Image.open(FOLDER / name))


def test_a_projects_token_keeps_its_picture(studio):
    session = Session(HASH, project=read_project(FOLDER.parent / "project.toml"))
    session.advance(session.mint.preview_tick)
    assert alike(portrait(studio, session.frame()), Image.open(FOLDER / "project.png"))


def test_they_cover_every_preset_placement_and_world():
    goldens = PORTRAITS.values()
    assert {golden["features"].get("Preset") for golden in goldens} >= {*PRESET_ODDS}
    assert {golden["features"].get("Placement") for golden in goldens} >= {*PLACEMENTS}
    assert {golden["settings"].get("world", "wild") for golden in goldens} == {*WORLDS}


def test_the_tolerance_notices_tails_that_are_a_fifth_wider(studio):
    name = next(name for name in PORTRAITS if "koi" in name)
    token = PORTRAITS[name]["hash"]
    traits = traits_of(token)
    world = start(token, replace(traits, ink=traits.ink * 6 // 5))
    for _ in range(traits.preview):
        world.step()
    assert not alike(portrait(studio, world.scene()), Image.open(FOLDER / name))
