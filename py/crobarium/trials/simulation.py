"""The trials' simulation: one trial after another on a field that can be painted."""

import copy
from collections.abc import Mapping
from typing import Any

from crobarium.brain.genes import ABSENT, LONGEST
from crobarium.core.arrays import Array
from crobarium.core.dice import Dice
from crobarium.core.table import counters_of, set_counters
from crobarium.core.values import Values
from crobarium.trials import rules
from crobarium.trials.field import Field
from crobarium.trials.policies import own_genes
from crobarium.trials.rules import MOST, Trial
from crobarium.world.checks import require, require_indices, require_within
from crobarium.world.parts import Simulation

SMALLEST_CROWD = 30
WIDEST = 200
"""The width of the field that holds the largest crowd."""
_LARGEST_GENE = 0xFFFFFFFF
_COUNTERS = ("tick", "age", "generation", "survivors", "irradiated", "started")
_LAYERS = ("safe", "barrier", "source")


class TrialsSimulation(Simulation):
    """Runs the rules, and begins a new generation whenever one has had its time."""

    def __init__(self, dice: Dice, stones: int, values: Values) -> None:
        cells = int(values["cells"])
        field = Field.bare(cells)
        field.strew_stones(dice, stones)
        population = max(SMALLEST_CROWD, MOST * cells**3 // WIDEST**3)
        self.trial = Trial(field, dice.fork(f"start {values['seed']}"), population, int(values["generation_ticks"]))
        self.policy: rules.Policy = own_genes
        self.decisions: rules.Decisions | None = None
        """Those of the last tick, unless a new generation has begun since."""
        self.ended: Trial | None = None
        """If the last tick ended a generation: the trial as it stood just before the cull."""
        self._values: Values = {}

    @property
    def tick(self) -> int:
        return self.trial.tick

    @property
    def survival(self) -> float:
        """The share of the last generation that survived."""
        return self.trial.survivors / max(1, self.trial.started)

    def adjust(self, values: Values) -> None:
        trial = self.trial
        if values["zone"] != self._values.get("zone"):
            trial.field.set_zone(str(values["zone"]))
        if values["radiation"] != self._values.get("radiation"):
            trial.field.set_radiation(bool(values["radiation"]))
            trial.doses = trial.field.doses()
        trial.selection = bool(values["selection"])
        self._values = values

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
            **{name: getattr(trial.field, name) for name in _LAYERS},
        }

    def restore(self, arrays: Mapping[str, Array]) -> None:
        trial = self.trial
        for name in _LAYERS:
            getattr(trial.field, name)[:] = arrays[name]
        set_counters(trial, _COUNTERS, arrays["counters"])
        trial.crowd = trial.crowd.like("crowd", arrays, ragged="genome")
        self._check()
        trial.rewire()
        trial.hidden[:] = arrays["hidden"]
        trial.doses = trial.field.doses()

    def _check(self) -> None:
        """Raises ValueError if a restored trial could not be run."""
        crowd = self.trial.crowd
        field = self.trial.field
        require_indices(crowd.cell, len(field.border), "cell")
        require_indices(crowd.facing, len(field.compass), "facing")
        require_within(crowd.genome, ABSENT, _LARGEST_GENE, "gene")
        require(crowd.genome.shape[1] <= LONGEST, "a genome is too long")
        require(not field.border[crowd.cell].any(), "a creature is in the border")
        require(field.barrier[field.border].all(), "the border has a gap")
