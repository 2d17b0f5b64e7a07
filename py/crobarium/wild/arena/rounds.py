"""Rounds: a small grid and two equal teams, drawn from a seed. They come in pairs, with the sides swapped."""

from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from crobarium.core.arrays import Flags, Ints, counting
from crobarium.core.dice import Dice
from crobarium.core.grid import STAY, Grid
from crobarium.core.plane import bearing, length
from crobarium.wild.arena.odds import draw_conditions
from crobarium.wild.rules.crobes import Bodies, starting_strengths

TICKS = 300
"""The longest that a round lasts."""
ENERGY = 200
"""The steps that a full crobe can take before it is waste."""
CELLS_EACH = 14
"""Cells for each crobe at the start."""
STONE_REACH = 0.3
"""How far from the middle a stone may lie, as a share of the grid's width."""
STONE_RADIUS = 2.6
STONE_SHRINK = 0.6
"""In cells: the first stone's radius, and how much less each next one has."""
SHORTEST_STRIDE = 3
SHORTEST_PAUSE = 6
PAUSE_SPREAD = 9
BEAT_SPREAD = 4096
"""In ticks: how far apart in their rhythms the fighters may start."""
_ROW_BITS = 12
"""A founder's id is its round's roll, above this many bits that hold its row."""


@dataclass
class Fighters(Bodies):
    """The arena's population: one row a crobe."""

    bout: Ints
    """Its round's place among those fought at once."""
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
    """Rounds 2k and 2k + 1 share their start but not their luck, so the same brain on both sides is a fair coin."""
    dice = Dice.of(seed).fork(f"mint {number // 2}")
    conditions = draw_conditions(dice)
    grid = _grid(conditions.columns, conditions.torus)
    walls = _walls(dice, grid, conditions.stones)
    cells = _starting_cells(dice, grid, walls)

    rows = counting(2 * len(cells))
    side = rows // len(cells)
    # A fighter and its opposite number draw with one key, which makes the teams equal.
    twin = np.tile(counting(len(cells)), 2)
    stride_keys = twin[:, None] * 3 + counting(3)
    zero = np.zeros_like(twin)
    fighters = Fighters(
        id=(dice.roll("luck", number) << _ROW_BITS) + rows,
        born=zero,
        cell=np.concatenate([cells, grid.size - 1 - cells]).astype(np.int32),
        last_move=zero + STAY,
        strength=starting_strengths(dice, twin),
        energy=ENERGY - dice.below("energy", ENERGY // 2, twin),
        waste=zero > 0,
        bout=zero,
        team=side ^ number % 2,
        aggression=zero + conditions.aggression,
        wander=zero + conditions.wander,
        strides=SHORTEST_STRIDE + dice.below("strides", conditions.stride - SHORTEST_STRIDE + 1, stride_keys),
        beat=dice.below("beat", BEAT_SPREAD, rows),
        pause=conditions.pauses * (SHORTEST_PAUSE + dice.below("pause", PAUSE_SPREAD, twin)),
        digestion=zero + conditions.digestion,
        fed=zero,
    )
    return Round(grid, walls, fighters)


def _walls(dice: Dice, grid: Grid, stones: int) -> Flags:
    """(cells,): the cells under stones, alike for both sides."""
    walls = np.zeros(grid.size, np.bool_)
    for stone in range(stones):
        distance = grid.columns * dice.between(f"out {stone}", 0.0, STONE_REACH)
        centre = bearing(dice.between(f"stone {stone}")) * distance
        walls |= length(grid.centres - centre) < STONE_RADIUS - STONE_SHRINK * stone
    # Turned half round, a grid's cells come in reverse order. So each side is the other's mirror.
    walls |= walls[::-1]
    return walls


def _starting_cells(dice: Dice, grid: Grid, walls: Flags) -> Ints:
    """One side's cells, scattered over the whole grid. Their opposites are left free for the other side."""
    free = np.flatnonzero(~walls[: grid.size // 2])
    shuffled = free[np.argsort(dice.rolls("start", free), kind="stable")]
    cells = shuffled[: len(free) // CELLS_EACH]
    return np.where(dice.below("half", 2, cells) == 0, cells, grid.size - 1 - cells)
