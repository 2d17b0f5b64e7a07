"""From a hash to traits: the parameters, then the preset's constraints, then the universal ones."""

from collections.abc import Mapping

from crobarium.core.dice import Dice
from crobarium.core.setting import Value
from crobarium.mint import picker
from crobarium.mint.palettes import all_palettes, deal_palettes
from crobarium.mint.picker import Row, Span
from crobarium.scene.colour import from_hex
from crobarium.wild.traits.parameters import NO_FADE, ROUND, VARIOUS, Traits
from crobarium.wild.traits.presets import COLONIES, PRESETS, ROUND_PLACEMENTS, STYLES

MOST_TAIL_POINTS = 24_999
_DEFAULTS: Row = {"freedom": {0: 3, 3: 1, 6: 1}}
_ROOMY = {
    "rays": (*ROUND_PLACEMENTS, *COLONIES, "all over", "window"),
    "braid": (*ROUND_PLACEMENTS, "all over", "window"),
    "loops": (*ROUND_PLACEMENTS, *COLONIES, "all over", "window", "sinusoidal", "diagonal cross"),
}
"""The placements that have room for a track. On the others it would be a tangle."""
_WAYS: dict[str, Row] = {
    "home": {"torus": False, "stones": 0, "heirs": True},
    "current": {"cycle": {True: 3, False: 1}, "zoom": 100},
    "scent": {"cycle": True, "stones": 0, "torus": False, "zoom": 100, "preview": Span(380, 480)},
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
    way = picker.pick(Traits, dice, character)["way"]
    traits = Traits(**picker.pick(Traits, dice, {**_DEFAULTS, **_WAYS[way], **character}))
    traits.palettes = tuple(deal_palettes(dice))
    _settle_habitat(traits)
    _settle_marks(traits)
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
        # A drift has to come back in at the other side; the other currents close on themselves.
        t.torus = t.current == "drift"
    if t.placement not in _ROOMY.get(t.track, (t.placement,)):
        t.track = "stream"
    if t.torus or t.placement == "criss-cross" or (t.way == "home" and t.track != "stream"):
        # Seen close, these are a tangle with no shape to it.
        t.zoom = 100
    if t.gait == "glide":
        # A pause in a smooth curve reads as a fault, not as a rhythm.
        t.tempo = "hustle"
    if t.placement == "colonies (uniform)":
        t.livery = "districts"
    if t.placement == "colonies (mixed)" and t.livery == "districts":
        t.livery = "lanes"


def _settle_marks(t: Traits) -> None:
    if t.light == "native":
        lightness = from_hex(all_palettes()[t.palettes[0]].ground)[0]
        # Overprinting on a strong colour gives only more of that colour.
        washed_out = t.blend and 0.3 < lightness < 0.88
        t.light = "night" if (lightness < 0.6) != washed_out else "day"
    if t.tails == "off":
        t.bodies = True
    else:
        t.tail = min(t.tail, MOST_TAIL_POINTS // (t.crowd + most_twins(t.crowd)))
    # Only what is drawn can tremble.
    trembling = (
        t.jiggle in ("tails", "both") and t.tails != "off",
        t.jiggle in ("bodies", "both") and t.bodies,
    )
    t.jiggle = ("off", "bodies", "tails", "both")[2 * trembling[0] + trembling[1]]
    if t.fade == NO_FADE and t.way == "home":
        # Marks that never fade must be laid over one another, or they would clog the whole picture.
        t.sway = t.freedom = 0
    elif t.fade == NO_FADE:
        t.fade = 3
    if t.tails != "off" and t.bodies and (t.hollow or t.sides in (VARIOUS, 3, 4)):
        # Large rings and spiky heads hide the flow that their tails draw.
        t.contrast = min(t.contrast, 60)
        t.sides = ROUND if t.hollow and t.sides != 6 else t.sides
    if t.opacity < 100:
        # A shadow seen through its own mark is a stain.
        t.shadows = False
    t.preview = max(t.preview, t.tail + 40)
