"""What the school asks of a world: the `Curriculum` protocol, and the plans and tables that pass through it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol, runtime_checkable

from crobarium.brain.network import Network, Shape
from crobarium.core.arrays import Flags, Floats, Ints, Points
from crobarium.core.errors import InputError
from crobarium.core.table import Table
from crobarium.school.stands import Stand
from crobarium.school.student import check_trainable
from crobarium.school.variations import Variation


@dataclass(frozen=True)
class Plan:
    """The settings of a course: how much it does of each stage."""

    seed: str = "crobarium"
    effort: float = 1.0
    """Scales every batch of lessons, exam and battle."""
    batches: int = 4
    """Of lessons, before cloning. Each round of DAgger adds half as many again."""
    steps: int = 60_000
    """Of gradient descent in cloning. Each round of DAgger takes half as many."""
    rounds: int = 3
    """Of DAgger."""
    generations: int = 4
    population: int = 6
    practice: int = 30
    """Sessions that each child has before it is judged."""
    last_practice: int = 0
    """Sessions that the winner of the finals has. With none, it revises the stands that it fails."""
    sparring: int = 0
    """Sessions after those, in which the stands count for less."""
    selection: Literal["tournament", "roulette"] = "tournament"
    crossover: bool = True


@dataclass
class Lessons(Table):
    """What the teacher saw, and its score for every action."""

    inputs: Ints
    scores: Ints


@dataclass
class Experience(Table):
    """What a pupil did, and how much better than usual things then went."""

    inputs: Ints
    legal: Flags
    action: Ints
    advantage: Floats


class Episode(Protocol):
    """One run of a stand: one player at any number of its variations, all at once."""

    @property
    def over(self) -> bool: ...

    @property
    def passed(self) -> Flags:
        """For each variation, whether its goal was met. Read it once the episode is over."""

    def step(self) -> None: ...

    def movers(self) -> dict[str, Points]:
        """Where the first variation's pupil, food, predators and guards are, in cells from the pupil's start."""


class Curriculum(Protocol):
    """A world, as the school sees it.

    A player is a brain or a rule, such as the teacher. `effort` scales a job's size, and is 1 in the whole course.
    """

    @property
    def shapes(self) -> Sequence[Shape]:
        """The networks that the world can use. The school trains the first."""

    @property
    def kinds(self) -> Sequence[str]:
        """The pieces that its stands may hold."""

    @property
    def stands(self) -> Mapping[str, Stand]: ...

    @property
    def drill(self) -> int:
        """How many variations of each stand make a batch of lessons."""

    @property
    def plans(self) -> Mapping[str, Plan]:
        """The "whole" course, and a "short" one that the page can run."""

    @property
    def players(self) -> Mapping[str, Any]:
        """The players that have names: "teacher", "shipped" and "blank" at least."""

    def episode(self, player: Any, stand: Stand, variations: Sequence[Variation]) -> Episode:
        """Starts an episode, which the caller steps until it is over."""

    def tutorial(self, pupil: Network, handover: float, stand: Stand, variations: Sequence[Variation]) -> Lessons:
        """The teacher's scores through an episode. The pupil drives for the first `handover` of it, from 0 to 1."""

    def world_lessons(self, pupil: Network, handover: float, effort: float, seed: str) -> Lessons:
        """The teacher's scores in whole worlds, with `handover` as in `tutorial`."""

    def fitness(self, brain: Network, effort: float, seed: str) -> float:
        """How a brain does in whole worlds, from 0 to 1. The same seed gives every brain the same worlds."""

    def record(self, brain: Network, effort: float, seed: str) -> dict[str, str]:
        """A brain's results in whole worlds, by the headings of the report's columns."""


def pupil_for(curriculum: Curriculum, brain: Network) -> Network:
    """This brain, if the curriculum's lessons suit it. If not, raises InputError."""
    taught = curriculum.shapes[0]
    if brain.shape.ends != taught.ends:
        raise InputError(f"That brain is {brain.shape}, but the school's lessons need ends like those of {taught}.")
    check_trainable(brain)
    return brain


@runtime_checkable
class Explaining(Protocol):
    """A curriculum that can say how its pupils' senses and speed keep them from a stand's goal."""

    def obstacle(self, stand: Stand, variation: Variation, steps: int) -> str:
        """Why no player could meet a goal that lies so many steps away, if that is certain."""

    def blind_spot(self, stand: Stand) -> str:
        """What a pupil can't sense of this stand's goal."""


@runtime_checkable
class Practisable(Protocol):
    """A curriculum whose plans may have practice in them."""

    def experience(self, brain: Network, effort: float, stakes: float, seed: str) -> Experience:
        """What a brain does in some rounds of play. `stakes` scales the reward for passing a stand."""
