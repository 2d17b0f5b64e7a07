"""The wild's settings, and the values that a mint gives them."""

from crobarium.core.setting import SWITCH, Effect, Setting, Value
from crobarium.mint.palettes import all_palettes
from crobarium.wild.look.colouring import SCHEMES
from crobarium.wild.traits.parameters import Traits

ASPECTS = {"1:1": 1.0, "4:3": 4 / 3, "16:9": 16 / 9, "3:4": 3 / 4, "9:16": 9 / 16}


def settings_of(traits: Traits) -> list[tuple[Setting, Value]]:
    restart, view = Effect.RESTART, Effect.VIEW
    others = [name for name in all_palettes() if name not in traits.palettes] if traits.polychroic else []
    palettes = (*traits.palettes, *others)
    # fmt: off
    return [
        (Setting("palette", "Palette", "One of this mint's own palettes.", view, palettes), palettes[0]),
        (Setting("scheme", "Calculated colours", "Colours worked out from the hash, in place of the palette.",
                 view, ("off", *SCHEMES)), "off" if traits.psychedelic == "off" else "neighbours"),
        (Setting("dark", "Night", "A dark ground or a light one.", view, SWITCH), traits.light == "night"),
        (Setting("waste_colours", "Waste colours", "Spent crobes in shifting colours, or in black.",
                 view, SWITCH), "toxic" in traits.waste),
        (Setting("seed", "Placement seed", "Another start of the same mint.", restart, range(1_000_000)), 0),
        (Setting("cells", "Cells", "The grid's width. More cells hold more crobes.",
                 restart, range(20, 201)), traits.cells),
        (Setting("aspect", "Aspect", "The shape of the grid, as width to height.", restart, tuple(ASPECTS)), "1:1"),
        (Setting("brains", "Brains", "The control rule, a network each, or one network for all.",
                 restart, ("control", "own", "hivemind")), traits.brains),
    ]
    # fmt: on
