"""What a hash decides about how a seabed is drawn. The rules never see any of it."""

from dataclasses import dataclass
from enum import StrEnum

from crobarium.core.values import Values
from crobarium.mint.options import NO_OPTIONS, MintOptions
from crobarium.mint.palettes import PALETTES_DEALT, Palette, Palettes, by_name
from crobarium.mint.picker import Span, TraitTable, parameter, pick
from crobarium.seabed.look.inks import Inks
from crobarium.seabed.traits import dice_of

PALETTES = (
    "Prussian Post",
    "Iron Rain",
    "Burnt Harvest",
    "Kelp Cathedral",
    "Gilt Midnight",
    "Coral Ledger",
    "Glacier Post",
    "Plum Thunder",
    "Salt and Sulphur",
    "Red Lacquer",
    "Verdigris Bell",
    "Dune Arithmetic",
    "Indigo Vat",
    "Vermilion Sky",
    "Persimmon Frost",
    "Snow Geese",
    "Cherry Coal",
    "Peacock Debt",
    "Ember Census",
    "Cobalt Kiln",
    "Saffron Monsoon",
    "Pine Ink",
    "Wine Dark",
    "Lagoon Receipt",
    "Bone Orchard",
    "Aurora Invoice",
    "Sunset Clause",
    "Jade Eviction",
    "Copper Beech",
    "Ochre Fee",
    "Sumi Evening",
    "Black Gold",
    "Flamingo Court",
    "Storm Petrel",
    "Porcelain Tide",
    "Magma Minutes",
)
"""Those that a hash is dealt from. To add one here would change released hashes."""


class Hour(StrEnum):
    DAY = "day"
    NIGHT = "night"


class Mark(StrEnum):
    FOLDED = "folded"
    VEINED = "veined"
    SPLIT = "split"


@dataclass(frozen=True)
class Style(TraitTable):
    palette: str = parameter(PALETTES, "The inks: a run from dark to light for each of the three families.", "Palette")
    hour: Hour = parameter({"day": 3, "night": 2}, "Whether bare ground is paper or darkness.", "Hour")
    mark: Mark = parameter(
        {"folded": 2, "split": 3, "veined": 2},
        "How a broad stroke is cut: with a fold, with veins or down its middle.",
        "Mark",
    )
    mingling: int = parameter((0, 8, 24), "Of 256 strokes, how many take the ink of the other large family.")
    swapped: bool = parameter({False: 3, True: 1}, "Whether the two large families have each other's inks.")
    tinge: int = parameter(
        Span(-14, 14), "How far the hue of those inks turns from their darks to their lights, in degrees."
    )
    sun: int = parameter(Span(0, 359), "The bearing of the light, in degrees.")

    def inks(self, palette: Palette, night: bool) -> Inks:
        return Inks(palette, night, self.swapped, self.tinge)


def style_of(token: str, held: Values | None = None) -> Style:
    """A hash's style, but for any of its traits that are held."""
    return Style(**pick(Style, dice_of(token).fork("style"), held or {}))


def palettes_offered(token: str, style: Style, options: MintOptions = NO_OPTIONS) -> Palettes:
    """A mint's own palette, and then two more."""
    others = dice_of(token).shuffled("palettes", [name for name in PALETTES if name != style.palette])
    return by_name(options.deal(token, [style.palette, *others[: PALETTES_DEALT - 1]]))
