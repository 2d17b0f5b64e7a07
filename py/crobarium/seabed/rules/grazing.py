"""Grazing: a crobe takes its best legal turn, squeezes to fit, steps, and eats the mat under it."""

import numpy as np

from crobarium.brain.network import ONE
from crobarium.core.arrays import Ints
from crobarium.seabed.geometry import CELL, COSINE, SINE, TURN, UNIT_BITS, moved
from crobarium.seabed.rules.habitat import Habitat
from crobarium.seabed.rules.mat import CELL_STRENGTH
from crobarium.seabed.rules.senses import GAP, THINNEST, TIGHTEST, TURNS, Observation
from crobarium.seabed.rules.state import LINES, State

STRONGEST = 14_000
"""One that is this strong keeps nothing that it grazes."""
SQUEEZED = 7
"""It is trapped once it is this many times narrower than it would like."""
SETTLING_IN = 6
"""But not in the first steps of a stroke, when it is still spreading."""
_BITE = CELL * 3 // 4
"""Bites are this far apart, so that no cell is missed."""
_LEAST_SPREAD = CELL // 64
_LEAST_SQUEEZE = CELL // 16
_WORST = -(1 << 30)


def stride_of(full: Ints) -> Ints:
    """The length of a step. A giant's is longer."""
    return (full * 9 >> 6) + CELL * 15 // 8


def best_turns(seen: Observation, scores: Ints) -> Ints:
    """The legal move that scores highest. Of equals, it is the leftmost."""
    moves: Ints = np.where(seen.legal, scores, _WORST).argmax(axis=1)
    return moves


def graze(habitat: Habitat, state: State, seen: Observation, moves: Ints, age: int) -> Ints:
    """Moves every crobe that can move, at this age of the season. Returns the slots of those that are trapped."""
    crobes = state.crobes
    slots = seen.slots
    full = seen.full
    # It spreads slowly, and narrows fast.
    width = crobes.width[slots]
    spread = width + (full >> 4) + _LEAST_SPREAD
    squeezed = width - (full >> 3) - _LEAST_SQUEEZE
    width = np.minimum(spread, np.maximum(seen.room, squeezed))
    narrowest = np.where(crobes.run[slots] < SETTLING_IN, 0, np.maximum(full // SQUEEZED, THINNEST // 2))
    free = seen.legal.any(axis=1) & (width > narrowest) & (seen.room > 0)

    going = free.nonzero()[0]
    movers = slots[going]
    size = seen.size[going]
    stride = stride_of(full[going])
    bend = (crobes.bend[movers] + TURNS[moves[going]]) // 2
    # Halving rounds down, so without this a bend to the left would never die away.
    bend += bend < 0
    turn = (bend * stride // size * TIGHTEST + ONE // 2) // ONE
    heading = crobes.heading[movers] + turn & TURN - 1
    x, y = habitat.bed.on_mat(*moved(crobes.x[movers], crobes.y[movers], heading, stride))
    crobes.x[movers] = x
    crobes.y[movers] = y
    crobes.heading[movers] = heading
    crobes.bend[movers] = bend
    crobes.width[movers] = width[going]
    crobes.travel[movers] += stride * ONE // size
    crobes.run[movers] += 1
    crobes.fed[movers] += 1

    steps = (movers + (age + 1) * habitat.slots).astype(np.int32)
    for name, column in state.trail.columns().items():
        column[steps] = getattr(crobes, name)[movers]
    _digest(state, movers, _eat(state, steps, x, y, heading, width[going], stride), habitat.biology.energy)
    trapped: Ints = slots[~free]
    return trapped


def _eat(state: State, steps: Ints, x: Ints, y: Ints, heading: Ints, width: Ints, stride: Ints) -> Ints:
    """Grazes the strip that each step has just covered, with half the gap on each side. Returns the cells of each."""
    across = (2 * width + GAP) // _BITE + 1
    counts = across * (stride // _BITE + 1)
    eater = np.repeat(np.arange(len(steps)), counts)
    bite = np.arange(len(eater), dtype=np.int32) - np.repeat(np.cumsum(counts, dtype=np.int32) - counts, counts)
    across = across.take(eater)
    row = bite // across
    back = row * _BITE
    aside = ((bite - row * across) * 2 - across + 1) * (_BITE // 2)
    cosine = COSINE.take(heading).take(eater)
    sine = SINE.take(heading).take(eater)
    bite_x = x.take(eater) - (back * cosine + aside * sine >> UNIT_BITS)
    bite_y = y.take(eater) - (back * sine - aside * cosine >> UNIT_BITS)
    cells = np.minimum(np.maximum(state.mat.cells_at(bite_x, bite_y), 0), len(state.mat.steps) - 1)
    won = state.mat.graze(cells, steps.take(eater))
    return np.bincount(eater.take(won), minlength=len(steps)).astype(np.int32)


def _digest(state: State, slots: Ints, cells: Ints, appetite: int) -> None:
    """Shares the strength of the cells that each crobe has eaten between it and the silt."""
    crobes = state.crobes
    strength = crobes.strength[slots]
    kept = np.minimum(cells * CELL_STRENGTH, appetite) * (strength < STRONGEST)
    crobes.strength[slots] = strength + kept
    crobes.ground[slots] += cells
    state.ground += np.bincount(crobes.line[slots], cells, LINES).astype(np.int64)
    state.silt += int(cells.sum()) * CELL_STRENGTH - int(kept.sum())
