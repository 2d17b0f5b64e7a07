"""The trials' simulation: one trial after another on a field that can be painted."""

import copy
from collections.abc import Mapping
from functools import partial
from typing import Any

from crobarium.brain.genes import ABSENT, LONGEST
from crobarium.brain.wiring import UNIT
from crobarium.core.arrays import Array
from crobarium.core.dice import Dice
from crobarium.core.table import counters_of, set_counters
from crobarium.core.values import Values
from crobarium.trials import rules
from crobarium.trials.field import LETHAL
from crobarium.trials.landscape import Landscape
from crobarium.trials.policies import best_only, own_genes
from crobarium.trials.rules import MOST, Trial
from crobarium.world.checks import require, require_indices, require_within
from crobarium.world.policy import Driven, Observation, Policy

SMALLEST_CROWD = 30
WIDEST = 200
"""The width of the field that holds the largest crowd."""
_LARGEST_GENE = 0xFFFFFFFF
_COUNTERS = ("tick", "age", "generation", "survivors", "irradiated", "started")
_LAST_TICK = 1 << 48
"""Thousands of years at the fastest speed, and early enough that no creature's id overflows."""


class TrialsSimulation(Driven[rules.Observation]):
    """Runs the rules, and begins a new generation whenever one has had its time."""

    def __init__(self, dice: Dice, stones: int, values: Values) -> None:
        cells = int(values["cells"])
        self.landscape = Landscape(cells, dice, stones)
        field = self.landscape.field
        population = max(SMALLEST_CROWD, MOST * cells**3 // WIDEST**3)
        self.trial = Trial(field, dice.fork(f"start {values['seed']}"), population, int(values["generation_ticks"]))
        self.policy = own_genes
        self.decisions: rules.Decisions | None = None
        """Those of the last tick, unless the crowd or its genes have been replaced since."""
        self.ended: Trial | None = None
        """If the last tick ended a generation: the trial as it stood just before the cull."""

    @property
    def tick(self) -> int:
        return self.trial.tick

    @property
    def survival(self) -> float:
        """The share of the last generation that survived."""
        return self.trial.survivors / max(1, self.trial.started)

    def adjust(self, values: Values) -> None:
        self.landscape.choose(str(values["zone"]), bool(values["radiation"]))
        self.trial.selection = bool(values["selection"])

    def implied_settings(self) -> Values:
        return {"radiation": self.landscape.radiation}

    def drive(self, policy: Policy[Observation]) -> None:
        self.policy = partial(best_only, policy)

    def step(self) -> None:
        trial = self.trial
        self.decisions = rules.tick(trial, self.policy)
        self.ended = None
        self.news = ()
        if trial.age >= trial.length:
            self.ended = copy.copy(trial)
            rules.next_generation(trial)
            self.decisions = None
            if trial.selection and not trial.survivors:
                self.news = ["None survived. Starting again, from random genes."]

    def census(self) -> dict[str, Any]:
        trial = self.trial
        return {
            "tick": trial.tick,
            "cells": trial.field.width**2,
            "living": int(trial.crowd.alive.sum()),
            "generation": trial.generation,
            "survival": self.survival,
            "digest": trial.digest(),
        }

    def arrays(self) -> dict[str, Array]:
        trial = self.trial
        return {
            **trial.crowd.named("crowd"),
            "counters": counters_of(trial, _COUNTERS),
            "hidden": trial.hidden,
            **self.landscape.arrays(),
        }

    def restore(self, arrays: Mapping[str, Array]) -> None:
        trial = self.trial
        self.landscape.restore(arrays)
        _require_integers(arrays["counters"], len(_COUNTERS), "counters")
        set_counters(trial, _COUNTERS, arrays["counters"])
        _check_counters(trial)
        trial.crowd = trial.crowd.like("crowd", arrays, ragged="genome")
        _check_crowd(trial)
        trial.rewire()
        _require_integers(arrays["hidden"], len(trial.hidden), "hidden neurons")
        require_within(arrays["hidden"], -UNIT, UNIT, "hidden neuron")
        trial.hidden[:] = arrays["hidden"]


def _require_integers(array: Array, length: int, name: str) -> None:
    require(array.dtype.kind == "i" and array.shape == (length,), f"the {name} have the wrong shape")


def _check_counters(trial: Trial) -> None:
    """Raises ValueError if no run could have reached these counts."""
    require(all(getattr(trial, name) >= 0 for name in _COUNTERS), "a counter is negative")
    require(trial.age < trial.length, "the generation has outlived its time")
    require(trial.generation * trial.length + trial.age <= trial.tick <= _LAST_TICK, "the clock is wrong")
    require(trial.survivors + trial.irradiated <= trial.started <= trial.population, "the score doesn't add up")


def _check_crowd(trial: Trial) -> None:
    """Raises ValueError if a restored crowd could not be this trial's."""
    crowd = trial.crowd
    field = trial.field
    require(len(crowd) <= trial.population, "the crowd is too large")
    require_within(crowd.id, 0, _LAST_TICK * MOST, "creature's id")
    require_indices(crowd.cell, len(field.border), "cell")
    require(not field.border[crowd.cell].any(), "a creature is in the border")
    require_indices(crowd.facing, len(field.compass), "facing")
    require_within(crowd.dose, 0, LETHAL, "dose")
    require(1 <= crowd.genome.shape[1] <= LONGEST, "a genome is of the wrong length")
    require_within(crowd.genome, ABSENT, _LARGEST_GENE, "gene")
    present = crowd.genome != ABSENT
    require(present[:, 0].all() and (present[:, 1:] <= present[:, :-1]).all(), "a genome has a gap")
