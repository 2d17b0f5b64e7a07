"""From a hash to traits: the parameters, then the preset's constraints, then the universal ones."""

from collections.abc import Mapping

import numpy as np

from crobarium.core.dice import Dice
from crobarium.core.values import Value
from crobarium.mint import picker
from crobarium.mint.palettes import all_palettes, palettes_of
from crobarium.mint.picker import Row, Span
from crobarium.scene.colour import from_hex
from crobarium.wild.traits.parameters import ROUND, VARIOUS, Traits
from crobarium.wild.traits.placements import MOTIFS, PLACEMENTS
from crobarium.wild.traits.presets import COLONIES, NO_FADE, PRESETS, STYLES

MOST_TAIL_POINTS = 24_999
MOST_SHADED = 400
LEAST_INTRICATE = 130
"""A smaller crowd's marks are too broad to draw a motif of many parts."""
_DEFAULTS: Row = {"freedom": {0: 3, 3: 1, 6: 1}, "light": {"native": 4, "reversed": 1}}
_ROOMY = {
    "rays": ("circular", "concentric", "eternal eye", "all over", *COLONIES),
    "braid": ("circular", "concentric", "eternal eye"),
}
"""The placements that suit a track."""
_BROAD = ("all over", "window", "textbook", "concentric", "squared circles", "multiwave", "criss-cross", *COLONIES)
"""A current stirs only where crobes start, so it needs a placement that reaches every part."""
_CURRENTS: dict[str, Row] = {
    "drift": {"stones": {0: 8, 1: 4, 3: 1}, "preview": Span(420, 520)},
    "billows": {"preview": Span(480, 560)},
    "meander": {"preview": Span(480, 560)},
}
"""Open currents are slow to fill their rivers, and only the plainest has room for stones."""
_WAYS: dict[str, Row] = {
    "home": {"torus": False, "stones": 0, "heirs": True},
    "current": {"cycle": {True: 3, False: 1}, "stones": 0},
    "scent": {"cycle": True, "stones": 0, "torus": False, "preview": Span(760, 900)},
    "flock": {
        "cycle": True,
        "stones": 0,
        "torus": False,
        "rest": Span(500, 900),
        "preview": Span(420, 520),
    },
    "wander": {"stones": 0, "torus": False},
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
        character = {**character, "placement": _BROAD, **_CURRENTS.get(second["current"], {}), **held}
    traits = Traits(**picker.pick(Traits, dice, {**constraints, **character}))
    traits.palettes = palettes_of(token)
    _settle_habitat(traits)
    _settle_motif(traits, dice, held)
    _settle_framing(traits)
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
        # These run off one side and come back in at the other.
        t.torus = t.current in ("drift", "billows", "meander", "archipelago")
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


def _settle_motif(t: Traits, dice: Dice, held: Row) -> None:
    if t.preset != "guilloche" and t.placement not in _ROOMY.get(t.track, (t.placement,)):
        t.track = "stream"
    motifs = PLACEMENTS[t.placement]
    if t.way != "home" or t.preset == "strata":
        motifs = motifs[:1]
    elif t.track != "stream" or t.gait != "glide":
        motifs = tuple(name for name in motifs if MOTIFS[name].roomy) or motifs[:1]
    if t.crowd < LEAST_INTRICATE or (t.bodies and t.tail < 57):
        motifs = tuple(name for name in motifs if not MOTIFS[name].intricate)
    if t.tails == "off" and t.fade:
        # A few beads on a narrow band are too faint.
        motifs = tuple(name for name in motifs if not MOTIFS[name].slender) or motifs[:1]
    t.motif = picker.draw(dice, "motif", held.get("motif", motifs))
    if t.way == "home" and t.track == "stream" and t.gait == "glide" and MOTIFS[t.motif].slender:
        # These have little room, and a full crowd would be drawn in hairlines.
        t.crowd = max(40, t.crowd * 2 // 3)
    if t.way == "home" and MOTIFS[t.motif].intricate:
        # Its parts read only if each has one colour, and keeps its outline.
        t.livery = "districts" if t.placement != "colonies (mixed)" else "layers"
        t.freedom, t.sway, t.warp = 0, min(t.sway, 4), "off"
        t.contrast = min(t.contrast, 40 if t.bodies else 80)


def _settle_framing(t: Traits) -> None:
    widest, closest = MOTIFS[t.motif].zooms
    knotted = t.track in ("loops", "braid", "rays") and t.preset != "guilloche"
    if t.way != "home" or t.gait != "glide" or knotted:
        # Seen close, these are a tangle with no shape to it.
        t.zoom = 100
    else:
        t.zoom = min(max(t.zoom, widest), closest, 135 if t.tails == "off" else closest)


def _settle_marks(t: Traits) -> None:
    motif = MOTIFS[t.motif]
    if motif.crossing and t.way == "home" and t.bodies:
        # Where bands cross, their marks are laid twice.
        t.ink, t.contrast = t.ink * 3 // 4, min(t.contrast, 70)
    if t.tails == "off":
        t.bodies = True
    else:
        t.tail = min(t.tail, MOST_TAIL_POINTS // (t.crowd + most_twins(t.crowd)))
    if t.stroke == "nib" and t.way == "home" and t.track == "stream" and motif.straight:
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
    if t.tails != "off" and t.bodies and t.way == "current":
        # A current gathers its crobes, and there the heads of giants would pile up.
        t.contrast, t.warp = min(t.contrast, 65), "off"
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
