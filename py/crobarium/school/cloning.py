"""Behaviour cloning: toward the teacher's score for every action, and not just its choice."""

from collections.abc import Iterator

import numpy as np

from crobarium.brain.network import ONE, Brain
from crobarium.core.arrays import counting
from crobarium.core.dice import Dice
from crobarium.school.student import Student, odds
from crobarium.school.subject import Lessons, Subject
from crobarium.school.variations import some_variations

BATCH = 256
RATE = 0.007
RANKING = 2.5
"""How much matching the teacher's odds, which keeps its order, counts beside matching its scores."""
REPORT_EVERY = 100


def stand_lessons(subject: Subject, pupil: Brain, handover: float, effort: float, seed: str) -> Lessons:
    """A tutorial at some variations of every stand."""
    count = max(2, round(subject.drill * effort))
    drawn = [(stand, some_variations(stand, seed, count, held_out=False)) for stand in subject.stands.values()]
    return Lessons.joined([subject.tutorial(pupil, handover, stand, variations) for stand, variations in drawn])


def clone(brain: Brain, lessons: Lessons, steps: int, dice: Dice) -> Iterator[tuple[Brain, float]]:
    """The rate falls to nothing. Now and then, and at the end, gives the pupil and its mean error."""
    student, errors = Student(brain), []
    for step in range(1, steps + 1):
        errors.append(study(student, lessons, dice, 1.0))
        student.descend(RATE * (1 - step / (steps + 1)))
        if step % REPORT_EVERY == 0 or step == steps:
            yield student.brain, float(np.mean(errors))
            errors = []


def study(student: Student, lessons: Lessons, dice: Dice, weight: float) -> float:
    """Adds a batch of lessons to its slope, and gives the root of its mean squared error on them."""
    batch = lessons.take(dice.below("batch", len(lessons), counting(BATCH), student.steps))
    wanted = batch.scores.astype(np.float32) / ONE
    scores = student.consider(batch.inputs, lambda own: weight * (own - wanted + RANKING * (odds(own) - odds(wanted))))
    return float(np.sqrt(np.mean((scores - wanted) ** 2)))
