"""The meadow's curriculum."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

import numpy as np

from crobarium.brain.network import Network, blank_brain
from crobarium.meadow.policies import Scorer, founders_brain, shared
from crobarium.meadow.rules.inputs import MEADOW_SHAPE, meadow_inputs
from crobarium.meadow.rules.lives import found
from crobarium.meadow.rules.scenarios import SCENARIOS
from crobarium.meadow.rules.state import DEATHS, State
from crobarium.meadow.rules.teacher import teacher
from crobarium.meadow.rules.tick import Decisions, tick
from crobarium.meadow.schooling.episode import KINDS, MeadowEpisode
from crobarium.school.curriculum import Lessons, Plan
from crobarium.school.stands import Stand, stands_in
from crobarium.school.variations import Variation

LESSON_TICKS = 1500
"""How long a whole meadow runs to gather lessons, at an effort of 1."""
FITNESS_TICKS = 1200
"""How long it runs to measure a brain."""
_MOST_FITNESS_EFFORT = 2
_AUTUMN = 1300
"""The tick at which those runs begin, so that even a short one meets hard times."""


@cache
def _stands() -> dict[str, Stand]:
    return stands_in("crobarium.meadow.schooling", KINDS)


def _scorer(player: Network | Scorer) -> Scorer:
    return player.scores if isinstance(player, Network) else player


class MeadowCurriculum:
    """What the school needs to train and examine the meadow's brains. `school.curriculum` describes each member."""

    shapes = (MEADOW_SHAPE,)
    kinds = KINDS
    drill = 24

    @property
    def stands(self) -> dict[str, Stand]:
        return _stands()

    @property
    def plans(self) -> dict[str, Plan]:
        return {
            "whole": Plan("meadow", batches=4, steps=40_000, rounds=2, generations=2, population=4, practice=0),
            "short": Plan("meadow", 0.15, batches=2, steps=3000, rounds=1, generations=0, population=4, practice=0),
        }

    @property
    def players(self) -> dict[str, Any]:
        return {"teacher": teacher, "shipped": founders_brain(), "blank": blank_brain(MEADOW_SHAPE)}

    def episode(self, player: Any, stand: Stand, variations: Sequence[Variation]) -> MeadowEpisode:
        return MeadowEpisode(_scorer(player), teacher, stand, variations)

    def tutorial(self, pupil: Network, handover: float, stand: Stand, variations: Sequence[Variation]) -> Lessons:
        episode = self.episode(pupil, stand, variations)
        seen = []
        while not episode.over:
            if episode.state.tick >= handover * stand.ticks:
                episode.player = teacher
            episode.step()
            seen.append(episode.decisions)
        return _lessons(seen)

    def world_lessons(self, pupil: Network, handover: float, effort: float, seed: str) -> Lessons:
        ticks = round(LESSON_TICKS * effort)
        drivers = [pupil.scores if now < handover * ticks else teacher for now in range(ticks)]
        return _lessons(decisions for _, decisions in _run(seed, drivers))

    def fitness(self, brain: Network, effort: float, seed: str) -> float:
        """One less the deaths from hunger and thirst, as a share of all who lived."""
        ticks = max(1, round(FITNESS_TICKS * min(effort, _MOST_FITNESS_EFFORT)))
        state, _ = deque(_run(seed, [brain.scores] * ticks), maxlen=1).pop()
        died_of_want = int(state.deaths[DEATHS.index("thirst") :].sum())
        return 1 - died_of_want / state.next_id

    def record(self, brain: Network, effort: float, seed: str) -> dict[str, str]:
        return {"Died of want": f"{1 - self.fitness(brain, effort, seed):.1%}"}


def _run(seed: str, drivers: Sequence[Scorer]) -> Iterator[tuple[State, Decisions | None]]:
    """Runs a whole meadow with a driver for each tick, and yields the state and the decisions after each."""
    habitat = SCENARIOS["meadow"].habitat(seed)
    state = found(habitat, blank_brain(MEADOW_SHAPE), tick=_AUTUMN)
    for driver in drivers:
        yield state, tick(habitat, state, meadow_inputs, shared(driver))


def _lessons(seen: Iterable[Decisions | None]) -> Lessons:
    """The inputs behind these decisions, each with the teacher's scores for it."""
    inputs = np.concatenate([decisions.inputs for decisions in seen if decisions])
    return Lessons(inputs, teacher(inputs))
