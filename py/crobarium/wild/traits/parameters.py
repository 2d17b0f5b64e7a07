"""Every parameter of a wild mint: its odds, its meaning and, if it is shown, its name as a feature."""

from dataclasses import dataclass

from crobarium.mint.palettes import Palette
from crobarium.mint.picker import Span, TraitTable, parameter
from crobarium.wild.traits.options import (
    BodyGradient,
    Borders,
    Calling,
    DarkMatter,
    Gait,
    Light,
    LiveryPattern,
    Minds,
    Motif,
    Placement,
    Preset,
    Psychedelic,
    Ripeness,
    Rotation,
    Stroke,
    Style,
    Tails,
    Tempo,
    Track,
    Warp,
    Waste,
    Water,
)
from crobarium.wild.traits.placements import DEALT_MOTIFS, PLACEMENTS
from crobarium.wild.traits.presets import NO_FADE, PRESET_ODDS

ROUND = 0
VARIOUS = 1
"""Values of `sides` that are not a count."""
NO_WASH = -1
"""The value of `wash` that leaves the ground as the palette has it."""
WANDERINGS = ("three axes", "two axes", "random")
"""The names of the values of `wander`."""
STRATEGIES = ("division", "small buds", "large buds")
"""The names of the values of `strategy`."""


def _homed(t: "Traits") -> bool:
    return t.way == Calling.HOME


def _tailed(t: "Traits") -> bool:
    return t.tails != Tails.OFF


def _curvy(t: "Traits") -> bool:
    return t.tails.curvy


def _bodied(t: "Traits") -> bool:
    return t.bodies


def _filled(t: "Traits") -> bool:
    return t.bodies and not t.hollow


def _outlined(t: "Traits") -> bool:
    """Whether bodies keep the outline that `sides` gives them. Two of the gradients round it off."""
    return t.bodies and (t.hollow or not t.gradient.ball)


def _cornered(t: "Traits") -> bool:
    return _outlined(t) and t.sides != ROUND


# fmt: off
@dataclass(frozen=True)
class Traits(TraitTable):
    """All that a hash decides about the wild. `constraints.traits_of` draws them."""

    preset: Preset = parameter(PRESET_ODDS, "A named character, as a row of constraints.", "Preset")
    style: Style = parameter(
        {Style.COMETS: 3, Style.LEAVES: 5, Style.BANDS: 4, Style.THREADS: 5, Style.BRUSH: 4, Style.BEADS: 1},
        "Without a preset, the family of marks that the mint draws with.")

    # The habitat
    placement: Placement = parameter(tuple(PLACEMENTS), "The figure that the crobes start in.", "Placement")
    motif: Motif = parameter(DEALT_MOTIFS, "Which of its placement's drawings the homes make.", "Motif", applies=_homed)
    level: bool = parameter(False, "Whether the placement stays unturned, as a page or a landscape must.")
    cells: int = parameter(
        Span(20, 200),
        "The grid's width in cells.",
        "Habitat",
        {20: "droplet", 70: "puddle", 110: "pond", 150: "lake"})
    crowd: int = parameter(
        Span(24, 1500),
        "How many crobes the world has room for.",
        "Population",
        {24: "a few", 90: "a gathering", 250: "a throng", 600: "a multitude"})
    torus: bool = parameter(
        {False: 9, True: 1}, "Whether the edges wrap round.", "Topology", {False: "walled", True: "torus"})
    stones: int = parameter(
        {0: 5, 1: 4, 3: 1},
        "Round barriers that crobes must go around.",
        "Barriers",
        {0: "none", 1: "a moon", 3: "stepping stones"})
    livery: LiveryPattern = parameter(
        {LiveryPattern.LANES: 3, LiveryPattern.LAYERS: 3, LiveryPattern.DISTRICTS: 2, LiveryPattern.SUNSET: 3},
        "How the three families are dealt over the placement.",
        "Livery",
        applies=lambda t: t.way not in (Calling.CURRENT, Calling.FLOCK))

    # Moving
    way: Calling = parameter(
        {Calling.HOME: 12, Calling.CURRENT: 8, Calling.SCENT: 0, Calling.FLOCK: 0, Calling.WANDER: 0},
        "What a crobe follows when it has nothing to chase or flee.",
        "Calling",
        {Calling.HOME: "homebody", Calling.CURRENT: "drifter", Calling.SCENT: "tracker", Calling.FLOCK: "flocker",
         Calling.WANDER: "nomad"})
    track: Track = parameter(
        {Track.STREAM: 1, Track.BRAID: 0, Track.RAYS: 0, Track.LOOPS: 0, Track.SCRIPT: 0},
        "The repeating track that a home moves on.",
        "Track",
        applies=_homed)
    current: Water = parameter(
        {Water.GYRES: 2, Water.WHIRLPOOL: 2, Water.ROSETTE: 3, Water.HALO: 2, Water.EDDIES: 2, Water.DRIFT: 3,
         Water.BILLOWS: 3, Water.MEANDER: 3, Water.ARCHIPELAGO: 1},
        "The shape of the water.",
        "Current",
        applies=lambda t: t.way == Calling.CURRENT)
    freedom: int = parameter(
        Span(0, 100),
        "The share of a crobe's course that is its own wandering, in percent.",
        "Freedom",
        {0: "devoted", 4: "restless", 20: "wayward", 70: "feral"})
    sway: int = parameter(Span(0, 9), "How far the figure that homes make bends over time, in percent.")
    packing: int = parameter(Span(70, 110), "How much of a lane's length its tails fill, in percent.")
    gait: Gait = parameter(
        {Gait.GLIDE: 1, Gait.LATTICE: 0, Gait.ISOMETRIC: 0},
        "A heading finer than the grid, or one of six: along the rows, or between them.",
        "Gait")
    pace: int = parameter(Span(50, 68), "Cruising speed, in hundredths of a cell a tick.", limits=Span(18, 72))
    wander: int = parameter(
        {0: 5, 1: 3, 2: 1},
        "The founders' way of wandering.",
        "Wanderlust",
        dict(enumerate(WANDERINGS)),
        applies=lambda t: t.freedom > 0)
    stride: int = parameter(Span(8, 20), "The longest step count along one axis.", limits=Span(7, 26))
    tempo: Tempo = parameter({Tempo.HUSTLE: 3, Tempo.STOP_AND_GO: 1}, "Whether crobes pause as they go.", "Tempo")

    # Living
    brains: Minds = parameter(
        {Minds.OWN: 6, Minds.HIVEMIND: 2, Minds.CONTROL: 2},
        "What decides a chase: a network or the control rule.",
        "Minds",
        {Minds.OWN: "one each", Minds.HIVEMIND: "hivemind", Minds.CONTROL: "instinct"})
    amnesia: int = parameter(
        {0: 8, 5: 5, 15: 3, 40: 2, 100: 1},
        "The share of neurons reset at the start, in percent.",
        "Fidelity",
        {0: "savant", 5: "scholar", 15: "daydreamer", 40: "scatterbrain", 100: "tabula rasa"},
        applies=lambda t: t.brains != Minds.CONTROL)
    cycle: bool = parameter(
        (False, True), "Whether each family trumps the next, whatever their strength.", "Rock Paper Scissors")
    aggression: int = parameter(
        Span(112, 160),
        "The founders' share of strength spent on attack, in 256ths.",
        "Temperament",
        {112: "tank", 124: "even-tempered", 146: "glass cannon"})
    rest: int = parameter(
        Span(220, 900),
        "Ticks for which a meal or a birth stops a crobe from eating.",
        "Appetite",
        {220: "ravenous", 420: "peckish", 680: "dainty"})
    energy: int = parameter(Span(1800, 4200), "The steps that a full crobe can take before it is waste.")
    waste: Waste = parameter(
        {Waste.NORMAL: 5, Waste.TOXIC: 3, Waste.OOZING: 1, Waste.TOXIC_AND_OOZING: 1},
        "Toxic waste is drawn in shifting colours; oozing waste spreads.",
        "Waste")
    heirs: bool = parameter({True: 3, False: 1}, "Whether an eater buds a child to take its victim's place.", "Heirs")
    ripeness: Ripeness = parameter(
        {Ripeness.STRENGTH_OR_AGE: 2, Ripeness.STRENGTH_AND_AGE: 1}, "What a crobe needs to breed.", "Coming of Age")
    maturity: int = parameter(Span(80, 400), "The founders' age of maturity, in ticks.")
    digestion: int = parameter(
        Span(10, 90),
        "Ticks after a meal before a crobe may breed.",
        "Post-feed Wait",
        {10: "a breath", 35: "a nap", 65: "a siesta"})
    strategy: int = parameter(
        (0, 1, 2), "How the founders share their strength with a brood.", "Reproduction", dict(enumerate(STRATEGIES)))
    brood: int = parameter({2: 4, 3: 3, 4: 2, 5: 1, 6: 1}, "The founders' number of children.")
    mutation: int = parameter(
        Span(8, 40),
        "The odds that each of a child's genes changes, in percent.",
        "Mutation",
        {8: "faithful", 18: "drifting", 30: "volatile"})

    # Colour
    palettes: tuple[Palette, ...] = parameter("", "Three palettes, dealt from three buckets; if polychroic, then all.")
    polychroic: bool = parameter({False: 59, True: 1}, "A rare mint that holds all 45 palettes.", "Polychroic")
    light: Light = parameter(
        (Light.DAY, Light.NIGHT),
        "A light ground or a dark. Most mints take the one that their palette was made for.",
        "Hour")
    lead: int = parameter(
        {0: 3, 1: 2, 2: 2},
        "Which of the palette's three ramps the commonest family wears.",
        "Lead Colour",
        {0: "first", 1: "second", 2: "third"})
    wash: int = parameter(
        {NO_WASH: 3, 0: 2, 1: 2, 2: 2},
        "How the palette's ground is tinted.",
        "Ground",
        {NO_WASH: "bare", 0: "first wash", 1: "second wash", 2: "third wash"},
        applies=lambda t: t.psychedelic == Psychedelic.OFF)
    matched: bool = parameter(
        {True: 2, False: 1},
        "Whether a body has the colour of its tail.",
        "Colours Match",
        applies=lambda t: _tailed(t) and t.bodies)
    psychedelic: Psychedelic = parameter(
        {Psychedelic.OFF: 28, Psychedelic.ON: 1, Psychedelic.PULSING: 1},
        "Calculated colours whose hue turns with time.",
        "Psychedelic")
    phase_speed: int = parameter(
        (1, 2, 4),
        "How fast hues turn.",
        "Phase Speed",
        {1: "glacial", 2: "tidal", 4: "giddy"},
        applies=lambda t: t.psychedelic != Psychedelic.OFF)
    dark_matter: DarkMatter = parameter(
        {DarkMatter.OFF: 7, DarkMatter.ON: 1, DarkMatter.INVERTED: 2},
        "Tails and bodies shade toward the ground, or away from it.",
        "Dark Matter")
    opacity: int = parameter(
        {100: 1, 82: 0, 62: 0},
        "How solid the marks are, in percent.",
        "Transparency",
        {100: "opaque", 82: "misty", 62: "glassy"})
    blend: bool = parameter(
        {False: 1, True: 0}, "Overlaps darken like ink by day, and add up like light by night.", "Overprint")

    # Tails
    tails: Tails = parameter(
        {Tails.OFF: 0, Tails.ANGULAR: 0, Tails.CURVY_STRENGTH: 1, Tails.CURVY_ENERGY: 1},
        "Straight between cells, or curves that swim harder with more strength or energy.",
        "Tails")
    tail: int = parameter(
        Span(10, 200),
        "A tail's length in ticks.",
        "Tail Length",
        {10: "stubby", 22: "modest", 50: "flowing", 100: "endless"},
        applies=_tailed)
    stroke: Stroke = parameter(
        (Stroke.EVEN, Stroke.TAPERED, Stroke.LEAF, Stroke.NIB),
        "How a curved tail's width runs along it.",
        "Stroke",
        applies=_curvy)
    ink: int = parameter(
        Span(50, 80), "How much of the inhabited area the marks would cover, in percent.", limits=Span(25, 210))
    tail_jiggle: bool = parameter({False: 9, True: 1}, "Tails that tremble.", "Tail Jiggle", applies=_tailed)

    # Bodies
    bodies: bool = parameter((True, False), "Whether bodies are drawn.", "Show Crobes")
    sides: int = parameter(
        {ROUND: 6, 3: 2, 4: 2, 5: 1, 6: 2, 7: 1, 8: 1, VARIOUS: 1},
        "A body's outline.",
        "Sides",
        {ROUND: "round", 3: "triangles", 4: "squares", 5: "pentagons", 6: "hexagons", 7: "heptagons", 8: "octagons",
         VARIOUS: "various"},
        applies=_outlined)
    size: int = parameter(
        Span(80, 220),
        "A body's width against its tail's, in percent.",
        "Crobe Size",
        {80: "petite", 125: "plump", 175: "portly"},
        applies=_bodied,
        limits=Span(80, 400))
    jiggle: bool = parameter({False: 5, True: 1}, "Bodies that tremble.", "Body Jiggle", applies=_bodied)
    by_strength: bool = parameter(
        (True, False), "Whether size follows strength, or the place that a crobe holds.", "Size by Strength")
    contrast: int = parameter(Span(55, 100), "How far the giants outgrow the rest, in percent.", limits=Span(0, 100))
    gradient: BodyGradient = parameter(
        {BodyGradient.OFF: 10, BodyGradient.ON: 1, BodyGradient.CELL_LIKE: 1, BodyGradient.SHAPES: 1,
         BodyGradient.CELL_LIKE_SHAPES: 1},
        "Two colours from centre to edge. Cell-like ones have a dark nucleus; shapes keep their corners.",
        "Gradient",
        applies=_filled)
    shells: int = parameter(
        {1: 3, 3: 2, 5: 1},
        "How often a gradient turns back, in rings.",
        "Electron Shells",
        {1: "none", 3: "a few", 5: "many"},
        applies=lambda t: _filled(t) and t.gradient != BodyGradient.OFF)
    hollow: bool = parameter({False: 4, True: 1}, "Bodies as thick outlines.", "Hollow", applies=_bodied)
    cubic: bool = parameter(
        (False, True), "Hexagons drawn as cubes.", "Cubic Hexagons", applies=lambda t: _cornered(t) and t.sides == 6)
    rotation: Rotation = parameter(
        {Rotation.OFF: 1, Rotation.MUTATING: 2, Rotation.CONSTANT_AND_MUTATING: 1},
        "All face one way, or each has an inherited angle, which may also spin.",
        "Rotation",
        applies=_cornered)

    # The whole picture
    borders: Borders = parameter(
        {Borders.OFF: 3, Borders.CUT: 3, Borders.INKED: 1},
        "An edge round each mark, in the ground's colour or in a dark one.",
        "Borders")
    facets: bool = parameter(
        {False: 3, True: 1},
        "One side of each mark lies in shade.",
        "Shaded Faces",
        applies=lambda t: _curvy(t) or (_cornered(t) and not t.hollow))
    shadows: bool = parameter({False: 3, True: 1}, "Marks float above the ground.", "Shadows")
    rounded: bool = parameter(
        {True: 3, False: 1},
        "Soft or sharp corners and ends.",
        "Rounded Corners",
        applies=lambda t: _tailed(t) or _cornered(t))
    fade: int = parameter(
        {0: 1, 1: 0, 3: 0, 8: 0, NO_FADE: 0},
        "Ticks for each step of fading of what crobes leave behind.",
        "Fade",
        {0: "full wipe", 1: "fast", 3: "gentle", 8: "slow", NO_FADE: "none"})
    warp: Warp = parameter(
        {Warp.OFF: 6, Warp.CURVE_TOWARDS: 1, Warp.CURVE_AWAY: 2, Warp.CORNER: 1, Warp.RECEDING: 1, Warp.APPROACHING: 1},
        "Marks grow or shrink with their place on the canvas.",
        "Space Warp")
    zoom: int = parameter(
        {100: 4, 135: 3, 160: 1},
        "How closely the picture is cropped, in percent.",
        "Framing",
        {100: "whole", 135: "close", 160: "closer"})
    margin: int = parameter(
        Span(3, 8), "The bare edge of the picture, in percent.", "Margin", {3: "slim", 5: "gallery", 7: "grand"})
    grain: int = parameter(
        {2: 1, 4: 3, 6: 1}, "The paper's tooth, in percent.", "Paper", {2: "smooth", 4: "vellum", 6: "rag"})
    preview: int = parameter(Span(200, 320), "The tick at which the mint sits for its portrait.", limits=Span(0, 2000))
# fmt: on
