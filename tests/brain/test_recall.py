import pytest

from crobarium.app.session import Session
from crobarium.wild.rules.policies import PoolPolicy
from tests.samples import HASH


@pytest.mark.parametrize("mutation", [0, 30])
def test_recall_changes_no_score_as_brains_are_shared_learn_and_are_replaced(mutation):
    session = Session(HASH, {"rules": "free", "brains": "own", "cells": 40, "mutation": mutation}.items())
    simulation = session.world.simulation
    for tick in range(240):
        if tick == 120:
            session.press("blank_brain")
        seen = simulation.observe()
        scores = simulation.policy(seen)
        assert scores.tolist() == PoolPolicy(simulation.state)(seen).tolist()
        simulation.apply(seen, scores)
