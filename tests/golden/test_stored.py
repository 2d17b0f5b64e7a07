"""What users keep of projects, Python and the shelf opens as it did. Add to these files, and never rewrite them."""

import pytest

import crobarium
from crobarium.app.session import Session
from crobarium.brain.text import read_brain
from crobarium.cli.projects import read_project
from crobarium.core.table import digest
from tests.golden.test_golden import HERE, STORED
from tests.samples import HASH


@pytest.mark.parametrize("token", STORED["project"], ids=lambda token: token["hash"][:6])
def test_a_project_keeps_its_tokens(token):
    session = Session(token["hash"], project=read_project(HERE / "project.toml"))
    session.advance(120)
    assert token["features"].items() <= session.mint.features.items()
    assert session.census()["digest"] == token["digest"]


@pytest.mark.parametrize(("link", "expected"), STORED["links"].items(), ids=range(len(STORED["links"])))
def test_a_link_with_locks_biology_and_a_change_of_brain_keeps_its_world(link, expected):
    assert crobarium.open(link).census()["digest"] == expected


def test_a_save_from_python_keeps_its_parents():
    assert crobarium.load(HERE / "python.crobarium").creatures()["parent"].tolist()[:8] == STORED["parents"]


def test_a_brains_json_and_a_shelfs_file_open_whole():
    assert crobarium.Brain.load(HERE / "brain.json") == crobarium.Brain.named("comb")
    session = Session(HASH, [("cells", 20)])
    session.press("load_shelf", given=(HERE / "shelf.json").read_bytes())
    (entry,) = session.shelf.entries.values()
    assert (entry.name, digest([read_brain(entry.text).weights])) == ("Golden", STORED["weights"])
