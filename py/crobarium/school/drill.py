"""A drill: revision of the stands that a brain fails, with an exam after each round to show how it is going."""

from collections.abc import Iterator

from crobarium.brain.network import Network
from crobarium.school.curriculum import Curriculum, pupil_for
from crobarium.school.exam import Marks, exam
from crobarium.school.revision import ROUNDS, revisions


class Drill:
    """Drills a copy of a brain. `best` is the one that has passed most, which at first is the brain given.

    It is chosen on the variations that are trained on, so that the held-out ones in `curve` stay a fair test.
    """

    def __init__(self, curriculum: Curriculum, brain: Network, seed: str, effort: float = 1.0) -> None:
        self.curriculum = curriculum
        self.best = pupil_for(curriculum, brain)
        self.seed = seed
        self.effort = effort
        self.curve: list[Marks] = []
        """Held-out marks: at the start, and after each round."""
        self._best_round = 0

    @property
    def done(self) -> float:
        """The share of the work."""
        return len(self.curve) / (ROUNDS + 1)

    @property
    def improved(self) -> bool:
        return self._best_round > 0

    @property
    def verdict(self) -> str:
        before = self.curve[0]
        if not self.improved:
            return f"It passes {before.share:.1%} of held-out variations. The drill added nothing, so it is unchanged."
        after = self.curve[self._best_round]
        return f"It passes {after.share:.1%} of held-out variations, from {before.share:.1%}."

    def run(self) -> Iterator[bool]:
        """Yields often: whether an exam has just been sat."""
        most = self._examine(self.best)
        yield True
        for revised in revisions(self.curriculum, self.best, self.effort, self.seed):
            if revised and (passed := self._examine(revised)) > most:
                most = passed
                self.best = revised
                self._best_round = len(self.curve) - 1
            yield revised is not None

    def _examine(self, brain: Network) -> int:
        """Adds the held-out marks to the curve. Returns how many of the other variations were passed."""
        self.curve.append(exam(self.curriculum, brain, self.seed))
        return exam(self.curriculum, brain, self.seed, held_out=False).passed
