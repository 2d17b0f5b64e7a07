from copy import deepcopy
from dataclasses import replace

from crobarium.brain.network import Network, forgetful
from crobarium.brain.text import read_brain
from crobarium.core.dice import Dice
from crobarium.school.course import Course
from crobarium.school.exam import exam
from crobarium.school.revision import revise
from crobarium.wild.schooling.curriculum import PLANS, WildCurriculum
from crobarium.wild.schooling.experience import PASS, stand_experience

WILD = WildCurriculum()
TINY = replace(PLANS["short"], effort=0.03, batches=2, steps=1200, practice=1)


def test_a_tiny_course_improves_and_ends_the_same_when_resumed():
    course = Course(WILD, TINY)
    checkpoints = [deepcopy(course.record) for progress in course.run() if progress.checkpoint]
    graduate = read_brain(course.record.graduate)
    assert graduate.precision == 0
    assert course.record.errors[-1] < course.record.errors[0] / 2
    assert exam(WILD, graduate, "unseen", 20).share > exam(WILD, WILD.players["blank"], "unseen", 20).share + 0.3

    resumed = Course(WILD, TINY, checkpoints[0])
    assert "Evolution" in {progress.stage for progress in resumed.run()}
    assert resumed.record == course.record


def test_revision_mends_failed_stands():
    curriculum = WildCurriculum()
    shipped = curriculum.players["shipped"]
    damaged = Network(shipped.shape, forgetful(shipped, 8, Dice.of("damage")))
    revised = revise(curriculum, damaged, 0.15, "test")
    before = exam(curriculum, damaged, "test", 10).share
    after = exam(curriculum, revised, "test", 10).share
    assert after > before + 0.03


def test_practice_at_a_stand_rewards_the_try_that_passed():
    stand = WILD.stands["flee two"]
    shipped = WILD.players["shipped"]
    unsure = Network(shipped.shape, shipped.weights // 2)
    assert {*stand_experience(unsure, stand, 30, "test").advantage} == {-PASS, PASS}
