"""The Python API keeps its names, and what users keep of it, of projects and of the shelf opens as it did."""

import inspect
import pkgutil

import pytest

import crobarium
from crobarium.app.session import Session
from crobarium.brain.text import read_brain
from crobarium.core.table import digest
from crobarium.lab.projects.reading import read_project
from tests.golden.test_golden import HERE, STORED
from tests.golden.test_names import MORE, settings_for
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


@pytest.mark.parametrize(("world", "names"), MORE["worlds"].items(), ids=list(MORE["worlds"]))
def test_creatures_and_events_keep_their_columns(world, names):
    opened = crobarium.open(HASH, cells=20, **settings_for(world))
    assert ({*names["creatures"]} - opened.creatures().keys(), {*names["events"]} - opened.events().keys()) == (
        set(),
        set(),
    )


@pytest.mark.parametrize(("name", "arguments"), MORE["python"].items(), ids=list(MORE["python"]))
def test_python_keeps_its_names_and_their_arguments(name, arguments):
    found = pkgutil.resolve_name(name)
    if arguments is not None:
        taken = [argument for argument in inspect.signature(found).parameters if argument != "self"]
        assert [argument for argument in taken if argument in arguments] == arguments
