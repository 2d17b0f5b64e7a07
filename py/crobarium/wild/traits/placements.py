"""The sixteen placements. Each has a few motifs, and a mint draws one of them."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from crobarium.core.dice import Dice
from crobarium.core.plane import corners, stretched, turned
from crobarium.wild.traits.bands import Band
from crobarium.wild.traits.motifs import arcs, crosses, patches, plants, rings, waves

REACH = 0.95
"""How near the edge a placement comes."""
_QUARTERS = (0.0, 0.25, 0.5, 0.75)
_EIGHTHS = tuple(step / 8 for step in range(8))
_ANY = tuple(step / 16 for step in range(16))
_MOSTLY_LEVEL = (0.0, 0.5, 0.0, 0.5, 0.25, 0.75)
_UPRIGHT = (0.0,)


@dataclass(frozen=True)
class Motif:
    draw: Callable[[Dice], list[Band]]
    angles: tuple[float, ...] = _ANY
    zooms: tuple[int, int] = (100, 100)
    """The widest framing that suits it, and the closest. A close crop leaves only scraps of separate shapes."""
    stretch: float = 1.4
    """How far it may be stretched to fill the square."""
    roomy: bool = False
    """Whether its bands have room for rays, loops, braids and script. In others they would be a tangle."""
    crossing: bool = False
    straight: bool = False
    slender: bool = False
    intricate: bool = False


MOTIFS = {
    "waves": Motif(waves.waves, _MOSTLY_LEVEL, (100, 160), roomy=True),
    "serpent": Motif(waves.serpent, _QUARTERS, slender=True),
    "swell": Motif(waves.swell, _MOSTLY_LEVEL, (135, 160), roomy=True),
    "chevrons": Motif(waves.chevrons, _MOSTLY_LEVEL, (135, 135), straight=True, intricate=True),
    "sheaf": Motif(waves.sheaf, _QUARTERS, (100, 135), intricate=True),
    "helix": Motif(waves.helix, _EIGHTHS, (135, 135), crossing=True, slender=True),
    "chain": Motif(waves.chain, _QUARTERS, slender=True, intricate=True),
    "page": Motif(waves.page, _QUARTERS, (100, 135), roomy=True, straight=True),
    "reeds": Motif(waves.reeds, _QUARTERS, straight=True, intricate=True),
    "wreath": Motif(rings.wreath, zooms=(100, 135), roomy=True),
    "ripples": Motif(rings.ripples, zooms=(100, 160), roomy=True),
    "drops": Motif(rings.drops, _EIGHTHS, stretch=1.15, roomy=True),
    "eye": Motif(rings.eye, (*_MOSTLY_LEVEL, 0.125, 0.375), (100, 160), stretch=1.0, roomy=True, slender=True),
    "feather": Motif(rings.feather, _EIGHTHS, stretch=1.0, slender=True, intricate=True),
    "atom": Motif(rings.atom, crossing=True, slender=True),
    "squares": Motif(rings.squares, (*_QUARTERS, 0.125), (100, 135), roomy=True, straight=True),
    "gem": Motif(rings.gem, _QUARTERS, stretch=1.0, roomy=True),
    "pool": Motif(rings.pool, _QUARTERS, roomy=True),
    "star": Motif(rings.star, roomy=True),
    "spiral": Motif(arcs.spiral, stretch=1.1),
    "crescent": Motif(arcs.crescent, stretch=1.0, slender=True),
    "arches": Motif(arcs.arches, _UPRIGHT, stretch=1.0, intricate=True),
    "labyrinth": Motif(arcs.labyrinth, stretch=1.0, intricate=True),
    "pinwheel": Motif(arcs.pinwheel, stretch=1.0, slender=True, intricate=True),
    "crossroads": Motif(crosses.crossroads, _QUARTERS, (135, 135), straight=True, slender=True),
    "junction": Motif(crosses.junction, _QUARTERS, (135, 135), stretch=1.0, slender=True, intricate=True),
    "lattice": Motif(crosses.lattice, _QUARTERS, crossing=True, straight=True),
    "parquet": Motif(crosses.parquet, _QUARTERS, straight=True, intricate=True),
    "blades": Motif(crosses.blades, zooms=(100, 135), crossing=True, straight=True, slender=True),
    "flower": Motif(plants.flower, stretch=1.0, slender=True, intricate=True),
    "clover": Motif(plants.clover, (0.0, 0.0, 0.06, 0.125), stretch=1.2, roomy=True, slender=True),
    "fan": Motif(plants.fan, (0.0, 0.0, 0.125, 0.5), stretch=1.2, slender=True, intricate=True),
    "sprig": Motif(plants.sprig, (0.0, 0.06, 0.125), stretch=1.2, slender=True, intricate=True),
    "discs": Motif(patches.discs, _QUARTERS, stretch=1.0, roomy=True),
    "cairn": Motif(patches.cairn, _UPRIGHT, stretch=1.15, roomy=True),
    "cobbles": Motif(patches.cobbles, _QUARTERS, roomy=True, intricate=True),
    "rose": Motif(patches.rose, _QUARTERS, stretch=1.0, roomy=True, intricate=True),
    "panes": Motif(patches.panes, _QUARTERS, (100, 135), roomy=True, straight=True),
    "rooms": Motif(patches.rooms, _QUARTERS, roomy=True, straight=True, intricate=True),
    "quilt": Motif(patches.quilt, _QUARTERS, roomy=True, intricate=True),
}

PLACEMENTS = {
    "sinusoidal": ("waves", "serpent"),
    "multiwave": ("swell", "chevrons", "sheaf"),
    "deoxyribo": ("helix", "chain"),
    "circular": ("wreath", "spiral", "crescent", "flower"),
    "concentric": ("ripples", "drops", "arches", "labyrinth"),
    "eternal eye": ("eye", "feather"),
    "blind eye": ("atom", "fan"),
    "squared circles": ("squares", "gem", "quilt"),
    "vertical cross": ("crossroads", "junction", "clover"),
    "criss-cross": ("lattice", "parquet"),
    "diagonal cross": ("blades", "pinwheel", "pinwheel"),
    "colonies (uniform)": ("discs", "cairn", "sprig"),
    "colonies (mixed)": ("discs", "cobbles"),
    "textbook": ("page", "reeds"),
    "window": ("panes", "rooms", "rose"),
    "all over": ("pool", "star", "cobbles"),
}
"""The first motif of each is its plainest."""


def place(name: str, dice: Dice, level: bool = False) -> list[Band]:
    """A motif's bands: flipped and turned unless they must be level, then centred and fitted to the square."""
    motif = MOTIFS[name]
    flip, angle = dice.pick("flip", (1 + 1j, -1 + 1j)), dice.pick("angle", motif.angles)
    if level:
        flip, angle = 1 + 1j, 0.0
    edges = turned(stretched(np.array([(band.inner, band.outer) for band in motif.draw(dice)]), flip), angle)
    low, high = corners(edges)
    size = high - low
    longer = max(size.real, size.imag)
    filling = complex(min(motif.stretch, longer / size.real), min(motif.stretch, longer / size.imag))
    return [Band(*pair) for pair in stretched(edges - (low + high) * 0.5, filling) * (2 * REACH / longer)]
