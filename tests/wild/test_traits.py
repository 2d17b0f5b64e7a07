from collections import defaultdict
from statistics import median

import numpy as np
import pytest

from crobarium.core.dice import Dice
from crobarium.core.errors import InputError
from crobarium.mint.buckets import BUCKETS, DEALT
from crobarium.mint.locks import checked_locks
from crobarium.mint.palettes import all_palettes
from crobarium.mint.picker import options_of, parameters
from crobarium.wild.look.tails import knot_count
from crobarium.wild.traits.constraints import features_of, most_twins, traits_of
from crobarium.wild.traits.niches import SEASON_TICKS, SEASONS
from crobarium.wild.traits.options import Motif, Placement, Preset, Style
from crobarium.wild.traits.parameters import Traits
from crobarium.wild.traits.placements import DEALT_MOTIFS, MOTIFS, PLACEMENTS, place
from crobarium.wild.traits.presets import PRESET_ODDS, PRESETS, STYLES
from tests.samples import HASH, hashes, wild


@pytest.fixture(scope="module")
def edition():
    return [traits_of(token) for token in hashes(2000, "edition")]


def test_an_edition_shows_everything_and_repeats_nothing(edition):
    features = [features_of(traits) for traits in edition]
    seen = defaultdict(set)
    for mint in features:
        for name, value in mint.items():
            seen[name].add(value)
    assert len(seen) >= 30
    assert [name for name, values in seen.items() if len(values - {"n/a"}) < 2] == []
    assert len(seen["Placement"]) == 16
    assert seen["Preset"] == {*PRESET_ODDS}
    assert len(PRESETS) >= 12
    assert len(seen["Palette"]) == 45
    assert len({tuple(mint.values()) for mint in features}) == len(features)


def test_at_least_a_third_have_no_homes(edition):
    assert sum(traits.way != "home" for traits in edition) * 3 >= len(edition)


def test_every_mint_draws_something_within_the_budget(edition):
    assert all(traits.bodies or traits.tails != "off" for traits in edition)
    assert max((t.crowd + most_twins(t.crowd)) * t.tail for t in edition if t.tails != "off") < 25_000


def test_the_median_mint_draws_under_9000_tail_points():
    worlds = [wild(token) for token in hashes(41)]
    tailed = [world for world in worlds if world.look.sheet.traits.tails != "off"]
    assert median(w.simulation.habitat.crowd * knot_count(w.look.sheet) for w in tailed) < 9000


def test_a_mint_takes_its_palettes_from_three_buckets(edition):
    assert [len(bucket) for bucket in BUCKETS] == [3] * 15
    assert {*DEALT} <= all_palettes().keys()
    bucket_of = {name: bucket for bucket in BUCKETS for name in bucket}
    assert all(len({bucket_of[each.name] for each in traits.palettes[:3]}) == 3 for traits in edition)


def test_what_does_not_apply_says_so():
    features = features_of(traits_of(hashes(1)[0], {"preset": "manuscript", "brains": "control"}))
    assert {features[name] for name in ("Sides", "Gradient", "Current", "Fidelity")} == {"n/a"}


@pytest.mark.parametrize("name", MOTIFS)
def test_a_motif_fits_and_takes_its_geometry_from_the_hash(name):
    outlines = [np.array([(band.inner, band.outer) for band in place(name, Dice.of(token))]) for token in hashes(30)]
    assert all(0.9 < max(np.abs(edge.real).max(), np.abs(edge.imag).max()) < 1 for edge in outlines)
    assert len({edge.tobytes() for edge in outlines}) >= 6


def test_a_mint_s_motif_is_one_of_its_placement_s(edition):
    assert all(traits.motif in PLACEMENTS[traits.placement] for traits in edition)
    assert {traits.motif for traits in edition if traits.way == "home"} == {*DEALT_MOTIFS}


def test_a_territory_follows_its_family_s_season():
    world = wild(hashes(1, "seasons")[0], preset="marbling").simulation
    niches = np.arange(world.habitat.crowd)
    for season, shares in enumerate(SEASONS):
        families, _ = world.way.livery.colours(niches, season * SEASON_TICKS)
        assert np.bincount(families) * 100 / len(niches) == pytest.approx(shares, abs=1)


def test_every_option_has_its_row():
    assert {*PRESETS} == {*Preset} - {Preset.NONE}
    assert {*STYLES} == {*Style}
    assert {*PLACEMENTS} == {*Placement}
    assert {*MOTIFS} == {*Motif}


@pytest.mark.parametrize(("name", "row"), [*PRESETS.items(), *STYLES.items()], ids=[*PRESETS, *STYLES])
def test_a_row_names_only_values_that_its_traits_can_have(name, row):
    for trait, odds in row.items():
        for value in options_of(odds):
            if not (trait == "light" and value in ("native", "reversed")):
                checked_locks(Traits, {trait: value})


@pytest.mark.parametrize("preset", PRESETS)
def test_a_lock_draws_any_preset_whether_or_not_hashes_are_dealt_it(preset):
    world = wild(ticks=2, preset=preset)
    assert features_of(world.look.sheet.traits)["Preset"] == preset
    assert world.scene().pack() != wild(ticks=2, preset="none").scene().pack()


@pytest.mark.parametrize("name", [name for name in parameters(Traits) if name != "palettes"])
def test_a_lock_holds_or_is_refused(name):
    entry = parameters(Traits)[name]
    for value in options_of(entry.limits or entry.odds):
        held = []
        for token in hashes(12, f"{name} {value}"):
            try:
                held.append(getattr(traits_of(token, {name: value}), name))
            except InputError:
                assert name in ("torus", "freedom", "bodies", "tail", "crowd")
        assert {*held} == {value}


def test_a_mint_can_be_locked_to_its_own_traits(edition):
    for token, traits in zip(hashes(300, "edition"), edition, strict=False):
        locks = {name: value for name, value in vars(traits).items() if name != "palettes"}
        assert traits_of(token, locks) == traits


@pytest.mark.parametrize(
    ("locks", "cause"),
    [
        ({"zom": 160}, "Did you mean “zoom”"),
        ({"preset": "koy"}, "Did you mean “koi”"),
        ({"zoom": 150}, "one of 100, 135, 160"),
        ({"light": "native"}, "one of day, night"),
        ({"palettes": "Kiln Cat"}, "can't be locked"),
        ({"way": "wander", "freedom": 10}, "freedom of 100"),
        ({"way": "current", "current": "drift", "torus": False}, "“drift” needs edges that wrap round"),
        ({"cells": 20, "crowd": 1500}, "room for 133 crobes"),
        ({"tails": "off", "bodies": False}, "nothing would be drawn"),
        ({"tails": "angular", "cells": 100, "crowd": 1000, "tail": 100}, "at most 23 ticks"),
    ],
)
def test_a_refused_lock_is_given_its_cause(locks, cause):
    with pytest.raises(InputError, match=cause):
        traits_of(HASH, locks)


def test_a_grid_that_is_locked_small_thins_the_crowd_to_fit():
    assert wild(ticks=2, preset="murmuration", cells=20).simulation.habitat.crowd == 133
