"""Breeding rows of whole-number genes, such as brains: crossover, bounded mutation and a genetic algorithm."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from crobarium.core.arrays import Floats, Ints, counting
from crobarium.core.dice import Dice


@dataclass(frozen=True)
class Breeding:
    step: int | Ints
    """The largest mutation, for all genes or for each."""
    odds: int = 30
    """That a gene mutates, in thousandths."""
    low: int | Ints = -32_767
    high: int | Ints = 32_767
    crossover: bool = True
    """Each gene from either parent, or all from the first."""
    selection: Literal["tournament", "roulette"] = "tournament"
    tournament: int = 3
    elites: int = 2

    def children(self, mothers: Ints, fathers: Ints, dice: Dice, ids: Ints) -> Ints:
        """(n, genes), from parents of the same shape."""
        rolls = dice.rolls("genes", ids[:, None] * 65_536 + counting(mothers.shape[1]))
        genes = np.where(self.crossover & (rolls & 1 > 0), fathers, mothers).astype(np.int64)
        change = ((rolls >> 1 & 0x7FFF) * (2 * self.step + 1) >> 15) - self.step
        mutates = (rolls >> 16) * 1000 >> 16 < self.odds
        return np.asarray(np.clip(genes + change * mutates, self.low, self.high).astype(mothers.dtype))

    def parents(self, fitness: Floats, dice: Dice, count: int) -> Ints:
        if self.selection == "tournament":
            entrants = dice.below("entrants", len(fitness), counting(count * self.tournament)).reshape(count, -1)
            return np.asarray(entrants[counting(count), np.argmax(fitness[entrants], axis=1)])
        # The least fit is never picked, unless all are equal.
        odds = fitness - fitness.min()
        ends = np.cumsum(odds if odds.any() else np.ones(len(odds)))
        return np.asarray(np.searchsorted(ends, dice.fractions("wheel", count) * ends[-1], side="right"))

    def next_generation(self, genes: Ints, fitness: Floats, dice: Dice) -> Ints:
        """The elites as they are, best first, and then children."""
        elites, count = genes[np.argsort(-fitness, kind="stable")[: self.elites]], len(genes) - self.elites
        mothers, fathers = (genes[self.parents(fitness, dice.fork(role), count)] for role in ("mothers", "fathers"))
        return np.concatenate([elites, self.children(mothers, fathers, dice, counting(count))])
