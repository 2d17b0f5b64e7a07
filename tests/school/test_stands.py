import json

import pytest

from crobarium.core.errors import InputError
from crobarium.school.exam import count_passes, exam
from crobarium.school.stands import read_stand, write_stand
from crobarium.school.variations import every_variation, some_variations
from crobarium.wild.schooling.curriculum import WildCurriculum

WILD = WildCurriculum()
GOOD = json.loads(write_stand(WILD.stands["catch"]))


@pytest.mark.parametrize("name", WILD.stands)
def test_the_teacher_passes_every_one_of_hundreds_of_variations(name):
    stand = WILD.stands[name]
    passed, total = count_passes(WILD, WILD.players["teacher"], stand, list(every_variation(stand)))
    assert passed == total >= 200
    assert read_stand(write_stand(stand), WILD.kinds) == stand


def test_the_shipped_brain_passes_its_exam_and_a_blank_one_fails():
    assert exam(WILD, WILD.players["shipped"], "test").share >= 0.97
    assert exam(WILD, WILD.players["blank"], "test").share < 0.5


def test_no_variation_is_both_trained_on_and_held_out():
    stand = WILD.stands["flee two"]
    trained = set(some_variations(stand, "False", 500, held_out=False))
    held_out = set(some_variations(stand, "True", 500, held_out=True))
    assert len(held_out) > 100
    assert not trained & held_out


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"ticks": "3"}, "“ticks” should be a whole number"),
        ({"ticks": True}, "“ticks” should be a whole number"),
        ({"ticks": 0}, "“ticks” should be from 1"),
        ({"name": None}, "“name” should be text"),
        ({"goal": "win"}, "“goal” should be one of"),
        ({"goal": "reach"}, "“goal” is reach, but the map has no goal"),
        ({"shift": [["food"]]}, "“shift” should list kinds"),
        ({"map": []}, "“map” needs one pupil"),
        ({"map": ["@ @ o"]}, "“map” needs one pupil"),
        ({"map": ["@ o ?"]}, "“map” has “\\?” in row 1"),
        ({"map": [7]}, "“map” should be a list of rows"),
        ({"map": ["@o" + "." * 30]}, "“map” is over 21"),
        ({"mpa": []}, "no field “mpa”"),
        ({"version": 2, "extra": 1}, "version 2, newer"),
    ],
)
def test_a_malformed_stand_gets_the_name_of_the_field(change, cause):
    with pytest.raises(InputError, match=cause):
        read_stand(json.dumps(GOOD | change), WILD.kinds)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("{", "line 1"), ("[]", "JSON object"), ("[" * 99_999, "JSON"), (" " * 1_000_001, "limit"), ("{}", "is missing")],
    ids=range(5),
)
def test_text_that_is_no_stand_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_stand(text, WILD.kinds)


def test_a_stand_loads_from_a_code_fence():
    stand = WILD.stands["catch"]
    assert read_stand(f"```json\r\n{write_stand(stand)}```\n", WILD.kinds) == stand
