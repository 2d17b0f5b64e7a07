import json

import pytest

from crobarium.core.files import DEEPEST, json_of


def test_json_is_refused_past_its_depth_and_no_sooner():
    deepest = "[" * DEEPEST + "]" * DEEPEST
    assert json_of(deepest) == json.loads(deepest)
    with pytest.raises(ValueError, match="nested"):
        json_of(f'{{"one more": {deepest}}}')


def test_brackets_in_strings_and_side_by_side_are_not_nesting():
    value = ["\\", '"' + "[{" * 99, *[[]] * 99]
    assert json_of(json.dumps(value)) == value
