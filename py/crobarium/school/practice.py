"""Practice: a pupil plays, now and then trying a move that is not its best, and does more of what turned out well."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from crobarium.brain.network import Network
from crobarium.core.arrays import Floats, counting
from crobarium.core.dice import Dice
from crobarium.core.work import Workers, spread
from crobarium.school.cloning import stand_lessons, study
from crobarium.school.curriculum import Curriculum, Experience, Practisable
from crobarium.school.student import Student, odds

BATCH = 4096
RATE = 0.0018
RATE_DECAY = 0.95
"""The share of the learning rate that is gone by the last session."""
HANDOVER = 0.5
"""In the stands' lessons, the share of an episode for which the pupil drives."""
REHEARSAL = (0.005, 0.018)
"""How much the stands' lessons count, which keep it from forgetting them. Each pupil draws its own from this range."""
RESOLVE = 0.72
"""Its best score is kept over this, or it would stop being sure of anything."""
RESOLVE_WEIGHT = 0.05
"""How much that counts, beside the policy gradient."""


@dataclass(frozen=True)
class Practice:
    """Training by policy gradient. Each session gathers fresh experience, and goes through it."""

    curriculum: Curriculum
    sessions: int
    effort: float
    rehearsal: float | None = None
    """How much the stands' lessons count. By default it is drawn from REHEARSAL."""
    batches: int = 1
    """How many batches of experience a session gathers, side by side."""
    stakes: float = 1.0
    """Scales the reward for passing a stand."""

    def run(self, brain: Network, seed: str, workers: Workers = None) -> Iterator[Network]:
        """Trains a copy of the brain, and yields it after each session."""
        if not self.sessions:
            return
        if not isinstance(self.curriculum, Practisable):
            raise TypeError("this plan has practice in it, and its curriculum offers no experience")
        student = Student(brain)
        dice = Dice.of(seed)
        stands = stand_lessons(self.curriculum, brain, HANDOVER, self.effort, seed)
        rehearsal = self.rehearsal or dice.between("rehearsal", *REHEARSAL)
        for session in range(self.sessions):
            seeds = [f"{seed}/{session}/{number}" for number in range(self.batches)]
            play = partial(self.curriculum.experience, student.brain, self.effort, self.stakes)
            experience = Experience.joined(list(spread(workers, play, seeds)))
            order = np.argsort(dice.rolls("order", counting(len(experience)), session))
            steps = -(-len(order) // BATCH)
            rate = RATE * (1 - RATE_DECAY * session / self.sessions)
            for rows in np.array_split(order, steps):
                batch = experience.take(rows)
                student.backward(batch.inputs, partial(_policy_gradient, batch))
                study(student, stands, dice, rehearsal)
                student.step(rate)
            yield student.brain


def _policy_gradient(batch: Experience, scores: Floats) -> Floats:
    """The gradient of the loss at a batch's scores. Descending it makes actions with an advantage more likely."""
    allowed = np.where(batch.legal, scores, -1)
    actions = counting(scores.shape[1])
    taken = batch.action[:, None] == actions
    best = allowed.argmax(axis=1)[:, None] == actions
    reinforcement = (odds(allowed) - taken) * batch.advantage[:, None]
    resolve = RESOLVE_WEIGHT * best * np.minimum(0, scores - RESOLVE)
    return np.asarray(reinforcement + resolve)
