import numpy as np
import pytest

import crobarium
from crobarium.spec.worlds import WORLDS
from crobarium.world.sections import Section
from tests.samples import HASH

FREE = {"rules": "free", "cells": 30}
SEABED = {"world": "seabed", "cells": 24}


def rows_of(settings):
    rows = crobarium.open(HASH, **settings)._instance.controls.values()
    return [row for row in rows if row.section is Section.BIOLOGY and row.stops]


@pytest.mark.parametrize(
    ("settings", "row"),
    [pytest.param(each, row, id=f"{each} {row.name}") for each in (FREE, SEABED) for row in rows_of(each)],
)
def test_each_setting_matters_runs_at_both_ends_and_is_in_the_link(settings, row):
    least = row.stops[row.name == "crowd"]
    worlds = [crobarium.open(HASH, **settings, **{row.name: value}) for value in (least, row.stops[-1])]
    first = [world.census()["strength"] for world in worlds]
    low, high = (world.step(100) for world in worlds)
    assert [low["strength"], high["strength"]] == first
    assert low["digest"] != high["digest"]
    assert worlds[1].copy().census() == crobarium.open(worlds[1].link()).census() == high


def test_the_composed_rules_know_whose_settings_these_are():
    assert {row.name for row in rows_of(FREE)} | {"diet", "selection"} == set(WORLDS["wild"].rules_with)


def test_the_crowd_is_the_number_of_founders():
    assert crobarium.open(HASH, rules="free", crowd=1234).census()["living"] == 1234


def test_with_no_mutation_every_crobe_has_its_founders_genes():
    world = crobarium.open(HASH, **FREE, mutation=0, brood=5)

    def kinds():
        crobes = world.creatures()
        return set(map(tuple, np.column_stack([crobes[name] for name in ("family", "shade", "maturity", "brood")])))

    founders = kinds()
    assert world.step(400)["births"] > 50
    assert kinds() <= founders
    assert {kind[-1] for kind in founders} == {5}
