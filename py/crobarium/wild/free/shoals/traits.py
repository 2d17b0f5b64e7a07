"""What a hash decides in the second series: a form and its light, and how its own marks and habits are fitted."""

from dataclasses import dataclass, replace
from enum import StrEnum

from crobarium.core.dice import Dice
from crobarium.core.values import Values
from crobarium.mint import picker
from crobarium.mint.options import MintOptions
from crobarium.mint.palettes import PALETTES_DEALT
from crobarium.mint.picker import Span, TraitTable, parameter
from crobarium.wild.free.traits import ENERGY, MATURITY, WAIT_DIVISOR
from crobarium.wild.traits.constraints import feature_explanations, features_of, traits_of
from crobarium.wild.traits.options import Calling, Gait, Light, Psychedelic, Stroke, Tails
from crobarium.wild.traits.parameters import Traits

CELLS = 110
CROWD = 250
PACE = 36
PREVIEW = 700
# fmt: off
PALETTES = (
    "Prussian Post", "Iron Rain", "Burnt Harvest", "Kelp Cathedral", "Gilt Midnight", "Coral Ledger", "Glacier Post",
    "Plum Thunder", "Salt and Sulphur", "Red Lacquer", "Verdigris Bell", "Indigo Vat",
    "Persimmon Frost", "Snow Geese", "Cherry Coal", "Peacock Debt", "Ember Census", "Cobalt Kiln",
    "Pine Ink", "Wine Dark", "Lagoon Receipt", "Bone Orchard", "Aurora Invoice", "Sunset Clause", "Jade Eviction",
    "Sumi Evening", "Flamingo Court", "Porcelain Tide", "Magma Minutes",
)
"""Those that a hash is dealt from. Each ramp runs from near black to near white. Any change would recolour mints."""
_KEPT = (
    "Palette", "Second Palette", "Third Palette", "Tempo", "Minds", "Fidelity", "Temperament", "Waste",
    "Coming of Age", "Post-feed Wait", "Reproduction", "Mutation", "Paper",
)
"""The features of the composed rules that mean the same here."""
# fmt: on


class Form(StrEnum):
    WING = "wing"
    BLOOM = "bloom"
    VORTEX = "vortex"
    WREATH = "wreath"
    SILK = "silk"
    SWELL = "swell"
    FALLS = "falls"
    BREAKER = "breaker"
    KELP = "kelp"
    MEANDER = "meander"
    RIFT = "rift"
    CHASE = "chase"
    GLOBE = "globe"
    MURMURATION = "murmuration"
    FOUNTAIN = "fountain"


_FORM_ODDS = dict.fromkeys(Form, 3) | {Form.CHASE: 1}
_FORM_ODDS |= dict.fromkeys((Form.VORTEX, Form.WREATH, Form.BREAKER, Form.FALLS, Form.FOUNTAIN, Form.MURMURATION), 2)
"""Forms that have a likeness to another are rarer."""
ECHOING = (Form.BLOOM, Form.WREATH, Form.FALLS, Form.BREAKER, Form.FOUNTAIN)
"""The forms that grow from a root, and so can have an echo."""


class Mark(StrEnum):
    LEAF = "leaf"
    COMET = "comet"
    BAND = "band"
    NIB = "nib"
    THREAD = "thread"
    SHARD = "shard"
    BEAD = "bead"


class Accent(StrEnum):
    EMBER = "ember"
    SEAM = "seam"
    CRESTS = "crests"
    SPRAY = "spray"
    NONE = "none"


@dataclass(frozen=True)
class ShoalTraits(TraitTable):
    form: Form = parameter(_FORM_ODDS, "The shape that the streams make together.", "Form")
    mark: Mark = parameter(tuple(Mark), "The mint's own mark, which each crobe wears and leaves behind.", "Mark")
    hour: Light = parameter({Light.DAY: 3, Light.NIGHT: 2}, "A pale ground or a dark one.", "Hour")
    accent: Accent = parameter(
        {"ember": 3, "seam": 3, "crests": 2, "spray": 2, "none": 1},
        "Where the third ink is used, besides on a meal.",
        "Accent",
    )
    echo: bool = parameter(
        {True: 3, False: 2},
        "Whether a larger form stands faintly behind the first.",
        "Echo",
        applies=lambda traits: traits.form in ECHOING,
    )
    spray: int = parameter(
        Span(0, 100), "How far the streams break up, in percent.", "Spray", {0: "smooth", 30: "frayed", 70: "wild"}
    )


_MARK_OF_STROKE = {Stroke.LEAF: Mark.LEAF, Stroke.TAPERED: Mark.COMET, Stroke.EVEN: Mark.BAND, Stroke.NIB: Mark.NIB}
_THREAD_FROM = 66
"""A pointed tail of this many ticks is a thread."""


def _mark_of(own: Traits) -> Mark:
    if own.tails == Tails.OFF:
        return Mark.SHARD if own.sides in (3, 4) or (own.cubic and own.sides == 6) else Mark.BEAD
    if own.tails == Tails.ANGULAR:
        return Mark.BAND
    is_pointed = own.stroke in (Stroke.LEAF, Stroke.TAPERED)
    if is_pointed and not own.rounded:
        return Mark.SHARD
    return Mark.THREAD if is_pointed and own.tail >= _THREAD_FROM else _MARK_OF_STROKE[own.stroke]


def shoal_traits_of(token: str, options: MintOptions) -> tuple[Traits, ShoalTraits]:
    """A hash's traits as this series uses them, changed as little as will give it the features that are locked."""
    dice = Dice.of(token).fork("shoals")
    palettes = options.deal(token, dice.shuffled("palettes", PALETTES)[:PALETTES_DEALT])

    def build(held: Values) -> tuple[tuple[Traits, ShoalTraits], Values, dict[str, str]]:
        ours = {name: value for name, value in held.items() if name in picker.parameters(ShoalTraits)}
        own = traits_of(token, {name: value for name, value in held.items() if name not in ours})
        own = replace(own, palettes=palettes)
        shoal = ShoalTraits(**picker.pick(ShoalTraits, dice, {"mark": _mark_of(own), **ours}))
        return (own, shoal), vars(own) | vars(shoal), shoal_features(own, shoal)

    if not options.trait_locks:
        return build({})[0]
    from crobarium.mint.solver import solve

    return solve(picker.parameters(Traits) | picker.parameters(ShoalTraits), build, options.trait_locks)


def fitted(own: Traits, shoal: ShoalTraits) -> Traits:
    """A mint's traits as the rules use them. Its figures have no tails to remember, as a mark lies along its stream."""
    return replace(
        own,
        cells=CELLS,
        crowd=CROWD,
        torus=True,
        stones=0,
        way=Calling.CURRENT,
        freedom=100,
        gait=Gait.GLIDE,
        pace=PACE,
        energy=ENERGY,
        maturity=MATURITY,
        digestion=own.digestion // WAIT_DIVISOR,
        light=shoal.hour,
        psychedelic=Psychedelic.OFF,
        tails=Tails.OFF,
        by_strength=True,
        contrast=100,
        fade=0,
        zoom=100,
        preview=PREVIEW,
    )


def shoal_features(own: Traits, shoal: ShoalTraits) -> dict[str, str]:
    return picker.features(shoal) | {name: value for name, value in features_of(own).items() if name in _KEPT}


def shoal_explanations() -> dict[str, str]:
    declared = picker.parameters(ShoalTraits).values()
    return feature_explanations() | {entry.feature: entry.help for entry in declared if entry.feature}
