"""Making lines ready for a plotter: fewer points, a short way from each line to the next, and fewer lifts."""

from collections import defaultdict

import numpy as np

from crobarium.core.arrays import Ints, Points
from crobarium.prints.pixels import spread
from crobarium.scene.lines import Lines

_AROUND = (0, 1, -1, 1j, -1j, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j)
_TRIES = 400


def simplified(lines: Lines, tolerance: float) -> Lines:
    """Douglas and Peucker's method, on every line at once."""
    points = lines.points
    kept = lines.begins | np.roll(lines.begins, -1)
    undecided = (~kept).nonzero()[0]
    while len(undecided):
        anchors = kept.nonzero()[0]
        span = np.cumsum(kept)[undecided]
        start = points[anchors[span - 1]]
        chord, offset = points[anchors[span]] - start, points[undecided] - start
        share = np.clip((offset * chord.conj()).real / (np.abs(chord) ** 2 + 1e-12), 0, 1)
        away = np.abs(offset - chord * share)
        opens = np.diff(span, prepend=-1) != 0
        farthest = np.maximum.reduceat(away, opens.nonzero()[0])[np.cumsum(opens) - 1]
        kept[undecided[(away == farthest) & (away > tolerance)]] = True
        undecided = undecided[(farthest > tolerance) & (away < farthest)]
    return lines.take(kept)


def routed(lines: Lines, joining: float) -> Lines:
    """Each line leads to the nearest end of another. The pen stays down over a gap of less than `joining`."""
    firsts, lasts = lines.firsts, lines.lasts
    ends = np.stack([lines.points[firsts], lines.points[lasts]], axis=1).ravel()
    line, is_backward = np.divmod(_untangled(_tour(ends), ends), 2)
    leg, place = spread((lasts - firsts + 1)[line])
    ordered = lines.take(np.where(is_backward[leg], lasts[line][leg] - place, firsts[line][leg] + place))
    ordered.begins = (place == 0) & ((ordered.gaps >= joining) | (leg == 0))
    return ordered


def _tour(ends: Points) -> Ints:
    """The end by which each line is entered, in turn, from the origin. Line n has the ends 2n and 2n + 1."""
    side = 2 * np.abs(ends).max(initial=1) / np.sqrt(len(ends) + 1)
    places, squares = ends.tolist(), (ends.real // side + ends.imag // side * 1j).tolist()
    waiting = defaultdict(list)
    for end, square in enumerate(squares):
        waiting[square].append(end)
    is_waiting = np.ones(len(ends), np.bool_)
    tour: list[int] = []
    here = square = 0j
    for _ in range(len(ends) // 2):
        near = [(abs(places[end] - here), end) for step in _AROUND for end in waiting.get(square + step, ())]
        if near:
            _, entry = min(near)
        else:
            left = is_waiting.nonzero()[0]
            entry = int(left[np.abs(ends[left] - here).argmin()])
        for end in (entry, entry ^ 1):
            waiting[squares[end]].remove(end)
            is_waiting[end] = False
        tour.append(entry)
        here, square = places[entry ^ 1], squares[entry ^ 1]
    return np.array(tour, np.intp)


def _untangled(tour: Ints, ends: Points) -> Ints:
    """2-opt, from the longest hops down: a stretch of the tour is turned round wherever that shortens it."""
    entries, exits = ends[tour], ends[tour ^ 1]
    hops = np.abs(entries[1:] - exits[:-1])
    is_untried = np.ones(len(hops), np.bool_)
    for _ in range(min(_TRIES, len(hops))):
        hop = int((hops * is_untried).argmax())
        gains = hops + hops[hop] - np.abs(exits[:-1] - exits[hop]) - np.abs(entries[1:] - entries[hop + 1])
        gains[hop] = 0
        if gains.max() <= 1e-9:
            is_untried[hop] = False
            continue
        first, last = sorted((hop, int(gains.argmax())))
        turned = slice(first + 1, last + 1)
        tour[turned] = tour[turned][::-1] ^ 1
        entries[turned], exits[turned] = exits[turned][::-1].copy(), entries[turned][::-1].copy()
        is_untried[first + 1 : last] = is_untried[first + 1 : last][::-1]
        hops = np.abs(entries[1:] - exits[:-1])
    return tour
