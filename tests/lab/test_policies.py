import numpy as np
import pytest

import crobarium
from crobarium.wild.rules.phases import SURE
from tests.samples import HASH

SHIPPED = crobarium.Brain.named("shipped")
WORLDS = {
    "free": ({"rules": "free", "cells": 30}, 43, 7),
    "seabed": ({"world": "seabed", "cells": 24}, 15, 7),
    "meadow": ({"world": "meadow", "cells": 24}, 51, None),
    "trials": ({"world": "trials", "cells": 30}, 7, 12),
}


def as_shipped(observations, legal):
    scores = SHIPPED.scores(observations)
    return np.where(scores > SURE / 256, scores, -np.inf)


def test_a_policy_that_scores_as_a_brain_does_fares_as_it_does():
    assert crobarium.battle(as_shipped, "control", rounds=4) == crobarium.battle("shipped", "control", rounds=4)
    assert crobarium.exam(as_shipped) == crobarium.exam(SHIPPED)
    settings = {"rules": "free", "cells": 30, "brain": SHIPPED, "learning": False, "mutation": 0}
    assert crobarium.open(HASH, policy=as_shipped, **settings).step(80) == crobarium.open(HASH, **settings).step(80)


def test_the_same_on_the_seabed_and_in_the_meadows_exam():
    comb = crobarium.Brain.named("comb")
    settings = {"world": "seabed", "cells": 24, "brain": comb, "mutation": 0}
    driven = crobarium.open(HASH, policy=lambda seen, legal: comb.scores(seen), **settings)
    assert driven.step(80) == crobarium.open(HASH, **settings).step(80)
    founders = crobarium.open(HASH, world="meadow", cells=24).brain()
    by_policy = crobarium.exam(lambda seen, legal: founders.scores(seen), world="meadow")
    assert by_policy == crobarium.exam("shipped", world="meadow")


@pytest.mark.parametrize(("settings", "inputs", "moves"), WORLDS.values(), ids=WORLDS)
def test_a_policy_drives_every_world_and_a_fault_in_it_loses_nothing(settings, inputs, moves):
    seen = []
    faults = []

    def last_move(observations, legal):
        seen.append((observations.shape[1], moves and legal.shape[1], bool(np.abs(observations).max() <= 1)))
        return faults.pop() if faults else np.arange(legal.shape[1]) * np.ones(legal.shape)

    world = crobarium.open(HASH, policy=last_move, **settings)
    world.step(20)
    expected = world.copy().step(20)
    faults.append([1, 2])
    with pytest.raises(crobarium.InputError, match="a score for each creature and move"):
        world.step(20)
    assert world.step(40 - world.tick) == expected != crobarium.open(HASH, **settings).step(40)
    assert set(seen) == {(inputs, moves, True)}
    with pytest.raises(crobarium.InputError, match="can't hold a policy"):
        world.link()
    with pytest.raises(crobarium.InputError, match="policy="):
        crobarium.load(world._save())
    assert crobarium.load(world._save(), policy=world._policy).step(3) == world.step(3)


def test_a_score_that_is_not_a_number_is_named():
    with pytest.raises(crobarium.InputError, match=r"scores\[0, 0\] is not a number"):
        crobarium.battle(lambda seen, legal: legal * np.nan, "blank", rounds=1)
