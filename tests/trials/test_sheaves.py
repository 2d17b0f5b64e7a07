import numpy as np
import pytest

from crobarium.trials.sheaves import WALL, Sheaves
from crobarium.trials.threads import Threads

ROOT = 0.3 + 0.5j
SHEAF = Sheaves(np.array([ROOT]), "leaves", blades=2, bow=1.5)


def walking(starts, way):
    knots = np.array(starts, complex)[:, None] + np.linspace(0, 1, 40) * way
    return Threads(np.zeros(len(knots)), knots[:, -1], knots[:, -1], knots)


def test_a_blade_runs_from_the_root_to_its_creature():
    threads = walking([0.9 + 0.1j, 0.35 + 0.4j, 0.2 + 0.6j], 0.3)
    rows, paths = SHEAF.gather(threads)
    assert rows.tolist() == [1, 2]
    assert np.abs(paths[:, 0] - ROOT).max() < 0.02
    assert paths[:, -1] == pytest.approx(threads.head[rows], abs=1e-3)


def test_a_blade_stops_short_of_the_wall():
    _, paths = SHEAF.gather(walking([0.3 + 0.3j], -0.3j))
    assert 0.5 - WALL < paths[0, -1].imag < 0.04


@pytest.mark.parametrize("starts", [[], [0.4 + 0.4j]])
def test_nobody_and_one_who_stands_still_draw_nothing(starts):
    rows, paths = SHEAF.gather(walking(starts, 0))
    left, right, _ = SHEAF.outlines(paths, rows)
    assert np.abs(left - right).sum() < 1e-9
