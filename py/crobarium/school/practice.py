"""Practice: a pupil plays, now and then trying a move that is not its best, and does more of what turned out well."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from crobarium.brain.network import Brain
from crobarium.core.arrays import Floats, counting
from crobarium.core.dice import Dice
from crobarium.core.work import Workers, spread
from crobarium.school.cloning import stand_lessons, study
from crobarium.school.student import Student, odds
from crobarium.school.subject import Experience, Practisable, Subject

BATCH = 4096
RATE = 0.0018
REHEARSAL = (0.005, 0.018)
"""How much the stands' lessons count, which keep it from forgetting them. Each pupil draws its own from this range."""
RESOLVE = 0.72
"""Its best score is kept over this, or it would stop being sure of anything."""


@dataclass(frozen=True)
class Practice:
    subject: Subject
    sessions: int
    effort: float
    rehearsal: float | None = None
    classes: int = 1
    """How many batches of experience a session gathers, side by side."""
    stakes: float = 1.0

    def run(self, brain: Brain, seed: str, workers: Workers = None) -> Iterator[Brain]:
        """The pupil after each session."""
        if not self.sessions:
            return
        if not isinstance(self.subject, Practisable):
            raise TypeError("this plan has practice in it, and its subject offers no experience")
        student, dice = Student(brain), Dice.of(seed)
        stands = stand_lessons(self.subject, brain, 0.5, self.effort, seed)
        rehearsal = self.rehearsal or dice.between("rehearsal", *REHEARSAL)
        for session in range(self.sessions):
            seeds = [f"{seed}/{session}/{number}" for number in range(self.classes)]
            play = partial(self.subject.experience, student.brain, self.effort, self.stakes)
            experience = Experience.joined(list(spread(workers, play, seeds)))
            order = np.argsort(dice.rolls("order", counting(len(experience)), session))
            for rows in np.array_split(order, -(-len(order) // BATCH)):
                batch = experience.take(rows)
                student.consider(batch.inputs, partial(_blame, batch))
                study(student, stands, dice, rehearsal)
                student.descend(RATE * (1 - 0.95 * session / self.sessions))
            yield student.brain


def _blame(batch: Experience, scores: Floats) -> Floats:
    """The policy gradient."""
    allowed = np.where(batch.legal, scores, -1)
    taken, best = (action[:, None] == counting(scores.shape[1]) for action in (batch.action, allowed.argmax(axis=1)))
    return np.asarray(
        (odds(allowed) - taken) * batch.advantage[:, None] + 0.05 * best * np.minimum(0, scores - RESOLVE)
    )
