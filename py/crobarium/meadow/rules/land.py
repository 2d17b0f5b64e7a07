"""The land's ledger. Grams go from soil to plants, through animals or straight to litter, and back to soil."""

from dataclasses import dataclass

import numpy as np

from crobarium.core.arrays import Ints, counting
from crobarium.core.dice import Dice
from crobarium.core.plane import sine
from crobarium.core.table import Table
from crobarium.meadow.rules.terrain import Terrain

YEAR = 2400
SEASONS = ("spring", "summer", "autumn", "winter")
EVERY = 6
"""The land changes once in this many ticks."""
LUSH, STUBBLE, MORSEL = 1200, 120, 60
"""The grams in a cell of the fullest growth, of what can't be grazed, and of the least that is worth eating."""
SCENT, FADING = 256, 16
"""A scent at its strongest, and what it loses in a cell."""
DRYING = 8


@dataclass
class Land(Table):
    """One row a cell."""

    soil: Ints
    plants: Ints
    litter: Ints
    carrion: Ints
    green_scent: Ints
    meat_scent: Ints

    def masses(self) -> dict[str, int]:
        return {name: int(getattr(self, name).sum()) for name in ("soil", "plants", "litter", "carrion")}

    @classmethod
    def sown(cls, terrain: Terrain, plants: Ints) -> "Land":
        soil, nothing = terrain.open * np.int64(8 * LUSH), np.zeros(len(plants), np.int64)
        green_scent = terrain.settled(_green(plants), FADING)
        return cls(soil, plants, nothing, nothing.copy(), green_scent, nothing.copy())


def moisture_of(terrain: Terrain) -> Ints:
    return terrain.settled(terrain.shore * np.int64(SCENT), DRYING)


def warmth(tick: int) -> float:
    """From -1 at midwinter to 1 at midsummer. A world begins in spring."""
    return float(sine(np.float64(tick % YEAR / YEAR - 0.125)))


def season(tick: int) -> str:
    return SEASONS[tick % YEAR * 4 // YEAR]


def turn(land: Land, terrain: Terrain, richness: Ints, dice: Dice, tick: int) -> None:
    """`richness` is the most that each cell's plants can weigh."""
    luck = dice.rolls("land", counting(len(land)), tick)
    _grow(land, terrain, richness, luck, warmth(tick))
    _rot(land, terrain, tick)
    land.green_scent = terrain.drift(land.green_scent, _green(land.plants), FADING)
    land.meat_scent = terrain.drift(land.meat_scent, (land.carrion >= MORSEL) * np.int64(SCENT), FADING)


def _green(plants: Ints) -> Ints:
    return np.where(plants >= STUBBLE + 2 * MORSEL, SCENT - 3 * FADING + plants * 3 * FADING // LUSH, 0)


def _grow(land: Land, terrain: Terrain, richness: Ints, luck: Ints, warm: float) -> None:
    """Growth is logistic, and luck rounds it. Bare ground waits for a neighbour's seed."""
    plants, vigour, frost = land.plants, int(30 + 16 * warm), int(max(0.0, -warm) * 14)
    room = np.maximum(0, richness - plants)
    growth = (plants * room * vigour // (richness + 1) + (luck & 1023)) >> 10
    seeded = (plants == 0) & (room > 0) & (plants[terrain.around[luck % 6, counting(len(land))]] > STUBBLE)
    growth = np.minimum(growth + seeded * 20, land.soil)
    dieback = np.where(luck >> 19 < frost, plants, plants * frost >> 11)
    land.soil -= growth
    land.plants += growth - dieback
    land.litter += dieback


def _rot(land: Land, terrain: Terrain, tick: int) -> None:
    spoiled, rotted = (land.carrion + 127) >> 7, (land.litter + 31) >> 5
    land.carrion -= spoiled
    land.litter += spoiled - rotted
    land.soil += rotted
    # Soil creeps, one way at a time, or it would all end up where animals drink.
    side = tick // EVERY % 6
    creep = (land.soil >> 3) * terrain.open[terrain.around[side]]
    land.soil += creep[terrain.around[(side + 3) % 6]] - creep
