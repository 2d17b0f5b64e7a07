"""The meadow as a subject for the school."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import Any

import numpy as np

from crobarium.brain.network import Brain, blank_brain
from crobarium.core.arrays import Ints
from crobarium.meadow.rules.inputs import MEADOW_SHAPE, meadow_inputs
from crobarium.meadow.rules.lives import found
from crobarium.meadow.rules.scenarios import SCENARIOS, founders_brain
from crobarium.meadow.rules.state import DEATHS, State
from crobarium.meadow.rules.teacher import teacher
from crobarium.meadow.rules.tick import Decisions, by_rule, tick
from crobarium.meadow.schooling.sitting import KINDS, MeadowSitting
from crobarium.school.stands import Stand, stands_in
from crobarium.school.subject import Lessons, Plan
from crobarium.school.variations import Variation

LESSON_TICKS, TRIAL_TICKS = 1500, 1200
Scorer = Callable[[Ints], Ints]


@cache
def _stands() -> dict[str, Stand]:
    return stands_in("crobarium.meadow.schooling", KINDS)


def _scorer(player: Brain | Scorer) -> Scorer:
    return player.scores if isinstance(player, Brain) else player


class MeadowSubject:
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

    def sit(self, player: Any, stand: Stand, variations: Sequence[Variation]) -> MeadowSitting:
        return MeadowSitting(_scorer(player), stand, variations)

    def tutorial(self, pupil: Brain, handover: float, stand: Stand, variations: Sequence[Variation]) -> Lessons:
        sitting, seen = self.sit(pupil, stand, variations), []
        while not sitting.over:
            if sitting.state.tick >= handover * stand.ticks:
                sitting.player = teacher
            sitting.step()
            seen.append(sitting.decisions)
        return _lessons(seen)

    def world_lessons(self, pupil: Brain, handover: float, effort: float, seed: str) -> Lessons:
        ticks = round(LESSON_TICKS * effort)
        drivers = [pupil.scores if now < handover * ticks else teacher for now in range(ticks)]
        return _lessons(decisions for _, decisions in _run(seed, drivers))

    def fitness(self, brain: Brain, effort: float, seed: str) -> float:
        """One less the deaths from hunger and thirst, as a share of all who lived."""
        ticks = max(1, round(TRIAL_TICKS * min(effort, 2)))
        ((state, _),) = deque(_run(seed, [brain.scores] * ticks), maxlen=1)
        return 1 - int(state.deaths[DEATHS.index("thirst") :].sum()) / state.next_id

    def record(self, brain: Brain, effort: float, seed: str) -> dict[str, str]:
        return {"Died of want": f"{1 - self.fitness(brain, effort, seed):.1%}"}


def _run(seed: str, drivers: Sequence[Scorer]) -> Iterator[tuple[State, Decisions | None]]:
    """A whole meadow, with a driver for each tick. It begins in autumn, so that a short run meets hard times."""
    habitat = SCENARIOS["meadow"].habitat(seed)
    state = found(habitat, blank_brain(MEADOW_SHAPE), tick=1300)
    for driver in drivers:
        yield state, tick(habitat, state, meadow_inputs, by_rule(driver))


def _lessons(seen: Iterable[Decisions | None]) -> Lessons:
    inputs = np.concatenate([decisions.inputs for decisions in seen if decisions])
    return Lessons(inputs, teacher(inputs))
