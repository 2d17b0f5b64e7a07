"""Rows of constraints. A style says how marks are made; a preset adds a habitat and a way of moving.

A row gives other odds to some of the traits in `parameters.py`, and spells their options as a lock does. To add a
preset, give it a member of `options.Preset` and a row in `PRESETS`. The lock `{"preset": NAME}` then draws it.
"""

from crobarium.mint.picker import Row, Span
from crobarium.wild.traits.options import Placement, Preset, Style

NO_FADE = -1
"""The value of `fade` at which what crobes leave behind stays for good."""
ROUND_PLACEMENTS = (
    Placement.CIRCULAR,
    Placement.CONCENTRIC,
    Placement.ETERNAL_EYE,
    Placement.BLIND_EYE,
    Placement.SQUARED_CIRCLES,
)
COLONIES = (Placement.COLONIES_UNIFORM, Placement.COLONIES_MIXED)
_OPEN = (
    Placement.SINUSOIDAL,
    Placement.MULTIWAVE,
    Placement.CIRCULAR,
    Placement.CONCENTRIC,
    Placement.ETERNAL_EYE,
    Placement.SQUARED_CIRCLES,
)
APART = (
    *_OPEN,
    Placement.MULTIWAVE,
    Placement.CIRCULAR,
    Placement.CONCENTRIC,
    Placement.VERTICAL_CROSS,
    Placement.WINDOW,
    Placement.ALL_OVER,
    *COLONIES,
)
"""The placements whose bands never cross. Some that have many motifs come up twice as often."""

PRESET_ODDS = {
    Preset.NONE: 150,
    Preset.CUBEZ: 4,
    Preset.MANUSCRIPT: 3,
    Preset.SCRIBBLES: 5,
    Preset.STRATA: 4,
    Preset.CORONA: 5,
    Preset.RIBBONS: 7,
    Preset.PETRI: 11,
    Preset.KOI: 11,
    Preset.GUILLOCHE: 7,
    Preset.MYCELIUM: 1,
    Preset.MURMURATION: 6,
    Preset.MARBLING: 11,
    Preset.GAUZE: 11,
    Preset.CIRCUIT: 5,
    Preset.ORRERY: 8,
}
"""The presets that hashes are dealt. Those whose mints are most alike are the rarest.

This table is frozen, with its order: any change would redraw released mints. A new preset stays out of it.
"""

# fmt: off
STYLES: dict[Style, Row] = {
    Style.COMETS: {
        "stroke": "tapered", "bodies": True, "size": Span(110, 150), "tail": Span(30, 56), "ink": Span(65, 90),
        "crowd": Span(180, 320), "cells": Span(110, 150), "facets": False, "borders": {"cut": 3, "inked": 1},
        "current": {"drift": 3, "meander": 2, "eddies": 2, "halo": 1}, "track": {"stream": 9, "rays": 1},
        "shadows": False, "hollow": False, "matched": {True: 5, False: 1}, "way": {"home": 2, "current": 1},
        "placement": (*_OPEN, "all over"),
    },
    Style.LEAVES: {
        "stroke": "leaf", "bodies": False, "tail": Span(17, 25), "ink": Span(100, 130), "crowd": Span(380, 640),
        "cells": Span(100, 140), "borders": {"cut": 3, "inked": 1}, "facets": (True, False),
        "livery": ("layers", "districts"), "track": "stream",
        "current": {"drift": 3, "billows": 2, "meander": 1, "whirlpool": 1, "eddies": 1, "halo": 1, "rosette": 1},
        "placement": (*APART, "deoxyribo", "diagonal cross", "textbook"),
    },
    Style.BANDS: {
        "stroke": "even", "bodies": False, "tail": Span(30, 60), "ink": Span(72, 92), "by_strength": False,
        "crowd": Span(120, 260), "cells": Span(100, 140), "borders": {"cut": 2, "inked": 1},
        "track": "stream", "rounded": (True, False),
        "placement": (*APART, "deoxyribo", "blind eye", "criss-cross"),
        "current": {"drift": 3, "halo": 1, "billows": 1, "eddies": 2, "rosette": 2},
    },
    Style.THREADS: {
        "stroke": ("tapered", "leaf"), "bodies": {False: 3, True: 1}, "size": Span(170, 220), "tail": Span(55, 90),
        "ink": Span(68, 84), "crowd": Span(240, 400), "cells": Span(130, 180), "borders": "off", "facets": False,
        "shadows": False, "gradient": "off", "hollow": False, "dark_matter": "off", "opacity": {100: 6, 82: 1},
        "way": ("home", "current"),
        "placement": (*APART, "deoxyribo", "diagonal cross"),
    },
    Style.BRUSH: {
        "stroke": "nib", "bodies": False, "tail": Span(36, 70), "ink": Span(90, 120), "crowd": Span(140, 240),
        "cells": Span(110, 150), "borders": ("off", "cut"), "placement": (*APART, "blind eye"),
        "current": {"drift": 2, "billows": 2, "rosette": 1, "halo": 1}, "way": {"home": 3, "current": 2},
    },
    Style.BEADS: {
        "tails": "off", "bodies": True, "size": Span(100, 120), "tail": 24, "ink": Span(56, 70),
        "fade": {8: 5, NO_FADE: 1}, "sway": 0, "freedom": 0, "lead": 0,
        "hollow": False, "dark_matter": "off", "crowd": Span(44, 64), "cells": Span(60, 76),
        "warp": "off", "contrast": Span(40, 70), "borders": "cut", "shadows": False,
        "placement": ("sinusoidal", "circular", "concentric", "squared circles", "window"),
        "gradient": {"off": 4, "on": 1, "cell-like": 1, "shapes": 1, "cell-like shapes": 1},
        "track": "stream", "opacity": 100, "way": "home",
    },
}

PRESETS: dict[Preset, Row] = {
    Preset.CUBEZ: {
        "way": {"home": 2, "wander": 1}, "track": "stream", "gait": "isometric", "freedom": Span(25, 45),
        "cells": Span(36, 48), "crowd": Span(26, 46), "pace": Span(40, 50), "stride": Span(16, 26),
        "rest": Span(220, 320), "tails": "off", "tail": 16, "bodies": True, "sides": 6, "cubic": True,
        "facets": True, "hollow": False, "gradient": "off", "rotation": "off", "rounded": False, "borders": "off",
        "shadows": False, "fade": 1, "zoom": 100, "size": Span(100, 130), "ink": Span(95, 120), "by_strength": True,
        "contrast": Span(75, 100), "jiggle": False, "opacity": 100, "dark_matter": "off", "preview": Span(70, 110),
        "light": "native", "lead": {0: 2, 1: 1}, "warp": "off",
    },
    Preset.MANUSCRIPT: {
        "way": "home", "track": "script",
        "placement": {"textbook": 2, "concentric": 1, "circular": 1, "eternal eye": 1},
        "livery": ("sunset", "districts"),
        "level": {True: 2, False: 1}, "cells": Span(180, 200), "crowd": Span(85, 120), "pace": Span(66, 72),
        "tail": Span(110, 150), "rest": Span(800, 900), "stroke": "nib", "bodies": False, "opacity": 100,
        "dark_matter": "off", "psychedelic": "off", "light": "native",
        "ink": Span(54, 64), "borders": "off", "facets": False, "shadows": False, "contrast": Span(10, 25),
        "sway": Span(0, 1), "freedom": 0, "warp": "off", "tail_jiggle": False, "zoom": (100, 135),
    },
    Preset.SCRIBBLES: {
        "way": "home", "track": "loops",
        "placement": ("circular", "concentric", "eternal eye", "squared circles", "all over", "vertical cross",
                      "colonies (uniform)"),
        "contrast": Span(20, 45), "cells": Span(140, 180), "crowd": Span(60, 90), "tail": Span(150, 190),
        "rest": Span(650, 800), "stroke": ("leaf", "nib"), "bodies": False, "ink": Span(75, 95),
        "borders": ("off", "cut"), "facets": False, "shadows": False, "freedom": 0, "livery": ("sunset", "districts"),
        "tail_jiggle": False,
    },
    Preset.STRATA: {
        "way": "home", "track": "stream", "placement": ("multiwave", "multiwave", "sinusoidal", "all over"),
        "level": True,
        "cells": Span(110, 140), "crowd": Span(260, 400), "pace": Span(26, 34), "tails": "off", "tail": 14,
        "bodies": True, "sides": 3, "rotation": "off", "facets": True, "hollow": False, "gradient": "off",
        "borders": "off", "fade": 1, "size": Span(140, 180), "ink": Span(55, 70), "warp": "receding",
        "livery": ("districts", "layers"), "by_strength": True, "contrast": Span(80, 100), "zoom": 135,
        "rounded": False, "shadows": False, "opacity": 100, "dark_matter": "off", "jiggle": False,
    },
    Preset.CORONA: {
        "way": "home", "track": "rays",
        "placement": ("circular", "concentric", "eternal eye", "all over", *COLONIES), "light": "night",
        "blend": True, "cells": Span(150, 190), "crowd": Span(420, 520), "tail": Span(40, 48),
        "rest": Span(600, 900), "stroke": ("tapered", "leaf"), "bodies": False, "ink": Span(105, 130),
        "borders": "off", "facets": False, "shadows": False, "opacity": 100, "freedom": 0,
        "livery": ("sunset", "layers", "districts"),
    },
    Preset.RIBBONS: {
        "way": "home", "track": "stream", "cells": Span(80, 110), "crowd": Span(60, 110),
        "tail": Span(44, 70), "stroke": ("nib", "even"), "bodies": False, "ink": Span(90, 115),
        "by_strength": False, "facets": True, "shadows": True, "borders": "off", "opacity": 100, "freedom": 0,
        "placement": APART,
    },
    Preset.PETRI: {
        "way": "home", "track": "stream",
        "placement": (*COLONIES, *COLONIES, "all over", "concentric", "circular", "sinusoidal"),
        "cells": Span(76, 100), "crowd": Span(330, 480), "pace": Span(18, 26), "rest": Span(400, 600),
        "tails": "off", "tail": 10, "bodies": True, "gradient": ("cell-like", "cell-like shapes", "on"),
        "hollow": False, "size": Span(105, 125), "ink": Span(80, 100), "by_strength": True, "dark_matter": "off",
        "shells": {1: 3, 3: 1}, "contrast": Span(60, 80), "zoom": 100, "warp": "off", "borders": "cut",
        "jiggle": (True, False), "sides": {0: 3, 5: 1, 6: 2, 8: 1, 1: 1}, "cubic": False, "facets": False,
        "opacity": 100,
    },
    Preset.KOI: {
        "way": "current", "current": {"whirlpool": 1, "eddies": 1, "drift": 2, "billows": 1},
        "cells": Span(100, 125), "crowd": Span(240, 360), "tail": Span(20, 30), "stroke": "leaf", "bodies": False,
        "ink": Span(110, 130), "contrast": 100, "by_strength": True, "facets": True, "shadows": True,
        "borders": "cut", "opacity": 100,
    },
    Preset.GUILLOCHE: {
        "way": "home", "track": "braid",
        "placement": ("circular", "concentric", "eternal eye", "squared circles", "all over"), "fade": (3, 8),
        "preview": Span(380, 440), "cells": Span(180, 200), "crowd": Span(110, 140), "tail": Span(150, 180),
        "rest": Span(850, 900), "stroke": "leaf", "bodies": False, "ink": Span(62, 71), "borders": "off",
        "facets": False, "shadows": False, "contrast": Span(5, 25), "freedom": 0, "sway": Span(0, 2),
        "tail_jiggle": False,
    },
    Preset.MYCELIUM: {
        "way": "scent", "cells": Span(170, 195), "crowd": Span(560, 680), "tail": Span(32, 35), "stroke": "leaf",
        "bodies": False, "ink": Span(84, 96), "borders": "off", "facets": False, "shadows": False, "light": "night",
        "freedom": 0, "tail_jiggle": False, "contrast": Span(60, 80), "dark_matter": "off", "opacity": 100,
        "livery": ("sunset", "districts"), "warp": "off",
    },
    Preset.MURMURATION: {
        "way": "flock", "cells": Span(150, 180), "crowd": Span(900, 1150), "tail": Span(15, 19), "stroke": "leaf",
        "bodies": False, "ink": Span(95, 120), "borders": "off", "facets": False, "shadows": False,
        "rest": Span(600, 900),
    },
    Preset.MARBLING: {
        "way": "current", "cells": Span(130, 170), "crowd": Span(200, 280), "tail": Span(70, 95), "stroke": "leaf",
        "bodies": False, "ink": Span(140, 170), "borders": "cut", "facets": False, "shadows": False, "opacity": 100,
        "contrast": Span(50, 80), "rest": Span(600, 900),
    },
    Preset.GAUZE: {
        "way": {"home": 1, "current": 1}, "track": "stream", "cells": Span(100, 130),
        "crowd": Span(150, 230), "tail": Span(50, 80), "stroke": ("leaf", "nib"), "bodies": False,
        "ink": Span(170, 210), "opacity": {62: 1, 82: 5}, "blend": True, "borders": "off", "facets": False,
        "dark_matter": "off", "tail_jiggle": False, "contrast": Span(40, 70), "placement": APART,
        "livery": ("layers", "districts"),
    },
    Preset.CIRCUIT: {
        "way": "current", "gait": "lattice", "cells": Span(78, 96),
        "crowd": Span(120, 160), "warp": "off", "stride": Span(7, 12), "dark_matter": "off", "tails": "angular",
        "tail": Span(34, 48), "bodies": True, "sides": (0, 6), "rotation": "off", "size": Span(190, 220),
        "ink": Span(48, 58), "borders": "cut", "gradient": "off", "hollow": (True, False), "contrast": Span(25, 50),
        "jiggle": False, "tail_jiggle": False, "opacity": 100, "current": "drift",
    },
    Preset.ORRERY: {
        "way": "home", "track": "stream", "cells": Span(140, 180),
        "placement": (*ROUND_PLACEMENTS, "circular", "sinusoidal", *COLONIES),
        "crowd": Span(70, 120), "tail": Span(140, 200), "stroke": "tapered", "bodies": True, "sides": 0,
        "size": Span(320, 400), "ink": Span(54, 64), "warp": "off", "dark_matter": "off",
        "gradient": ("off", "on"), "borders": "cut", "facets": False,
        "contrast": 100, "by_strength": True, "freedom": 0, "sway": 0, "jiggle": False, "tail_jiggle": False,
        "hollow": False,
    },
}
# fmt: on
