import textwrap

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from crobarium.brain.network import Network, Shape, blank_brain, random_brain
from crobarium.brain.text import read_brain, write_brain
from crobarium.core.dice import Dice
from crobarium.core.errors import InputError

SHAPE = Shape((43, 28, 18, 12, 7))
BRAIN = blank_brain(SHAPE)
TEXT = write_brain(BRAIN)
LINES = textwrap.wrap(TEXT, 72)


@given(st.data(), st.lists(st.integers(1, 9), min_size=2, max_size=5))
def test_text_gives_back_exactly_the_weights(data, sizes):
    shape = Shape(tuple(sizes))
    weights = data.draw(arrays(np.int16, shape.weight_count))
    text = write_brain(Network(shape, weights))
    assert text.isalnum()
    assert read_brain(text).shape == shape
    assert np.array_equal(read_brain(text).weights, weights)


def test_two_decimals_take_the_least_room():
    weights = np.random.default_rng(0).normal(0, 3200, SHAPE.weight_count).astype(np.int16)
    rounded = write_brain(Network(SHAPE, weights // 32 * 32))
    exact = write_brain(Network(SHAPE, weights))
    assert len(rounded) <= 3500 < len(exact) <= 12_000


@pytest.mark.parametrize(
    "pasted",
    [
        "\r\n".join(LINES),
        "\n".join(f"> > {line}" for line in LINES),
        f"```text\n{TEXT}\n```",
        f"Here is my crobe, “{TEXT}”, see if you can beat it\n-- \nSent from my phone",
        "\u200b".join(LINES),
        f"{TEXT}\n\n> {TEXT}",
        f"My crobe 2x better! {TEXT}",
        f"{TEXT} makes a crobe 1x, or a crobe 10x",
        f"> {TEXT[:60]}…\n{TEXT}",
        f"{TEXT}\n> {TEXT[:20]}…{TEXT[-20:]}",
        f"> {TEXT[:7]}…\n{TEXT}",
    ],
    ids=["wrapped", "quoted", "fenced", "in a sentence", "zero-width", "twice", *"abcde"],
)
def test_a_brain_survives_the_journey(pasted):
    assert np.array_equal(read_brain(pasted).weights, BRAIN.weights)


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        (TEXT[:900], "cut short"),
        (TEXT[:9], "cut short"),
        (TEXT[40:], "lost its beginning"),
        ("".join(LINES[:5] + LINES[6:]), "missing 72 characters"),
        (TEXT[:500] + ("a" if TEXT[500] != "a" else "b") + TEXT[501:], "altered"),
        (TEXT[:500] + "abc" + TEXT[500:], "3 characters too many"),
        (TEXT.replace("Crobe1x", "Crobe3x"), "version 3, newer"),
        (TEXT.replace("Crobe1x", "Crobe2x"), "altered"),
        (TEXT + " " * 2_000_000, "limit"),
        (TEXT + write_brain(Network(SHAPE, random_brain(SHAPE, Dice.of("other")))), "2 different brains"),
        ("hello", "no brain"),
        ("My crobe 2x better than any other that you have", "no brain"),
        (f"My crobe 2x better! {TEXT[:900]}", "cut short"),
        (f"> {TEXT[:60]}…\n" + "".join(LINES[:5] + LINES[6:]), "missing 72 characters"),
        (TEXT[:900].replace("Crobe1x", "Crobe3x"), "version 3, newer"),
        ("Crobe1x" * 100_000, "cut short"),
    ],
    ids=lambda text: text[:18],
)
def test_a_damaged_brain_is_refused_with_the_cause(pasted, cause):
    with pytest.raises(InputError, match=cause):
        read_brain(pasted)
