import numpy as np

from crobarium.brain.choice import best_legal


def test_the_best_legal_action_is_taken_whatever_is_added_to_the_scores():
    scores = np.array([[5, 9, 7], [5, 9, 7]])
    legal = np.array([[True, False, True], [True, True, True]])
    for offset in (0, -1000, 1000):
        assert best_legal(scores + offset, legal, np.zeros(2, np.int64)).tolist() == [2, 1]


def test_either_of_two_tied_actions_wins_half_the_time():
    for first in range(7):
        for second in range(first):
            legal = np.tile(np.isin(np.arange(7), (first, second)), (8, 1))
            assert (best_legal(np.zeros((8, 7), np.int64), legal, np.arange(8)) == first).sum() == 4
