"""Revision: the teacher goes over the variations that a brain fails, and all else that it does is held still."""

from crobarium.brain.network import Brain
from crobarium.core.dice import Dice
from crobarium.school.cloning import stand_lessons, study
from crobarium.school.exam import passes
from crobarium.school.student import Student
from crobarium.school.subject import Lessons, Subject
from crobarium.school.variations import some_variations

ROUNDS, STEPS, VARIATIONS = 4, 1500, 200
RATE = 0.001
CORRECTION = 0.4
"""How much the corrections count, beside staying as it was."""


def revise(subject: Subject, brain: Brain, effort: float, seed: str) -> Brain:
    met = subject.world_lessons(brain, 1.0, effort, seed), stand_lessons(subject, brain, 1.0, effort, seed)
    habits = Lessons(inputs := Lessons.joined(met).inputs, brain.scores(inputs))
    student, dice, corrections, steps = Student(brain), Dice.of(seed), list[Lessons](), max(1, round(STEPS * effort))
    for round_ in range(ROUNDS):
        pupil = student.brain.compacted()
        for stand in subject.stands.values():
            tried = some_variations(stand, f"{seed} {round_}", max(2, round(VARIATIONS * effort)), held_out=False)
            if failed := [
                one for one, passed in zip(tried, passes(subject, pupil, stand, tried), strict=True) if not passed
            ]:
                corrections += [subject.tutorial(pupil, handover, stand, failed) for handover in (0.0, 1.0)]
        if not corrections:
            break
        lessons = Lessons.joined(corrections)
        for step in range(steps):
            study(student, habits, dice, 1.0)
            study(student, lessons, dice, CORRECTION)
            student.descend(RATE * (1 - step / steps))
    return student.brain.compacted()
