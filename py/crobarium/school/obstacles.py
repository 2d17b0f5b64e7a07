"""Why a stand can't be passed, or wasn't by the teacher, in words for whoever built it."""

from collections.abc import Iterable

from crobarium.core.grid import NEAR
from crobarium.school.curriculum import Curriculum, Episode, Explaining
from crobarium.school.stands import GOALS, Offset, Stand
from crobarium.school.variations import Variation


def obstacle(curriculum: Curriculum, stand: Stand, variation: Variation) -> str:
    """What stops any player from passing, if the map alone shows that something does."""
    if stand.goal == "live":
        return ""
    aim = GOALS[stand.goal]
    steps = steps_to(variation, aim)
    if steps is None:
        return f"Walls cut the pupil off from the {aim}."
    return curriculum.obstacle(stand, variation, steps) if isinstance(curriculum, Explaining) else ""


def failure(curriculum: Curriculum, stand: Stand, variation: Variation, episode: Episode) -> str:
    """Why the teacher failed this episode, which is over."""
    if certain := obstacle(curriculum, stand, variation):
        return certain
    if not len(episode.movers()["pupil"]):
        return "It found no way to stay alive."
    late = f"It had not got to the {GOALS[stand.goal]} by tick {stand.ticks}, when the stand ends."
    return f"{late} {curriculum.blind_spot(stand)}" if isinstance(curriculum, Explaining) else late


def steps_to(variation: Variation, kind: str) -> int | None:
    """The fewest steps from the pupil to a piece of this kind, going round walls, or None if there is no way."""
    aims = set(variation.places(kind))
    closed = set(variation.places("wall", "stone"))
    # The ground goes on past the map, so one ring more is always a way round.
    radius = reach_of(offset for offset, _ in variation.pieces) + 1
    front = {(0, 0)}
    steps = 0
    while front and not front & aims:
        closed |= front
        beside = {(q + across, r + down) for q, r in front for across, down in NEAR}
        front = {offset for offset in beside - closed if reach_of([offset]) <= radius}
        steps += 1
    return steps if front else None


def reach_of(offsets: Iterable[Offset]) -> int:
    """How many cells from the pupil's start the furthest of these lies."""
    return max(max(abs(q), abs(r), abs(q + r)) for q, r in offsets)
