"""Practice: a pupil plays, now and then trying a move that is not its best, and does more of what turned out well."""

from functools import partial

import numpy as np

from crobarium.brain.network import Brain
from crobarium.core.arrays import Floats, counting
from crobarium.core.dice import Dice
from crobarium.school.cloning import study
from crobarium.school.student import Student, odds
from crobarium.school.subject import Experience, Subject

BATCH = 4096
RATE = 0.0018
REHEARSAL = (0.005, 0.018)
"""How much the stands' lessons count, which keep it from forgetting them. Each pupil draws its own from this range."""
RESOLVE = 0.72
"""Its best score is kept over this, or it would stop being sure of anything."""


def practise(
    subject: Subject, brain: Brain, sessions: int, effort: float, seed: str, rehearsal: float | None = None
) -> Brain:
    student, dice = Student(brain), Dice.of(seed)
    stands, rehearsal = (
        subject.stand_lessons(brain, 0.5, effort, seed),
        rehearsal or dice.between("rehearsal", *REHEARSAL),
    )
    for session in range(sessions):
        experience = subject.experience(student.brain, effort, f"{seed}/{session}")
        order = np.argsort(dice.rolls("order", counting(len(experience)), session))
        for rows in np.array_split(order, -(-len(order) // BATCH)):
            batch = experience.take(rows)
            student.consider(batch.inputs, partial(_blame, batch))
            study(student, stands, dice, rehearsal)
            student.descend(RATE * (1 - 0.95 * session / sessions))
    return student.brain


def _blame(batch: Experience, scores: Floats) -> Floats:
    """The policy gradient."""
    allowed = np.where(batch.legal, scores, -1)
    taken, best = (action[:, None] == counting(scores.shape[1]) for action in (batch.action, allowed.argmax(axis=1)))
    return np.asarray(
        (odds(allowed) - taken) * batch.advantage[:, None] + 0.05 * best * np.minimum(0, scores - RESOLVE)
    )
