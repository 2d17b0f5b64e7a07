"""The options of the wild's traits. Features and locks spell them by their text, so released text never changes."""

from enum import StrEnum


class Preset(StrEnum):
    """A named character. Each but `NONE` has a row in `presets.PRESETS`."""

    NONE = "none"
    CUBEZ = "cubez"
    MANUSCRIPT = "manuscript"
    SCRIBBLES = "scribbles"
    STRATA = "strata"
    CORONA = "corona"
    RIBBONS = "ribbons"
    PETRI = "petri"
    KOI = "koi"
    GUILLOCHE = "guilloche"
    MYCELIUM = "mycelium"
    MURMURATION = "murmuration"
    MARBLING = "marbling"
    GAUZE = "gauze"
    CIRCUIT = "circuit"
    ORRERY = "orrery"


class Style(StrEnum):
    """The family of marks of a mint that has no preset. Each has a row in `presets.STYLES`."""

    COMETS = "comets"
    LEAVES = "leaves"
    BANDS = "bands"
    THREADS = "threads"
    BRUSH = "brush"
    BEADS = "beads"


class Placement(StrEnum):
    """The figure that the crobes start in. `placements.PLACEMENTS` lists the motifs of each."""

    SINUSOIDAL = "sinusoidal"
    MULTIWAVE = "multiwave"
    DEOXYRIBO = "deoxyribo"
    CIRCULAR = "circular"
    CONCENTRIC = "concentric"
    ETERNAL_EYE = "eternal eye"
    BLIND_EYE = "blind eye"
    SQUARED_CIRCLES = "squared circles"
    VERTICAL_CROSS = "vertical cross"
    CRISS_CROSS = "criss-cross"
    DIAGONAL_CROSS = "diagonal cross"
    COLONIES_UNIFORM = "colonies (uniform)"
    COLONIES_MIXED = "colonies (mixed)"
    TEXTBOOK = "textbook"
    WINDOW = "window"
    ALL_OVER = "all over"


class Motif(StrEnum):
    """One drawing of a placement. Each has a row in `placements.MOTIFS`."""

    WAVES = "waves"
    SERPENT = "serpent"
    SWELL = "swell"
    CHEVRONS = "chevrons"
    SHEAF = "sheaf"
    HELIX = "helix"
    CHAIN = "chain"
    PAGE = "page"
    REEDS = "reeds"
    WREATH = "wreath"
    RIPPLES = "ripples"
    DROPS = "drops"
    EYE = "eye"
    FEATHER = "feather"
    ATOM = "atom"
    SQUARES = "squares"
    GEM = "gem"
    POOL = "pool"
    STAR = "star"
    SPIRAL = "spiral"
    CRESCENT = "crescent"
    ARCHES = "arches"
    LABYRINTH = "labyrinth"
    PINWHEEL = "pinwheel"
    CROSSROADS = "crossroads"
    JUNCTION = "junction"
    LATTICE = "lattice"
    PARQUET = "parquet"
    BLADES = "blades"
    FLOWER = "flower"
    CLOVER = "clover"
    FAN = "fan"
    SPRIG = "sprig"
    DISCS = "discs"
    CAIRN = "cairn"
    COBBLES = "cobbles"
    ROSE = "rose"
    PANES = "panes"
    ROOMS = "rooms"
    QUILT = "quilt"


class LiveryPattern(StrEnum):
    """How the three families are dealt over the placement."""

    LANES = "lanes"
    LAYERS = "layers"
    DISTRICTS = "districts"
    SUNSET = "sunset"


class Calling(StrEnum):
    """What a crobe follows when it has nothing to chase or flee."""

    HOME = "home"
    CURRENT = "current"
    SCENT = "scent"
    FLOCK = "flock"
    WANDER = "wander"


class Track(StrEnum):
    """The repeating track that a home moves on."""

    STREAM = "stream"
    BRAID = "braid"
    RAYS = "rays"
    LOOPS = "loops"
    SCRIPT = "script"


class Water(StrEnum):
    """The shape of a current."""

    GYRES = "gyres"
    WHIRLPOOL = "whirlpool"
    ROSETTE = "rosette"
    HALO = "halo"
    EDDIES = "eddies"
    DRIFT = "drift"
    BILLOWS = "billows"
    MEANDER = "meander"
    ARCHIPELAGO = "archipelago"


class Gait(StrEnum):
    """A heading finer than the grid, or one of six: along the rows, or between them."""

    GLIDE = "glide"
    LATTICE = "lattice"
    ISOMETRIC = "isometric"


class Tempo(StrEnum):
    """Whether crobes pause as they go."""

    HUSTLE = "hustle"
    STOP_AND_GO = "stop and go"


class Minds(StrEnum):
    """What decides a chase: a network each, one network for all, or the control rule."""

    OWN = "own"
    HIVEMIND = "hivemind"
    CONTROL = "control"


class Waste(StrEnum):
    """What becomes of crobes that run out of energy."""

    NORMAL = "normal"
    TOXIC = "toxic"
    OOZING = "oozing"
    TOXIC_AND_OOZING = "toxic and oozing"

    @property
    def toxic(self) -> bool:
        """Whether it is drawn in shifting colours."""
        return self in (Waste.TOXIC, Waste.TOXIC_AND_OOZING)

    @property
    def oozing(self) -> bool:
        """Whether it spreads."""
        return self in (Waste.OOZING, Waste.TOXIC_AND_OOZING)


class Ripeness(StrEnum):
    """What a crobe needs to breed."""

    STRENGTH_OR_AGE = "strength or age"
    STRENGTH_AND_AGE = "strength and age"


class Light(StrEnum):
    """A light ground or a dark one."""

    DAY = "day"
    NIGHT = "night"


class Psychedelic(StrEnum):
    """Whether colours are calculated, with a hue that turns with time."""

    OFF = "off"
    ON = "on"
    PULSING = "pulsing"


class DarkMatter(StrEnum):
    """Whether marks shade toward the ground's colour, or away from it."""

    OFF = "off"
    ON = "on"
    INVERTED = "inverted"


class Tails(StrEnum):
    """Straight between cells, or curves that swim harder with more strength or energy."""

    OFF = "off"
    ANGULAR = "angular"
    CURVY_STRENGTH = "curvy (strength)"
    CURVY_ENERGY = "curvy (energy)"

    @property
    def curvy(self) -> bool:
        return self in (Tails.CURVY_STRENGTH, Tails.CURVY_ENERGY)


class Stroke(StrEnum):
    """How a curved tail's width runs along it."""

    EVEN = "even"
    TAPERED = "tapered"
    LEAF = "leaf"
    NIB = "nib"


class BodyGradient(StrEnum):
    """How a body's colour runs from its centre to its edge."""

    OFF = "off"
    ON = "on"
    CELL_LIKE = "cell-like"
    SHAPES = "shapes"
    CELL_LIKE_SHAPES = "cell-like shapes"

    @property
    def ball(self) -> bool:
        """Whether a filled body is drawn as a ball, whatever its sides."""
        return self in (BodyGradient.ON, BodyGradient.CELL_LIKE)

    @property
    def nucleus(self) -> bool:
        """Whether a body has a dark centre."""
        return self in (BodyGradient.CELL_LIKE, BodyGradient.CELL_LIKE_SHAPES)


class Rotation(StrEnum):
    """Whether bodies all face one way, or each has an inherited angle, which may also spin."""

    OFF = "off"
    MUTATING = "mutating"
    CONSTANT_AND_MUTATING = "constant and mutating"


class Borders(StrEnum):
    """An edge round each mark: cut in the ground's colour, or inked in a dark one."""

    OFF = "off"
    CUT = "cut"
    INKED = "inked"


class Warp(StrEnum):
    """How marks grow or shrink with their place on the canvas."""

    OFF = "off"
    CURVE_TOWARDS = "curve towards"
    CURVE_AWAY = "curve away"
    CORNER = "corner"
    RECEDING = "receding"
    APPROACHING = "approaching"
