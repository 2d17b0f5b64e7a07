"""The sixteen placements. Each has a few motifs, and a mint draws one of them."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from crobarium.core.dice import Dice
from crobarium.core.plane import corners, stretched, turned
from crobarium.wild.traits.bands import Band
from crobarium.wild.traits.motifs import arcs, crosses, patches, plants, rings, waves
from crobarium.wild.traits.options import Motif, Placement

REACH = 0.95
"""How near the edge a placement comes."""
_QUARTERS = (0.0, 0.25, 0.5, 0.75)
_EIGHTHS = tuple(step / 8 for step in range(8))
_ANY = tuple(step / 16 for step in range(16))
_MOSTLY_LEVEL = (0.0, 0.5, 0.0, 0.5, 0.25, 0.75)
_UPRIGHT = (0.0,)


@dataclass(frozen=True)
class MotifSpec:
    """How a motif is drawn, and what the constraints need to know of its shape."""

    draw: Callable[[Dice], list[Band]]
    angles: tuple[float, ...] = _ANY
    """The turns that it may be given."""
    zooms: tuple[int, int] = (100, 100)
    """The widest framing that suits it, and the closest. A close crop leaves only scraps of separate shapes."""
    stretch: float = 1.4
    """How far it may be stretched to fill the square."""
    roomy: bool = False
    """Whether its bands have room for rays, loops, braids and script. In others they would be a tangle."""
    crossing: bool = False
    """Whether its bands lie over one another."""
    straight: bool = False
    """Whether its lanes are mostly straight."""
    slender: bool = False
    """Whether its bands cover little of the picture."""
    intricate: bool = False
    """Whether it has many small parts."""


MOTIFS = {
    Motif.WAVES: MotifSpec(waves.waves, _MOSTLY_LEVEL, (100, 160), roomy=True),
    Motif.SERPENT: MotifSpec(waves.serpent, _QUARTERS, slender=True),
    Motif.SWELL: MotifSpec(waves.swell, _MOSTLY_LEVEL, (135, 160), roomy=True),
    Motif.CHEVRONS: MotifSpec(waves.chevrons, _MOSTLY_LEVEL, (135, 135), straight=True, intricate=True),
    Motif.SHEAF: MotifSpec(waves.sheaf, _QUARTERS, (100, 135), intricate=True),
    Motif.HELIX: MotifSpec(waves.helix, _EIGHTHS, (135, 135), crossing=True, slender=True),
    Motif.CHAIN: MotifSpec(waves.chain, _QUARTERS, slender=True, intricate=True),
    Motif.PAGE: MotifSpec(waves.page, _QUARTERS, (100, 135), roomy=True, straight=True),
    Motif.REEDS: MotifSpec(waves.reeds, _QUARTERS, straight=True, intricate=True),
    Motif.WREATH: MotifSpec(rings.wreath, zooms=(100, 135), roomy=True),
    Motif.RIPPLES: MotifSpec(rings.ripples, zooms=(100, 160), roomy=True),
    Motif.DROPS: MotifSpec(rings.drops, _EIGHTHS, stretch=1.15, roomy=True),
    Motif.EYE: MotifSpec(rings.eye, (*_MOSTLY_LEVEL, 0.125, 0.375), (100, 160), stretch=1.0, roomy=True, slender=True),
    Motif.FEATHER: MotifSpec(rings.feather, _EIGHTHS, stretch=1.0, slender=True, intricate=True),
    Motif.ATOM: MotifSpec(rings.atom, crossing=True, slender=True),
    Motif.SQUARES: MotifSpec(rings.squares, (*_QUARTERS, 0.125), (100, 135), roomy=True, straight=True),
    Motif.GEM: MotifSpec(rings.gem, _QUARTERS, stretch=1.0, roomy=True),
    Motif.POOL: MotifSpec(rings.pool, _QUARTERS, roomy=True),
    Motif.STAR: MotifSpec(rings.star, roomy=True),
    Motif.SPIRAL: MotifSpec(arcs.spiral, stretch=1.1),
    Motif.CRESCENT: MotifSpec(arcs.crescent, stretch=1.0, slender=True),
    Motif.ARCHES: MotifSpec(arcs.arches, _UPRIGHT, stretch=1.0, intricate=True),
    Motif.LABYRINTH: MotifSpec(arcs.labyrinth, stretch=1.0, intricate=True),
    Motif.PINWHEEL: MotifSpec(arcs.pinwheel, stretch=1.0, slender=True, intricate=True),
    Motif.CROSSROADS: MotifSpec(crosses.crossroads, _QUARTERS, (135, 135), straight=True, slender=True),
    Motif.JUNCTION: MotifSpec(crosses.junction, _QUARTERS, (135, 135), stretch=1.0, slender=True, intricate=True),
    Motif.LATTICE: MotifSpec(crosses.lattice, _QUARTERS, crossing=True, straight=True),
    Motif.PARQUET: MotifSpec(crosses.parquet, _QUARTERS, straight=True, intricate=True),
    Motif.BLADES: MotifSpec(crosses.blades, zooms=(100, 135), crossing=True, straight=True, slender=True),
    Motif.FLOWER: MotifSpec(plants.flower, stretch=1.0, slender=True, intricate=True),
    Motif.CLOVER: MotifSpec(plants.clover, (0.0, 0.0, 0.06, 0.125), stretch=1.2, roomy=True, slender=True),
    Motif.FAN: MotifSpec(plants.fan, (0.0, 0.0, 0.125, 0.5), stretch=1.2, slender=True, intricate=True),
    Motif.SPRIG: MotifSpec(plants.sprig, (0.0, 0.06, 0.125), stretch=1.2, slender=True, intricate=True),
    Motif.DISCS: MotifSpec(patches.discs, _QUARTERS, stretch=1.0, roomy=True),
    Motif.CAIRN: MotifSpec(patches.cairn, _UPRIGHT, stretch=1.15, roomy=True),
    Motif.COBBLES: MotifSpec(patches.cobbles, _QUARTERS, roomy=True, intricate=True),
    Motif.ROSE: MotifSpec(patches.rose, _QUARTERS, stretch=1.0, roomy=True, intricate=True),
    Motif.PANES: MotifSpec(patches.panes, _QUARTERS, (100, 135), roomy=True, straight=True),
    Motif.ROOMS: MotifSpec(patches.rooms, _QUARTERS, roomy=True, straight=True, intricate=True),
    Motif.QUILT: MotifSpec(patches.quilt, _QUARTERS, roomy=True, intricate=True),
}

PLACEMENTS: dict[Placement, tuple[Motif, ...]] = {
    Placement.SINUSOIDAL: (Motif.WAVES, Motif.SERPENT),
    Placement.MULTIWAVE: (Motif.SWELL, Motif.CHEVRONS, Motif.SHEAF),
    Placement.DEOXYRIBO: (Motif.HELIX, Motif.CHAIN),
    Placement.CIRCULAR: (Motif.WREATH, Motif.SPIRAL, Motif.CRESCENT, Motif.FLOWER),
    Placement.CONCENTRIC: (Motif.RIPPLES, Motif.DROPS, Motif.ARCHES, Motif.LABYRINTH),
    Placement.ETERNAL_EYE: (Motif.EYE, Motif.FEATHER),
    Placement.BLIND_EYE: (Motif.ATOM, Motif.FAN),
    Placement.SQUARED_CIRCLES: (Motif.SQUARES, Motif.GEM, Motif.QUILT),
    Placement.VERTICAL_CROSS: (Motif.CROSSROADS, Motif.JUNCTION, Motif.CLOVER),
    Placement.CRISS_CROSS: (Motif.LATTICE, Motif.PARQUET),
    Placement.DIAGONAL_CROSS: (Motif.BLADES, Motif.PINWHEEL, Motif.PINWHEEL),
    Placement.COLONIES_UNIFORM: (Motif.DISCS, Motif.CAIRN, Motif.SPRIG),
    Placement.COLONIES_MIXED: (Motif.DISCS, Motif.COBBLES),
    Placement.TEXTBOOK: (Motif.PAGE, Motif.REEDS),
    Placement.WINDOW: (Motif.PANES, Motif.ROOMS, Motif.ROSE),
    Placement.ALL_OVER: (Motif.POOL, Motif.STAR, Motif.COBBLES),
}
"""The motifs that hashes are dealt, the plainest first. This is frozen: any change would redraw released mints."""

DEALT_MOTIFS = tuple(motif for motif in MOTIFS if any(motif in motifs for motifs in PLACEMENTS.values()))
"""Any other is drawn only by a lock."""


def place(name: Motif, dice: Dice, level: bool = False) -> list[Band]:
    """A motif's bands: flipped and turned unless they must be level, then centred and fitted to the square."""
    motif = MOTIFS[name]
    flip = dice.pick("flip", (1 + 1j, -1 + 1j))
    angle = dice.pick("angle", motif.angles)
    if level:
        flip = 1 + 1j
        angle = 0.0
    edges = np.array([(band.inner, band.outer) for band in motif.draw(dice)])
    edges = turned(stretched(edges, flip), angle)
    low, high = corners(edges)
    size = high - low
    longer = max(size.real, size.imag)
    filling = complex(min(motif.stretch, longer / size.real), min(motif.stretch, longer / size.imag))
    fitted = stretched(edges - (low + high) * 0.5, filling) * (2 * REACH / longer)
    return [Band(inner, outer) for inner, outer in fitted]
