"""All that the look remembers of the past: figures, their wake, and the latest meals and births.

It advances once a tick whether or not that tick is painted, so the picture depends on the tick alone.
"""

import math
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from crobarium.core.arrays import Array, among
from crobarium.wild.look.figures import FURTHEST, Figures, check_figures, first_figures, follow, smoothing
from crobarium.wild.look.residue import Residue
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.state import State
from crobarium.wild.rules.tick import Turn
from crobarium.wild.traits.presets import NO_FADE
from crobarium.world.checks import require, require_within

FADE_STEP = 0.9
FADE_STEPS = 36
"""Each step of a fade keeps nine tenths. After this many, 2% is left and the mark is dropped."""
MOST_STAMPS = 60_000
"""A stamp is one figure at one tick. The wake keeps no more than this."""
EVENT_TICKS = 26
"""Ticks for which a meal or a birth is marked."""
QUIET = 22
"""Unless it ends a hunt, a meal is not marked this soon after another. A crowd would be all sparks."""
HEIR_TICKS = 12
HEIR_CELLS = 8
"""A birth this soon after a marked meal, and this near it, is taken to be of the eater's heir."""
EVENTS_KEPT = 4


class Event(NamedTuple):
    """When and where a meal or a birth took place. The place is in cells."""

    tick: int
    x: float
    y: float


@dataclass
class Traces:
    figures: Figures
    wake: deque[Figures]
    """The stamps of each recent tick, oldest first, where the mint lets marks fade and does not wipe them."""
    meals: deque[Event]
    births: deque[Event]
    residue: Residue
    """What is left of older stamps, where the mint never fades."""

    @classmethod
    def begin(cls, habitat: Habitat, state: State) -> "Traces":
        fade = habitat.traits.fade
        most = MOST_STAMPS // habitat.crowd
        ticks = most if fade == NO_FADE else min(most, fade * FADE_STEPS)
        figures = first_figures(habitat, state)
        residue = Residue(figures.stamp(behind=0).take(np.arange(0)))
        return cls(figures, deque(maxlen=ticks), deque(maxlen=EVENTS_KEPT), deque(maxlen=EVENTS_KEPT), residue)

    def follow(self, habitat: Habitat, state: State) -> None:
        """Moves the figures on to the tick that has just been made."""
        self.figures = follow(habitat, self.figures, state)

    def stamp(self, habitat: Habitat, every: int = 1) -> None:
        """Adds the figures as they now are to the wake, if the mint leaves one. One stamp in `every` is drawn."""
        if habitat.traits.fade == NO_FADE and len(self.wake) == self.wake.maxlen:
            self.residue.add(habitat, self.wake[0].one_in(every))
        if self.wake.maxlen:
            self.wake.append(self.figures.stamp(behind=smoothing(habitat)))

    def note_events(self, state: State, turn: Turn) -> None:
        """Marks a few of the meals and births of the tick that has just been made."""
        self._note_meal(state, turn)
        self._note_birth(state)

    def blank(self) -> None:
        """Wipes all that has been drawn, but for the crobes themselves."""
        self.wake.clear()
        self.residue.clear()
        self.figures.span[:] = 0

    def arrays(self) -> dict[str, Array]:
        """For a save. The wake's ticks are joined into one table, and `stamps` says how many rows each has."""
        return {
            **self.figures.named("figures"),
            **Figures.joined([self._no_stamps(), *self.wake]).named("wake"),
            **self.residue.stamps().named("residue"),
            "stamps": np.array([len(stamps) for stamps in self.wake], np.int64),
            "meals": np.array(self.meals, np.float64).reshape(-1, len(Event._fields)),
            "births": np.array(self.births, np.float64).reshape(-1, len(Event._fields)),
        }

    def restore(self, arrays: Mapping[str, Array], state: State) -> None:
        """Replaces the traces of tick 0 with a save's, which must be of the crobes in `state`."""
        wake = self._no_stamps().like("wake", arrays)
        require(len(arrays["stamps"]) <= (self.wake.maxlen or 0), "the wake is too long")
        counts = arrays["stamps"].tolist()
        self.figures = self.figures.like("figures", arrays)
        check_figures(self.figures, state)
        check_figures(wake, state)
        require((self.figures.id[1:] > self.figures.id[:-1]).all(), "the figures are out of order")
        require(among(state.crobes.id, self.figures.id).all(), "the picture is not of these crobes")
        require(sum(counts) == len(wake) and min(counts, default=0) >= 0, "the wake is not of its length")
        for count, end in zip(counts, np.cumsum(counts), strict=True):
            self.wake.append(wake.take(np.arange(end - count, end)))
        # The first saves to be released have none.
        if "residue.id" in arrays:
            self.residue = Residue(self._no_stamps().like("residue", arrays))
            check_figures(self.residue.flat, state)
        for name, events in (("meals", self.meals), ("births", self.births)):
            require(len(arrays[name]) <= EVENTS_KEPT, f"there are too many {name}")
            require_within(arrays[name][:, 0], 0, state.tick, "marked tick")
            require_within(arrays[name][:, 1:], -FURTHEST, FURTHEST, "marked place")
            events.extend(Event(int(tick), x, y) for tick, x, y in arrays[name].tolist())

    def _no_stamps(self) -> Figures:
        return self.figures.stamp(behind=0).take(np.arange(0))

    def _note_meal(self, state: State, turn: Turn) -> None:
        hunters = {hunt.hunter for hunt in state.hunts}
        eaters = turn.ids[turn.outcome.eaters]
        victims = turn.ids[turn.outcome.victims]
        for eater, victim in zip(eaters.tolist(), victims.tolist(), strict=True):
            if eater in hunters or _has_been_quiet(self.meals, state.tick):
                self.meals.append(self._event(state.tick, at=victim))

    def _note_birth(self, state: State) -> None:
        if state.tick <= 1:
            # The founders would all count as newborn.
            return
        crobes = state.crobes
        newborn = np.flatnonzero((crobes.born == state.tick - 1) & (crobes.fed == crobes.born) & ~crobes.waste)
        for child in sorted(crobes.id[newborn].tolist()):
            birth = self._event(state.tick, at=child)
            if _has_been_quiet(self.births, state.tick) or any(_follows(birth, meal) for meal in self.meals):
                self.births.append(birth)
                break

    def _event(self, tick: int, at: int) -> Event:
        """An event at the head of the figure whose id is `at`."""
        row = np.searchsorted(self.figures.id, at)
        place = complex(self.figures.path[row, 0])
        return Event(tick, place.real, place.imag)


def _follows(birth: Event, meal: Event) -> bool:
    """An heir is marked along with its parent's meal, so that one story can be followed to its end."""
    return birth.tick - meal.tick <= HEIR_TICKS and math.dist(birth[1:], meal[1:]) < HEIR_CELLS


def _has_been_quiet(events: deque[Event], tick: int) -> bool:
    return not events or tick - events[-1].tick >= QUIET
