import pytest

from crobarium.core.errors import InputError
from crobarium.school.stands import read_stand, write_stand

KINDS = ("pupil", "food")
TEXT = '{"version": 1, "name": "snack", "goal": "eat", "ticks": 5, "map": ["@ . o"]}'


@pytest.mark.parametrize("half", [r"\ud83d", "\ud83d"], ids=["escaped", "raw"])
def test_a_name_with_half_an_emoji_can_be_written_out(half):
    stand = read_stand(TEXT.replace("snack", half), KINDS)
    assert stand.name == "\ufffd"
    assert read_stand(write_stand(stand).encode().decode(), KINDS) == stand


@pytest.mark.parametrize(
    "text", [TEXT.replace("5", "5.0"), f"```JSON\n{TEXT}\n```", f"```json{TEXT}```", TEXT.replace('"', "”")]
)
def test_a_stand_loads_as_it_is_pasted(text):
    assert read_stand(text, KINDS) == read_stand(TEXT, KINDS)


@pytest.mark.parametrize("number", ["1", "5"])
@pytest.mark.parametrize("digits", [4000, 5000])
def test_a_huge_number_is_named_in_a_short_line(number, digits):
    with pytest.raises(InputError, match="number of over 100 digits"):
        read_stand(TEXT.replace(number, "9" * digits), KINDS)
