"""Links with changes, saves with a recipe, casts and networks open as they did when they were released."""

import json

import pytest

import crobarium
from tests.app.paging import link_of, opened
from tests.golden.test_golden import HERE
from tests.samples import HASH

STORED = json.loads((HERE / "more-stored.json").read_text("utf-8"))


@pytest.mark.parametrize("stored", STORED["links"].values(), ids=list(STORED["links"]))
def test_a_link_with_changes_keeps_its_world_and_can_be_passed_on(stored):
    bridge = opened(stored["link"])
    assert (bridge.census()["digest"], bridge.first["message"]) == (stored["digest"], "")
    assert opened(link_of(bridge)[0]).census() == bridge.census()


@pytest.mark.parametrize(("name", "digest"), STORED["saves"].items(), ids=list(STORED["saves"]))
def test_a_save_with_a_recipe_opens_and_still_gives_its_link(name, digest):
    world = crobarium.load(HERE / name)
    assert world.census()["digest"] == crobarium.open(world.link()).census()["digest"] == digest


def test_a_hands_link_keeps_its_world():
    assert crobarium.open(STORED["hand link"]["link"]).step(40)["digest"] == STORED["hand link"]["digest"]


@pytest.mark.parametrize(("cast", "digest"), STORED["casts"].items(), ids=range(len(STORED["casts"])))
def test_a_cast_keeps_its_world(cast, digest):
    assert crobarium.open(HASH, world="seabed", cells=20, brain=cast).step(60)["digest"] == digest


@pytest.mark.parametrize("stored", STORED["opened with"], ids=range(len(STORED["opened with"])))
def test_a_brain_by_name_keeps_its_world(stored):
    assert crobarium.open(HASH, **stored["keywords"]).step(60)["digest"] == stored["digest"]


def test_an_npz_opens_whole():
    assert crobarium.Brain.load(HERE / "brain.npz") == crobarium.Brain.named("comb")
