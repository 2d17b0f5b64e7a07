"""Breeding rows of whole-number genes, such as brains: crossover, bounded mutation and a genetic algorithm."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from crobarium.core.arrays import Floats, Ints, counting
from crobarium.core.dice import Dice

_MOST_GENES = 65_536
"""Spaces out the keys of the dice, so that each gene of each child has its own."""


@dataclass(frozen=True)
class Breeding:
    """The settings of a genetic algorithm. A population is an (n, genes) array.

    Example:
        >>> genes = np.array([[0, 0], [10, 10], [20, 20]])
        >>> fitness = np.array([0.1, 0.9, 0.5])
        >>> Breeding(step=1).next_generation(genes, fitness, Dice.of("example"))[:2].tolist()
        [[10, 10], [20, 20]]
    """

    step: int | Ints
    """The largest mutation, for all genes or for each."""
    odds: int = 30
    """The odds that a gene mutates, in thousandths."""
    low: int | Ints = -32_767
    high: int | Ints = 32_767
    """A gene is clipped to between `low` and `high`."""
    crossover: bool = True
    """Each gene from either parent, or all from the first."""
    selection: Literal["tournament", "roulette"] = "tournament"
    tournament: int = 3
    """How many entrants a tournament has."""
    elites: int = 2
    """How many of the fittest go on unchanged."""

    def children(self, mothers: Ints, fathers: Ints, dice: Dice, ids: Ints) -> Ints:
        """One child for each row of `mothers` and `fathers`, both (n, genes). `ids` key the children's dice."""
        rolls = dice.rolls("genes", ids[:, None] * _MOST_GENES + counting(mothers.shape[1]))
        # One roll does for all: bit 0 picks the parent, bits 1-15 a mutation, and bits 16-31 whether it happens.
        genes = np.where(self.crossover & (rolls & 1 > 0), fathers, mothers).astype(np.int64)
        change = ((rolls >> 1 & 0x7FFF) * (2 * self.step + 1) >> 15) - self.step
        mutates = (rolls >> 16) * 1000 >> 16 < self.odds
        return np.asarray(np.clip(genes + change * mutates, self.low, self.high).astype(mothers.dtype))

    def parents(self, fitness: Floats, dice: Dice, count: int) -> Ints:
        """Picks `count` rows, favouring the fit. A row may be picked more than once."""
        if self.selection == "tournament":
            entrants = dice.below("entrants", len(fitness), counting(count * self.tournament)).reshape(count, -1)
            return np.asarray(entrants[counting(count), np.argmax(fitness[entrants], axis=1)])
        # The least fit is never picked, unless all are equal.
        odds = fitness - fitness.min()
        ends = np.cumsum(odds if odds.any() else np.ones(len(odds)))
        return np.asarray(np.searchsorted(ends, dice.fractions("wheel", count) * ends[-1], side="right"))

    def next_generation(self, genes: Ints, fitness: Floats, dice: Dice) -> Ints:
        """A population of the same size: the elites as they are, best first, and then children."""
        elites = genes[np.argsort(-fitness, kind="stable")[: self.elites]]
        count = len(genes) - self.elites
        mothers = genes[self.parents(fitness, dice.fork("mothers"), count)]
        fathers = genes[self.parents(fitness, dice.fork("fathers"), count)]
        return np.concatenate([elites, self.children(mothers, fathers, dice, counting(count))])
