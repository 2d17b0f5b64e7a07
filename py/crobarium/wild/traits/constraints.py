"""From a hash to traits: the parameters, then the preset's constraints, then the universal ones."""

from collections.abc import Mapping

import numpy as np

from crobarium.core.dice import Dice
from crobarium.core.setting import Value
from crobarium.mint import picker
from crobarium.mint.controls import palettes_of
from crobarium.mint.palettes import all_palettes
from crobarium.mint.picker import Row, Span
from crobarium.scene.colour import from_hex
from crobarium.wild.traits.parameters import NO_FADE, ROUND, VARIOUS, Traits
from crobarium.wild.traits.presets import COLONIES, PRESETS, STYLES

MOST_TAIL_POINTS = 24_999
MOST_SHADED = 400
_DEFAULTS: Row = {"freedom": {0: 3, 3: 1, 6: 1}, "light": {"native": 4, "reversed": 1}}
_ROOMY = {
    "rays": ("circular", "concentric", "eternal eye", "all over", *COLONIES),
    "braid": ("circular", "concentric", "eternal eye"),
}
"""The placements that have room for a track. On the others it would be a tangle."""
_CROSSING = ("criss-cross", "diagonal cross", "deoxyribo", "blind eye")
_STRAIGHT = ("criss-cross", "window", "textbook", "squared circles", "vertical cross", "diagonal cross")
_SLENDER = ("eternal eye", "blind eye", "deoxyribo", "diagonal cross", "vertical cross")
_BROAD = ("all over", "window", "textbook", "concentric", "squared circles", "multiwave", "criss-cross", *COLONIES)
"""A current stirs only where crobes start, so it needs a placement that reaches every part."""
_CURRENTS: dict[bool, Row] = {False: {"stones": 0}, True: {"stones": {0: 11, 1: 4, 3: 1}, "preview": Span(420, 520)}}
"""By whether the current is open. A closed one has no room for stones, and an open one is slow to fill its rivers."""
_WAYS: dict[str, Row] = {
    "home": {"torus": False, "stones": 0, "heirs": True},
    "current": {"cycle": {True: 3, False: 1}, "zoom": 100},
    "scent": {"cycle": True, "stones": 0, "torus": False, "zoom": 100, "preview": Span(760, 900)},
    "flock": {
        "cycle": True,
        "stones": 0,
        "torus": False,
        "rest": Span(500, 900),
        "zoom": 100,
        "preview": Span(420, 520),
    },
    "wander": {"stones": 0, "torus": False, "zoom": 100},
}


def traits_of(token: str, locked: Mapping[str, Value] | None = None) -> Traits:
    """The traits of a hash. `locked` holds parameters still, to study one feature across hashes."""
    dice = Dice.of(token).fork("traits")
    held: Row = locked or {}
    first = picker.pick(Traits, dice, held)
    character = {**(PRESETS.get(first["preset"]) or STYLES[first["style"]]), **held}
    second = picker.pick(Traits, dice, character)
    constraints = {**_DEFAULTS, **_WAYS[second["way"]]}
    if second["way"] == "current":
        character = {**character, "placement": _BROAD, **_CURRENTS[second["current"] == "drift"], **held}
    traits = Traits(**picker.pick(Traits, dice, {**constraints, **character}))
    traits.palettes = palettes_of(token)
    _settle_habitat(traits)
    _settle_marks(traits)
    _settle_colours(traits)
    return traits


def features_of(traits: Traits) -> dict[str, str]:
    palettes = dict(zip(("Palette", "Second Palette", "Third Palette"), traits.palettes, strict=True))
    return palettes | picker.features(traits)


def most_twins(crowd: int) -> int:
    """How many crobes may share a niche with another. Past this, a brood is a single child."""
    return 5 + crowd // 20


def _settle_habitat(t: Traits) -> None:
    if t.way == "wander":
        t.freedom = 100
    if t.way == "current":
        # These two run off one side and come back in at the other.
        t.torus = t.current in ("drift", "archipelago")
    if t.preset != "guilloche" and t.placement not in _ROOMY.get(t.track, (t.placement,)):
        t.track = "stream"
    knotted = t.way == "home" and t.track in ("loops", "braid") and t.preset != "guilloche"
    if t.torus or t.placement == "criss-cross" or knotted:
        # Seen close, these are a tangle with no shape to it.
        t.zoom = 100
    if t.placement in (*COLONIES, "all over"):
        # A close crop would leave only scraps of the one, and a single colour of the other.
        t.zoom = 100
    if t.placement in (*_STRAIGHT, "circular", "blind eye") or t.tails == "off":
        t.zoom = min(t.zoom, 135)
    if t.way == "home" and t.track == "stream" and t.gait == "glide" and t.placement in _SLENDER:
        # These have little room, and a full crowd would be drawn in hairlines.
        t.crowd = max(40, t.crowd * 2 // 3)
        if t.placement in ("vertical cross", "deoxyribo"):
            # Their arms should run off the edge. The ends, where lanes turn back, are stumps.
            t.zoom = 135
    if not t.heirs and t.ripeness == "strength and age":
        # Nothing is born here until the founders come of age, so that must be soon.
        t.maturity = min(t.maturity, 200)
    if t.gait == "glide":
        # A pause in a smooth curve reads as a fault, not as a rhythm.
        t.tempo = "hustle"
    if t.placement == "colonies (uniform)":
        t.livery = "districts"
    if t.placement == "colonies (mixed)" and t.livery == "districts":
        t.livery = "lanes"


def _settle_marks(t: Traits) -> None:
    if t.placement in _CROSSING and t.way == "home" and t.bodies:
        # Where bands cross, their marks are laid twice.
        t.ink, t.contrast = t.ink * 3 // 4, min(t.contrast, 70)
    if t.tails == "off":
        t.bodies = True
    else:
        t.tail = min(t.tail, MOST_TAIL_POINTS // (t.crowd + most_twins(t.crowd)))
    if t.stroke == "nib" and t.way == "home" and t.track == "stream" and t.placement in _STRAIGHT:
        # A nib needs curves. On straight lanes it leaves chips and hairlines.
        t.stroke, t.ink = "even", t.ink * 4 // 5
    if t.stroke == "nib":
        t.contrast = min(t.contrast, 70)
    if t.fade == NO_FADE:
        # Marks that never fade must be laid over one another, or they would clog the whole picture.
        t.sway = t.freedom = 0
    if t.tails != "off" and t.bodies and (t.hollow or t.sides in (VARIOUS, 3, 4)):
        # Large rings and spiky heads hide the flow that their tails draw.
        t.contrast = min(t.contrast, 60)
        t.sides = ROUND if t.hollow and t.sides != 6 else t.sides
    if t.opacity < 100:
        # A shadow or a border seen through its own mark is a stain.
        t.shadows, t.borders = False, "off"
    if t.crowd > MOST_SHADED:
        # In such a crowd each mark is too small for these to show, and they would double the cost of a frame.
        t.shadows, t.dark_matter = False, "off"
    t.preview = max(t.preview, t.tail + 40)


def _settle_colours(t: Traits) -> None:
    palette = all_palettes()[t.palettes[0]]
    ground = from_hex(palette.ground)[0]
    if t.light in ("native", "reversed"):
        # Overprinting on a strong colour gives only more of that colour.
        reverse = t.light == "reversed" or (t.blend and 0.3 < ground < 0.88)
        t.light = "night" if (ground < 0.6) != reverse else "day"
    if t.blend and t.light == "night":
        # Thin light on a dark ground is grey.
        t.opacity = max(t.opacity, 82)
    lightness, *hue = np.mean([from_hex(colour) for colour in palette.ramps[t.lead]], axis=0)
    if abs(lightness - ground) < 0.24 or np.hypot(*hue) < 0.05:
        # A pale accent can't carry a picture, and nor can a grey one.
        t.lead = 0
