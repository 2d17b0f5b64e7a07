import numpy as np

from crobarium.core.arrays import inverse


def test_an_inverse_undoes_a_matrix_even_with_a_nought_on_its_diagonal():
    matrix = np.array([[0.0, 2, 1], [1, 1e-9, 0], [3, 0, 1]])
    assert np.abs(inverse(matrix) @ matrix - np.eye(3)).max() < 1e-14
