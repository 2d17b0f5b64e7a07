import numpy as np
import pytest

from crobarium.core.grid import STEPS, Grid


@pytest.mark.parametrize("torus", [False, True])
def test_neighbours_are_mutual_on_every_size(torus):
    for columns in range(20, 201):
        grid = Grid.shaped(columns, 1.0, torus)
        cells = np.arange(grid.size)
        for slot, opposite in [(i, (i + 3) % 6) for i in range(6)] + [(6 + i, 6 + (i + 6) % 12) for i in range(12)]:
            there = grid.sight[:, slot]
            inside = there < grid.size
            assert inside.all() == torus
            assert (grid.sight[there[inside], opposite] == cells[inside]).all()


@pytest.mark.parametrize("grid", [Grid(21, 24, True), Grid(20, 23, False)])
def test_cells_positions_and_steps_agree(grid):
    assert (grid.cell_at(grid.centres) == np.arange(grid.size)).all()
    for side in range(6):
        assert (grid.cell_at(grid.centres + STEPS[side]) == grid.sight[:, side]).all()


def test_a_torus_with_odd_rows_is_refused():
    with pytest.raises(ValueError, match="even"):
        Grid(20, 21, torus=True)
