"""Locks on features: they hold, change little, travel in links and saves, and are refused only with a cause."""

import pytest

from crobarium.app.session import Session
from crobarium.core.errors import InputError
from crobarium.mint.project import NO_PROJECT
from crobarium.spec.editions.catalogue import catalogue_of
from crobarium.spec.schema import read_schema
from tests.app.paging import link_of, opened
from tests.samples import HASH, hashes
from tools.bench.locks import faults_of

WORLDS = [
    ("wild", "composed", 1),
    ("wild", "free", 1),
    ("wild", "free", 2),
    ("seabed", "composed", 1),
    ("seabed", "composed", 2),
    ("meadow", "composed", 1),
    ("trials", "composed", 1),
]


def features(token=HASH, *locks, **settings):
    return read_schema(token, NO_PROJECT, {"lock": "\n".join(locks), **settings}).mint.features


@pytest.mark.parametrize(("world", "rules", "series"), WORLDS)
def test_every_value_can_be_locked_and_the_world_runs(world, rules, series):
    tried, faults = faults_of(HASH, 0, world, rules, series)
    assert (tried > 10, faults) == (True, [])


@pytest.mark.parametrize(("world", "rules", "series"), WORLDS)
def test_the_catalogue_has_the_values_that_occur(world, rules, series):
    catalogue = catalogue_of(world, rules, series=series)
    for token in hashes(100):
        found = features(token, world=world, rules=rules, series=series)
        assert all(value in catalogue[name] for name, value in found.items())


def test_all_of_one_mints_features_can_be_locked_on_another():
    first, second = hashes(2)
    wanted = features(first)
    assert features(second, *map(":".join, wanted.items())) == wanted


def test_a_lock_on_a_mints_own_value_changes_nothing():
    own = Session(HASH)
    locked = Session(HASH, [("lock", f"Population:{own.mint.features['Population']}")])
    assert locked.census() == own.census()


def test_a_lock_leaves_the_other_features_alone_where_it_can():
    own = features(world="seabed")
    subject = "fan" if own["Subject"] != "fan" else "wave"
    changed = dict(features(HASH, f"subject = {subject.upper()}", world="seabed").items() - own.items())
    assert changed.keys() - {"Eddies"} == {"Subject"}


@pytest.mark.parametrize(
    ("locks", "cause"),
    [
        (
            ["Hour:day", "Calling:drifter", "Track:rays"],
            "^Calling=drifter and Track=rays can't hold together",
        ),
        (["Population:a multitude", "Tail Length:endless"], "can afford tails of at most"),
        (["Tails:off", "Show Crobes:off"], "nothing would be drawn"),
        (["Palette:Kiln Cat", "Third Palette:Kiln Cat"], "palettes differ"),
        (["Huor:day"], "Did you mean Hour?"),
        (["Hour:nihgt"], "Did you mean night?"),
        (["night"], "a feature and a value"),
    ],
)
def test_a_refusal_gives_its_cause(locks, cause):
    with pytest.raises(InputError, match=cause):
        features(HASH, *locks)


def test_locks_last_through_hashes_links_saves_and_undo_until_they_are_let_go():
    wanted = {"Hour": "day", "Preset": "koi"}
    bridge = opened(f"?hash={HASH}&cells=24&lock=Hour:day&lock=Preset:koi")
    assert wanted.items() <= bridge.first["features"].items()
    assert wanted.items() <= bridge.press("open", given=hashes(1)[0])["features"].items()
    bridge.advance(5)
    link, _ = link_of(bridge)
    assert opened(link).census() == Session.load(bridge.save()).census() == bridge.census()
    before = bridge.census()
    assert bridge.press("lock")["features"] == features(hashes(1)[0])
    bridge.press("undo")
    assert bridge.census() == before


def test_a_contradiction_changes_nothing_and_a_link_with_one_still_opens():
    clash = "Tails:off\nShow Crobes:off"
    bridge = opened(cells=24)
    with pytest.raises(InputError):
        bridge.set("lock", clash)
    assert bridge.status()["values"]["lock"] == ""
    assert "can't hold together" in opened(cells=24, lock=clash).first["message"]
