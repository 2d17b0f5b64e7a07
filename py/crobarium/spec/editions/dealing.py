"""Making a mint under a viewer's locks and a project's odds.

A mint keeps the value that its hash gave it as often as the odds allow, so a small change of odds changes few mints.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress

from crobarium.core.dice import Dice
from crobarium.core.errors import InputError
from crobarium.mint.project import Project
from crobarium.spec.editions.catalogue import Catalogue
from crobarium.world.mint import Mint
from crobarium.world.world import WorldParts

Make = Callable[[Mapping[str, str]], Mint[WorldParts]]
"""From locks."""


def dealt(token: str, make: Make, locks: Mapping[str, str], project: Project, catalogue: Catalogue) -> Mint[WorldParts]:
    """The viewer's locks hold, or are refused. The project's locks, and then its odds, hold wherever they can."""
    held = dict(locks)
    mint = make(held)

    def hold(feature: str, value: str) -> bool:
        nonlocal mint
        if feature in held or value not in catalogue.get(feature, ()):
            return False
        with suppress(InputError):
            if mint.features[feature] != value:
                mint = make({**held, feature: value})
            held[feature] = value
        return feature in held

    for feature, value in project.choices.locks.items():
        hold(feature, value)
    dice = Dice.of(token).fork("odds")
    waiting = [feature for feature in catalogue if feature in project.odds]
    # A feature with no effect has no odds, but holding another may give it one.
    while feature := next((name for name in waiting if mint.features[name] in project.odds[name]), ""):
        waiting.remove(feature)
        for value in _preferred(dice.fork(feature), mint.features[feature], catalogue[feature], project.odds[feature]):
            if hold(feature, value):
                break
    return mint


def _preferred(dice: Dice, own: str, counts: Mapping[str, int], weights: Mapping[str, int]) -> Iterator[str]:
    """The value that the weights give a mint, and then the others that they allow, in case that one can't hold."""
    counted = sum(counts.get(value, 0) for value in weights)
    weighed = sum(weights.values())
    # Each value's share as it was and as it is to be, over one denominator, so that they are whole numbers.
    before = {value: counts.get(value, 0) * weighed for value in weights}
    after = {value: weight * counted for value, weight in weights.items()}
    if _below(dice, "keep", before[own]) < after[own]:
        yield own
    else:
        gains = {value: max(0, after[value] - before[value]) for value in weights}
        ticket = _below(dice, "draw", sum(gains.values()))
        for value, gain in gains.items():
            if 0 <= ticket < gain:
                yield value
            ticket -= gain
    yield from dice.shuffled("others", [value for value, weight in weights.items() if weight])


def _below(dice: Dice, name: str, bound: int) -> int:
    return dice.roll(name) * bound >> 32
