"""Threads: where each creature has been in this generation, smoothed, and the hue of its genome."""

from dataclasses import dataclass

import numpy as np

from crobarium.brain.genes import decode
from crobarium.core.arrays import Floats, Points
from crobarium.core.dice import SPAN, Dice
from crobarium.core.table import Table
from crobarium.trials.rules import GENETICS, Trial
from crobarium.world.checks import require

KNOTS = 60
"""A thread keeps about this many points, however long a generation is."""
_MOST_KNOTS = 2 * KNOTS + 1
EASE = 0.2
"""A thread follows its creature through two slack links, which turns the lattice's steps into curves."""
_NUDGE = 0.7
"""The width of the square within which a thread is set off from its cell's middle, in cells."""
_MEAN_REMOVED = 0.85
"""How much of the crowd's mean is taken from each genome's pull, so that hues still differ among near kin."""


@dataclass
class Threads(Table):
    """One row a creature. Complex numbers are places, from 0 to 1."""

    hue: Floats
    lead: Points
    """The first link, which trails the creature."""
    head: Points
    """The second, which trails the first. The creature is drawn here."""
    knots: Points
    """(n, knots so far): where the head has been."""

    @classmethod
    def begin(cls, trial: Trial) -> "Threads":
        """Threads of no length, where the creatures now stand."""
        head = trial.field.places[trial.crowd.cell] + _nudge(trial)
        return cls(hues(trial), head, head.copy(), head[:, None].astype(np.complex64))

    def follow(self, trial: Trial) -> None:
        """Draws each thread on by one tick."""
        self.lead += (trial.field.places[trial.crowd.cell] + _nudge(trial) - self.lead) * EASE
        self.head += (self.lead - self.head) * EASE
        if trial.age % max(1, trial.length // KNOTS) == 0 and self.knots.shape[1] < _MOST_KNOTS:
            self.knots = np.column_stack([self.knots, self.head.astype(np.complex64)])

    def check(self) -> None:
        """Raises ValueError if restored threads could not be drawn."""
        require(1 <= self.knots.shape[1] <= _MOST_KNOTS, "a thread is of the wrong length")
        for column in self.columns().values():
            for part in (column.real, column.imag):
                require(((part >= 0) & (part <= 1)).all(), "a thread is out of range")


def _nudge(trial: Trial) -> Points:
    """A fixed offset for each creature, or threads would pile up along the lattice's lines."""
    rows = np.arange(len(trial.crowd))
    across = rows * 0.7549 % 1 - 0.5
    down = rows * 0.5698 % 1 - 0.5
    return np.asarray((across + 1j * down) * (_NUDGE / trial.field.width))


def hues(trial: Trial) -> Floats:
    """Each genome's hue, from 0 to 1. Every connection pulls its own way by its weight, so like genomes look alike."""
    genome = trial.crowd.genome
    source, target, weight = decode(genome)
    way = Dice.of("hue").rolls("connection", source * 256 + target) / SPAN
    pull = (np.exp(2j * np.pi * way) * weight * GENETICS.live(genome)).sum(axis=1)
    if not len(pull):
        return np.zeros(0)
    return np.asarray(np.angle(pull - _MEAN_REMOVED * pull.mean()) / (2 * np.pi) % 1)
