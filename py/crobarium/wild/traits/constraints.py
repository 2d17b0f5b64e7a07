"""From a hash to traits: draw each parameter by the odds that its preset gives it, then settle what would go badly."""

from enum import StrEnum

import numpy as np

from crobarium.core.dice import Dice
from crobarium.core.values import Values
from crobarium.mint import picker
from crobarium.mint.buckets import DEALT
from crobarium.mint.locks import Draft, checked_locks
from crobarium.mint.options import NO_OPTIONS, MintOptions
from crobarium.mint.palettes import PALETTE_FEATURES, all_palettes, palettes_of
from crobarium.mint.picker import NOT_APPLICABLE, Row, Span
from crobarium.mint.tints import DARK_BELOW
from crobarium.scene.colour import from_hex
from crobarium.wild.traits.options import (
    Borders,
    Calling,
    DarkMatter,
    Gait,
    Light,
    LiveryPattern,
    Placement,
    Preset,
    Ripeness,
    Stroke,
    Tails,
    Tempo,
    Track,
    Warp,
    Water,
)
from crobarium.wild.traits.parameters import ROUND, VARIOUS, Traits
from crobarium.wild.traits.placements import MOTIFS, PLACEMENTS
from crobarium.wild.traits.presets import COLONIES, NO_FADE, PRESETS, STYLES

MOST_TAIL_POINTS = 24_999
"""The points in all the tails of a mint, which bound the cost of a frame."""
MOST_SHADED = 400
"""The largest crowd that has shadows or dark matter."""
LEAST_INTRICATE = 130
"""A smaller crowd's marks are too broad to draw a motif of many parts."""
SHORTEST_INTRICATE_TAIL = 57
"""Nor can bodies with shorter tails draw one."""
LEAST_ROOM = 3
"""A crowd is at most the square of the grid's width over this. Only a lock can make it so dense."""
LATEST_MATURITY_WITHOUT_HEIRS = 200
SMALLEST_THINNED_CROWD = 40
PREVIEW_AFTER_TAILS = 40
"""Ticks from when the tails are full-grown to the earliest preview."""
_PALETTE_MEANINGS = (
    "The colours that the mint opens in.",
    "The next colours that the mint can wear.",
    "The last of the three palettes that the mint was dealt.",
)
STRONG_GROUND = (0.3, 0.88)
"""The lightnesses between which a ground is a colour, and neither ink nor paper."""
LEAST_LEAD_CONTRAST = 0.24
LEAST_LEAD_CHROMA = 0.05


class _Lighting(StrEnum):
    """What a row may give for `light`, where day or night must wait until the palette is known."""

    NATIVE = "native"
    REVERSED = "reversed"


_DEFAULTS: Row = {
    "freedom": {0: 3, 3: 1, 6: 1},
    "light": {_Lighting.NATIVE: 4, _Lighting.REVERSED: 1},
}
_RINGS = (Placement.CIRCULAR, Placement.CONCENTRIC, Placement.ETERNAL_EYE)
_ROOMY: dict[Track, tuple[Placement, ...]] = {
    Track.RAYS: (*_RINGS, Placement.ALL_OVER, *COLONIES),
    Track.BRAID: _RINGS,
}
"""The placements that suit a track. Other tracks suit all."""
_BROAD = (
    Placement.ALL_OVER,
    Placement.WINDOW,
    Placement.TEXTBOOK,
    Placement.CONCENTRIC,
    Placement.SQUARED_CIRCLES,
    Placement.MULTIWAVE,
    Placement.CRISS_CROSS,
    *COLONIES,
)
"""A current stirs only where crobes start, so it needs a placement that reaches every part."""
_WRAPPING = (Water.DRIFT, Water.BILLOWS, Water.MEANDER, Water.ARCHIPELAGO)
"""The currents that run off one side and come back in at the other."""
_CURRENTS: dict[Water, Row] = {
    Water.DRIFT: {"stones": {0: 8, 1: 4, 3: 1}, "preview": Span(420, 520)},
    Water.BILLOWS: {"preview": Span(480, 560)},
    Water.MEANDER: {"preview": Span(480, 560)},
}
"""Open currents are slow to fill their rivers, and only the plainest has room for stones."""
_WAYS: dict[Calling, Row] = {
    Calling.HOME: {"torus": False, "stones": 0, "heirs": True},
    Calling.CURRENT: {"cycle": {True: 3, False: 1}, "stones": 0},
    Calling.SCENT: {"cycle": True, "stones": 0, "torus": False, "preview": Span(760, 900)},
    Calling.FLOCK: {"cycle": True, "stones": 0, "torus": False, "rest": Span(500, 900), "preview": Span(420, 520)},
    Calling.WANDER: {"stones": 0, "torus": False},
}


def traits_of(token: str, locks: Values | None = None, options: MintOptions = NO_OPTIONS) -> Traits:
    """The traits of a hash. `locks` fixes some of them by name, as in `{"preset": "koi", "zoom": 160}`.

    A lock outranks the preset and every rule of taste. It raises InputError if it is misspelt or out of range, or if
    the mint could not work with it. Of the `options`, only the palettes are heeded: `locked_traits` heeds the rest.
    """
    locks = checked_locks(Traits, locks or {})
    dice = Dice.of(token).fork("traits")
    draft = Draft(Traits, picker.pick(Traits, dice, _constraints(dice, locks)), locks)
    # Each step reads what the earlier ones have settled.
    _deal_palettes(draft, token, options)
    _place_locked_motif(draft, locks)
    _settle_habitat(draft)
    _choose_motif(draft, dice)
    _suit_motif(draft)
    _settle_framing(draft)
    _settle_tails(draft)
    _settle_marks(draft)
    _settle_light(draft)
    _settle_lead(draft)
    return draft.finished()


def locked_traits(token: str, options: MintOptions) -> Traits:
    """The traits of a hash, changed as little as will give it the features that are locked."""
    if not options.trait_locks:
        return traits_of(token, options=options)
    from crobarium.mint.solver import solve

    def build(held: Values) -> tuple[Traits, Values, dict[str, str]]:
        traits = traits_of(token, held, options)
        return traits, vars(traits), features_of(traits)

    return solve(picker.parameters(Traits), build, options.trait_locks)


def features_of(traits: Traits) -> dict[str, str]:
    """What a marketplace shows of a mint: its palettes, and each trait that has a name as a feature."""
    names = dict(zip(PALETTE_FEATURES, (palette.name for palette in traits.palettes), strict=False))
    return dict.fromkeys(PALETTE_FEATURES, NOT_APPLICABLE) | names | picker.features(traits)


def feature_explanations() -> dict[str, str]:
    """What each feature means, by its name."""
    declared = picker.parameters(Traits).values()
    palettes = dict(zip(PALETTE_FEATURES, _PALETTE_MEANINGS, strict=True))
    return palettes | {entry.feature: entry.help for entry in declared if entry.feature}


def most_twins(crowd: int) -> int:
    """How many crobes may share a niche with another. Past this, a brood is a single child."""
    return 5 + crowd // 20


def _constraints(dice: Dice, locks: Values) -> Row:
    """The odds for this mint. Its preset or style narrows its way, and its way narrows more. Later rows win."""
    drawn = picker.pick(Traits, dice, locks)
    character = PRESETS.get(drawn["preset"]) or STYLES[drawn["style"]]
    drawn = picker.pick(Traits, dice, {**character, **locks})
    constraints = {**_DEFAULTS, **_WAYS[drawn["way"]], **character}
    if drawn["way"] == Calling.CURRENT:
        constraints["placement"] = _BROAD
        constraints.update(_CURRENTS.get(drawn["current"], {}))
    return constraints


def _deal_palettes(draft: Draft[Traits], token: str, options: MintOptions) -> None:
    dealt = options.deal(token, palettes_of(token))
    others = options.palettes or [all_palettes()[name] for name in DEALT]
    draft.prefer(palettes=tuple(dict.fromkeys([*dealt, *others])) if draft.traits.polychroic else dealt)


def _place_locked_motif(draft: Draft[Traits], locks: Values) -> None:
    """A motif belongs to its placement. One that belongs to none may be drawn under any."""
    t = draft.traits
    placements = [placement for placement, motifs in PLACEMENTS.items() if locks.get("motif") in motifs]
    if placements and t.placement not in placements:
        draft.require(f"the motif “{t.motif}” is one of “{placements[0]}”", ["motif"], placement=placements[0])


def _settle_habitat(draft: Draft[Traits]) -> None:
    t = draft.traits
    room = t.cells * t.cells // LEAST_ROOM
    draft.require(f"a grid {t.cells} cells wide has room for {room} crobes", ["cells"], crowd=min(t.crowd, room))
    if t.way == Calling.WANDER:
        draft.require("crobes that only wander have a freedom of 100", ["way"], freedom=100)
    if t.way == Calling.CURRENT:
        wraps = t.current in _WRAPPING
        cause = f"the current “{t.current}” needs {'edges that wrap round' if wraps else 'walls'}"
        draft.require(cause, ["current", "way"], torus=wraps)
    if not t.heirs and t.ripeness == Ripeness.STRENGTH_AND_AGE:
        # Nothing is born here until the founders come of age, so that must be soon.
        draft.prefer(maturity=min(t.maturity, LATEST_MATURITY_WITHOUT_HEIRS))
    if t.gait == Gait.GLIDE:
        # A pause in a smooth curve reads as a fault, not as a rhythm.
        draft.prefer(tempo=Tempo.HUSTLE)
    if t.placement == Placement.COLONIES_UNIFORM:
        draft.prefer(livery=LiveryPattern.DISTRICTS)
    if t.placement == Placement.COLONIES_MIXED and t.livery == LiveryPattern.DISTRICTS:
        draft.prefer(livery=LiveryPattern.LANES)
    if t.preset != Preset.GUILLOCHE and t.track in _ROOMY and t.placement not in _ROOMY[t.track]:
        draft.prefer(track=Track.STREAM)


def _choose_motif(draft: Draft[Traits], dice: Dice) -> None:
    """Draws one of the placement's motifs, from those that the mint's marks can show."""
    t = draft.traits
    motifs = PLACEMENTS[t.placement]
    if t.way != Calling.HOME or t.preset == Preset.STRATA:
        motifs = motifs[:1]
    elif t.track != Track.STREAM or t.gait != Gait.GLIDE:
        motifs = tuple(name for name in motifs if MOTIFS[name].roomy) or motifs[:1]
    if t.crowd < LEAST_INTRICATE or (t.bodies and t.tail < SHORTEST_INTRICATE_TAIL):
        motifs = tuple(name for name in motifs if not MOTIFS[name].intricate)
    if t.tails == Tails.OFF and t.fade:
        # A few beads on a narrow band are too faint.
        motifs = tuple(name for name in motifs if not MOTIFS[name].slender) or motifs[:1]
    draft.prefer(motif=picker.draw(dice, "motif", motifs))


def _suit_motif(draft: Draft[Traits]) -> None:
    """Fits the crowd and its marks to the motif that their homes draw."""
    t = draft.traits
    if t.way != Calling.HOME:
        return
    motif = MOTIFS[t.motif]
    if motif.slender and t.track == Track.STREAM and t.gait == Gait.GLIDE:
        # These have little room, and a full crowd would be drawn in hairlines.
        draft.prefer(crowd=max(SMALLEST_THINNED_CROWD, t.crowd * 2 // 3))
    if motif.intricate:
        # Its parts read only if each has one colour, and keeps its outline.
        draft.prefer(
            livery=LiveryPattern.LAYERS if t.placement == Placement.COLONIES_MIXED else LiveryPattern.DISTRICTS,
            freedom=0,
            sway=min(t.sway, 4),
            warp=Warp.OFF,
            contrast=min(t.contrast, 40 if t.bodies else 80),
        )
    if motif.crossing and t.bodies:
        # Where bands cross, their marks are laid twice.
        draft.prefer(ink=t.ink * 3 // 4, contrast=min(t.contrast, 70))
    if motif.straight and t.stroke == Stroke.NIB and t.track == Track.STREAM:
        # A nib needs curves. On straight lanes it leaves chips and hairlines.
        draft.prefer(stroke=Stroke.EVEN, ink=t.ink * 4 // 5)


def _settle_framing(draft: Draft[Traits]) -> None:
    t = draft.traits
    knotted = t.track in (Track.LOOPS, Track.BRAID, Track.RAYS) and t.preset != Preset.GUILLOCHE
    if t.way != Calling.HOME or t.gait != Gait.GLIDE or knotted:
        # Seen close, these are a tangle with no shape to it.
        draft.prefer(zoom=100)
        return
    widest, closest = MOTIFS[t.motif].zooms
    if t.tails == Tails.OFF:
        closest = min(closest, 135)
    draft.prefer(zoom=min(max(t.zoom, widest), closest))


def _settle_tails(draft: Draft[Traits]) -> None:
    t = draft.traits
    if t.tails == Tails.OFF:
        draft.require("with no tails and no bodies, nothing would be drawn", ["tails"], bodies=True)
    else:
        longest = MOST_TAIL_POINTS // (t.crowd + most_twins(t.crowd))
        cause = f"a crowd of {t.crowd} can afford tails of at most {longest} ticks"
        draft.require(cause, ["crowd"], tail=min(t.tail, longest))
    draft.prefer(preview=max(t.preview, t.tail + PREVIEW_AFTER_TAILS))


def _settle_marks(draft: Draft[Traits]) -> None:
    t = draft.traits
    heads = t.bodies and t.tails != Tails.OFF
    if t.stroke == Stroke.NIB:
        draft.prefer(contrast=min(t.contrast, 70))
    if t.fade == NO_FADE:
        # Marks that never fade must be laid over one another, or they would clog the whole picture.
        draft.prefer(sway=0, freedom=0)
    if heads and (t.hollow or t.sides in (VARIOUS, 3, 4)):
        # Large rings and spiky heads hide the flow that their tails draw.
        draft.prefer(contrast=min(t.contrast, 60))
    if heads and t.hollow and t.sides != 6:
        draft.prefer(sides=ROUND)
    if heads and t.way == Calling.CURRENT:
        # A current gathers its crobes, and there the heads of giants would pile up.
        draft.prefer(contrast=min(t.contrast, 65), warp=Warp.OFF)
    if t.opacity < 100:
        # A shadow or a border seen through its own mark is a stain.
        draft.prefer(shadows=False, borders=Borders.OFF)
    if t.crowd > MOST_SHADED:
        # In such a crowd each mark is too small for these to show, and they would double the cost of a frame.
        draft.prefer(shadows=False, dark_matter=DarkMatter.OFF)


def _settle_light(draft: Draft[Traits]) -> None:
    t = draft.traits
    lighting: str = t.light
    if lighting in (_Lighting.NATIVE, _Lighting.REVERSED):
        ground = from_hex(t.palettes[0].ground)[0]
        # Overprinting on a strong colour gives only more of that colour.
        reverse = lighting == _Lighting.REVERSED or (t.blend and STRONG_GROUND[0] < ground < STRONG_GROUND[1])
        draft.prefer(light=Light.NIGHT if (ground < DARK_BELOW) != reverse else Light.DAY)
    if t.blend and t.light == Light.NIGHT:
        # Thin light on a dark ground is grey.
        draft.prefer(opacity=max(t.opacity, 82))


def _settle_lead(draft: Draft[Traits]) -> None:
    """Gives the commonest family the first ramp if its own is too pale or too grey to carry a picture."""
    palette = draft.traits.palettes[0]
    ground = from_hex(palette.ground)[0]
    lightness, *hue = np.mean([from_hex(colour) for colour in palette.ramps[draft.traits.lead]], axis=0)
    if abs(lightness - ground) < LEAST_LEAD_CONTRAST or np.hypot(*hue) < LEAST_LEAD_CHROMA:
        draft.prefer(lead=0)
