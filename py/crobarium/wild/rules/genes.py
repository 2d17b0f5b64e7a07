"""What a child inherits, and how it mutates."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from crobarium.core.arrays import Ints, counting
from crobarium.core.dice import Dice
from crobarium.wild.traits.options import Tempo
from crobarium.wild.traits.parameters import STRATEGIES, WANDERINGS, Traits

THREE_AXES, TWO_AXES, RANDOM = range(len(WANDERINGS))
DIVISION, SMALL_BUDS, LARGE_BUDS = range(len(STRATEGIES))


class Gene(IntEnum):
    """The columns of a crobe's genes."""

    AGGRESSION = 0
    WANDER = 1
    STRIDE_A = 2
    STRIDE_B = 3
    STRIDE_C = 4
    PAUSE = 5
    STRATEGY = 6
    BROOD = 7
    MATURITY = 8
    SHADE = 9
    ACCENT = 10
    ANGLE = 11
    SIDES = 12


@dataclass(frozen=True)
class Genome:
    """For each gene: its bounds, the range that founders are drawn from, and the largest mutation."""

    low: Ints
    high: Ints
    founder_low: Ints
    founder_high: Ints
    step: Ints
    odds: int
    """That each gene of a child mutates, in percent."""

    @classmethod
    def of(cls, traits: Traits) -> "Genome":
        stride = (3, traits.stride + 8, traits.stride // 3 + 1, traits.stride, 2)
        # Each row is: low, high, the founders' low, the founders' high, step.
        rows = {
            Gene.AGGRESSION: (64, 192, traits.aggression - 12, traits.aggression + 12, 8),
            Gene.WANDER: (THREE_AXES, RANDOM, traits.wander, traits.wander, 1),
            Gene.STRIDE_A: stride,
            Gene.STRIDE_B: stride,
            Gene.STRIDE_C: stride,
            Gene.PAUSE: (0, 1, 0, 0, 1) if traits.tempo == Tempo.HUSTLE else (4, 20, 6, 14, 2),
            Gene.STRATEGY: (DIVISION, LARGE_BUDS, traits.strategy, traits.strategy, 1),
            Gene.BROOD: (2, 6, traits.brood, traits.brood, 1),
            Gene.MATURITY: (40, 600, traits.maturity - 30, traits.maturity + 30, 20),
            Gene.SHADE: (0, 255, 0, 255, 48),
            Gene.ACCENT: (0, 255, 0, 255, 32),
            Gene.ANGLE: (0, 255, 0, 255, 24),
            Gene.SIDES: (3, 8, 3, 8, 1),
        }
        low, high, founder_low, founder_high, step = np.array([rows[gene] for gene in Gene], np.int64).T
        return cls(low, high, founder_low, founder_high, step, traits.mutation)

    def founders(self, dice: Dice, ids: Ints) -> Ints:
        """(n, genes): the genes of the founders with these ids."""
        return self.founder_low + dice.below("genes", self.founder_high - self.founder_low + 1, _slots(ids))

    def mutated(self, genes: Ints, dice: Dice, ids: Ints) -> Ints:
        """(n, genes): their parents' genes as the children with these ids inherit them."""
        rolls = dice.rolls("mutation", _slots(ids))
        # One roll serves for three draws, from different bits.
        size = 1 + (rolls >> 8 & 0xFF) % self.step
        sign = (rolls & 1) * 2 - 1
        change = size * sign
        mutates = (rolls >> 16) % 100 < self.odds
        return np.asarray(np.clip(genes + change * mutates, self.low, self.high))


def _slots(ids: Ints) -> Ints:
    """(n, genes): a separate key for each gene of each crobe."""
    return ids[:, None] * 32 + counting(len(Gene))
