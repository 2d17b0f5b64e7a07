"""Threads: where each creature has been in this generation, smoothed, and the hue of its genome."""

from dataclasses import dataclass

import numpy as np

from crobarium.brain.genes import decode
from crobarium.core.arrays import Floats, Points
from crobarium.core.dice import SPAN, Dice
from crobarium.core.table import Table
from crobarium.trials.rules import GENETICS, Trial

KNOTS = 60
"""About this many to a thread, however long a generation is."""
EASE = 0.2
"""A thread follows its creature through two slack links, which turns the lattice's steps into curves."""


@dataclass
class Threads(Table):
    """One row a creature. Complex numbers are places, from 0 to 1."""

    hue: Floats
    lead: Points
    head: Points
    knots: Points
    """(n, knots so far)."""

    @classmethod
    def begin(cls, trial: Trial) -> "Threads":
        # A fixed nudge each, or threads would pile up along the lattice's lines.
        head = trial.field.places[trial.crowd.cell] + _nudge(trial)
        return cls(hues(trial), head, head.copy(), head[:, None].astype(np.complex64))

    def follow(self, trial: Trial) -> None:
        self.lead += (trial.field.places[trial.crowd.cell] + _nudge(trial) - self.lead) * EASE
        self.head += (self.lead - self.head) * EASE
        if trial.age % max(1, trial.length // KNOTS) == 0 and self.knots.shape[1] <= 2 * KNOTS:
            self.knots = np.column_stack([self.knots, self.head.astype(np.complex64)])


def _nudge(trial: Trial) -> Points:
    rows = np.arange(len(trial.crowd))
    return np.asarray((rows * 0.7549 % 1 - 0.5 + 1j * (rows * 0.5698 % 1 - 0.5)) * (0.7 / trial.field.width))


def hues(trial: Trial) -> Floats:
    """From 0 to 1. Each connection pulls its own way by its weight, so like genomes end up close together."""
    genome = trial.crowd.genome
    source, target, weight = decode(genome)
    way = Dice.of("hue").rolls("connection", source * 256 + target) / SPAN
    pull = (np.exp(2j * np.pi * way) * weight * GENETICS.live(genome)).sum(axis=1)
    # Measured from the crowd's mean, so that the differences still show once all are near kin.
    return np.asarray(np.angle(pull - 0.85 * pull.mean()) / (2 * np.pi) % 1) if len(pull) else np.zeros(0)
