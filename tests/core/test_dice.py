import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from crobarium.core.dice import Dice
from crobarium.core.plane import sine

DICE = Dice.of("test")


@given(st.integers(0, 2**62), st.integers(0, 2**40), st.integers(0, 9))
def test_one_roll_equals_its_place_among_many(who, tick, draw):
    assert DICE.rolls("a", np.array([5, who], np.int64), tick, draw)[1] == DICE.roll("a", who, tick, draw)


def test_every_part_of_the_key_matters():
    rolls = [DICE.roll("a"), DICE.roll("b"), DICE.roll("a", 1), DICE.roll("a", 0, 1), DICE.roll("a", 0, 0, 1)]
    assert len({*rolls, DICE.fork("a").roll("a"), Dice.of("other").roll("a")}) == 7


def test_draws_are_even():
    counts = np.bincount(DICE.below("a", 10, np.arange(100_000, dtype=np.int64)))
    assert len(counts) == 10
    assert np.abs(counts - 10_000).max() < 400


def test_the_exact_sine_is_close_to_the_true_one():
    turns = np.linspace(-3, 3, 10_001)
    assert np.abs(sine(turns) - np.sin(2 * np.pi * turns)).max() < 1e-5


def test_a_seed_may_hold_bytes_that_are_no_characters():
    assert Dice.of("a\udcff").fork("\udcff").key != Dice.of("b\udcff").fork("\udcff").key
