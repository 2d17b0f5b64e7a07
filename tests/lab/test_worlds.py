"""`crobarium.open`, and what a world gives."""

import copy
import io
import pickle
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from Bio import Phylo

import crobarium
from crobarium.app.session import Session
from crobarium.lab import events as log
from crobarium.lab.newick import newick
from tests.samples import HASH
from tools import runtime

WORLDS = {
    "wild": ({"cells": 30}, 400),
    "free": ({"rules": "free", "cells": 30}, 300),
    "seabed": ({"world": "seabed", "cells": 24}, 1600),
    "meadow": ({"world": "meadow", "cells": 32, "keeper": True}, 700),
    "trials": ({"world": "trials", "cells": 40, "generation_ticks": 100, "radiation": True}, 250),
}
FIRST_COLUMNS = ["id", "parent", "x", "y", "family", "strength", "age", "generation"]


def id_of(clade):
    return int(clade.name.removeprefix("n")) if clade.name else -1


def tables(world):
    return pd.DataFrame(world.creatures()), pd.DataFrame(world.events())


@pytest.fixture(scope="module", params=WORLDS)
def lived(request):
    """A world that has run, with its founders and its events."""
    settings, ticks = WORLDS[request.param]
    world = crobarium.open(HASH, **settings)
    founders = pd.DataFrame(world.creatures())
    world.step(ticks)
    return world, founders, pd.DataFrame(world.events()), settings


def test_recording_changes_no_digest(lived):
    world, _, _, settings = lived
    session = Session(HASH, settings.items())
    session.advance(world.tick)
    assert world.census() == session.census()


def test_the_events_rebuild_the_living_and_their_lineage(lived):
    world, founders, events, _ = lived
    parents = dict(zip(founders.id, founders.parent, strict=True))
    living = set(parents)
    for _, tick in events.groupby("tick"):
        births = tick[tick.kind == "birth"]
        assert living.issuperset(tick[tick.kind != "birth"].id)
        assert parents.keys().isdisjoint(births.id)
        assert set(births.parent) <= {*parents, -1}
        parents |= dict(zip(births.id, births.parent, strict=True))
        living = living - set(tick[tick.kind == "death"].id) | set(births.id)
    creatures = pd.DataFrame(world.creatures())
    assert list(creatures)[:8] == FIRST_COLUMNS
    assert len(creatures) == world.census()["living"]
    assert dict(zip(creatures.id, creatures.parent, strict=True)) == {id: parents[id] for id in living}
    assert (creatures.parent >= 0).any()
    assert set(events[events.kind == "death"].cause) - {""} == set(events.cause) - {""} != set()


def test_the_events_add_up_to_the_census(lived):
    world, _, events, _ = lived
    census = world.census()
    eaten = events[events.cause == "eaten"]
    meals = events[events.kind == "meal"]
    assert set(zip(eaten.other, eaten.id, strict=True)) <= set(zip(meals.id, meals.other, strict=True))
    assert len(meals) == census.get("meals", len(meals))
    # A season's founders are not counted among its births.
    births = events[(events.kind == "birth") & (events.tick != 1500)]
    assert len(births) == census.get("births", len(births))


def test_the_tree_has_everyone_under_their_parent(lived):
    world, founders, events, _ = lived
    births = events[events.kind == "birth"]
    tree = Phylo.read(io.StringIO(world.newick()), "newick")
    found = {id_of(child): id_of(clade) for clade in tree.find_clades() for child in clade}
    assert found == dict(zip([*founders.id, *births.id], [*founders.parent, *births.parent], strict=True))
    pruned = Phylo.read(io.StringIO(world.newick(extinct=False)), "newick")
    assert {int(leaf.name) for leaf in pruned.get_terminals()} <= set(world.creatures()["id"].tolist())


def test_a_save_a_copy_and_a_pickle_go_on_alike(lived, tmp_path):
    world = lived[0].copy()
    world.save(tmp_path / "world")
    twins = [crobarium.load(tmp_path / "world"), copy.deepcopy(world), pickle.loads(pickle.dumps(world))]
    assert Session.load((tmp_path / "world").read_bytes()).census() == world.census()
    census = world.step(60)
    expected = tables(world)
    for twin in twins:
        assert twin.step(60) == census
        assert all(map(pd.DataFrame.equals, tables(twin), expected))
    assert twins[-1].newick() == world.newick() != lived[0].newick()


def test_a_world_is_a_picture_and_its_link_remakes_it(lived):
    world = lived[0]
    assert max(world.image(size=90).size) == 90
    assert world.svg().startswith("<svg")
    assert world._repr_png_().startswith(b"\x89PNG")
    assert crobarium.open(world.link("https://example.org/")).census() == world.census()


def test_columns_are_the_callers_own():
    world = crobarium.open(HASH, cells=24)
    before = world.census()
    for column in world.creatures().values():
        column[:] = 0
    assert world.census() == before


def test_the_log_is_bounded_and_says_what_it_dropped(monkeypatch):
    monkeypatch.setattr(log, "MOST_EVENTS", 50)
    world = crobarium.open(HASH, rules="free", cells=40)
    world.step(150)
    with pytest.warns(UserWarning, match="events were dropped"):
        assert 0 < len(world.events()["id"]) <= 50
    assert len(world.events()["id"]) == 0


def test_the_tree_outlasts_the_log_and_is_whole_or_refused(monkeypatch):
    def grown():
        world = crobarium.open(HASH, rules="free", cells=30, crowd=60, maturity=30)
        world.step(200)
        return world

    whole = grown()
    monkeypatch.setattr(log, "MOST_EVENTS", 20)
    assert grown().newick() == whole.newick()
    monkeypatch.setattr("crobarium.lab.pedigree.MOST_BIRTHS", 70)
    pruned = grown()
    assert pruned.newick(extinct=False) == whole.newick(extinct=False)
    with pytest.raises(crobarium.InputError, match="extinct=False"):
        pruned.newick()


def test_a_save_on_a_full_disk_leaves_the_earlier_one(tmp_path, full_disk):
    world = crobarium.open(HASH, cells=20)
    world.save(path := tmp_path / "world")
    earlier = path.read_bytes()
    world.step()
    with full_disk(100), pytest.raises(OSError, match="Can't write"):
        world.save(path)
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [earlier]


def test_a_save_goes_through_a_symbolic_link_and_keeps_its_files_mode(tmp_path):
    (file := tmp_path / "world").touch(0o600)
    (link := tmp_path / "latest").symlink_to(file)
    crobarium.open(HASH, cells=20).save(link)
    assert (link.is_symlink(), crobarium.load(file).hash, file.stat().st_mode & 0o777) == (True, HASH, 0o600)


def test_a_long_line_of_descent_needs_no_deep_stack():
    assert newick({id: (id - 1, id) for id in range(5000)}, [4999]).startswith("(" * 5000 + "4999:1)n4998:1")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: crobarium.open("tide"), "hash_of"),
        (lambda: crobarium.open(7), "hash_of"),
        (lambda: crobarium.hash_of(0.5), "text or a whole number"),
        (lambda: crobarium.open(HASH, rules="free", mutaton=3), "Did you mean mutation"),
        (lambda: crobarium.open(HASH, mutation=3), "needs rules=free"),
        (lambda: crobarium.open(HASH, rules="free", crowd=3), "from 20 to 4000, or 0"),
        (lambda: crobarium.open(f"?hash={HASH}", cells=3), "from 20 to 200"),
        (lambda: crobarium.open(HASH, locks=["Hour"]), "a dict"),
        (lambda: crobarium.open(HASH, brain="comb"), "belongs to the seabed"),
        (lambda: crobarium.open(HASH, brain="shiped"), "Did you mean shipped"),
        (lambda: crobarium.open(HASH, policy=3), "A policy is a function"),
        (lambda: crobarium.open(HASH).step(-1), "a whole number from 0"),
        (lambda: crobarium.open(HASH).step("5"), "a whole number from 0"),
        (lambda: crobarium.open(HASH).set("cells", 21), "start the world again"),
        (lambda: crobarium.load(b"words"), "not a"),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, cause):
    with pytest.raises(crobarium.InputError, match=cause):
        call()


def test_a_seed_of_any_kind_makes_one_hash():
    assert crobarium.hash_of(7) == crobarium.hash_of("7") == crobarium.hash_of(np.int64(7)) != crobarium.hash_of(8)


def test_locks_and_two_brains_are_taken():
    world = crobarium.open(HASH, rules="free", cells=30, locks={"Hour": "day"}, brain="blank", versus="rung2")
    assert (world.features["Hour"], set(world.creatures()["side"].tolist())) == ("day", {0, 1})


def test_it_needs_only_numpy_and_is_not_in_the_page():
    script = (
        "import sys, numpy; before = set(sys.modules); import crobarium\n"
        f"world = crobarium.open('{HASH}'); world.step(); world.events(); world.svg()\n"
        "print({name.split('.')[0] for name in set(sys.modules) - before} - {*sys.stdlib_module_names, 'numpy'})"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "{'crobarium'}"
    files = runtime._engine_files()
    assert [name for name in files if "/lab/" in name or "/env/" in name] == []
    assert files["crobarium/__init__.py"] == b""
