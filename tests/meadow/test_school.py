import pytest

from crobarium.meadow.schooling.curriculum import MeadowCurriculum
from crobarium.school.exam import count_passes, exam
from crobarium.school.variations import every_variation

MEADOW = MeadowCurriculum()


@pytest.mark.parametrize("stand", MEADOW.stands.values(), ids=list(MEADOW.stands))
def test_the_teacher_passes_every_variation(stand):
    passed, total = count_passes(MEADOW, MEADOW.players["teacher"], stand, list(every_variation(stand)))
    assert passed == total >= 200


def test_the_founders_pass_held_out_variations_and_a_blank_brain_fails():
    assert exam(MEADOW, MEADOW.players["shipped"], "test").share >= 0.95
    assert exam(MEADOW, MEADOW.players["blank"], "test", 10).share < 0.5
