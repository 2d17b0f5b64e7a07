"""Exams: a stand is passed by its outcome, not by agreeing with the teacher."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from crobarium.school.curriculum import Curriculum
from crobarium.school.stands import Stand
from crobarium.school.variations import Variation, some_variations

VARIATIONS = 50
"""Variations of each stand in an exam."""


@dataclass(frozen=True)
class Marks:
    """An exam's result."""

    stands: dict[str, tuple[int, int]]
    """By each stand's name: how many variations were passed, and out of how many."""

    @property
    def passed(self) -> int:
        return sum(passed for passed, _ in self.stands.values())

    @property
    def total(self) -> int:
        return sum(total for _, total in self.stands.values())

    @property
    def share(self) -> float:
        return self.passed / self.total


def passes(curriculum: Curriculum, player: Any, stand: Stand, variations: Sequence[Variation]) -> list[bool]:
    """Runs an episode to its end, and says whether the player passed each variation."""
    if not variations:
        return []
    episode = curriculum.episode(player, stand, variations)
    while not episode.over:
        episode.step()
    return list(map(bool, episode.passed))


def count_passes(curriculum: Curriculum, player: Any, stand: Stand, variations: Sequence[Variation]) -> tuple[int, int]:
    """How many of these variations the player passes, and out of how many."""
    return sum(passes(curriculum, player, stand, variations)), len(variations)


def mark(curriculum: Curriculum, player: Any, stand: Stand, seed: str, each: int = VARIATIONS) -> tuple[int, int]:
    """How many variations of one stand the player passes, and out of how many. No course trains on them."""
    return count_passes(curriculum, player, stand, some_variations(stand, seed, each, held_out=True))


def exam(curriculum: Curriculum, player: Any, seed: str, each: int = VARIATIONS, held_out: bool = True) -> Marks:
    """Tests a player at every stand of a curriculum.

    Args:
        curriculum: The world whose stands they are.
        player: A brain, or one of `curriculum.players`.
        seed: Picks the variations.
        each: The most variations of each stand.
        held_out: Whether to use the variations that no course trains on, or the others.

    Example:
        marks = exam(curriculum, curriculum.players["shipped"], "exam")
        print(f"{marks.passed} of {marks.total}")
    """
    results = {}
    for stand in curriculum.stands.values():
        variations = some_variations(stand, seed, each, held_out)
        results[stand.name] = count_passes(curriculum, player, stand, variations)
    return Marks(results)
