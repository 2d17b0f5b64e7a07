"""What a hash decides about a vista. Each part is drawn by itself, but for what its subject asks of it."""

from dataclasses import dataclass
from enum import StrEnum

from crobarium.core.values import Values
from crobarium.mint.picker import Row, Span, TraitTable, parameter, pick
from crobarium.seabed.look.style import Style
from crobarium.seabed.traits import dice_of


class Subject(StrEnum):
    PEAKS = "peaks"
    DUNES = "dunes"
    SWELL = "swell"
    BREAKER = "breaker"
    FJORD = "fjord"
    AURORA = "aurora"
    GORGE = "gorge"
    MAELSTROM = "maelstrom"
    SASH = "sash"
    WING = "wing"
    SHARDS = "shards"
    RAPIDS = "rapids"


class Gesture(StrEnum):
    STILL = "still"
    LEAN = "lean"
    SWAY = "sway"
    TWIST = "twist"


class Event(StrEnum):
    NONE = "none"
    SUN = "sun"
    ECLIPSE = "eclipse"
    BEAM = "beam"
    SQUALL = "squall"
    EDDIES = "eddies"


class Accent(StrEnum):
    NONE = "none"
    GLOW = "glow"
    FORM = "one form"


class Fullness(StrEnum):
    SPARE = "spare"
    OPEN = "open"
    FULL = "full"


@dataclass(frozen=True)
class Traits(TraitTable):
    subject: Subject = parameter(
        {"peaks": 9, "dunes": 12, "swell": 12, "breaker": 12, "fjord": 9, "aurora": 5, "gorge": 4, "maelstrom": 1,
         "sash": 11, "wing": 7, "shards": 2, "rapids": 4},
        "The forms that the mat grows in, from far to near.",
        "Subject",
    )  # fmt: skip
    gesture: Gesture = parameter(
        {"still": 2, "lean": 2, "sway": 3, "twist": 3}, "The one movement that bends all of them.", "Gesture"
    )
    fullness: Fullness = parameter({"spare": 3, "open": 3, "full": 5}, "How much of the picture they take.", "Fullness")
    haze: int = parameter(Span(70, 100), "How far the distance fades.", "Distance", {70: "hazy", 88: "misty"})
    pale: bool = parameter(
        {False: 5, True: 1}, "Whether forms are lit out of darkness, or inked on paper.", "Key",
        {False: "deep", True: "pale"},
    )  # fmt: skip
    event: Event = parameter(
        {"none": 2, "sun": 3, "eclipse": 2, "beam": 1, "squall": 6, "eddies": 4},
        "The one thing that happens, which the rest answers.",
        "Event",
    )
    accent: Accent = parameter({"none": 1, "glow": 3, "one form": 3}, "Where the hottest colour goes.", "Accent")
    mirrored: bool = parameter(
        (False, True), "The side that the light comes from.", "Light", {False: "left", True: "right"}
    )
    breadth: int = parameter(Span(12, 16), "How broad the nearest strokes are.", "Scale", {12: "middling", 15: "bold"})
    hand: str = parameter(
        ("comb", "fur", "ruler"), "The brain of the main family. Each subject has those that suit it.", "Hand"
    )
    second_hand: str = parameter(
        {"comb": 1, "ruler": 0}, "The brain of the second family, which also draws the sky.", "Second Hand"
    )

    @property
    def hands(self) -> tuple[str, str, str]:
        """By family. The accent is drawn in the main hand."""
        return self.hand, self.second_hand, self.hand


FLUID = (Subject.AURORA, Subject.GORGE, Subject.SASH, Subject.RAPIDS)
"""The subjects that eddies stir. Over the others, they stir only the sky."""

_UPRIGHT = ("still", "lean")
_UNSTIRRED = {"none": 2, "sun": 2, "eclipse": 1, "beam": 1, "squall": 3}
_SUITS: dict[Subject, Row] = {
    Subject.PEAKS: {"hand": {"ruler": 1, "fur": 2}},
    Subject.DUNES: {"hand": {"comb": 4, "fur": 1}},
    Subject.SWELL: {"hand": {"comb": 4, "fur": 1}},
    Subject.BREAKER: {"hand": {"ruler": 2, "fur": 4, "comb": 2}, "gesture": _UPRIGHT, "event": _UNSTIRRED},
    Subject.FJORD: {"hand": {"comb": 3, "fur": 1}},
    Subject.AURORA: {"hand": {"comb": 2, "ruler": 1}, "pale": False, "event": "none"},
    Subject.GORGE: {"hand": {"comb": 4, "fur": 1}, "event": {"none": 4, "sun": 1, "beam": 2, "eddies": 1}},
    Subject.MAELSTROM: {"hand": {"comb": 1, "fur": 1, "ruler": 2}, "event": "none"},
    Subject.SASH: {"hand": {"comb": 3, "fur": 1}, "gesture": _UPRIGHT, "event": {"none": 4, "sun": 1, "eclipse": 1}},
    Subject.WING: {"hand": {"fur": 3, "comb": 1, "ruler": 1}, "event": {"none": 4, "sun": 1, "eclipse": 1}},
    Subject.SHARDS: {"hand": "ruler", "second_hand": ("comb", "ruler"), "gesture": _UPRIGHT, "event": _UNSTIRRED},
    Subject.RAPIDS: {"hand": "comb", "gesture": _UPRIGHT, "event": "none"},
}
"""For each subject, the odds that it has in place of the usual ones."""

_PAPERS = (
    "Porcelain Tide", "Iron Rain", "Pine Ink", "Prussian Post", "Coral Ledger", "Cobalt Kiln", "Persimmon Frost",
    "Sumi Evening", "Glacier Post", "Indigo Vat", "Cherry Coal",
)  # fmt: skip
"""The palettes whose ground by day is quiet enough to be most of a picture."""
_DEEP = (
    "Plum Thunder", "Magma Minutes", "Ochre Fee", "Snow Geese", "Jade Eviction", "Red Lacquer", "Gilt Midnight",
    "Bone Orchard", "Ember Census", "Salt and Sulphur", "Vermilion Sky",
)  # fmt: skip
"""And the others that keep their darks under a wash."""


def traits_of(token: str, held: Values) -> Traits:
    """A hash's traits, but for any that are held."""
    dice = dice_of(token).fork("vista traits")
    subject = pick(Traits, dice, held)["subject"]
    return Traits(**pick(Traits, dice, {**_SUITS[subject], **held}))


def style_of(token: str, held: Values) -> Style:
    """And its style, which suits the hash's own traits."""
    traits = traits_of(token, {})
    suited: Row = {"hour": {"day": 1, "night": 6} if traits.subject is Subject.AURORA else {"day": 5, "night": 1}}
    suited = {**suited, "palette": (*_DEEP, *_PAPERS, *_PAPERS), "mark": {"split": 4, "folded": 4, "veined": 1}}
    if traits.pale:
        suited = {**suited, "hour": "day", "palette": _PAPERS}
    return Style(**pick(Style, dice_of(token).fork("vista style"), {**suited, **held}))
