"""Settling: a swimmer that has arrived looks for a berth with a clear run ahead, beside a trace if it can."""

from dataclasses import dataclass
from typing import cast

import numpy as np

from crobarium.core.arrays import Flags, Ints
from crobarium.core.table import Table
from crobarium.seabed.geometry import CELL, HALF, QUARTER, TURN, degrees, moved, rightward
from crobarium.seabed.rules.habitat import Habitat
from crobarium.seabed.rules.senses import GAP, full_width, size_of
from crobarium.seabed.rules.state import WHIMS, Crobes, Doing, State

TRIES = 8
"""How many berths it tries at once."""
SOUNDINGS = np.array([0, 1, 2, 3, 4], np.int32)
"""Where the mat must be whole, in its own sizes ahead of a berth."""
LONG_STROKE = 16
"""If its last stroke was of this many steps, it goes back to the head of the gap that it has found."""
BACKTRACKS = np.array([0, 2, 4, 7, 10, 14, 18, 23, 28, 34, 41, 49, 58, 68, 80, 94], np.int32)
"""The steps back along a neighbour's trace at which it looks for the start of the gap."""
HOPS = np.array([24, 24, 24, 24, 24, 12, 6], np.int32) * CELL
"""The hops that it then tries upstream."""
ALIGNED = degrees(20)
"""It does so only from a berth that lies this nearly along the current."""

_TRY_NUMBERS = np.arange(TRIES, dtype=np.int64)
_TRY_REACHES = np.arange(2, TRIES + 2, dtype=np.int32)
"""In thirds of its size."""
_WHIM_SHIFT = 20
"""A whim comes from bits of a roll that are above those that make a heading."""


@dataclass
class Berths(Table):
    """Places where strokes might start."""

    x: Ints
    y: Ints
    heading: Ints
    step: Ints
    """The step of a trace that it lies beside, or 0 in the open."""
    side: Ints
    """A quarter turn from that trace's heading, toward the berth."""


def settle(habitat: Habitat, state: State, slots: Ints) -> Ints:
    """Starts a stroke for each of these swimmers that finds a berth. Returns the slots of those that don't."""
    bed = habitat.bed
    crobes = state.crobes
    luck = (habitat.dice.rolls("berth", slots[:, None] * TRIES + _TRY_NUMBERS, state.tick) >> 1).astype(np.int32)
    x = crobes.x[slots, None]
    y = crobes.y[slots, None]
    point = bed.point_at(x, y)
    stratum = bed.stratum[point]
    full = full_width(crobes.strength[slots, None], bed.richness[bed.spot_at(stratum, x, y)])

    tries = _tries(habitat, state, x, y, stratum, full, luck)
    run = moved(tries.x[..., None], tries.y[..., None], tries.heading[..., None], size_of(full)[..., None] * SOUNDINGS)
    fits = _is_free(habitat, state, stratum[..., None], *bed.on_mat(*run)).all(axis=2)
    fits &= bed.soil[point] == habitat.soil_of_line[crobes.line[slots, None]]
    rows = fits.any(axis=1).nonzero()[0]
    best = rows * TRIES + (fits * (1 + (tries.step > 0)))[rows].argmax(axis=1)
    berths = Berths(*(column.take(best) for column in tries.columns().values()))
    runs_far = crobes.run[slots[rows]] >= LONG_STROKE
    _back_up(habitat, state, berths, stratum[rows], full[rows], runs_far)
    _go_upstream(habitat, state, berths, stratum[rows, 0], full[rows, 0], runs_far)

    alone = _are_alone(crobes, berths, size_of(full[rows]))
    berths = berths.take(alone)
    rows = rows[alone]
    settlers = slots[rows]
    crobes.doing[settlers] = Doing.GRAZING
    crobes.x[settlers] = berths.x
    crobes.y[settlers] = berths.y
    crobes.heading[settlers] = berths.heading
    crobes.stratum[settlers] = stratum[rows, 0]
    crobes.width[settlers] = full[rows, 0] >> 1
    crobes.whim[settlers] = luck[rows, 0] >> _WHIM_SHIFT & WHIMS - 1
    crobes.bend[settlers] = 0
    crobes.run[settlers] = 0
    crobes.travel[settlers] = 0
    homeless: Ints = slots[crobes.doing[slots] == Doing.SWIMMING]
    return homeless


def _tries(habitat: Habitat, state: State, x: Ints, y: Ints, stratum: Ints, full: Ints, luck: Ints) -> Berths:
    """Each try feels for a trace, and lies along its nearer side. One that feels none lies along the current.

    Neighbours head the same way, or they would meet nose to nose and cut each other short.
    """
    bed = habitat.bed
    trail = state.trail
    felt_x, felt_y = bed.on_mat(*moved(x, y, luck, size_of(full) * _TRY_REACHES // 3))
    step = state.mat.steps_at(felt_x, felt_y)
    step *= trail.stratum.take(step) == stratum
    along = trail.heading.take(step).astype(np.int32)
    is_right = rightward(x - trail.x.take(step), y - trail.y.take(step), along) > 0
    side = np.where(is_right, np.int32(QUARTER), np.int32(-QUARTER))
    beside_x, beside_y = _beside(habitat, state, step, side, full)
    heading = np.where(step > 0, along, bed.current.take(bed.spot_at(stratum, felt_x, felt_y)))
    x = np.where(step > 0, beside_x, felt_x)
    y = np.where(step > 0, beside_y, felt_y)
    return Berths(x, y, heading & TURN - 1, step, side)


def _beside(habitat: Habitat, state: State, step: Ints, side: Ints, full: Ints) -> tuple[Ints, Ints]:
    """Where a crobe of this width would lie, on one side of a step."""
    trail = state.trail
    aside = trail.width.take(step) + (full * 5 >> 3) + (GAP + CELL // 4)
    return habitat.bed.on_mat(*moved(trail.x.take(step), trail.y.take(step), trail.heading.take(step) + side, aside))


def _is_free(habitat: Habitat, state: State, stratum: Ints, x: Ints, y: Ints) -> Flags:
    """Whether each place has whole mat, and is within the shore of this stratum."""
    bed = habitat.bed
    free: Flags = (state.mat.steps_at(x, y) == 0) & (bed.shore.take(bed.spot_at(stratum, x, y)) > 0)
    return free


def _back_up(habitat: Habitat, state: State, berths: Berths, stratum: Ints, full: Ints, willing: Flags) -> None:
    """Moves each berth back along its neighbour for as far as the mat is whole, so that one stroke fills the gap."""
    trail = state.trail
    rows = (willing & (berths.step > 0)).nonzero()[0]
    first = berths.step[rows, None]
    steps = np.maximum(first - BACKTRACKS * habitat.slots, 0)
    run = trail.run.take(steps)
    x, y = _beside(habitat, state, steps, berths.side[rows, None], full[rows])
    is_open = (run > 0) & (run == trail.run.take(first) - BACKTRACKS) & _is_free(habitat, state, stratum[rows], x, y)
    farthest = np.arange(len(rows)), np.logical_and.accumulate(is_open, axis=1).sum(axis=1) - 1
    berths.x[rows] = x[farthest]
    berths.y[rows] = y[farthest]
    berths.heading[rows] = trail.heading[steps[farthest]]


def _go_upstream(habitat: Habitat, state: State, berths: Berths, stratum: Ints, full: Ints, willing: Flags) -> None:
    """Moves each berth that lies along the current up it, by hops, for as far as the mat is whole."""
    bed = habitat.bed
    x, y, heading = berths.x, berths.y, berths.heading
    current = bed.current.take(bed.spot_at(stratum, x, y))
    aligned = willing & (np.abs((heading - current + HALF & TURN - 1) - HALF) < ALIGNED)
    # It looks halfway, and at each side of where it would land.
    widths = (full >> 1)[:, None] * np.array([0, -1, 1], np.int32)
    for hop in HOPS:
        halfway = bed.on_mat(*moved(x, y, current, -hop // 2))
        current_there = bed.current.take(bed.spot_at(stratum, *halfway))
        next_x, next_y = bed.on_mat(*moved(x, y, current_there, -hop))
        felt_x, felt_y = moved(next_x[:, None], next_y[:, None], current_there[:, None] + QUARTER, widths)
        felt_x[:, 0], felt_y[:, 0] = halfway
        spot = bed.spot_at(stratum, next_x, next_y)
        goes = aligned & (bed.shore.take(spot) > CELL) & ~state.mat.steps_at(felt_x, felt_y).any(axis=1)
        x = np.where(goes, next_x, x)
        y = np.where(goes, next_y, y)
        current = np.where(goes, bed.current.take(spot), current)
        heading = np.where(goes, current & TURN - 1, heading)
    berths.x, berths.y, berths.heading = x, y, heading


def _are_alone(crobes: Crobes, berths: Berths, size: Ints) -> Flags:
    """Whether each berth is clear of every grazer, and of earlier berths, which may head the same gap."""
    grazers = crobes.that_are(Doing.GRAZING)
    x = np.concatenate([berths.x, crobes.x[grazers]])
    y = np.concatenate([berths.y, crobes.y[grazers]])
    apart = np.maximum(np.abs(berths.x[:, None] - x), np.abs(berths.y[:, None] - y))
    others = np.arange(len(x))
    comes_first = (others < others[: len(berths), None]) | (others >= len(berths))
    clashes = (apart < size * 3 >> 1) & comes_first
    return cast(Flags, ~clashes.any(axis=1))
