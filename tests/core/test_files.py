import json

import pytest

from crobarium.core.files import DEEPEST, LONGEST_NUMBER, json_of, text_of


def test_json_is_refused_past_its_depth_and_no_sooner():
    deepest = "[" * DEEPEST + "]" * DEEPEST
    assert json_of(deepest) == json.loads(deepest)
    with pytest.raises(ValueError, match="nested"):
        json_of(f'{{"one more": {deepest}}}')


def test_brackets_in_strings_and_side_by_side_are_not_nesting():
    value = ["\\", '"' + "[{" * 99, *[[]] * 99]
    assert json_of(json.dumps(value)) == value


def test_half_an_emoji_is_replaced_and_a_whole_one_is_kept():
    assert text_of("a\ud83d😀") == "a\ufffd😀"
    assert json_of(r'{"\udc00": ["\ud83d", "\ud83d\ude00", "\\ud83d"]}') == {"\ufffd": ["\ufffd", "😀", r"\ud83d"]}


def test_a_number_is_refused_past_its_length_and_no_sooner():
    assert json_of("9" * LONGEST_NUMBER) == 10**LONGEST_NUMBER - 1
    with pytest.raises(ValueError, match="over 100 digits"):
        json_of("9" * (LONGEST_NUMBER + 1))
