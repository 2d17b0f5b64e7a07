"""Rounds: a pitch and two equal teams, drawn from a mint. They come in pairs, with the sides swapped."""

from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from crobarium.core.arrays import Flags, Ints, counting
from crobarium.core.dice import Dice
from crobarium.core.grid import STAY, Grid
from crobarium.core.plane import bearing, length
from crobarium.mint.picker import draw, parameters
from crobarium.wild.rules.crobes import MEAN_STRENGTH, Bodies
from crobarium.wild.traits.parameters import Traits

TICKS = 300
ENERGY = 200
CELLS_EACH = 14
"""Cells for each crobe at the start."""
_VARIED = ("cells", "torus", "stones", "aggression", "wander", "stride", "tempo", "digestion")
"""The parameters of a mint that the plain rules have a use for."""


@dataclass
class Fighters(Bodies):
    bout: Ints
    team: Ints
    """0 for the first player, whichever side it is on."""
    aggression: Ints
    wander: Ints
    strides: Ints
    """(n, 3)."""
    beat: Ints
    """Where it is in its rhythm of wandering at tick 0."""
    pause: Ints
    digestion: Ints
    fed: Ints


@dataclass(frozen=True)
class Round:
    grid: Grid
    walls: Flags
    fighters: Fighters


@cache
def _grid(columns: int, torus: bool) -> Grid:
    return Grid.shaped(columns, 1.0, torus)


@lru_cache(maxsize=512)
def round_of(seed: str, number: int) -> Round:
    """A pair shares its mint and its start, but not its luck: the same brain on both sides is a fair coin."""
    dice, declared = Dice.of(seed).fork(f"mint {number // 2}"), parameters(Traits)
    mint = {name: draw(dice, name, declared[name].odds) for name in _VARIED}
    grid = _grid(22 + mint["cells"] // 25, mint["torus"])
    walls = np.zeros(grid.size, np.bool_)
    for stone in range(mint["stones"]):
        centre = bearing(dice.between(f"stone {stone}")) * (grid.columns * dice.between(f"out {stone}", 0.0, 0.3))
        walls |= length(grid.centres - centre) < 2.6 - 0.6 * stone
    # Turned half round, a grid's cells come in reverse order. So each side is the other's mirror.
    walls |= walls[::-1]
    free = np.flatnonzero(~walls[: grid.size // 2])
    cells = free[np.argsort(dice.rolls("start", free), kind="stable")[: len(free) // CELLS_EACH]]
    cells = np.where(dice.below("half", 2, cells) == 0, cells, grid.size - 1 - cells)

    twin = np.tile(counting(len(cells)), 2)
    side, zero = counting(len(twin)) // len(cells), np.zeros_like(twin)
    fighters = Fighters(
        id=(dice.roll("luck", number) << 12) + counting(len(twin)),
        born=zero,
        cell=np.concatenate([cells, grid.size - 1 - cells]).astype(np.int32),
        last_move=zero + STAY,
        strength=MEAN_STRENGTH // 4 + dice.below("strength", MEAN_STRENGTH * 3 // 2, twin),
        energy=ENERGY - dice.below("energy", ENERGY // 2, twin),
        waste=zero > 0,
        bout=zero,
        team=side ^ number % 2,
        # Past a half, two crobes can each eat the other, which the senses can't tell from being outmatched.
        aggression=zero + 128 + (mint["aggression"] - 136) // 4,
        wander=zero + mint["wander"],
        strides=3 + dice.below("strides", mint["stride"] - 2, twin[:, None] * 3 + counting(3)),
        beat=dice.below("beat", 4096, counting(len(twin))),
        pause=(mint["tempo"] != "hustle") * (6 + dice.below("pause", 9, twin)),
        digestion=zero + mint["digestion"],
        fed=zero,
    )
    return Round(grid, walls, fighters)
