"""A score says who is who, and features and odds say what is so."""

from collections import Counter

import pytest

import crobarium
from crobarium.app import playback
from crobarium.app.session import Session
from crobarium.page import odds
from crobarium.scene.colour import to_hex
from crobarium.seabed.bed.bed import ACCENT, MAIN
from crobarium.seabed.look.inks import TONES
from crobarium.spec.schema import read_schema
from crobarium.world.sections import Page
from tests.app.fighting import variant
from tests.app.paging import blocks_in, link_of, opened
from tests.samples import HASH, hashes


def key_in(blocks):
    """The colour of each name."""
    return {label.rpartition(":")[0]: colour for label, colour in blocks[0]["rows"]}


def charts_of(bridge):
    return {block.get("title", block["kind"]): block for block in bridge.readings(Page.CLOSER)["charts"]}


def test_a_contest_shows_each_hands_own_ink_and_names_the_seasons_winner():
    bridge = opened(world="seabed", cells=20, brain="hands:blank;comb")
    ramps = bridge.session.world.look.inks.ramps[:, TONES // 2]
    inks = {"blank": to_hex(ramps[MAIN]), "comb": to_hex(ramps[ACCENT])}
    assert key_in(bridge.first["score"]) == inks
    assert "Percent of the mat grazed, by family" not in charts_of(bridge)
    bridge.advance(bridge.session.world.simulation.habitat.calendar.growth - 1)
    assert bridge.status()["score"][1]["text"] == "Ahead in ground: comb"
    result = playback.play(bridge.session, 1).message
    assert result == f"Winner: comb, with {bridge.census()['ground'][1]:.0%} of the ground, against blank"
    ground = bridge.census()["ground"]
    bridge.advance(20)
    assert (bridge.status()["score"][1]["text"], bridge.census()["ground"]) == (result, ground)


def test_a_fight_in_the_mint_has_its_names_in_the_score_the_chart_a_link_and_a_save():
    bridge = opened(cells=24, brain=variant(1), venue="mint", rival="rung4")
    bridge.press("shelve", 1, "Rex, the 1st")
    bridge.press("fight_rival")
    bridge.advance(3)
    score = bridge.status()["score"]
    assert key_in(score) == dict(
        zip(["Rex, the 1st", "Prowler"], bridge.session.world.look.side_colours(), strict=True)
    )
    charts = charts_of(bridge)
    assert [line["name"] for line in charts["Strength, in percent"]["series"]] == list(key_in(score))
    assert "Families" not in charts
    link, _ = link_of(bridge)
    assert opened(link).first["score"] == Session.load(bridge.save()).world.look.score.blocks() == score
    assert len(link) < 500


def test_the_end_of_a_fight_is_announced():
    bridge = opened(cells=24, rules="free", brain="versus:blank;control")
    bridge.session.world.simulation.state.crobes.side[:] = 1
    result = "Winner: Control, with 100% of the strength, against Blank"
    assert playback.play(bridge.session, 1).message == result
    assert [block["text"] for block in bridge.status()["score"]] == [result]


def test_sides_that_are_alike_or_have_no_names_are_told_apart():
    assert list(key_in(opened(world="seabed", cells=20, brain="hands:comb;comb").first["score"])) == ["comb", "comb 2"]
    first, second = key_in(opened(cells=24, rules="free", brain=f"versus:{variant(1)};{variant(2)}").first["score"])
    assert first != second
    assert first.startswith("Brain ")


def test_the_lineages_have_axes_and_say_what_a_band_is():
    bridge = opened(cells=40, rules="free")
    founders = bridge.session.world.simulation.state.lineage_sizes()
    assert (len(founders), founders.max() - founders.min() <= 1) == (12, True)
    bridge.advance(41)
    charts = charts_of(bridge)
    assert "one 12th of the founders" in charts["small"]["text"]
    labels = charts["figure"]["labels"]
    assert [words for words, _, _ in labels] == ["0%", "50%", "100%", "1", "21", "41"]
    assert all(0 < x < 1 and 0 < y < 1 for _, x, y in labels)


def about(bridge):
    (block,) = (block for block in blocks_in(bridge.status()["pages"][Page.ABOUT]) if block["kind"] == "explained")
    return {name: value for name, value, _ in block["rows"]}


@pytest.mark.parametrize("world", [{"world": "seabed"}, {"world": "wild"}, {"rules": "free"}], ids=str)
def test_a_lock_that_a_setting_overrides_is_not_claimed_and_the_picture_stays(world):
    settings = {**world, "cells": 20, "lock": "Hour:day", "dark": 1}
    bridge = opened(**settings)
    assert bridge.session.values["dark"] is True
    assert about(bridge)["Hour"] == crobarium.open(HASH, **settings).features["Hour"] == "night"
    assert "Locked: Hour is day (but set to night)" in str(bridge.first["pages"][Page.ABOUT])
    bridge.press("dark")
    assert about(bridge)["Hour"] == "day"


def test_a_new_lock_takes_the_place_of_the_setting_that_would_hide_it():
    bridge = opened(cells=20)
    own = about(bridge)["Hour"]
    bridge.press("dark")
    assert about(bridge)["Hour"] != own == bridge.status()["features"]["Hour"]
    status = bridge.set("lock", f"Hour:{own}")
    assert (about(bridge)["Hour"], status["values"]["dark"], status["values"]["cells"]) == (own, own == "night", 20)


@pytest.mark.parametrize(
    ("settings", "feature", "value"),
    [
        ({"brains": "control"}, "Minds", "instinct"),
        ({}, "Habitat", "droplet"),
        ({"calculated": 1}, "Palette", "neighbours"),
        ({"lock": "Waste:oozing", "waste_colours": 1}, "Waste", "toxic and oozing"),
        ({"rules": "free", "mutation": 100}, "Mutation", "volatile"),
        ({"world": "seabed", "brain": "hands:comb,thorn,coil"}, "Second Hand", "thorn"),
    ],
)
def test_the_about_page_follows_whatever_takes_a_features_place(settings, feature, value):
    assert about(opened(cells=20, **settings))[feature] == value


@pytest.mark.parametrize("world", ["wild", "seabed", "meadow", "trials"])
def test_the_about_page_names_the_palette_in_use(world):
    bridge = opened(world=world, cells=20)
    assert bridge.press("palette")["values"]["palette"] == about(bridge)["Palette"]


def odds_of(bridge):
    while not (answer := bridge.features())["settled"]:
        pass
    return {feature["name"]: dict(feature["values"]) for feature in answer["features"]}


def test_explores_odds_are_those_of_the_locked_mints(monkeypatch):
    monkeypatch.setattr(odds, "SAMPLES", 150)
    bridge = opened(world="seabed", cells=20, lock="Mark:split")
    plain = odds_of(bridge)
    bridge.set("lock", "Eddies:3")
    locked = odds_of(bridge)
    assert locked["Eddies"] == {"0": 0, "1": 0, "3": 1}
    assert locked["Palette"] == plain["Palette"]
    which = bridge.session.instance.schema.which
    subjects = Counter(
        read_schema(token, bridge.session.project, which).mint.features["Subject"] for token in hashes(200)
    )
    assert locked["Subject"] == pytest.approx({name: subjects[name] / 200 for name in plain["Subject"]}, abs=0.1)
    assert locked["Subject"]["wave"] == 0 < plain["Subject"]["wave"]
