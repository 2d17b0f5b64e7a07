"""Behaviour cloning: training a network toward the teacher's score for every action, and not just its choice."""

from collections.abc import Iterator

import numpy as np

from crobarium.brain.network import ONE, Network
from crobarium.core.arrays import Floats, counting
from crobarium.core.dice import Dice
from crobarium.school.curriculum import Curriculum, Lessons
from crobarium.school.student import Student, odds
from crobarium.school.variations import some_variations

BATCH = 256
RATE = 0.007
"""The learning rate at the first step."""
RANKING = 2.5
"""How much matching the teacher's odds, which keeps its order, counts beside matching its scores."""
REPORT_EVERY = 100
"""Steps between two reports of the error."""
FEWEST_VARIATIONS = 2
"""Of each stand in a batch of lessons, however little the effort."""


def stand_lessons(curriculum: Curriculum, pupil: Network, handover: float, effort: float, seed: str) -> Lessons:
    """The teacher's scores at some variations of every stand. The pupil drives for `handover` of each episode."""
    count = max(FEWEST_VARIATIONS, round(curriculum.drill * effort))
    lessons = []
    for stand in curriculum.stands.values():
        variations = some_variations(stand, seed, count, held_out=False)
        lessons.append(curriculum.tutorial(pupil, handover, stand, variations))
    return Lessons.joined(lessons)


def clone(brain: Network, lessons: Lessons, steps: int, dice: Dice) -> Iterator[tuple[Network, float]]:
    """Trains a brain on lessons, at a learning rate that falls to nothing.

    Args:
        brain: Where to start. It is not changed.
        lessons: Inputs, and the scores wanted for them.
        steps: How many steps of gradient descent to take.
        dice: Picks the batches.

    Yields:
        The brain so far and its mean error since the last yield, every REPORT_EVERY steps and at the end.
    """
    student = Student(brain)
    errors = []
    for step in range(1, steps + 1):
        errors.append(study(student, lessons, dice, weight=1.0))
        student.step(RATE * (1 - step / (steps + 1)))
        if step % REPORT_EVERY == 0 or step == steps:
            yield student.brain, float(np.mean(errors))
            errors = []


def study(student: Student, lessons: Lessons, dice: Dice, weight: float) -> float:
    """Adds a random batch of lessons, times `weight`, to a student's gradient. Gives its RMS error on them."""
    batch = lessons.take(dice.below("batch", len(lessons), counting(BATCH), student.steps))
    wanted = batch.scores.astype(np.float32) / ONE

    def loss_gradient(own: Floats) -> Floats:
        return weight * (own - wanted + RANKING * (odds(own) - odds(wanted)))

    scores = student.backward(batch.inputs, loss_gradient)
    return float(np.sqrt(np.mean((scores - wanted) ** 2)))
