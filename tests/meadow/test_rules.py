import numpy as np
import pytest

from crobarium.app.session import Session
from crobarium.meadow.policies import founders_brain, own_brains
from crobarium.meadow.rules import lives
from crobarium.meadow.rules.state import DEATHS
from crobarium.meadow.rules.terrain import Relief
from crobarium.meadow.rules.tick import REST, tick
from tests.samples import HASH, hashes


def meadow(token=HASH, **settings):
    return Session(token, {"world": "meadow", "cells": 30, **settings}.items()).world.simulation


@pytest.mark.parametrize("settings", [{}, {"keeper": True, "blunt": True}, {"scenario": "valley"}], ids=str)
def test_every_gram_is_kept_and_nothing_illegal_is_done(settings):
    world = meadow(**settings)
    habitat = world.habitat
    state = world.state
    mass = world.census()["mass"]
    for _ in range(500):
        if decisions := tick(habitat, state, world.scenario.sense, own_brains):
            assert decisions.legal[np.arange(len(decisions.action)), decisions.action].all()
        assert habitat.terrain.open[habitat.terrain.grid.cell_at(state.herd.position)].all()
        assert sum(state.masses().values()) == mass
    assert min(column.min() for column in (*state.land.columns().values(), state.herd.store)) >= 0


def test_adding_a_constant_to_every_score_changes_nothing():
    plain = meadow()
    raised = meadow()
    raised.policy = lambda seen: own_brains(seen) + 1000
    for _ in range(200):
        plain.step()
        raised.step()
    assert plain.census() == raised.census()


def test_an_animal_in_the_middle_of_an_action_is_not_asked():
    world = meadow()
    asked = []

    def recording(seen):
        asked.append(world.state.herd.busy[seen.percept.rows])
        return own_brains(seen)

    world.policy = recording
    for _ in range(100):
        world.step()
    assert not np.concatenate(asked).any()
    assert 0 < sum(map(len, asked)) < 100 * len(world.state.herd) / 4


def test_the_blunt_wiring_throws_second_choices_away():
    rests = {}
    for blunt in (False, True):
        world = meadow(blunt=blunt)
        for _ in range(100):
            world.step()
        rests[blunt] = world.state.done[REST] / world.state.done.sum()
    assert rests[True] > 0.5 > 0.05 > rests[False]


def test_the_valleys_rule_feeds_its_grazers():
    world = meadow(scenario="valley", driver="rule")
    assert str(world.state.pool.shape) == "24-12-6"
    founders = len(world.state.herd)
    for _ in range(1700):
        world.step()
    assert len(world.state.herd) >= 0.9 * founders


def test_a_pups_brain_is_a_mix_of_its_parents_with_small_changes():
    world = meadow()
    state = world.state
    weights = founders_brain().weights
    state.pool.weights = np.stack([weights, weights + 3200])
    state.herd.brain[1] = 1
    lives.breed(world.habitat, state, np.array([0]), np.array([1]))
    change = state.pool.weights[state.herd.brain[-1]] - weights
    paternal = change > 1600
    assert 0.45 < paternal.mean() < 0.55
    assert 0 < np.abs(change - 3200 * paternal).max() <= 64


@pytest.mark.parametrize("keeper", [False, True])
def test_only_the_keeper_brings_a_species_back_and_it_is_counted(keeper):
    world = meadow(keeper=keeper)
    state = world.state
    mass = world.census()["mass"]
    lives.bury(world.habitat, state, np.flatnonzero(state.herd.species == world.habitat.fauna.names.index("lynx")))
    news = []
    for _ in range(100):
        world.step()
        news += world.news
    census = world.census()
    assert (census["species"]["lynx"] > 0) == keeper
    assert (census["interventions"] > 0) == keeper
    assert any("Keeper" in line for line in news) == keeper
    assert census["mass"] == mass


def test_schooled_animals_outlive_blank_ones_and_the_empty_land_goes_on():
    session = Session(HASH, [("world", "meadow"), ("cells", 30)])
    session.press("blank_brain")
    schooled = meadow()
    blank = session.world.simulation
    for _ in range(1500):
        schooled.step()
        blank.step()
    assert all(schooled.census()["species"].values())
    assert schooled.state.deaths[DEATHS.index("eaten")] > 0
    assert blank.census()["living"] < schooled.census()["living"] / 5
    lives.bury(blank.habitat, blank.state, np.arange(len(blank.state.herd)))
    blank.step()
    assert session.press("follow").message == "No animal is left"
    assert session.frame().pack()
    assert session.world.charts.blocks()


def test_the_map_works_out_the_water_of_each_place_once(monkeypatch):
    session = Session(HASH, [("world", "meadow"), ("cells", 30)])
    water = Relief.water
    asked = []

    def recording(relief, at):
        asked.append(at.tobytes())
        return water(relief, at)

    monkeypatch.setattr(Relief, "water", recording)
    session.frame(whole=True)
    session.frame(whole=True)
    assert len(asked) == len(set(asked)) > 0


@pytest.mark.parametrize("cells", [20, 48, 200])
def test_every_land_has_water_and_room_and_a_bounded_herd(cells):
    for token in hashes(8 if cells < 200 else 1):
        world = meadow(token, cells=cells)
        terrain = world.habitat.terrain
        assert len(terrain.mainland) > 0.4 * terrain.grid.size
        assert terrain.shore[terrain.mainland].any()
        assert len(world.state.herd) < 800
