"""Figures: crobes as they are drawn, with the paths behind them. A figure outlives its crobe by a few ticks."""

from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from crobarium.core.arrays import Flags, Floats, Ints, Points, ranks
from crobarium.core.plane import vectors
from crobarium.core.table import Table
from crobarium.wild.rules.crobes import NONE, Crobes
from crobarium.wild.rules.genes import Gene
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.state import State
from crobarium.wild.traits.niches import FAMILIES
from crobarium.wild.traits.options import Calling, Gait, Tails, Track
from crobarium.world.checks import require, require_indices, require_within

DYING = 14
"""Ticks for which an eaten crobe's figure shrinks away."""
WITHERS = 120
"""Ticks after which waste starts to shrink."""
WITHERED_SIZE = 0.3
NEWBORN_SIZE = 0.15
NEW_WASTE_SIZE = 0.6
GROWTH_RATE = 0.07
VIGOUR_RATE = 0.1
WITHERING_RATE = 0.01
"""A rate is the share of the way to its target that a value goes in a tick."""
HALF_VIGOUR_STRENGTH = 100_000.0
RANKS = 1024
"""How many sizes there are."""
FIRST_DASH = 5
"""A founder starts with this much tail, so that tick 0 already shows which way it is going."""
FURTHEST = 10_000
LARGEST = 100
"""Far beyond any figure's place, in cells, and its size. A save that exceeds them is damaged."""


@dataclass
class Figures(Table):
    """One row for each crobe that is drawn, in order of id."""

    id: Ints
    tick: Ints
    path: Points
    """(n, points), in cells, newest first. On a torus it runs on past the seam."""
    pen: Points
    """A point that trails the crobe, and that the path's head trails in turn."""
    span: Floats
    """How many points of the path there are so far."""
    size: Floats
    """Its width against the mean."""
    vigour: Floats
    """From 0 to 1: the strength or energy that a curvy tail swims with."""
    died: Ints
    """The tick at which it was eaten, or NONE."""
    waste: Flags
    family: Ints
    looks: Ints
    """(n, 4): the genes for shade, accent, angle and sides."""

    def stamp(self, behind: int) -> "Figures":
        """The living figures, each with one step of its path."""
        step = replace(self, path=self.path[:, behind : behind + 2])
        return step.take((self.died == NONE) & ~self.waste & (self.span > behind))

    def one_in(self, every: int) -> "Figures":
        """The stamps that are drawn, where each crobe leaves one every so many ticks."""
        return self.take((self.tick + self.id) % every == 0)


def check_figures(figures: Figures, state: State) -> None:
    """Raises ValueError unless these saved figures could be drawn, and are from no later than the state."""
    require_indices(figures.id, state.next_id, "figure's id")
    require_indices(figures.family, FAMILIES, "figure's family")
    require_within(figures.tick, 0, state.tick, "figure's tick")
    require_within(figures.died, NONE, state.tick, "death")
    # Each of these is false of a NaN.
    require((np.abs(figures.path) <= FURTHEST).all() and (np.abs(figures.pen) <= FURTHEST).all(), "a path is astray")
    require(((figures.span >= 0) & (figures.span <= FURTHEST)).all(), "a span is out of range")
    require(((figures.size >= 0) & (figures.size <= LARGEST)).all(), "a size is out of range")
    require(((figures.vigour >= 0) & (figures.vigour <= 1)).all(), "a vigour is out of range")


def smoothing(habitat: Habitat) -> int:
    """How many times each point of a path is averaged with its neighbours. Small loops can bear few."""
    traits = habitat.traits
    if traits.tails in (Tails.OFF, Tails.ANGULAR):
        return 0
    tight = traits.way == Calling.HOME and traits.track in (Track.SCRIPT, Track.LOOPS, Track.RAYS)
    return min(3 if tight else 14, traits.tail - 3)


def first_figures(habitat: Habitat, state: State) -> Figures:
    """The founders' figures, full-grown."""
    crobes = state.crobes.take(np.argsort(state.crobes.id))
    figures = _new_figures(habitat, crobes, state.tick)
    figures.size = _full_sizes(habitat, crobes)
    if habitat.traits.tails != Tails.ANGULAR:
        behind = np.minimum(np.arange(figures.path.shape[1]), FIRST_DASH)
        figures.path -= vectors(crobes.heading)[:, None] * behind
        figures.span += FIRST_DASH
    return figures


def follow(habitat: Habitat, figures: Figures, state: State) -> Figures:
    """The figures a tick later. The arrays of those passed in may be changed."""
    crobes = state.crobes
    if (newborn := crobes.id > figures.id[-1]).any():
        figures = Figures.joined([figures, _new_figures(habitat, crobes.take(newborn), state.tick)])
    if state.tick % DYING == 0:
        gone = (figures.died != NONE) & (figures.died < state.tick - DYING)
        # The newest row stays, as the mark that tells the next newborns from the rest.
        gone[-1] = False
        figures = figures.take(~gone)
    rows = np.searchsorted(figures.id, crobes.id)
    missing = figures.died == NONE
    missing[rows] = False
    figures.died[missing] = state.tick
    figures.tick[:] = state.tick
    figures.waste[rows] = crobes.waste

    moving = ~crobes.waste
    living = rows[moving]
    _extend(habitat, figures, living, _positions(habitat, crobes)[moving])
    _ease(figures.size, living, _full_sizes(habitat, crobes)[moving], GROWTH_RATE)
    if habitat.traits.tails.curvy:
        _ease(figures.vigour, living, _vigour(habitat, crobes)[moving], VIGOUR_RATE)
    # Waste that nobody comes for withers to a speck, or it would litter the empty ground.
    if len(withering := rows[crobes.waste & (state.tick - crobes.fed > WITHERS)]):
        _ease(figures.size, withering, WITHERED_SIZE, WITHERING_RATE)
        figures.span[withering] *= 0.99
    dying = np.flatnonzero(figures.died != NONE)
    figures.size[dying] *= 0.8
    figures.span[dying] *= 0.85
    return figures


def _ease(values: Floats, rows: Ints, toward: Floats | float, by: float) -> None:
    now = values[rows]
    values[rows] = now + (toward - now) * by


def _extend(habitat: Habitat, figures: Figures, rows: Ints, position: Points) -> None:
    """Moves the paths in these rows on by one point, toward their crobes' positions."""
    grid = habitat.grid
    traits = habitat.traits
    pen = figures.pen[rows]
    # Two stages of lag hide the grid from a body that has no tail to do it.
    pen_rate, head_rate = {Tails.ANGULAR: (1.0, 1.0), Tails.OFF: (0.3, 0.3)}.get(traits.tails, (0.5, 1.0))
    if traits.gait == Gait.ISOMETRIC:
        pen_rate = 0.7
        head_rate = 1.0
    pen = pen + grid.shortest(position - pen) * pen_rate
    head = figures.path[rows, 0]
    # Most paths move, so all are moved and the rest put back.
    still = np.delete(np.arange(len(figures)), rows)
    path = _shifted(figures.path, rows, head + (pen - head) * head_rate, smoothing(habitat))
    path[still] = figures.path.take(still, axis=0)
    if grid.torus:
        wrap = grid.shortest(pen) - pen
        crossing = np.flatnonzero(wrap)
        path[rows[crossing]] += wrap[crossing, None]
        pen = pen + wrap
    figures.pen[rows] = pen
    figures.path = path
    figures.span[rows] = np.minimum(figures.span[rows] + 1, path.shape[1] - 1)


def _shifted(paths: Points, rows: Ints, heads: Points, smoothed: int) -> Points:
    """The paths a point further on, with new heads for these rows, and so many points after the head smoothed."""
    shifted = np.empty(paths.shape, paths.dtype)
    shifted.reshape(-1)[1:] = paths.reshape(-1)[:-1]
    shifted[:, 0] = paths[:, 0]
    shifted[rows, 0] = heads
    if smoothed:
        # As one flat run of reals, they are all smoothed in a single pass.
        front = shifted[:, : smoothed + 2].copy()
        flat = front.reshape(-1).view(np.float32)
        beside = flat[:-4] + flat[4:]
        beside *= 0.25
        flat *= 0.5
        flat[2:-2] += beside
        shifted[:, 1 : smoothed + 1] = front[:, 1:-1]
    return shifted


def _positions(habitat: Habitat, crobes: Crobes) -> Points:
    centres = habitat.grid.centres[crobes.cell]
    return centres if habitat.traits.tails == Tails.ANGULAR else centres + vectors(crobes.carry)


def _new_figures(habitat: Habitat, crobes: Crobes, tick: int) -> Figures:
    points = 2 if habitat.traits.tails == Tails.OFF else habitat.traits.tail
    position = _positions(habitat, crobes)
    count = len(crobes)
    return Figures(
        id=crobes.id,
        tick=np.full_like(crobes.id, tick),
        path=np.repeat(position.astype(np.complex64)[:, None], points, axis=1),
        pen=position,
        span=np.zeros(count),
        size=np.where(crobes.waste, NEW_WASTE_SIZE, NEWBORN_SIZE),
        vigour=_vigour(habitat, crobes),
        died=np.full_like(crobes.id, NONE),
        waste=crobes.waste.copy(),
        family=crobes.family,
        looks=crobes.genes[:, Gene.SHADE :].astype(np.uint8),
    )


def _vigour(habitat: Habitat, crobes: Crobes) -> Floats:
    if habitat.traits.tails == Tails.CURVY_ENERGY:
        return crobes.energy / habitat.traits.energy
    return crobes.strength / (crobes.strength + HALF_VIGOUR_STRENGTH)


def _full_sizes(habitat: Habitat, crobes: Crobes) -> Floats:
    """Sizes by rank, with a mean near 1: one giant, a few middling and many small."""
    traits = habitat.traits
    if traits.by_strength:
        rank = ranks(-crobes.strength, crobes.id) * RANKS // len(crobes)
    elif traits.way == Calling.HOME and traits.track == Track.STREAM:
        return habitat.niches.stature[crobes.niche]
    else:
        # A golden share of the ranks, so that neighbours differ in size.
        rank = crobes.niche * 633 & RANKS - 1
    return _sizes_by_rank(traits.contrast)[rank.astype(np.intp)]


@cache
def _sizes_by_rank(contrast: int) -> Floats:
    power = 0.46 * contrast / 100
    return np.asarray((1.0 - 0.85 * power) * (np.arange(RANKS) / RANKS + 0.016) ** -power)
