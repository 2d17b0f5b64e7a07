"""The rungs never change, and short texts, rated shelf entries and links that hold them open as they always did."""

import json
from pathlib import Path

import pytest

from crobarium.app.shelf import Shelf
from crobarium.brain.rating import Standing
from crobarium.brain.text import read_brain
from crobarium.core.table import digest
from crobarium.wild.arena.players import rungs
from tests.app.paging import opened

GOLDEN = json.loads((Path(__file__).parent / "ladder.json").read_text("utf-8"))


def test_the_rungs_keep_their_weights():
    assert {name: digest([brain.weights]) for name, brain in rungs().items()} == GOLDEN["rungs"]


@pytest.mark.parametrize(("text", "weights"), GOLDEN["short texts"].values(), ids=list(GOLDEN["short texts"]))
def test_a_short_text_gives_the_same_weights(text, weights):
    assert digest([read_brain(text).weights]) == weights


def test_a_shelf_entry_keeps_its_standing():
    shelf = Shelf()
    shelf.restock([GOLDEN["shelf"]])
    assert [entry.standing for entry in shelf.entries.values()] == [Standing(1234, 15, 40)]


def test_a_link_with_a_short_text_and_a_rung_replays_the_same_battle():
    bridge = opened()
    bridge.press("follow_link", given=GOLDEN["link"])
    while not (news := bridge.session.performance.show.step()):
        pass
    assert news.message == GOLDEN["result"]
