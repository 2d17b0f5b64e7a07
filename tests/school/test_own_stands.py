"""A stand that the user builds can be passed, or the school says why not."""

import json

import pytest

from crobarium.meadow.schooling.curriculum import MeadowCurriculum
from crobarium.mint.palettes import all_palettes
from crobarium.mint.tints import Tints
from crobarium.school.editor import Editor
from crobarium.school.exam import count_passes
from crobarium.school.obstacles import obstacle
from crobarium.school.shows import ShortCourse, SideBySide
from crobarium.school.stands import read_stand
from crobarium.school.variations import as_drawn, every_variation
from crobarium.wild.schooling.curriculum import WildCurriculum

WILD = WildCurriculum()
THEME = Tints(next(iter(all_palettes().values())), night=False).theme()


def stand_of(goal, *rows, ticks=8, curriculum=WILD):
    return read_stand(
        json.dumps({"version": 1, "name": "mine", "goal": goal, "ticks": ticks, "map": rows}), curriculum.kinds
    )


def said_by(show):
    return " ".join(block["text"] for block in show.blocks(THEME) if block["kind"] == "text")


def tried(stand, curriculum=WILD):
    show = SideBySide(curriculum, curriculum.players["shipped"], stand)
    while not show.taken:
        show.step()
    return show


@pytest.mark.parametrize("row", ["@ *", "@ . *", "* @ . . . . o"])
@pytest.mark.parametrize("player", ["teacher", "shipped"])
def test_a_goal_in_sight_is_reached(row, player):
    stand = stand_of("reach", row)
    passed, total = count_passes(WILD, WILD.players[player], stand, list(every_variation(stand)))
    assert passed >= total * (1 if player == "teacher" else 0.8)


def test_nothing_is_said_against_a_stand_that_is_passed():
    stand = stand_of("reach", "@ *")
    assert not said_by(tried(stand))
    assert "Nobody" not in said_by(Editor(WILD, stand))
    for curriculum in (WILD, MeadowCurriculum()):
        assert not any(obstacle(curriculum, stand, as_drawn(stand)) for stand in curriculum.stands.values())


@pytest.mark.parametrize(
    ("stand", "cause"),
    [
        (stand_of("reach", "@ . . *"), "Put the goal nearer"),
        (stand_of("eat", "@ . . o"), "Put the food nearer"),
        (stand_of("reach", "@ # *", ticks=2), "3 steps away, and the stand ends at tick 2"),
        (stand_of("eat", ". # #", " # @ # o", ". # #"), "Walls cut the pupil off from the food"),
    ],
)
def test_the_editor_and_the_trial_say_what_makes_a_stand_impossible(stand, cause):
    show = tried(stand)
    assert show.passes == [0, 0]
    assert cause in said_by(show)
    assert cause in said_by(Editor(WILD, stand))


@pytest.mark.parametrize(
    ("stand", "cause"),
    [
        (stand_of("live", ". # #", " # @ X", ". # #"), "no way to stay alive"),
        (stand_of("reach", "@ * . . . . . . . X", ticks=2), "has to be chased"),
    ],
)
def test_the_trial_says_why_the_teacher_failed(stand, cause):
    assert cause in said_by(tried(stand))


def test_the_meadows_teacher_is_said_to_run_out_of_time():
    meadow = MeadowCurriculum()
    assert "by tick 2" in said_by(tried(stand_of("eat", "@ . . . . . o", ticks=2, curriculum=meadow), meadow))


def test_a_course_that_is_stopped_says_that_the_brain_is_unchanged():
    assert "unchanged" in ShortCourse(WILD, "stopped").farewell()
