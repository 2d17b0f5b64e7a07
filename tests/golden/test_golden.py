"""What has been released must stay as it is. Add to these files, and never rewrite them."""

import json
from pathlib import Path

import pytest

from crobarium.app.session import Session
from crobarium.app.shelf import Shelf
from crobarium.brain.text import read_brain
from crobarium.core.table import digest
from crobarium.school.stands import read_stand
from crobarium.seabed.traits import Subject
from crobarium.seabed.vistas import traits as vistas
from crobarium.spec.worlds import WORLDS
from crobarium.wild.free.shoals.traits import Form
from crobarium.wild.schooling.curriculum import KINDS
from crobarium.wild.traits.placements import DEALT_MOTIFS, PLACEMENTS
from crobarium.wild.traits.presets import PRESET_ODDS
from tests.app.paging import opened

HERE = Path(__file__).parent
MINTS = [json.loads(line) for line in (HERE / "mints.jsonl").read_text("utf-8").splitlines()]
STORED = json.loads((HERE / "stored.json").read_text("utf-8"))


@pytest.mark.parametrize("mint", MINTS, ids=range(len(MINTS)))
def test_a_hash_keeps_its_features_and_its_world(mint):
    session = Session(mint["census"]["hash"], mint["settings"].items())
    session.advance(mint["census"]["tick"])
    assert mint["features"].items() <= session.mint.features.items()
    assert mint["census"].items() <= session.census().items()


def test_they_cover_every_preset_placement_motif_subject_and_world():
    assert {mint["features"].get("Preset") for mint in MINTS} >= {*PRESET_ODDS}
    assert {mint["features"].get("Placement") for mint in MINTS} >= {*PLACEMENTS}
    assert {mint["features"].get("Motif") for mint in MINTS} >= {*DEALT_MOTIFS}
    assert {mint["features"].get("Subject") for mint in MINTS} >= {*Subject, *vistas.Subject}
    assert {mint["features"].get("Form") for mint in MINTS} >= {*Form}
    assert {mint["settings"]["world"] for mint in MINTS} == {*WORLDS}


@pytest.mark.parametrize("name", STORED["saves"])
def test_a_save_opens_and_runs_on(name):
    session = Session.load((HERE / name).read_bytes())
    session.advance(100)
    assert session.census()["digest"] == STORED["saves"][name]


def test_a_brain_a_stand_and_a_shelf_open_whole():
    brain = read_brain((HERE / "brain.txt").read_text("utf-8"))
    assert digest([brain.weights]) == STORED["weights"]
    stand = read_stand((HERE / "stand.json").read_text("utf-8"), KINDS)
    assert (stand.goal, stand.ticks, sorted(stand.pieces.values())) == ("eat", 6, ["food", "pupil", "stone", "wall"])
    shelf = Shelf()
    shelf.restock([STORED["shelf"]])
    (entry,) = shelf.entries.values()
    assert (entry.name, digest([read_brain(entry.text).weights])) == ("Golden", STORED["weights"])


def test_a_link_replays_the_same_battle():
    bridge = opened()
    bridge.press("follow_link", given=STORED["link"])
    while not (news := bridge.session.performance.show.step()):
        pass
    assert news.message == STORED["result"]
