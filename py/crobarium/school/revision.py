"""Revision: the teacher goes over the variations that a brain fails, and all else that it does is held still."""

from collections.abc import Iterator

from crobarium.brain.network import Network
from crobarium.core.dice import Dice
from crobarium.school.cloning import FEWEST_VARIATIONS, stand_lessons, study
from crobarium.school.curriculum import Curriculum, Lessons
from crobarium.school.exam import passes
from crobarium.school.student import Student
from crobarium.school.variations import some_variations

ROUNDS = 4
STEPS = 1500
"""Of gradient descent in each round, at full effort."""
VARIATIONS = 200
"""Of each stand, tried in each round at full effort."""
RATE = 0.001
CORRECTION = 0.4
"""How much the corrections count, beside staying as it was."""
TEACHER_DRIVES = 0.0
PUPIL_DRIVES = 1.0
"""The two ends of a handover."""


def revise(curriculum: Curriculum, brain: Network, effort: float, seed: str) -> Network:
    """The brain, retrained at the stands that it fails, and rounded to two decimals."""
    *_, revised = brain.compacted(), *filter(None, revisions(curriculum, brain, effort, seed))
    return revised


def revisions(curriculum: Curriculum, brain: Network, effort: float, seed: str) -> Iterator[Network | None]:
    """Yields the brain, at two decimals, after each of up to ROUNDS rounds. It yields None often in between."""
    habits = _habits(curriculum, brain, effort, seed)
    student = Student(brain)
    dice = Dice.of(seed)
    steps = max(1, round(STEPS * effort))
    corrections: list[Lessons] = []
    for round_ in range(ROUNDS):
        yield None
        corrections += _corrections(curriculum, student.brain.compacted(), effort, f"{seed} {round_}")
        if not corrections:
            break
        lessons = Lessons.joined(corrections)
        for step in range(steps):
            study(student, habits, dice, weight=1.0)
            study(student, lessons, dice, weight=CORRECTION)
            student.step(RATE * (1 - step / steps))
            yield None
        yield student.brain.compacted()


def _habits(curriculum: Curriculum, brain: Network, effort: float, seed: str) -> Lessons:
    """What a brain meets when it drives, with its own scores in place of the teacher's."""
    worlds = curriculum.world_lessons(brain, PUPIL_DRIVES, effort, seed)
    stands = stand_lessons(curriculum, brain, PUPIL_DRIVES, effort, seed)
    inputs = Lessons.joined([worlds, stands]).inputs
    return Lessons(inputs, brain.scores(inputs))


def _corrections(curriculum: Curriculum, pupil: Network, effort: float, seed: str) -> list[Lessons]:
    """The teacher's scores at the variations that the pupil fails, along the teacher's path and the pupil's."""
    count = max(FEWEST_VARIATIONS, round(VARIATIONS * effort))
    corrections = []
    for stand in curriculum.stands.values():
        tried = some_variations(stand, seed, count, held_out=False)
        results = passes(curriculum, pupil, stand, tried)
        failed = [variation for variation, passed in zip(tried, results, strict=True) if not passed]
        if failed:
            corrections.append(curriculum.tutorial(pupil, TEACHER_DRIVES, stand, failed))
            corrections.append(curriculum.tutorial(pupil, PUPIL_DRIVES, stand, failed))
    return corrections
