"""The seabed at the command line, and --brain and --versus in every world."""

import io
import json
import re
import sys
from pathlib import Path

import pytest

from crobarium.app.session import Session
from crobarium.brain.network import blank_brain
from crobarium.brain.text import read_brain, write_brain
from crobarium.cli.drawing.sheets import tile_of
from crobarium.seabed.hands import shipped
from crobarium.seabed.rules.senses import SHAPE
from crobarium.seabed.traits import traits_of
from tests.cli.looking import tile_at
from tests.samples import HASH, give

SMALL = ["--set", "cells=20"]
SEABED = ["--set", "world=seabed", *SMALL]
RUN = ["run", HASH, "--ticks", 0]
TRAIN = ["train", "-o", "mine.txt", "--world", "seabed"]
COMB = write_brain(shipped.hand("comb"))
BLANK = write_brain(blank_brain(SHAPE))


def printed(result):
    assert result.returncode == 0, result.stderr
    return result.stdout


def censuses(result):
    return [json.loads(line) for line in printed(result).splitlines()]


def seabed_with(cast, ticks):
    session = Session(HASH, [("world", "seabed"), ("cells", 20)])
    give(session, brain=cast)
    session.advance(ticks)
    return session


@pytest.fixture(autouse=True)
def piped(monkeypatch):
    """Standard input holds the comb's text."""
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(COMB.encode())))


def test_serve_prints_both_urls(inline, monkeypatch):
    monkeypatch.setattr("http.server.ThreadingHTTPServer.serve_forever", lambda _: None)
    door, token = printed(inline("serve", "--port", 0)).splitlines()
    assert door.startswith("http://127.0.0.1:")
    assert re.fullmatch(r"\?hash=0x[0-9a-f]{64}", token.removeprefix(door))


@pytest.mark.parametrize(
    ("given", "cast"),
    [
        ("comb", "comb"),
        ("Comb", "comb"),
        ("-", "comb"),
        ("blank", "blank"),
        ("cast.txt", "hands:comb,coil,ruler"),
        ("hands:coil,coil,comb", "hands:coil,coil,comb"),
    ],
)
def test_every_founder_gets_the_brain(inline, given, cast):
    Path("cast.txt").write_text("hands:comb,coil,ruler\n")
    _, last = censuses(inline("run", HASH, "--ticks", 5, *SEABED, "--brain", given))
    assert last == seabed_with(cast, 5).census()


@pytest.mark.parametrize("world", ["wild", "meadow", "trials"])
def test_other_worlds_take_a_brain(inline, world):
    session = Session(HASH, [("world", world)])
    Path("brain.txt").write_text(session.brains.text())
    give(session, brain=session.brains.text())
    assert censuses(inline(*RUN, "--set", f"world={world}", "--brain", "brain.txt")) == [session.census()]


@pytest.mark.parametrize("name", ["blank", "shipped"])
def test_a_stock_brain_is_that_of_the_world(inline, name):
    session = Session(HASH, [("cells", 20), ("brains", "own")])
    session.press(f"{name}_brain")
    assert censuses(inline(*RUN, *SMALL, "--set", "brains=own", "--brain", name)) == [session.census()]


def test_a_brain_that_will_not_be_asked_is_told_of(inline):
    done = inline(*RUN, *SMALL, "--set", "brains=control", "--brain", "blank")
    assert done.returncode == 0
    assert "instinct" in done.stderr


def test_versus_adds_the_sides(inline):
    _, last = censuses(inline("run", HASH, "--ticks", 20, *SEABED, "--brain", "comb", "--versus", "coil"))
    assert last == seabed_with("hands:comb;coil", 20).census()
    assert [sum(last["sides"]), sum(last["ground"])] == pytest.approx([1, 1])


def test_versus_alone_meets_the_mints_own_hands(inline):
    own = f"hands:{','.join(traits_of(HASH).hands)};coil"
    assert censuses(inline(*RUN, *SEABED, "--versus", "coil")) == [seabed_with(own, 0).census()]


@pytest.mark.parametrize(("flag", "cast"), [("--brain", "coil"), ("--versus", "hands:comb;coil")])
def test_a_links_changes_of_brain_give_way(inline, flag, cast):
    link = f"https://example.org/?hash={HASH}&world=seabed&cells=20&tick=4#brain=comb&was=2:brain:ruler"
    assert censuses(inline("run", link, "--ticks", 0, flag, "coil")) == [seabed_with(cast, 4).census()]


def test_a_save_takes_brains_from_its_tick(inline):
    session = seabed_with("ruler", 5)
    Path("save").write_bytes(session.save())
    first, last = censuses(inline("run", "--load", "save", "--ticks", 5, "--brain", "comb", "--versus", "coil"))
    give(session, brain="hands:comb;coil")
    session.advance(5)
    assert (first["tick"], last) == (5, session.census())


def test_a_render_shows_the_brains(inline):
    choices = [["--brain", "comb"], ["--brain", "coil"], ["--brain", "comb", "--versus", "coil"]]
    for number, choice in enumerate(choices):
        printed(inline("render", HASH, "-o", f"{number}.svg", "--ticks", 30, *SEABED, *choice))
    assert len({path.read_text() for path in Path().glob("*.svg")}) == len(choices)


def test_a_sheet_picks_by_the_seabeds_features_and_takes_a_brain(inline):
    hand = json.loads(printed(inline("features", HASH, *SEABED)))["features"]["Hand"]
    printed(inline("sheet", HASH, "-o", "a.png", "--ticks", 9, *SEABED, "--where", f"Hand={hand}", "--brain", "-"))
    assert tile_at("a.png", 0, 400) == tile_of(seabed_with("comb", 9).frame(), 400)


@pytest.mark.parametrize(
    ("arguments", "text"),
    [(["comb"], COMB), (["comb", "--world", "seabed"], COMB), (["blank", "--world", "seabed"], BLANK)],
    ids=range(3),
)
def test_a_hand_is_printed(inline, arguments, text):
    assert printed(inline("brain", *arguments)) == text + "\n"
    assert json.loads(printed(inline("brain", *arguments, "--json")))["layers"] == list(read_brain(text).shape.sizes)


def test_a_file_comes_before_a_hand_and_a_folder_does_not(inline):
    Path("coil").write_text(BLANK)
    Path("comb").mkdir()
    assert [printed(inline("brain", name)).strip() for name in ("coil", "comb")] == [BLANK, COMB]


@pytest.mark.parametrize(("start", "text"), [([], BLANK), (["--from", "comb", "--seed", "mine"], COMB)], ids=range(2))
def test_autotrain_starts_from_a_hand(inline, start, text):
    assert "after 5 ticks" in printed(inline(*TRAIN, "--autotrain", "--ticks", 5, *start))
    assert Path("mine.txt").read_text() == text + "\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([*RUN, *SEABED, "--brain", "cmob"], "Did you mean comb?"),
        ([*RUN, *SEABED, "--versus", "spiral"], "comb, "),
        (["brain", "shipped", "--world", "seabed"], "Name one"),
        ([*RUN, *SEABED, "--brain", "comb", "--versus", "junk.txt"], "junk.txt: "),
        ([*RUN, *SEABED, "--versus", "empty.txt"], "empty.txt: That file is empty"),
        ([*RUN, *SEABED, "--brain", "-", "--versus", "-"], "only once"),
        ([*RUN, *SMALL, "--brain", "comb"], "needs world=seabed"),
        ([*RUN, *SMALL, "--brain", "-"], "belongs to the seabed"),
        ([*RUN, *SMALL, "--set", "rules=composed", "--versus", "blank"], "Two brains can share only"),
        ([*RUN, "--set", "world=trials", "--brain", "blank"], "no blank brain"),
        (["brain", "rulre"], "Did you mean ruler?"),
        (["brain", "hands:comb,coil,ruler"], "several hands"),
        (["battle", "blank", "comb", "--rounds", 2], "--versus"),
        (["exam", "-"], "--versus"),
        (["exam", "comb", "--world", "seabed"], "--versus"),
        (TRAIN, "Add --autotrain"),
        ([*TRAIN, "--autotrain", "--short"], "takes only"),
        (["train", "-o", "mine.txt", "--autotrain", "--from", "comb"], "--world seabed"),
    ],
)
def test_bad_input_exits_2_with_one_line(inline, arguments, cause):
    Path("junk.txt").write_text("junk")
    Path("empty.txt").touch()
    done = inline(*arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr
