"""What a hash decides under the free rules: a river, and how its own marks and habits are fitted to that."""

from dataclasses import dataclass, replace
from enum import StrEnum

from crobarium.core.dice import Dice
from crobarium.core.values import Values
from crobarium.mint import picker
from crobarium.mint.options import MintOptions
from crobarium.mint.picker import NOT_APPLICABLE, Span, TraitTable, parameter
from crobarium.wild.traits.constraints import feature_explanations, features_of, traits_of
from crobarium.wild.traits.options import Borders, Calling, DarkMatter, Gait, Tails, Warp
from crobarium.wild.traits.parameters import Traits

CELLS = 120
ENERGY = 300
MATURITY = 80
PACE = 52
PREVIEW = 1000
TAIL_POINTS = 19_000
"""In all the founders' tails. The fewer the crobes, the longer each one's is."""
OVERPRINT_INK = 95
"""More would burn out to black or white where the river narrows."""
WAIT_DIVISOR = 4
"""Generations are short, so the wait after a meal is this many times shorter than the hash says."""
_UNUSED = ("Motif", "Track", "Calling", "Freedom", "Appetite", "Heirs", "Rock Paper Scissors", "Framing", "Margin")
"""The features of the composed rules that have no part in these."""


class Course(StrEnum):
    BREAKER = "breaker"
    MEANDER = "meander"
    STRAIT = "strait"
    MAELSTROM = "maelstrom"
    BRAID = "braid"


@dataclass(frozen=True)
class RiverTraits(TraitTable):
    course: Course = parameter(
        {"breaker": 5, "meander": 3, "strait": 3, "maelstrom": 1, "braid": 2}, "The river that carries them.", "Current"
    )
    breadth: int = parameter(
        Span(54, 76), "How much of the picture is water, in percent.", "Water", {54: "low", 61: "full", 69: "in flood"}
    )
    swells: int = parameter(Span(3, 7), "How many bands of light and shade run along it.")
    crowd: int = parameter(Span(560, 850), "How many founders there are.")


_RIVERS = "river "
"""Put before the name of a river's trait, where it stands among the mint's own."""
_ALSO_DECIDED_BY = {
    "Population": [_RIVERS + "crowd"],
    "Tail Length": [_RIVERS + "crowd", "tails"],
    "Crobe Size": ["tails"],
    "Borders": ["opacity"],
    "Stroke": ["tails"],
}
"""What `freed` reads, for each feature that it changes."""


def free_traits_of(token: str, options: MintOptions) -> tuple[Traits, RiverTraits]:
    """A hash's own traits and its river's, changed as little as will give it the features that are locked."""

    def build(held: Values) -> tuple[tuple[Traits, RiverTraits], Values, dict[str, str]]:
        rivers = {name.removeprefix(_RIVERS): value for name, value in held.items() if name.startswith(_RIVERS)}
        own = traits_of(token, {name: value for name, value in held.items() if not name.startswith(_RIVERS)}, options)
        river = RiverTraits(**picker.pick(RiverTraits, Dice.of(token).fork("river"), rivers))
        return (own, river), vars(own), free_features(own, river)

    if not options.trait_locks:
        return build({})[0]
    from crobarium.mint.solver import solve

    declared = {_RIVERS + name: entry for name, entry in picker.parameters(RiverTraits).items()}
    declared |= {name: entry for name, entry in picker.parameters(Traits).items() if name != "current"}
    return solve(declared, build, options.trait_locks, _ALSO_DECIDED_BY)


def freed(traits: Traits, river: RiverTraits) -> Traits:
    """A mint's traits as the free rules use them. Its placement, its palettes and its kind of mark stay."""
    has_tails = traits.tails != Tails.OFF
    return replace(
        traits,
        cells=CELLS,
        crowd=river.crowd,
        torus=True,
        stones=0,
        way=Calling.CURRENT,
        freedom=100,
        gait=Gait.GLIDE,
        pace=PACE,
        energy=ENERGY,
        maturity=MATURITY,
        digestion=traits.digestion // WAIT_DIVISOR,
        tails=traits.tails if traits.tails.curvy or not has_tails else Tails.CURVY_STRENGTH,
        tail=TAIL_POINTS // river.crowd if has_tails else 10,
        ink=OVERPRINT_INK if traits.blend else max(traits.ink, 100),
        by_strength=True,
        contrast=max(traits.contrast, 70),
        size=min(traits.size, 140) if has_tails else 190,
        tail_jiggle=False,
        shadows=False,
        dark_matter=DarkMatter.OFF,
        borders=Borders.CUT if traits.borders == Borders.OFF and traits.opacity == 100 else traits.borders,
        fade=3,
        warp=Warp.OFF,
        zoom=100,
        preview=PREVIEW,
    )


def free_features(own: Traits, river: RiverTraits) -> dict[str, str]:
    """The features of a mint under the free rules, given its own traits."""
    # Two features are named for the hash's own values: the wait after a meal, and the livery that the founders wear.
    traits = replace(freed(own, river), digestion=own.digestion, way=Calling.WANDER)
    return features_of(traits) | dict.fromkeys(_UNUSED, NOT_APPLICABLE) | picker.features(river)


def free_explanations() -> dict[str, str]:
    declared = picker.parameters(RiverTraits).values()
    return feature_explanations() | {entry.feature: entry.help for entry in declared if entry.feature}
