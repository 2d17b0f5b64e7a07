"""The land's ledger. Grams go from soil to plants, through animals or straight to litter, and back to soil."""

from dataclasses import dataclass

import numpy as np

from crobarium.core.arrays import Ints, counting
from crobarium.core.dice import Dice
from crobarium.core.plane import sine
from crobarium.core.table import Table
from crobarium.meadow.rules.terrain import Terrain

YEAR = 2400
"""In ticks."""
SEASONS = ("spring", "summer", "autumn", "winter")
EVERY = 6
"""The land changes once in this many ticks."""
LUSH = 1200
"""The grams in a cell of the fullest growth."""
STUBBLE = 120
"""The grams of a cell's plants that can't be grazed."""
MORSEL = 60
"""The fewest grams that are worth eating."""
SCENT = 256
"""A scent at its strongest."""
FADING = 16
"""What the scent of food loses with each cell that it crosses."""
DRYING = 8
"""What moisture loses with each cell from the shore."""

_FIRST_SOIL = 8 * LUSH
_GREEN_RANGE = 3 * FADING
"""How much stronger the fullest growth smells than none."""
_VIGOUR = 30
"""The rate of growth at an equinox, in 1024ths."""
_VIGOUR_SWING = 16
"""What midsummer adds to that rate, and midwinter takes away."""
_HARDEST_FROST = 14
"""At midwinter: the 2048ths of plants that wither, and the 8192ths of cells that die outright."""
_SEEDLING = 20
"""In grams."""

# The shares that move each time that the land changes, as shifts: 7 is one gram in 128.
_SPOILING = 7
"""Of carrion, to litter."""
_ROTTING = 5
"""Of litter, to soil."""
_CREEPING = 3
"""Of soil, to the next cell."""


@dataclass
class Land(Table):
    """The grams that lie in each cell, and the scents that lead animals to plants and carrion."""

    soil: Ints
    plants: Ints
    litter: Ints
    carrion: Ints
    green_scent: Ints
    meat_scent: Ints

    def masses(self) -> dict[str, int]:
        """The total grams of each kind."""
        return {name: int(getattr(self, name).sum()) for name in ("soil", "plants", "litter", "carrion")}

    @classmethod
    def sown(cls, terrain: Terrain, plants: Ints) -> "Land":
        """A new land with these grams of plants, whose scent has already spread."""
        soil = terrain.open * np.int64(_FIRST_SOIL)
        nothing = np.zeros(len(plants), np.int64)
        green_scent = terrain.settled(_green(plants), FADING)
        return cls(soil, plants, nothing, nothing.copy(), green_scent, nothing.copy())


def moisture_of(terrain: Terrain) -> Ints:
    """For each cell: SCENT on a shore, less DRYING for each step from it."""
    return terrain.settled(terrain.shore * np.int64(SCENT), DRYING)


def warmth(tick: int) -> float:
    """From -1 at midwinter to 1 at midsummer. A world begins in spring."""
    return float(sine(np.float64(tick % YEAR / YEAR - 0.125)))


def season(tick: int) -> str:
    return SEASONS[tick % YEAR * len(SEASONS) // YEAR]


def turn(land: Land, terrain: Terrain, richness: Ints, dice: Dice, tick: int) -> None:
    """Grows plants, rots the dead and spreads scents. `richness` is the most that each cell's plants can weigh."""
    luck = dice.rolls("land", counting(len(land)), tick)
    _grow(land, terrain, richness, luck, warmth(tick))
    _rot(land, terrain, tick)
    land.green_scent = terrain.drift(land.green_scent, _green(land.plants), FADING)
    land.meat_scent = terrain.drift(land.meat_scent, (land.carrion >= MORSEL) * np.int64(SCENT), FADING)


def _green(plants: Ints) -> Ints:
    """The scent that each cell's plants give off. Those with little to graze give none."""
    return np.where(plants >= STUBBLE + 2 * MORSEL, SCENT - _GREEN_RANGE + plants * _GREEN_RANGE // LUSH, 0)


def _grow(land: Land, terrain: Terrain, richness: Ints, luck: Ints, warm: float) -> None:
    """Growth is logistic, and luck rounds it. Bare ground waits for a neighbour's seed."""
    plants = land.plants
    vigour = int(_VIGOUR + _VIGOUR_SWING * warm)
    frost = int(max(0.0, -warm) * _HARDEST_FROST)
    room = np.maximum(0, richness - plants)
    growth = (plants * room * vigour // (richness + 1) + (luck & 1023)) >> 10
    neighbour = terrain.around[luck % 6, counting(len(land))]
    seeded = (plants == 0) & (room > 0) & (plants[neighbour] > STUBBLE)
    growth = np.minimum(growth + seeded * _SEEDLING, land.soil)
    dieback = np.where(luck >> 19 < frost, plants, plants * frost >> 11)
    land.soil -= growth
    land.plants += growth - dieback
    land.litter += dieback


def _rot(land: Land, terrain: Terrain, tick: int) -> None:
    """Carrion becomes litter, and litter soil. Both round up, so that the last gram goes too."""
    spoiled = (land.carrion + (2**_SPOILING - 1)) >> _SPOILING
    rotted = (land.litter + (2**_ROTTING - 1)) >> _ROTTING
    land.carrion -= spoiled
    land.litter += spoiled - rotted
    land.soil += rotted
    # Soil creeps, one way at a time, or it would all end up where animals drink.
    side = tick // EVERY % 6
    opposite = (side + 3) % 6
    creep = (land.soil >> _CREEPING) * terrain.open[terrain.around[side]]
    land.soil += creep[terrain.around[opposite]] - creep
