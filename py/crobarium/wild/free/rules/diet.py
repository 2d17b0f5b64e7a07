"""Who can eat whom. Anyone eats waste, and nobody is ever full."""

from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np

from crobarium.core.arrays import Flags, Ints
from crobarium.wild.free.rules.habitat import Diet, FreeHabitat
from crobarium.wild.free.rules.state import FreeState
from crobarium.wild.rules.genes import Gene
from crobarium.wild.traits.niches import FAMILIES

STARVING = 10
"""With less energy than this, a crobe eats its own kind."""
TRUMP = 8
"""In the cycle, a crobe's attack on the family that it hunts counts this many times over."""
_KINDS = 2 * FAMILIES
"""A crobe's kind is its side and its family."""


@dataclass(frozen=True)
class Menu:
    """One crobe can eat another if its attack, times its advantage over that kind, is more than the other's defence."""

    advantage: Ints
    """At an eater's appetite plus a victim's kind."""
    appetite: Ints
    kind: Ints
    attack: Ints
    defence: Ints

    def allows(self, eater: Ints, victim: Ints) -> Flags:
        """For rows taken in pairs, whether the first can eat the second."""
        advantage = self.advantage[self.appetite[eater] + self.kind[victim]]
        allowed: Flags = self.attack[eater] * advantage > self.defence[victim]
        return allowed


def menu_of(habitat: FreeHabitat, state: FreeState) -> Menu:
    """Who can eat whom in the tick that is about to be taken."""
    crobes = state.crobes
    attack = crobes.strength * habitat.expressed(crobes.genes)[:, Gene.AGGRESSION] >> 8
    defence = crobes.strength - attack
    kind = (crobes.side * FAMILIES + crobes.family).astype(np.intp)
    appetite = (kind + (crobes.energy < STARVING) * np.intp(_KINDS)) * _KINDS
    # Waste has less than no defence, so that it can be eaten with no advantage at all.
    waste = np.flatnonzero(crobes.waste)
    defence[waste] = -1
    attack[waste] = 0
    return Menu(_advantages(habitat.diet, state.at_war), appetite, kind, attack, defence)


@cache
def _advantages(diet: Diet, at_war: bool) -> Ints:
    """For the fed and then the starving, of each kind, over each kind."""
    cases = product((False, True), range(_KINDS), range(_KINDS))
    return np.array([_advantage(diet, at_war, *case) for case in cases], np.int64)


def _advantage(diet: Diet, at_war: bool, starving: bool, eater: int, victim: int) -> int:
    """While both sides of a fight live, a crobe spares its own side as it otherwise does its own family."""
    onward = (victim - eater) % FAMILIES
    same_side = eater // FAMILIES == victim // FAMILIES
    same_family = diet is Diet.CYCLE and onward == 0
    if same_side if at_war else same_family:
        return int(starving)
    return 1 if diet is Diet.STRENGTH else (1, TRUMP, 0)[onward]
