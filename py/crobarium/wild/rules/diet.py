"""Who can eat whom this tick, and how long a meal lasts."""

from dataclasses import dataclass

import numpy as np

from crobarium.core.arrays import Flags, Ints
from crobarium.wild.rules.genes import Gene
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.state import State
from crobarium.wild.traits.niches import FAMILIES, fair_shares

NEVER, IF_STRONGER, ALWAYS = range(3)
STALE = 150
"""Ticks after which even a resting crobe sweeps waste up."""
DOMINANT = 135
ENDANGERED = 25
"""Both are a family's share, in percent of its fair share."""
SHORTEST_REST = 12
_RESTING, _DEAD = _FRESH, _STALE = FAMILIES, FAMILIES + 1
"""Besides a family, an eater may be one of the first two, and a victim waste of one of the last two kinds."""
_KINDS = FAMILIES + 2


@dataclass(frozen=True)
class Diet:
    tick: int
    plenty: list[int]
    """Each family's share of the living, in percent of its fair share."""
    menu: Ints
    """NEVER, IF_STRONGER or ALWAYS, at an eater's appetite plus a victim's flavour."""
    appetite: Ints
    flavour: Ints
    attack: Ints
    defence: Ints
    hungry: Flags

    def allows(self, eater: Ints, victim: Ints) -> Flags:
        """For rows taken in pairs, whether the first can eat the second."""
        rule = self.menu[self.appetite[eater] + self.flavour[victim]]
        allowed = rule == ALWAYS
        if (close := rule == IF_STRONGER).any():
            eater, victim = np.broadcast_arrays(eater, victim)
            allowed[close] = self.attack[eater[close]] > self.defence[victim[close]]
        return np.asarray(allowed)


def diet_of(habitat: Habitat, state: State) -> Diet:
    crobes, traits = state.crobes, habitat.traits
    plenty = [100] * FAMILIES
    if traits.way != "home":
        counts = np.bincount(crobes.family[~crobes.waste].astype(np.intp), minlength=FAMILIES).tolist()
        living = max(1, sum(counts))
        shares = fair_shares(traits, state.tick)
        plenty = [10_000 * count // (living * fair) for count, fair in zip(counts, shares, strict=True)]
    menu = np.full((_KINDS, _KINDS), NEVER, np.int8)
    menu[:FAMILIES, :FAMILIES] = [[_rule(habitat, plenty, a, b) for b in range(FAMILIES)] for a in range(FAMILIES)]
    menu[:_RESTING, _FRESH] = menu[:_DEAD, _STALE] = ALWAYS
    attack = crobes.strength * crobes.genes[:, Gene.AGGRESSION] >> 8
    hungry = (crobes.rested <= state.tick) & ~crobes.waste
    flavour, waste = crobes.family.astype(np.intp), np.flatnonzero(crobes.waste)
    appetite = np.where(hungry, flavour, _RESTING)
    appetite[waste], flavour[waste] = _DEAD, np.where(state.tick - crobes.fed[waste] >= STALE, _STALE, _FRESH)
    return Diet(state.tick, plenty, menu.ravel(), appetite * _KINDS, flavour, attack, crobes.strength - attack, hungry)


def hunter_of(family: Ints) -> Ints:
    """The family that trumps this one."""
    return (family + FAMILIES - 1) % FAMILIES


def _rule(habitat: Habitat, plenty: list[int], eater: int, victim: int) -> int:
    if plenty[victim] < ENDANGERED:
        return NEVER
    if eater == victim:
        # Homes fix the families' shares, so there kin are fair game. Elsewhere only the dominant split.
        return IF_STRONGER if habitat.traits.way == "home" or plenty[eater] > DOMINANT else NEVER
    if habitat.traits.cycle:
        return ALWAYS if victim == (eater + 1) % FAMILIES else NEVER
    return IF_STRONGER


def rest_until(habitat: Habitat, diet: Diet, ids: Ints, family: Ints) -> Ints:
    """When crobes that have just eaten or been born can eat again. The rare rest less."""
    rest, plenty = habitat.traits.rest, np.array(diet.plenty, np.int64)[family]
    own = rest // 2 + habitat.dice.below("rest", rest + 1, ids, diet.tick)
    return np.asarray(diet.tick + np.maximum(SHORTEST_REST, own * plenty * plenty // 10_000))
