"""The drape: where each part of the torus lies on the picture, and what a mark is like there.

The torus is cut into patches, one for each stream, as a model's skin is in a texture atlas. A spot in a patch is
`along` its stream and `across` it, each from 0 to 1. All that a mark needs to know is worked out once, in tables.
"""

from dataclasses import dataclass, replace

import numpy as np

from crobarium.core.arrays import Flags, Floats, Ints, Points
from crobarium.core.dice import Dice
from crobarium.core.table import Table
from crobarium.wild.free.shoals.cover import Cover
from crobarium.wild.free.shoals.lighting import Lattice, Lighting
from crobarium.wild.free.shoals.streams import KNOTS, Layout, Stream, eased, normals, wave
from crobarium.wild.free.shoals.traits import ShoalTraits

STATIONS = 160
LANES = 28
"""The size of a stream's tables, along it and across it."""
FINE = 512
"""How many points its edges have."""
ROW_LENGTH = 1.5
"""Short streams lie end to end on the torus, until they are this long together. The unit is the picture's size."""
BLEED = 0.06
"""How far a stream runs on past the picture's edge."""
WIDEST = 0.04
"""The greatest half width of any mark."""
SOLID = 0.94
"""The share of a stream's breadth that has a body under it. So its edge is made of marks."""
HAZE = 0.9
"""How far the farthest stream is lost in the ground."""
_ALONG = (np.arange(STATIONS) + 0.5) / STATIONS
_ACROSS = ((np.arange(LANES) + 0.5) / LANES)[:, None]


@dataclass
class Surface(Table):
    """One row for each station of each lane of each stream."""

    tone: Floats
    warmth: Floats
    """See `Lighting`."""
    haze: Floats
    is_second: Flags
    """Whether marks take the second ink, and not the main one."""
    weight: Floats
    """Under 1, marks are thinner and longer."""
    body: Floats
    """1 within a stream's solid body. It falls to 0 in its spray."""
    room: Floats
    """The greatest half width of a mark. It is 0 where a nearer stream hides this one."""
    first: Floats
    last: Floats
    """How far along the stream this lane comes into view, and goes out of it."""
    length: Floats
    breadth: Floats
    """The stream's, if it were all as it is here."""


@dataclass
class Spots(Table):
    stream: Ints
    along: Floats
    across: Floats

    @property
    def rows(self) -> Ints:
        """Their rows of the `Surface`."""
        lane = (self.across * (LANES - 1e-3)).astype(np.intp)
        return (self.stream * LANES + lane) * STATIONS + (self.along * (STATIONS - 1e-3)).astype(np.intp)


class Drape:
    def __init__(self, layout: Layout, traits: ShoalTraits, dice: Dice, height: float) -> None:
        """It covers a picture that is 1 wide and `height` tall."""
        self.height = height
        self.size: float = height**0.5
        """The side of a square of the picture's area."""
        self.focus = layout.focus
        self.slant = layout.slant
        self.bodies: list[tuple[Points, float]] = []
        """The outline of each stream's solid part, and its haze, from the nearest."""
        self._lighting = Lighting(dice, layout.focus, self.size, traits.accent)
        self._cover = Cover(height)
        seam = _seam_of(layout)
        streams, surfaces, shares = [], [], []
        for number, whole in enumerate(layout.streams):
            if (stream := self._in_view(whole)) is None:
                continue
            stream = _frayed(stream, 0.6 + traits.spray / 130)
            own = dice.fork(f"stream {number}")
            surface = self._surface(stream, own, number == seam)
            if not stream.loose:
                outline = _outline(stream)
                self._cover.add(outline)
                self.bodies += [] if stream.faint else [(outline, stream.far * HAZE)]
            # The more of the torus that a stream has, the finer its marks.
            fineness = 0.8 if stream.loose else 0.5 if stream.faint else 1 + stream.far
            fineness *= own.between("fineness", 0.5, 1.5)
            shares.append((float((surface.length * surface.breadth).mean()) * fineness) ** 0.8)
            streams.append(stream)
            surfaces.append(surface)
        self.surface = Surface.joined(surfaces)
        self.shares = np.array(shares) / sum(shares)
        """Each stream's share of the torus."""
        self._crest = np.concatenate([stream.crest for stream in streams]).astype(np.complex64)
        self._reach = np.concatenate([stream.trough - stream.crest for stream in streams]).astype(np.complex64)
        self._pack(np.array([surface.length.mean() for surface in surfaces]) / self.size)

    def _in_view(self, stream: Stream) -> Stream | None:
        """The stretch of a stream that can be seen. Its points are closest where it is narrow, so crobes slow there."""
        cover = self._cover
        places = stream.crest + (stream.trough - stream.crest) * _ACROSS[::3]
        beyond = np.maximum(np.abs(places.real - 0.5) - 0.5, np.abs(places.imag - self.height / 2) - self.height / 2)
        knots = np.flatnonzero(((beyond < BLEED * self.size) & (cover.near(places, 3) < 1)).any(axis=0))
        if len(knots) < 8:
            return None
        kept = slice(max(knots[0] - 2, 0), knots[-1] + 3)
        crest, trough = stream.crest[kept], stream.trough[kept]
        if cover.near(crest, 2).mean() > cover.near(trough, 2).mean() + 0.05:
            # The edge that stands proud catches the light.
            crest, trough = trough, crest
        breadth = np.abs(trough - crest)
        time = np.cumsum((np.abs(np.gradient(crest + trough)) + 1e-9) / np.sqrt(breadth + 0.25 * breadth.max()))
        even = np.linspace(time[0], time[-1], FINE)
        crest, trough = (
            np.interp(even, time, edge.real) + 1j * np.interp(even, time, edge.imag) for edge in (crest, trough)
        )
        # Only an end that is in view frays.
        return replace(stream, crest=crest, trough=trough, fray=stream.fray * bool(knots[-1] > KNOTS * 0.9))

    def _surface(self, stream: Stream, dice: Dice, is_seam: bool) -> Surface:
        knots = (_ALONG * FINE).astype(np.intp)
        reach = (stream.trough - stream.crest)[knots]
        places = stream.crest[knots] + reach * _ACROSS
        onward: Points = np.gradient(places, axis=1) / np.gradient(knots / FINE)
        length = np.abs(onward) + 1e-6
        breadth = np.abs((reach * onward.conj()).imag) / length + 1e-4
        lattice = Lattice(stream, dice, _ALONG, _ACROSS, places, onward * (1 / length))

        seen = self._cover.near(places, 0) == 0
        clear = WIDEST * self.size * np.maximum(1 - 1.8 * self._cover.near(places, 4), 0.08)
        inside = breadth * (0.55 - 0.9 * np.abs(_ACROSS - 0.5)) + 0.002
        step = 0.5 / STATIONS
        columns = {
            "tone": self._lighting.tone(lattice, self._cover),
            "warmth": self._lighting.warmth(lattice, is_seam),
            "haze": np.full(seen.shape, stream.far * HAZE),
            "weight": np.full(seen.shape, 0.35 if stream.faint else 1.0),
            "body": _body(stream, dice),
            "room": seen * np.minimum(clear, inside),
            "first": np.maximum.accumulate(np.where(seen, 0, _ALONG + step), axis=1),
            "last": np.minimum.accumulate(np.where(seen, 1, _ALONG - step)[:, ::-1], axis=1)[:, ::-1],
            "length": length,
            "breadth": breadth,
        }
        is_second = np.full(seen.size, not stream.faint and dice.between("ink") < 0.3)
        return Surface(is_second=is_second, **{name: each.astype(np.float32).ravel() for name, each in columns.items()})

    def _pack(self, lengths: Floats) -> None:
        """Gives each stream a patch of the torus. The patches lie in rows."""
        shares = self.shares
        rows = ((np.cumsum(lengths) - lengths / 2) // ROW_LENGTH).astype(np.intp)
        heights = np.bincount(rows, shares)
        tops = (np.cumsum(heights) - heights)[rows]
        lefts = np.maximum(np.cumsum(shares) - shares - tops, 0) / heights[rows]
        self._corner = (lefts + 1j * tops).astype(np.complex64)
        self._patch = (shares / heights[rows] + 1j * heights[rows]).astype(np.complex64)
        self._row_ends = np.cumsum(heights)[:-1]
        self._starts = (rows + lefts)[1:] - 1e-9

    def spots(self, torus: Points) -> Spots:
        """The spots for some places on the torus, which is measured from 0 to 1 each way."""
        x, y = torus.real % 1, torus.imag % 1
        stream = np.searchsorted(self._starts, np.searchsorted(self._row_ends, y) + x * 0.9999)
        corner, patch = self._corner[stream], self._patch[stream]
        return Spots(stream, within((x - corner.real) / patch.real), within((y - corner.imag) / patch.imag))

    def places(self, spots: Spots) -> Points:
        """Where spots lie on the picture."""
        scaled = spots.along * np.float32(FINE - 1.001)
        whole = np.floor(scaled)
        knot = spots.stream * FINE + whole.astype(np.intp)
        here = self._crest[knot] + self._reach[knot] * spots.across
        knot += 1
        ahead = self._crest[knot] + self._reach[knot] * spots.across
        return np.asarray(here + (ahead - here) * (scaled - whole))


def within(share: Floats) -> Floats:
    """Clipped to between 0 and 1. It is several times faster than `np.clip` on a small array."""
    return np.minimum(np.maximum(share, 0), 1)


def _seam_of(layout: Layout) -> int:
    """The number of a slender stream that passes near the focus, and that little hides."""

    def unfitness(number: int) -> float:
        stream = layout.streams[number]
        middle = ((stream.crest + stream.trough) / 2)[KNOTS // 3 : -KNOTS // 4]
        return float(np.abs(middle - layout.focus).min() + stream.loose + stream.far + 0.008 * number)

    return min(range(len(layout.streams)), key=unfitness)


def _frayed(stream: Stream, wildness: float) -> Stream:
    """Spray spreads, where a solid stream would come to a point."""
    fray = stream.fray * wildness
    crest, trough = stream.crest, stream.trough
    spread = eased(np.linspace(0, 1, FINE), 1 - fray * 1.2, 1.1) * np.abs(trough - crest).max() * fray * 1.5
    side = normals(crest + trough)
    side *= np.sign((side.conj() * (crest - trough)).real.sum()) * spread
    return replace(stream, crest=crest + side, trough=trough - side, fray=fray)


def _solid(stream: Stream, along: Floats) -> Floats:
    """The share of a stream's breadth that is solid."""
    return np.asarray(SOLID * (1 - eased(along, 1 - stream.fray * 1.5, 1 + 1e-6 - stream.fray * 0.55)))


def _outline(stream: Stream) -> Points:
    knots = np.linspace(0, FINE - 1, 180).astype(np.intp)
    middle = (stream.crest + stream.trough)[knots] / 2
    side = (stream.crest - stream.trough)[knots] / 2 * _solid(stream, knots / FINE)
    return np.concatenate([middle + side, (middle - side)[::-1]])


def _body(stream: Stream, dice: Dice) -> Floats:
    if stream.loose:
        aside = _ACROSS - 0.5 - 0.1 * wave(_ALONG * 1.7 + dice.between("drift"))
        return np.asarray(0.6 * np.exp(-((aside / 0.3) ** 2)) * eased(0.5 - np.abs(_ALONG - 0.5), 0, 0.08))
    outside = np.abs(_ACROSS - 0.5) * 2 - _solid(stream, _ALONG - 0.25 * stream.fray) - (1 - SOLID)
    thinning = eased(_ALONG, 1 - stream.fray * 1.15, 1.06)
    return np.asarray(within(1 - 0.75 * np.maximum(outside, 0)) * (1 - 0.97 * thinning))
