"""The short form of a brain's text, and slimming a brain until that fits."""

import textwrap

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from crobarium.brain import packing
from crobarium.brain.difference import SHORT, pack_difference
from crobarium.brain.network import HUNDREDTH, Network, Shape, blank_brain
from crobarium.brain.slimming import slimmed
from crobarium.brain.text import read_brain, write_brain, write_short
from crobarium.core.errors import InputError
from crobarium.wild.rules.policies import shipped_brain
from crobarium.wild.rules.senses import ADVANCED

SHIPPED = shipped_brain()


def nudged(brain, hundredths):
    noise = np.random.default_rng(0).normal(0, hundredths * HUNDREDTH, len(brain.weights))
    return Network(brain.shape, (brain.weights + noise).astype(np.int16))


NEAR = nudged(SHIPPED, 4).compacted()
TEXT = write_short(NEAR)


@given(st.data(), st.lists(st.integers(1, 9), min_size=2, max_size=5))
def test_a_difference_gives_back_exactly_the_weights(data, sizes):
    shape = Shape(tuple(sizes))
    brain = Network(shape, data.draw(arrays(np.int16, shape.weight_count)))
    assert write_brain(read_brain(pack_difference(brain))) == write_brain(brain)
    assert len(write_short(brain)) <= len(write_brain(brain))


def test_the_nearer_a_brain_is_to_a_base_the_shorter_it_is():
    learned = Network(SHIPPED.shape, SHIPPED.weights + (np.arange(len(SHIPPED.weights)) % 50 == 0).astype(np.int16))
    brains = [SHIPPED, blank_brain(ADVANCED), learned, NEAR]
    for brain, most in zip(brains, [120, 120, 200, 1700], strict=True):
        assert len(write_short(brain)) <= most
        assert write_brain(read_brain(write_short(brain))) == write_brain(brain)


@pytest.mark.parametrize(
    "pasted",
    ["\r\n> ".join(textwrap.wrap(TEXT, 72)), f"My crobe 2x better: `{TEXT}`.", f"{TEXT} or {write_brain(NEAR)}"],
    ids=["wrapped", "in a sentence", "in both forms"],
)
def test_a_short_text_survives_the_journey(pasted):
    assert np.array_equal(read_brain(pasted).weights, NEAR.weights)


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        (TEXT[:900], "cut short"),
        (TEXT[:100] + TEXT[110:], "missing 10 characters"),
        (TEXT[:200] + TEXT[200:300].swapcase() + TEXT[300:], "altered"),
        (TEXT.replace("Crobe2x", "Crobe1x"), "altered"),
        (TEXT + write_brain(SHIPPED), "2 different brains"),
    ],
    ids=range(5),
)
def test_a_damaged_one_is_refused_with_the_cause(pasted, cause):
    with pytest.raises(InputError, match=cause):
        read_brain(pasted)


@pytest.mark.parametrize(
    "lists",
    [
        ([9, 1, 0, 1, 2, 1], [], []),
        ([2, 1, 0, 1, 2, 1], [], []),
        ([0, 0, 0, 1, 2, 1], [], []),
        ([0, 1, 0, 1, 2, 1], [], [2]),
        ([0, 1, 0, 1, 2, 1], [3], [2]),
        ([0, 40_000, 0, 1, 2, 1], [0], [2]),
        ([0], [], []),
    ],
    ids=["no such base", "another shape", "no step", "too few", "past the end", "too heavy", "no shape"],
)
def test_lists_that_make_no_brain_are_refused_despite_their_checksum(lists):
    with pytest.raises(InputError, match="altered"):
        read_brain(packing.line_of(SHORT, packing.encode(np.array(numbers, np.int64) for numbers in lists)))


def test_slimming_rounds_no_more_than_it_must():
    brain = nudged(SHIPPED, 15)
    errors = []
    for room in (2000, 1700, 1200):
        slim = slimmed(brain, room)
        assert room - 150 < len(write_short(slim)) <= room
        errors.append(np.abs(slim.weights - brain.weights).max())
    assert errors == sorted(set(errors))
    assert errors[1] <= 2 * HUNDREDTH
    assert slimmed(NEAR, 1700) is NEAR


def test_a_brain_that_cannot_fit_is_to_be_shared_as_a_file():
    with pytest.raises(InputError, match="as a file"):
        slimmed(nudged(SHIPPED, 50), 300)
