"""The drape: where each part of the torus lies on the picture, and how it is lit there.

The torus is cut into patches, one for each stream, as a model's skin is in a texture atlas. A spot in a patch is
`along` its stream and `across` it, each from 0 to 1. All that a mark needs to know is worked out once, in tables.
"""

from dataclasses import dataclass, replace

import numpy as np

from crobarium.core.arrays import Flags, Floats, Ints, Points
from crobarium.core.dice import Dice
from crobarium.core.table import Table
from crobarium.wild.free.shoals.cover import Cover
from crobarium.wild.free.shoals.forms import Layout
from crobarium.wild.free.shoals.streams import Stream, T, eased, normals, spun, wave
from crobarium.wild.free.shoals.traits import ShoalTraits

STATIONS = 160
LANES = 28
"""The size of a stream's tables, along it and across it."""
FINE = 1024
"""How many points its edges have."""
ROW_LENGTH = 1.5
"""Short streams lie end to end on the torus, until they are this long together. The unit is the picture's size."""
BLEED = 0.06
"""How far a stream runs on past the picture's edge."""
_ATLAS = 256
_ALONG = (np.arange(STATIONS) + 0.5) / STATIONS
_ACROSS = ((np.arange(LANES) + 0.5) / LANES)[:, None]


@dataclass
class Surface(Table):
    """One row for each lane of each station of each stream."""

    tone: Floats
    """From 0 in the deepest shade to 1 in full light."""
    haze: Floats
    warmth: Floats
    """From 0 to 1: how many of the marks take the accent's ink."""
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


@dataclass(frozen=True)
class Spots:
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
        self.size = height**0.5
        """The side of a square of the picture's area."""
        self.focus = layout.focus
        self._traits = traits
        self._dice = dice
        self._height = height
        self._sun = spun(dice.between("sun", 0.55, 0.95))
        cover = Cover(height)
        self.streams: list[Stream] = []
        self.bodies: list[Points] = []
        """The outline of each stream's solid part."""
        surfaces, areas = [], []
        for whole in layout.streams:
            if (stream := self._trimmed(whole, cover)) is None:
                continue
            surface = self._surface(stream, cover)
            self.streams.append(stream)
            self.bodies.append(self._outline(stream))
            cover.add(self.bodies[-1])
            surfaces.append(surface)
            areas.append(float((surface.length * surface.breadth).mean()))
        self.surface = Surface.joined(surfaces)
        self._crest = np.concatenate([stream.crest for stream in self.streams]).astype(np.complex64)
        self._reach = np.concatenate([stream.trough - stream.crest for stream in self.streams]).astype(np.complex64)
        self._pack(np.array(areas) ** 0.8)

    def _trimmed(self, stream: Stream, cover: Cover) -> Stream | None:
        """The stretch of a stream that can be seen, with its points closest where it is narrow, so crobes slow there."""
        places = stream.crest + (stream.trough - stream.crest) * _ACROSS[::3]
        inside = (np.abs(places.real - 0.5) < 0.5 + BLEED) & (np.abs(places.imag - self._height / 2) < self._height / 2 + BLEED)
        seen = inside & (cover.near(places, 3) < 1)
        knots = np.flatnonzero(seen.any(axis=0))
        if len(knots) < 8:
            return None
        kept = slice(max(knots[0] - 2, 0), knots[-1] + 3)
        crest, trough = stream.crest[kept], stream.trough[kept]
        breadth = np.abs(trough - crest)
        time = np.cumsum((np.abs(np.gradient(crest + trough)) + 1e-9) / np.sqrt(breadth + 0.25 * breadth.max()))
        even = np.linspace(time[0], time[-1], FINE)
        crest, trough = (np.interp(even, time, edge.real) + 1j * np.interp(even, time, edge.imag) for edge in (crest, trough))
        fray = stream.fray * (0.25 + self._traits.spray / 80) * (knots[-1] > len(T) * 0.9)
        if fray:
            # Spray spreads, where a solid stream would come to a point.
            spread = eased(np.linspace(0, 1, FINE), 1 - fray * 1.2, 1.1) * breadth.max() * fray * 1.3
            side = normals(crest + trough)
            side *= np.sign((side.conj() * (crest - trough)).real.sum()) * spread
            crest, trough = crest + side, trough - side
        return replace(stream, crest=crest, trough=trough, fray=fray)

    @staticmethod
    def _solid(stream: Stream, along: Floats) -> Floats:
        """The share of a stream's breadth that is solid."""
        return np.asarray(0.94 * (1 - eased(along, 1 - stream.fray * 1.3 - 1e-6, 1 - stream.fray * 0.25)))

    def _outline(self, stream: Stream) -> Points:
        along = np.linspace(0, 1, FINE)[::6]
        middle = (stream.crest + stream.trough)[::6] / 2
        side = (stream.crest - stream.trough)[::6] / 2 * self._solid(stream, along)
        return np.concatenate([middle + side, (middle - side)[::-1]])

    def _surface(self, stream: Stream, cover: Cover) -> Surface:
        number = len(self.streams)
        knots = (_ALONG * FINE).astype(np.intp)
        crest, reach = stream.crest[knots], (stream.trough - stream.crest)[knots]
        places = crest + reach * _ACROSS
        onward = np.gradient(places, axis=1) * STATIONS
        length = np.abs(onward) + 1e-6
        breadth = np.abs((reach * onward.conj()).imag) / length + 1e-4

        outside = np.abs(_ACROSS - 0.5) * 2 - self._solid(stream, _ALONG) - 0.06
        thinning = eased(_ALONG, 1 - stream.fray - 1e-6, 1.08) * (stream.fray > 0)
        body = np.clip(1 - 0.75 * np.maximum(outside, 0), 0, 1) * (1 - 0.85 * thinning)
        seen = cover.near(places, 0) == 0
        crowded = cover.near(places, 4)
        room = seen * np.minimum(0.03 * self.size * np.maximum(1 - 1.8 * crowded, 0.08), breadth * (0.55 - 0.9 * np.abs(_ACROSS - 0.5)) + 0.002)

        away = np.abs(places - self.focus) / self.size
        glow = 1 / (1 + (away / 0.5) ** 2)
        fold = (_ACROSS * stream.pleats + 0.0 * _ALONG) % 1
        shadow = 0.6 * cover.near(places + self._sun * 0.015 * self.size, 10) + 0.4 * crowded
        sheen = ((onward / length * self._sun.conjugate()).imag) ** 2
        gleam = wave(_ALONG * self._dice.between(f"gleams {number}", 0.8, 1.8) + self._dice.between(f"gleam {number}") + 0.2 * _ACROSS)
        lit = 0.3 + 0.55 * glow + 0.2 * sheen + 0.1 * gleam + stream.light + self._dice.between(f"light {number}", -0.1, 0.1)
        tone = lit * (1.08 - 0.85 * fold**0.9) * (1 - np.minimum(1.35 * shadow, 0.9))

        edge = np.where(seen, -1 / STATIONS, _ALONG)
        first = np.maximum(np.maximum.accumulate(edge, axis=1) + 0.5 / STATIONS, 0)
        last = np.minimum.accumulate(np.where(seen, 1, _ALONG - 0.5 / STATIONS)[:, ::-1], axis=1)[:, ::-1]
        haze = np.full(places.shape, stream.far * 0.8)
        columns = tone, haze, self._warmth(number, places, away, fold), body, room, first, last, length, breadth
        return Surface(*(column.astype(np.float32).ravel() for column in columns))

    def _warmth(self, number: int, places: Points, away: Floats, fold: Floats) -> Floats:
        accent = self._traits.accent
        if accent == "ember":
            return np.asarray(eased(away + 0.25 * fold + self._dice.between(f"ember {number}", -0.07, 0.1), 0.46, 0.16))
        if accent == "seam":
            return np.full(places.shape, float(number == self._dice.whole("seam", 1, 3)))
        if accent == "edges":
            return np.asarray(eased(fold, 0.3, 0.08) * eased(away, 0.75, 0.3))
        return np.zeros(places.shape)

    def _pack(self, shares: Floats) -> None:
        """Gives each stream a patch of the torus, in proportion to its share."""
        shares = shares / shares.sum()
        lengths = self.surface.length.reshape(len(shares), -1).mean(axis=1) / self.size
        rows = ((np.cumsum(lengths) - lengths / 2) // ROW_LENGTH).astype(np.intp)
        heights = np.bincount(rows, shares)
        tops = (np.cumsum(heights) - heights)[rows]
        widths = shares / heights[rows]
        self._corner = (np.cumsum(shares) - shares - tops) / heights[rows] + 1j * tops
        self._patch = widths + 1j * heights[rows]
        self._rows = rows
        self._row_ends = np.cumsum(heights)[:-1]
        self._starts = rows + np.maximum(self._corner.real, 0) - 1e-9
        self.shares = shares

    def spots(self, square: Points) -> Spots:
        """The spots for some places on the torus, which is measured from 0 to 1 each way."""
        x, y = square.real % 1, square.imag % 1
        stream = np.searchsorted(self._starts, np.searchsorted(self._row_ends, y) + x * (1 - 1e-6)) - 1
        corner, patch = self._corner[stream], self._patch[stream]
        return Spots(stream, within((x - corner.real) / patch.real), within((y - corner.imag) / patch.imag))

    def places(self, stream: Ints, along: Floats, across: Floats) -> Points:
        """Where spots lie on the picture."""
        scaled = along * np.float32(FINE - 1.001)
        whole = scaled.astype(np.intp)
        knot = stream * FINE + whole
        here = self._crest[knot] + self._reach[knot] * across
        ahead = self._crest[knot + 1] + self._reach[knot + 1] * across
        return np.asarray(here + (ahead - here) * (scaled - whole))


def within(share: Floats) -> Floats:
    """Clipped to between 0 and 1. It is several times faster than `np.clip` on a small array."""
    return np.minimum(np.maximum(share, 0), 1)
