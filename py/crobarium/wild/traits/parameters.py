"""Every parameter of a wild mint: its odds, its meaning and, if it is shown, its name as a feature."""

from dataclasses import dataclass

from crobarium.mint.picker import Span, parameter
from crobarium.wild.traits.placements import MOTIFS, PLACEMENTS
from crobarium.wild.traits.presets import NO_FADE, PRESETS

ROUND, VARIOUS = 0, 1
"""Values of `sides` that are not a count."""
NO_WASH = -1
WANDERINGS = ("three axes", "two axes", "random")
STRATEGIES = ("division", "small buds", "large buds")
_RARER = {"mycelium": 1, "manuscript": 3, "corona": 5, "murmuration": 6, "cubez": 4, "strata": 4, "scribbles": 5}
_RARER |= {"circuit": 5, "guilloche": 7, "ribbons": 7, "orrery": 8}
"""The odds of the presets whose mints are most alike. The rest have 11."""


def _homed(t: "Traits") -> bool:
    return t.way == "home"


def _tailed(t: "Traits") -> bool:
    return t.tails != "off"


def _curvy(t: "Traits") -> bool:
    return t.tails.startswith("curvy")


def _bodied(t: "Traits") -> bool:
    return t.bodies


def _filled(t: "Traits") -> bool:
    return t.bodies and not t.hollow


def _cornered(t: "Traits") -> bool:
    """Whether bodies are drawn as polygons. Two of the gradients round them off."""
    return t.bodies and t.sides != ROUND and (t.hollow or t.gradient not in ("on", "cell-like"))


# fmt: off
@dataclass
class Traits:
    preset: str = parameter(
        {"none": 150} | {name: _RARER.get(name, 11) for name in PRESETS},
        "A named character, as a row of constraints.", "Preset")
    style: str = parameter(
        {"comets": 3, "leaves": 5, "bands": 4, "threads": 5, "brush": 4, "beads": 1},
        "Without a preset, the family of marks that the mint draws with.")

    # The habitat
    placement: str = parameter(tuple(PLACEMENTS), "The figure that the crobes start in.", "Placement")
    motif: str = parameter(tuple(MOTIFS), "Which of its placement's drawings the homes make.", "Motif", applies=_homed)
    level: bool = parameter(False, "Whether the placement stays unturned, as a page or a landscape must.")
    cells: int = parameter(
        Span(20, 200), "The grid's width in cells.", "Habitat",
        {20: "droplet", 70: "puddle", 110: "pond", 150: "lake"})
    crowd: int = parameter(
        Span(24, 1500), "How many crobes the world has room for.", "Population",
        {24: "a few", 90: "a gathering", 250: "a throng", 600: "a multitude"})
    torus: bool = parameter(
        {False: 9, True: 1}, "Whether the edges wrap round.", "Topology", {False: "walled", True: "torus"})
    stones: int = parameter(
        {0: 5, 1: 4, 3: 1}, "Round barriers that crobes must go around.", "Barriers",
        {0: "none", 1: "a moon", 3: "stepping stones"})
    livery: str = parameter(
        {"lanes": 3, "layers": 3, "districts": 2, "sunset": 3},
        "How the three families are dealt over the placement.", "Livery",
        applies=lambda t: t.way not in ("current", "flock"))

    # Moving
    way: str = parameter(
        {"home": 12, "current": 8, "scent": 0, "flock": 0, "wander": 0},
        "What a crobe follows when it has nothing to chase or flee.", "Calling",
        {"home": "homebody", "current": "drifter", "scent": "tracker", "flock": "flocker", "wander": "nomad"})
    track: str = parameter(
        {"stream": 1, "braid": 0, "rays": 0, "loops": 0, "script": 0},
        "The repeating track that a home moves on.", "Track", applies=_homed)
    current: str = parameter(
        {"gyres": 2, "whirlpool": 2, "rosette": 3, "halo": 2, "eddies": 2, "drift": 3, "billows": 3, "meander": 3,
         "archipelago": 1},
        "The shape of the water.", "Current", applies=lambda t: t.way == "current")
    freedom: int = parameter(
        Span(0, 100), "The share of a crobe's course that is its own wandering, in percent.", "Freedom",
        {0: "devoted", 4: "restless", 20: "wayward", 70: "feral"})
    sway: int = parameter(Span(0, 9), "How far the figure that homes make bends over time, in percent.")
    packing: int = parameter(Span(70, 110), "How much of a lane's length its tails fill, in percent.")
    gait: str = parameter(
        {"glide": 1, "lattice": 0, "isometric": 0},
        "A heading finer than the grid, or one of six: along the rows, or between them.", "Gait")
    pace: int = parameter(Span(50, 68), "Cruising speed, in hundredths of a cell a tick.")
    wander: int = parameter(
        {0: 5, 1: 3, 2: 1}, "The founders' way of wandering.", "Wanderlust",
        dict(enumerate(WANDERINGS)), applies=lambda t: t.freedom > 0)
    stride: int = parameter(Span(8, 20), "The longest step count along one axis.")
    tempo: str = parameter({"hustle": 3, "stop and go": 1}, "Whether crobes pause as they go.", "Tempo")

    # Living
    brains: str = parameter(
        {"own": 6, "hivemind": 2, "control": 2}, "What decides a chase: a network or the control rule.", "Minds",
        {"own": "one each", "hivemind": "hivemind", "control": "instinct"})
    amnesia: int = parameter(
        {0: 8, 5: 5, 15: 3, 40: 2, 100: 1}, "The share of neurons reset at the start, in percent.", "Fidelity",
        {0: "savant", 5: "scholar", 15: "daydreamer", 40: "scatterbrain", 100: "tabula rasa"},
        applies=lambda t: t.brains != "control")
    cycle: bool = parameter(
        (False, True), "Whether each family trumps the next, whatever their strength.", "Rock Paper Scissors")
    aggression: int = parameter(
        Span(112, 160), "The founders' share of strength spent on attack, in 256ths.", "Temperament",
        {112: "tank", 124: "even-tempered", 146: "glass cannon"})
    rest: int = parameter(
        Span(220, 900), "Ticks for which a meal or a birth stops a crobe from eating.", "Appetite",
        {220: "ravenous", 420: "peckish", 680: "dainty"})
    energy: int = parameter(Span(1800, 4200), "The steps that a full crobe can take before it is waste.")
    waste: str = parameter(
        {"normal": 5, "toxic": 3, "oozing": 1, "toxic and oozing": 1},
        "Toxic waste is drawn in shifting colours; oozing waste spreads.", "Waste")
    heirs: bool = parameter(
        {True: 3, False: 1}, "Whether an eater buds a child to take its victim's place.", "Heirs")
    ripeness: str = parameter(
        {"strength or age": 2, "strength and age": 1}, "What a crobe needs to breed.", "Coming of Age")
    maturity: int = parameter(Span(80, 400), "The founders' age of maturity, in ticks.")
    digestion: int = parameter(
        Span(10, 90), "Ticks after a meal before a crobe may breed.", "Post-feed Wait",
        {10: "a breath", 35: "a nap", 65: "a siesta"})
    strategy: int = parameter(
        (0, 1, 2), "How the founders share their strength with a brood.", "Reproduction",
        dict(enumerate(STRATEGIES)))
    brood: int = parameter({2: 4, 3: 3, 4: 2, 5: 1, 6: 1}, "The founders' number of children.")
    mutation: int = parameter(
        Span(8, 40), "The odds that each of a child's genes changes, in percent.", "Mutation",
        {8: "faithful", 18: "drifting", 30: "volatile"})

    # Colour
    palettes: tuple[str, ...] = parameter("", "Three palettes, dealt from three buckets.")
    polychroic: bool = parameter({False: 59, True: 1}, "A rare mint that holds all 45 palettes.", "Polychroic")
    light: str = parameter(
        ("day", "night"), "A light ground or a dark. Most mints take the one that their palette was made for.", "Hour")
    lead: int = parameter(
        {0: 3, 1: 2, 2: 2}, "Which of the palette's three ramps the commonest family wears.", "Lead Colour",
        {0: "first", 1: "second", 2: "third"})
    wash: int = parameter(
        {NO_WASH: 3, 0: 2, 1: 2, 2: 2}, "How the palette's ground is tinted.",
        "Ground", {NO_WASH: "bare", 0: "first wash", 1: "second wash", 2: "third wash"},
        lambda t: t.psychedelic == "off")
    matched: bool = parameter(
        {True: 2, False: 1}, "Whether a body has the colour of its tail.", "Colours Match",
        applies=lambda t: _tailed(t) and t.bodies)
    psychedelic: str = parameter(
        {"off": 28, "on": 1, "pulsing": 1}, "Calculated colours whose hue turns with time.", "Psychedelic")
    phase_speed: int = parameter(
        (1, 2, 4), "How fast hues turn.", "Phase Speed", {1: "glacial", 2: "tidal", 4: "giddy"},
        applies=lambda t: t.psychedelic != "off")
    dark_matter: str = parameter(
        {"off": 7, "on": 1, "inverted": 2}, "Tails and bodies shade toward the ground, or away from it.",
        "Dark Matter")
    opacity: int = parameter(
        {100: 1, 82: 0, 62: 0}, "How solid the marks are, in percent.", "Transparency",
        {100: "opaque", 82: "misty", 62: "glassy"})
    blend: bool = parameter(
        {False: 1, True: 0}, "Overlaps darken like ink by day, and add up like light by night.", "Overprint")

    # Tails
    tails: str = parameter(
        {"off": 0, "angular": 0, "curvy (strength)": 1, "curvy (energy)": 1},
        "Straight between cells, or curves that swim harder with more strength or energy.", "Tails")
    tail: int = parameter(
        Span(10, 200), "A tail's length in ticks.", "Tail Length",
        {10: "stubby", 22: "modest", 50: "flowing", 100: "endless"}, _tailed)
    stroke: str = parameter(
        ("even", "tapered", "leaf", "nib"), "How a curved tail's width runs along it.", "Stroke", applies=_curvy)
    ink: int = parameter(Span(50, 80), "How much of the inhabited area the marks would cover, in percent.")
    tail_jiggle: bool = parameter({False: 9, True: 1}, "Tails that tremble.", "Tail Jiggle", applies=_tailed)

    # Bodies
    bodies: bool = parameter((True, False), "Whether bodies are drawn.", "Show Crobes")
    sides: int = parameter(
        {ROUND: 6, 3: 2, 4: 2, 5: 1, 6: 2, 7: 1, 8: 1, VARIOUS: 1}, "A body's outline.", "Sides",
        {ROUND: "round", 3: "triangles", 4: "squares", 5: "pentagons", 6: "hexagons", 7: "heptagons",
         8: "octagons", VARIOUS: "various"},
        lambda t: t.bodies and (t.hollow or t.gradient not in ("on", "cell-like")))
    size: int = parameter(
        Span(80, 220), "A body's width against its tail's, in percent.", "Crobe Size",
        {80: "petite", 125: "plump", 175: "portly"}, _bodied)
    jiggle: bool = parameter({False: 5, True: 1}, "Bodies that tremble.", "Body Jiggle", applies=_bodied)
    by_strength: bool = parameter(
        (True, False), "Whether size follows strength, or the place that a crobe holds.", "Size by Strength")
    contrast: int = parameter(Span(55, 100), "How far the giants outgrow the rest, in percent.")
    gradient: str = parameter(
        {"off": 10, "on": 1, "cell-like": 1, "shapes": 1, "cell-like shapes": 1},
        "Two colours from centre to edge. Cell-like ones have a dark nucleus; shapes keep their corners.",
        "Gradient", applies=_filled)
    shells: int = parameter(
        {1: 3, 3: 2, 5: 1}, "How often a gradient turns back, in rings.", "Electron Shells",
        {1: "none", 3: "a few", 5: "many"}, lambda t: _filled(t) and t.gradient != "off")
    hollow: bool = parameter({False: 4, True: 1}, "Bodies as thick outlines.", "Hollow", applies=_bodied)
    cubic: bool = parameter(
        (False, True), "Hexagons drawn as cubes.", "Cubic Hexagons",
        applies=lambda t: _cornered(t) and t.sides == 6)
    rotation: str = parameter(
        {"off": 1, "mutating": 2, "constant and mutating": 1},
        "All face one way, or each has an inherited angle, which may also spin.", "Rotation", applies=_cornered)

    # The whole picture
    borders: str = parameter(
        {"off": 3, "cut": 3, "inked": 1}, "An edge round each mark, in the ground's colour or in a dark one.",
        "Borders")
    facets: bool = parameter(
        {False: 3, True: 1}, "One side of each mark lies in shade.", "Shaded Faces",
        applies=lambda t: _curvy(t) or (_cornered(t) and not t.hollow))
    shadows: bool = parameter({False: 3, True: 1}, "Marks float above the ground.", "Shadows")
    rounded: bool = parameter(
        {True: 3, False: 1}, "Soft or sharp corners and ends.", "Rounded Corners",
        applies=lambda t: _tailed(t) or _cornered(t))
    fade: int = parameter(
        {0: 1, 1: 0, 3: 0, 8: 0, NO_FADE: 0}, "Ticks for each step of fading of what crobes leave behind.", "Fade",
        {0: "full wipe", 1: "fast", 3: "gentle", 8: "slow", NO_FADE: "none"})
    warp: str = parameter(
        {"off": 6, "curve towards": 1, "curve away": 2, "corner": 1, "receding": 1, "approaching": 1},
        "Marks grow or shrink with their place on the canvas.", "Space Warp")
    zoom: int = parameter(
        {100: 4, 135: 3, 160: 1}, "How closely the picture is cropped, in percent.", "Framing",
        {100: "whole", 135: "close", 160: "closer"})
    margin: int = parameter(
        Span(3, 8), "The bare edge of the picture, in percent.", "Margin", {3: "slim", 5: "gallery", 7: "grand"})
    grain: int = parameter(
        {2: 1, 4: 3, 6: 1}, "The paper's tooth, in percent.", "Paper", {2: "smooth", 4: "vellum", 6: "rag"})
    preview: int = parameter(Span(200, 320), "The tick at which the mint sits for its portrait.")
# fmt: on
