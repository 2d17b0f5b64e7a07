"""Exams: a stand is passed by its outcome, not by agreeing with the teacher."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from crobarium.school.stands import Stand
from crobarium.school.subject import Subject
from crobarium.school.variations import Variation, some_variations

EACH = 50
"""Variations of each stand in an exam."""


@dataclass(frozen=True)
class Marks:
    stands: dict[str, tuple[int, int]]
    """Passed, and out of how many."""

    @property
    def passed(self) -> int:
        return sum(passed for passed, _ in self.stands.values())

    @property
    def total(self) -> int:
        return sum(total for _, total in self.stands.values())

    @property
    def share(self) -> float:
        return self.passed / self.total


def passes(subject: Subject, player: Any, stand: Stand, variations: Sequence[Variation]) -> list[bool]:
    if not variations:
        return []
    sitting = subject.sit(player, stand, variations)
    while not sitting.over:
        sitting.step()
    return list(map(bool, sitting.passed))


def sit(subject: Subject, player: Any, stand: Stand, variations: Sequence[Variation]) -> tuple[int, int]:
    return sum(passes(subject, player, stand, variations)), len(variations)


def mark(subject: Subject, player: Any, stand: Stand, seed: str, each: int = EACH) -> tuple[int, int]:
    """One stand, on variations that no course trains on."""
    return sit(subject, player, stand, some_variations(stand, seed, each, held_out=True))


def exam(subject: Subject, player: Any, seed: str, each: int = EACH, held_out: bool = True) -> Marks:
    stands = subject.stands.values()
    return Marks({s.name: sit(subject, player, s, some_variations(s, seed, each, held_out)) for s in stands})
