"""Who can eat whom this tick, and how long a meal lasts."""

from dataclasses import dataclass

import numpy as np

from crobarium.core.arrays import Flags, Ints
from crobarium.wild.rules.contests import Outcome
from crobarium.wild.rules.genes import Gene
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.phases import absorb
from crobarium.wild.rules.state import State
from crobarium.wild.traits.niches import FAMILIES, fair_shares
from crobarium.wild.traits.options import Calling

NEVER, IF_STRONGER, ALWAYS = range(3)
STALE = 150
"""Ticks after which even a resting crobe sweeps waste up."""
DOMINANT = 135
ENDANGERED = 25
"""Both are a family's share, in percent of its fair share."""
SHORTEST_REST = 12
"""The fewest ticks between two living meals."""
# The menu has a row for each kind of eater and a column for each kind of victim: the families, and then these.
_RESTING = FAMILIES
_DEAD = FAMILIES + 1
_FRESH_WASTE = FAMILIES
_STALE_WASTE = FAMILIES + 1
_KINDS = FAMILIES + 2


@dataclass(frozen=True)
class Diet:
    """Who can eat whom in one tick. Its arrays, but for the menu, have an entry for each crobe."""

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
        close = rule == IF_STRONGER
        if close.any():
            eater, victim = np.broadcast_arrays(eater, victim)
            allowed[close] = self.attack[eater[close]] > self.defence[victim[close]]
        return np.asarray(allowed)


def diet_of(habitat: Habitat, state: State) -> Diet:
    """Who can eat whom in the tick that is about to be taken."""
    crobes = state.crobes
    plenty = _plenty(habitat, state)
    attack = crobes.strength * crobes.genes[:, Gene.AGGRESSION] >> 8
    hungry = (crobes.rested <= state.tick) & ~crobes.waste
    waste = np.flatnonzero(crobes.waste)

    flavour = crobes.family.astype(np.intp)
    appetite = np.where(hungry, flavour, _RESTING)
    appetite[waste] = _DEAD
    flavour[waste] = np.where(state.tick - crobes.fed[waste] >= STALE, _STALE_WASTE, _FRESH_WASTE)
    return Diet(
        tick=state.tick,
        plenty=plenty,
        menu=_menu(habitat, plenty).ravel(),
        appetite=appetite * _KINDS,
        flavour=flavour,
        attack=attack,
        defence=crobes.strength - attack,
        hungry=hungry,
    )


def _plenty(habitat: Habitat, state: State) -> list[int]:
    """Each family's share of the living, in percent of its fair share. Homes keep the shares fair by themselves."""
    if habitat.traits.way == Calling.HOME:
        return [100] * FAMILIES
    crobes = state.crobes
    counts = np.bincount(crobes.family[~crobes.waste].astype(np.intp), minlength=FAMILIES).tolist()
    living = max(1, sum(counts))
    shares = fair_shares(habitat.traits, state.tick)
    return [10_000 * count // (living * fair) for count, fair in zip(counts, shares, strict=True)]


def _menu(habitat: Habitat, plenty: list[int]) -> Ints:
    """(kinds, kinds): the rule for each kind of eater and each kind of victim."""
    families = range(FAMILIES)
    menu = np.full((_KINDS, _KINDS), NEVER, np.int8)
    menu[:FAMILIES, :FAMILIES] = [[_rule(habitat, plenty, eater, victim) for victim in families] for eater in families]
    menu[:_RESTING, _FRESH_WASTE] = ALWAYS
    menu[:_DEAD, _STALE_WASTE] = ALWAYS
    return menu


def feed(habitat: Habitat, state: State, diet: Diet, outcome: Outcome) -> None:
    """Eaters take their victims' strength. One whose meal was alive must rest, and holds its niche for an heir."""
    if not len(outcome.victims):
        return
    crobes = state.crobes
    absorb(crobes, outcome.eaters, outcome.victims, habitat.traits.energy)
    state.meals += len(outcome.victims)

    alive = ~crobes.waste[outcome.victims]
    eaters = outcome.eaters[alive]
    victims = outcome.victims[alive]
    if len(victims):
        state.last_kill = state.tick
    crobes.fed[eaters] = state.tick
    crobes.rested[eaters] = rest_until(habitat, diet, crobes.id[eaters], crobes.family[eaters])
    if habitat.traits.heirs:
        np.maximum.at(crobes.vacancy, eaters, crobes.niche[victims])


def hunter_of(family: Ints) -> Ints:
    """The family that trumps this one."""
    return (family + FAMILIES - 1) % FAMILIES


def _rule(habitat: Habitat, plenty: list[int], eater: int, victim: int) -> int:
    """Whether a hungry member of one family may eat a living member of another, or of its own."""
    if plenty[victim] < ENDANGERED:
        return NEVER
    if eater == victim:
        # Homes fix the families' shares, so there kin are fair game. Elsewhere only the dominant split.
        return IF_STRONGER if habitat.traits.way == Calling.HOME or plenty[eater] > DOMINANT else NEVER
    if habitat.traits.cycle:
        return ALWAYS if victim == (eater + 1) % FAMILIES else NEVER
    return IF_STRONGER


def rest_until(habitat: Habitat, diet: Diet, ids: Ints, family: Ints) -> Ints:
    """When crobes that have just eaten or been born can eat again. The rare rest less."""
    rest = habitat.traits.rest
    plenty = np.array(diet.plenty, np.int64)[family]
    own = rest // 2 + habitat.dice.below("rest", rest + 1, ids, diet.tick)
    return np.asarray(diet.tick + np.maximum(SHORTEST_REST, own * plenty * plenty // 10_000))
