"""Fish: a few crobes swim at the surface, with their young and their prey, so that one can see what they all do.

Now and then they dive, and leave the picture still. The preview is in the first such lull.
"""

import numpy as np

from crobarium.core.arrays import Array, Floats, Points
from crobarium.scene.layout import Outline
from crobarium.scene.marks import Batch, discs
from crobarium.wild.free.shoals.drape import within
from crobarium.wild.look.figures import Figures
from crobarium.wild.rules.crobes import NONE, Crobes
from crobarium.wild.traits.niches import FAMILIES

HUNTERS = 44
"""About half of them are in view."""
PERIOD = 1400
LULL = 60
DIVING = 30
"""Ticks: from one lull to the next, on each side of a lull's middle, and for going down or coming up."""
SIGHT = 3.0
FRY = 0.5
"""Prey comes up within so many cells of a hunter, at this share of its size."""
YOUTH = 75
"""Ticks for which a hunter's young stay beside it."""
LENGTH = 0.024
"""Of a fish's head and body, in the picture's size."""
_ONE_SIDE = np.array([1.1 + 0.12j, 0.5 + 0.44j, -0.4 + 0.32j, -1.5 + 0.01j, -2.5 + 0.5j, -2.05 + 0.01j])
_BODY = np.concatenate([_ONE_SIDE, _ONE_SIDE[::-1].conj()])
_SWAY = np.maximum(0.3 - _BODY.real, 0) ** 2 * 0.08j
_EYES = np.array([0.62 + 0.18j, 0.62 - 0.18j])
_ON_TOP = 1e12


def surfacing(figures: Figures, crobes: Crobes, tick: int, crowd: int, preview: int) -> Floats:
    """For each figure, how large a fish it is, from 0 to 1."""
    phase = (tick - preview) % PERIOD
    up = min(1.0, (min(phase, PERIOD - phase) - LULL) / DIVING)
    if up <= 0:
        return np.zeros(len(figures))
    every = max(1, crowd // HUNTERS)
    is_hunter = (figures.id % every == 0) & ~figures.waste
    places = figures.path[:, 0]
    hunters = (is_hunter & (figures.died == NONE)).nonzero()[0]
    nearest = np.full(len(figures), SIGHT)
    for family in range(FAMILIES):
        prey = (figures.family == (family + 1) % FAMILIES).nonzero()[0]
        gaps = places[prey, None] - places[hunters[figures.family[hunters] == family]]
        nearest[prey] = np.sqrt((gaps.real * gaps.real + gaps.imag * gaps.imag).min(axis=1, initial=SIGHT * SIGHT))
    sizes = np.maximum(is_hunter, FRY * within(SIGHT - nearest) * ~figures.waste)
    rows = np.searchsorted(figures.id, crobes.id)
    age = np.where(crobes.parent == NONE, YOUTH, tick - crobes.born)
    young = 0.8 * within((YOUTH - age) / DIVING) * (crobes.parent % every == 0)
    sizes[rows] = np.maximum(sizes[rows] * within(age / DIVING), young * ~crobes.waste)
    return np.asarray(sizes * up * within(figures.size * 2))


def fish(places: Points, facing: Points, wags: Floats, flush: Floats, paints: Array, edge: Array) -> list[Batch]:
    """`facing` is as long as each one's head. One that has just eaten swells, in a spreading ring."""
    facing = facing * (1 + 0.45 * flush)
    bodies = places[:, None] + facing[:, None] * (_BODY + _SWAY * wags[:, None])
    sizes = np.abs(facing)
    eyes = discs((places[:, None] + facing[:, None] * _EYES).ravel(), np.repeat(sizes * 0.075, len(_EYES)))
    fed = flush.nonzero()[0]
    rings = discs(places[fed] + facing[fed], sizes[fed] * (3.4 - 2.8 * flush[fed]))
    return [
        Batch(Outline.DISC, rings, _ON_TOP, stroke=paints[fed], width=sizes[fed] * 0.3 * flush[fed]),
        Batch(Outline.BLOB, bodies, _ON_TOP, paints, edge, sizes * 0.07),
        Batch(Outline.DISC, eyes, _ON_TOP, edge),
    ]
