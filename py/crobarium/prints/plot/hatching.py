"""Evenly spaced streamlines, after Jobard and Lefer (1997), with many drawn at once.

A nib follows the flow until it comes too near another line. New lines begin one spacing to the side of earlier ones.
Lengths are in the pen's width.
"""

from dataclasses import dataclass

import numpy as np

from crobarium.core.arrays import Flags, Floats, Ints, Points
from crobarium.core.table import Table
from crobarium.prints.pixels import spread
from crobarium.scene.lines import Lines

NO_PEN = -1
STEP = 1.2
NEAREST = 0.54
ROOM = 0.84
"""In spacings: a line ends this near to another, and none begins nearer than that."""
SHARPEST = 0.75
"""The cosine of the sharpest turn in a step."""
COASTING = 2
"""A nib goes on for so many steps over ground that is not its pen's."""
PLOT = 20
"""No line begins in a square of this side while a nib is in it, or lines would cut each other short."""
_FINENESS = 2.5
"""Pixels to the pen's width, in the map of distances; each holds its own in quarters of a pixel."""
_QUARTERS = 4 * _FINENESS
_SOWING = 3
"""Steps between two sowings."""


@dataclass(frozen=True)
class Ground:
    """What is wanted at each pixel, as (rows, columns)."""

    flow: Points
    spacing: Floats
    pen: Ints
    size: complex


@dataclass
class Nibs(Table):
    place: Points
    heading: Points
    spacing: Floats
    pen: Ints
    half: Ints
    """Twice its line's number, and 1 more for the nib that draws it forward."""
    astray: Ints
    """Steps since it was last on its pen's ground."""


@dataclass
class Seeds(Table):
    place: Points
    pixel: Ints
    room: Ints
    square: Ints


class Hatcher:
    def __init__(self, ground: Ground) -> None:
        self._ground = ground
        self._flow, self._spacing, self._pen = ground.flow.ravel(), ground.spacing.ravel(), ground.pen.ravel()
        self._stride = int(ground.size.real * _FINENESS) + 2
        self._distances = np.full(self._stride * (int(ground.size.imag * _FINENESS) + 2), 255, np.uint8)
        self._count = 0

    def lines(self) -> Lines:
        """In no order, and with a width of 1."""
        seeds = self._first_seeds()
        nibs = self._nibs_at(seeds.place[:0])
        visited = [nibs]
        while len(seeds) or len(nibs):
            seeds, sown = self._sown(seeds, nibs)
            nibs = Nibs.joined([nibs, sown])
            visited.append(sown.take(sown.half % 2 == 1))
            for _ in range(_SOWING):
                visited.append(nibs := self._stepped(nibs))
            aside = nibs.heading * 1j * nibs.spacing
            seeds = Seeds.joined([seeds, self._seeds_at(np.concatenate([nibs.place + aside, nibs.place - aside]))])
        return _assembled(Nibs.joined(visited))

    def _inside(self, places: Points) -> Flags:
        size = self._ground.size
        return (places.real >= 0) & (places.imag >= 0) & (places.real < size.real) & (places.imag < size.imag)

    def _cells(self, places: Points) -> Ints:
        rows, columns = self._ground.pen.shape
        across = np.clip(places.real * (columns / self._ground.size.real), 0, columns - 1)
        down = np.clip(places.imag * (rows / self._ground.size.imag), 0, rows - 1)
        cells: Ints = down.astype(np.intp) * columns + across.astype(np.intp)
        return cells

    def _pixels(self, places: Points) -> Ints:
        return (places.imag * _FINENESS).astype(np.intp) * self._stride + (places.real * _FINENESS).astype(np.intp)

    def _squares(self, places: Points) -> Ints:
        across = int(self._ground.size.real / PLOT) + 1
        return (places.imag / PLOT).astype(np.intp) * across + (places.real / PLOT).astype(np.intp)

    def _first_seeds(self) -> Seeds:
        """A lattice, for ground that no line leads to. The last seeds are taken first, and so these are the darkest."""
        size = self._ground.size
        places = (np.arange(1, size.real, 3) + 1j * np.arange(1, size.imag, 3)[:, None]).astype(np.complex64).ravel()
        return self._seeds_at(places[np.argsort(-self._spacing[self._cells(places)], kind="stable")])

    def _seeds_at(self, places: Points) -> Seeds:
        places = places[self._inside(places) & (self._pen[self._cells(places)] != NO_PEN)]
        room = self._spacing[self._cells(places)] * (ROOM * _QUARTERS)
        return Seeds(places, self._pixels(places), room.astype(np.uint8), self._squares(places))

    def _sown(self, seeds: Seeds, nibs: Nibs) -> tuple[Seeds, Nibs]:
        """Begins a line in each square that has room and no nib. Gives the seeds that are left, and the new nibs."""
        seeds = seeds.take(self._distances[seeds.pixel] >= seeds.room)
        last = np.full(int(self._squares(np.array([self._ground.size]))[0]) + 1, -1)
        last[seeds.square] = np.arange(len(seeds))
        last[self._squares(nibs.place)] = -1
        chosen = last[last >= 0]
        seeds.room[chosen] = 255
        self._distances[seeds.pixel[chosen]] = 0
        return seeds, self._nibs_at(seeds.place[chosen])

    def _nibs_at(self, places: Points) -> Nibs:
        places = places.repeat(2)
        cells = self._cells(places)
        half = self._count + np.arange(len(places))
        self._count += len(places)
        heading = self._flow[cells] * (half % 2 * 2 - 1).astype(np.float32)
        return Nibs(places, heading, self._spacing[cells], self._pen[cells], half, np.zeros(len(places), np.int8))

    def _stepped(self, nibs: Nibs) -> Nibs:
        """The nibs that can go on, a step further."""
        flow = self._flow[self._cells(nibs.place + nibs.heading * (STEP / 2))]
        agreement = (flow * nibs.heading.conj()).real
        heading = flow * np.sign(agreement) + nibs.heading * 0.4
        heading /= np.abs(heading)
        place = nibs.place + heading * STEP
        cells = self._cells(place)
        is_home = self._pen[cells] == nibs.pen
        # A line that has begun is not stopped by every pale speck.
        spacing = np.where(is_home, np.minimum(self._spacing[cells], nibs.spacing * 1.2), nibs.spacing)
        moved = Nibs(place, heading, spacing, nibs.pen, nibs.half, (nibs.astray + 1) * ~is_home)
        has_room = self._distances.take(self._pixels(place), mode="clip") >= spacing * (NEAREST * _QUARTERS)
        moved = moved.take(self._inside(place) & has_room & (np.abs(agreement) > SHARPEST) & (moved.astray <= COASTING))
        self._note(moved)
        return moved

    def _note(self, nibs: Nibs) -> None:
        """Writes down how far the pixels beside each nib's last step are from it."""
        reach = np.ceil(nibs.spacing * (ROOM * _FINENESS)).astype(np.intp)
        nib, lane = spread(2 * reach + 1)
        aside = (lane - reach[nib]).astype(np.float32)
        heading = nibs.heading[nib] / _FINENESS
        across = nibs.place[nib] + heading * (aside * 1j)
        quarters = (np.abs(aside) * 4).astype(np.uint8)
        for behind in (1.5, 2.25, 3.0):
            pixels = np.clip(self._pixels(across - heading * behind), 0, len(self._distances) - 1)
            self._distances[pixels] = np.minimum(self._distances[pixels], quarters)


def _assembled(visited: Nibs) -> Lines:
    """Each line's two halves as one, with no end left over another pen's ground."""
    moment = np.arange(len(visited))
    last_at_home = np.zeros(visited.half.max(initial=0) + 1, np.intp)
    last_at_home[visited.half[visited.astray == 0]] = moment[visited.astray == 0]
    kept = moment[moment <= last_at_home[visited.half]]
    half = visited.half[kept]
    ordered = visited.take(kept[np.lexsort((np.where(half % 2, kept, -kept), half))])
    begins = np.diff(ordered.half // 2, prepend=-1) != 0
    return Lines(ordered.place.astype(np.complex128), begins, ordered.pen, np.ones(len(begins)))
