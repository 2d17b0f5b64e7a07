import io
import json
import pickle

import numpy as np
import pytest

import crobarium
from crobarium import Brain, InputError
from tests.samples import HASH

SHIPPED = Brain.named("shipped")


def npz(**arrays):
    file = io.BytesIO()
    np.savez(file, **arrays)
    return file.getvalue()


@pytest.mark.parametrize(
    "brain",
    [SHIPPED, Brain.named("comb"), crobarium.open(HASH, world="meadow", cells=24).brain()],
    ids=["wild", "seabed", "meadow"],
)
def test_a_brain_comes_back_from_its_arrays_its_json_and_an_npz(brain):
    weights, biases = brain.to_arrays()
    named = {
        f"{kind}{layer}": array
        for kind, arrays in zip("wb", (weights, biases), strict=True)
        for layer, array in enumerate(arrays)
    }
    forms = [brain.text, brain.to_json(), f"```json\n{brain.to_json()}\n```", brain.to_json().encode("utf-16")]
    forms += [npz(**named), npz(**dict(reversed(named.items())), activations=brain.activations)]
    assert {Brain.from_arrays(weights, biases), pickle.loads(pickle.dumps(brain)), *map(Brain.from_text, forms)} == {
        brain
    }
    assert "random" not in Brain.from_arrays(weights, biases).rounding.inputs


def test_the_import_says_how_far_rounding_moved_its_choices():
    random = np.random.default_rng(1)
    weights = [random.normal(size=(43, 16)), random.normal(size=(16, 7)) / 2]
    biases = [np.zeros(16), np.zeros(7)]
    bold = Brain.from_arrays(weights, biases, ["relu", "linear"]).rounding
    faint = Brain.from_arrays([layer / 100 for layer in weights], biases, ["relu", "linear"]).rounding
    assert faint.agreement < 0.6 < 0.98 < bold.agreement
    assert 0 < bold.largest_error < 0.1


def altered(layer, place, value):
    weights, biases = SHIPPED.to_arrays()
    weights[layer][place] = value
    return weights, biases


@pytest.mark.parametrize(
    ("arrays", "cause"),
    [
        (altered(1, (3, 4), np.nan), r"weights\[1\]\[3, 4\] is nan, which is not finite"),
        (altered(0, (0, 2), -np.inf), r"weights\[0\]\[0, 2\] is -inf"),
        (altered(2, (1, 1), 10.25), r"weights\[2\]\[1, 1\] is 10.25, which doesn't fit"),
        (([[[1.0]]], [[1e9]]), r"biases\[0\]\[0\] is 1e\+09"),
        (([layer.T for layer in SHIPPED.to_arrays()[0]], SHIPPED.to_arrays()[1]), "transpose them"),
        (([np.ones((3, 2)), np.ones((4, 2))], [np.ones(2)] * 2), r"weights\[1\] has 4 inputs"),
        (([np.ones((300, 2))], [np.ones(2)]), "from 1 to 254"),
        (([[[1], [1, 2]]], [[1]]), "rows of different lengths"),
        (([[["1"]]], [[1]]), "not a number"),
        (([], []), "1 to 11 layers"),
        ((None, None), "a list with an array for each layer"),
        ((*SHIPPED.to_arrays(), ["tanh"] * 4), r"activations\[0\] is “tanh”, but the engine has only softsign"),
    ],
)
def test_what_no_brain_can_hold_is_refused_by_name(arrays, cause):
    with pytest.raises(InputError, match=cause):
        Brain.from_arrays(*arrays)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (SHIPPED.to_json()[:500], "cut short"),
        (json.dumps({"weights": [[[1]]]}), "has no “biases”"),
        ('{"weights": [[[NaN]]], "biases": [[0]]}', "not finite"),
        (npz(weights=np.array([print], object)), "pickled"),
        (npz(w=np.ones((2, 2)))[:100], "damaged"),
        (npz(w=np.ones((2, 2, 2))), "neither a matrix"),
        (b"PK" + bytes(3_000_000), "over the limit"),
    ],
    ids=range(7),
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        Brain.from_text(data)
