"""The wild's features, where settings have taken the place of the traits that they tell of."""

from dataclasses import replace
from typing import Any

from crobarium.core.values import Values
from crobarium.mint import picker
from crobarium.wild.look.colouring import colouring_of
from crobarium.wild.simulation import dice_of
from crobarium.wild.traits.options import Waste
from crobarium.wild.traits.parameters import Traits

_TRAITS_BY_THE_SAME_NAME = ("cells", "crowd", "brains", "mutation", "aggression")
_WASTE = {
    (False, False): Waste.NORMAL,
    (True, False): Waste.TOXIC,
    (False, True): Waste.OOZING,
    (True, True): Waste.TOXIC_AND_OOZING,
}
"""By whether it is toxic, and whether it oozes."""


def overridden(token: str, traits: Traits, defaults: Values, chosen: Values) -> dict[str, str]:
    """The features that differ under the `chosen` settings, besides those that every world has."""
    held: dict[str, Any] = {name: chosen[name] for name in _TRAITS_BY_THE_SAME_NAME if name in chosen}
    if "waste_colours" in chosen:
        held["waste"] = _WASTE[bool(chosen["waste_colours"]), traits.waste.oozing]
    own = picker.features(traits)
    shown = {name: value for name, value in picker.features(replace(traits, **held)).items() if value != own[name]}
    if chosen.keys() & {"palette", "calculated"}:
        shown["Palette"] = colouring_of(traits, dice_of(token), {**defaults, **chosen}).name
    return shown
