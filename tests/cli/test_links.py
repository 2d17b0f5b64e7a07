"""A HASH argument may be wrapped in anything, and a link brings all that it holds."""

import json
from pathlib import Path
from urllib.parse import urlencode

import numpy as np
import pytest

from crobarium.app import dispatch
from crobarium.app.session import Session
from crobarium.brain.network import blank_brain
from crobarium.brain.text import write_brain
from crobarium.cli.drawing.sheets import tile_of
from crobarium.lab.raster import picture
from crobarium.scene.svg import to_svg
from crobarium.spec.links import link_to
from crobarium.wild.rules.senses import SHAPE
from tests.cli.looking import tile_at
from tests.samples import HASH, give

LINK = f"https://example.org/?hash={HASH}"


def lines(done):
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def link_of(session):
    address = link_to(session.instance.spec)
    return f"https://example.org/?{urlencode(address.query)}&tick={session.world.tick}#{address.fragment}"


def played(sections=2, ticks=12):
    """A world with a loaded brain, and a setting that was changed at tick 5."""
    session = Session(HASH, [("cells", 24), ("brains", "own")])
    give(session, brain=write_brain(blank_brain(SHAPE)))
    session.advance(5)
    session.set("sections", sections)
    session.advance(ticks - 5)
    return session


def painted():
    session = Session(HASH, [("world", "trials"), ("cells", 24), ("zone", "painted"), ("brush", "barrier")])
    dispatch.draw(session, [0.3 + 0.3j, 0.5 + 0.5j], begins=True)
    assert session.instance.painting
    session.advance(12)
    return session


@pytest.mark.parametrize(
    "text", [f'"{HASH}"', f"`{HASH}`", f"hash: {HASH}.", f"{HASH[:30]}\n{HASH[30:]}", LINK, f"example.org/#{HASH}"]
)
def test_a_hash_is_found_in_its_wrapping(inline, text):
    for command in (["features"], ["run", "--ticks", 0]):
        assert lines(inline(*command, text)) == lines(inline(*command, HASH))


@pytest.mark.parametrize("make", [played, painted])
def test_run_starts_where_the_link_was_made(inline, make):
    session = make()
    done = inline("run", link_of(session), "--ticks", 3)
    first = session.census()
    session.advance(3)
    assert (lines(done), done.stderr) == ([first, session.census()], "")


def test_set_overrules_a_link_from_its_start(inline):
    link = link_of(played()).replace("cells=24", "cells=30")
    done = inline("run", link, "--ticks", 0, "--set", "cells=24", "--set", "sections=1")
    assert lines(done) == [played(sections=1).census()]


@pytest.mark.parametrize(("options", "tick"), [([], 12), (["--ticks", 8], 8), (["--ticks", 15], 15)])
def test_render_shows_a_links_tick_unless_given_another(inline, options, tick):
    inline("render", link_of(played()), "-o", "mint.svg", "--size", 99, *options)
    session = played(ticks=tick)
    assert Path("mint.svg").read_text("utf-8") == to_svg(
        session.frame(), 99, f"Crobarium {HASH}", link_to(session.instance.spec).at(session.world.tick)
    )


@pytest.mark.parametrize(("tick", "options"), [("", []), ("&tick=0", ["--ticks", 0])])
def test_only_a_link_with_no_tick_shows_the_preview(inline, files, tick, options):
    inline("render", f"{LINK}&cells=20{tick}", "-o", "link.svg")
    inline("render", HASH, "--set", "cells=20", "-o", "hash.svg", *options)
    assert files()["link.svg"] == files()["hash.svg"]


def test_a_film_makes_a_links_changes_on_its_way(inline, monkeypatch):
    monkeypatch.setattr("crobarium.cli.drawing.films.video", lambda frames, *_: list(frames)[-1].tobytes())
    inline("render", link_of(played()), "-o", "mint.mp4", "--size", 64)
    filmed = np.frombuffer(Path("mint.mp4").read_bytes(), np.uint8)
    assert np.abs(filmed - np.asarray(picture(played().frame(), 64), float).ravel()).mean() < 1


def test_each_tile_of_a_sheet_is_its_own_links_world(inline):
    sessions = played(), painted()
    sessions[1].set("brush", "off")
    inline("sheet", *map(link_of, sessions), "-o", "sheet.png", "--size", 48, "--jobs", 1)
    for column, session in enumerate(sessions):
        assert tile_at("sheet.png", column, 48) == tile_of(session.frame(), 48)


def test_features_are_of_a_links_world_unless_another_is_set(inline):
    link = f"{LINK}&world=trials"
    assert lines(inline("features", link)) == lines(inline("features", HASH, "--set", "world=trials"))
    assert lines(inline("features", link, "--set", "world=wild")) == lines(inline("features", HASH))


@pytest.mark.parametrize("command", [["features"], ["run", "--ticks", 0]], ids=["features", "run"])
@pytest.mark.parametrize(
    ("added", "said"),
    [
        ("&cells=19", "cells takes"),
        ("&world=moon", "moon"),
        ("#brain=junk", "left out"),
        ("#v=1&challenge=x", "battle"),
    ],
)
def test_a_links_fault_is_told_and_passed_over(inline, command, added, said):
    done = inline(*command, f"{LINK}&viewer=someone{added}")
    assert lines(done) == lines(inline(*command, HASH))
    assert said in done.stderr
    assert done.stderr.count("\n") == 1


@pytest.mark.parametrize("change", ["cells=19", "viewer=someone", "world=moon", "tick=soon", "brain=junk"])
def test_set_is_strict_beside_a_link(inline, change):
    done = inline("run", LINK, "--ticks", 0, "--set", change)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)


def test_a_link_in_a_list_is_the_world_that_it_is_as_an_argument(inline):
    sessions = played(), painted()
    Path("list.txt").write_text("\n".join(map(link_of, sessions)))
    assert lines(inline("run", "--from", "list.txt", "--ticks", 0)) == [session.census() for session in sessions]


def test_a_sheets_rows_draw_the_same_sheet(inline, files):
    sheet = ["sheet", "--size", 32, "--jobs", 1]
    seabed = [HASH, "--set", "world=seabed", "--set", "cells=20", "--brain", "coil", "--ticks", 50]
    for name, given in {"seabed": seabed, "changed": [link_of(played()), link_of(painted())]}.items():
        first = inline(*sheet, *given, "-o", f"{name}.png")
        Path("rows.json").write_text(first.stdout)
        again = inline(*sheet, "--from", "rows.json", "-o", f"{name}-again.png")
        assert (lines(again), files()[f"{name}-again.png"]) == (lines(first), files()[f"{name}.png"])
