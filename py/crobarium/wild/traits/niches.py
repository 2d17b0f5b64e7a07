"""Niches: one place in the composition for each crobe that the world has room for.

A niche outlives its holder. It has a spot in a band, a track round that spot, and a stature.
"""

from dataclasses import dataclass

import numpy as np

from crobarium.core.arrays import Floats, Ints, Points, counting, ranks
from crobarium.core.dice import SPAN, Dice
from crobarium.core.plane import bearing, dot
from crobarium.core.table import Table
from crobarium.wild.traits.bands import SAMPLES, Band, total
from crobarium.wild.traits.options import Calling, LiveryPattern
from crobarium.wild.traits.parameters import Traits

FAMILY_NAMES = ("rock", "scissors", "paper")
"""Where the mint has Rock Paper Scissors, each eats the next."""
FAMILIES = len(FAMILY_NAMES)
HOMED_SHARES = (62, 26, 12)
"""Each family's fair share of the crowd where there are homes, in percent."""
SEASONS = ((48, 32, 20), (24, 52, 24), (32, 26, 42))
"""Where there are no homes, the fair shares pass from each of these to the next, so that every family has its day."""
SEASON_TICKS = 2400
_FAMILY_ORDERS = ((0, 1, 2), (0, 2, 1), (1, 0, 2), (2, 1, 0))
"""The rarest family lies between the other two as often as it lies at an end."""


@dataclass
class Niches(Table):
    """One row for each niche."""

    band: Ints
    along: Floats
    """Laps round the band."""
    across: Floats
    """0 at the band's inner edge and 1 at its outer."""
    lane: Ints
    lane_length: Floats
    stature: Floats
    """Its lane's width against the mean."""


@dataclass(frozen=True)
class Figure:
    """A placement's bands, stacked so that many spots can be looked up at once."""

    bands: list[Band]
    inner: Points
    reach: Points

    @classmethod
    def of(cls, bands: list[Band]) -> "Figure":
        inner = np.concatenate([np.append(band.inner, band.inner[0]) for band in bands])
        outer = np.concatenate([np.append(band.outer, band.outer[0]) for band in bands])
        return cls(bands, inner, outer - inner)

    @property
    def areas(self) -> Floats:
        return np.array([band.width * band.lane_length(0.5) for band in self.bands])

    def at(self, band: Ints, along: Floats, across: Floats) -> Points:
        """The spots that lie so many laps along these bands, and such a share of the way across them."""
        scaled = along * SAMPLES
        whole = np.floor(scaled)
        index = (band * (SAMPLES + 1) + whole.astype(np.int64) % SAMPLES).astype(np.intp)
        here = self.inner[index] + self.reach[index] * across
        ahead = self.inner[index + 1] + self.reach[index + 1] * across
        return np.asarray(here + (ahead - here) * (scaled - whole))


def fair_shares(traits: Traits, tick: int) -> tuple[int, int, int]:
    """The share that each family starts with, or later tends toward, in percent."""
    if traits.way == Calling.HOME:
        return HOMED_SHARES
    season, day = divmod(tick, SEASON_TICKS)
    now, coming = (SEASONS[number % len(SEASONS)] for number in (season, season + 1))
    first, second = (now[family] + (coming[family] - now[family]) * day // SEASON_TICKS for family in (0, 1))
    return first, second, 100 - first - second


def lay_out(figure: Figure, traits: Traits, crowd: int, cells: int, dice: Dice) -> Niches:
    """Exactly `crowd` niches, in lanes as many as it takes for their tails to fit nose to tail."""
    tail = traits.tail * traits.pace / 100 * 2 / cells if traits.way == Calling.HOME else 0.03
    spacing = total(figure.areas) * traits.packing / 100 / (crowd * tail)
    lanes = [
        (number, across, band.lane_length(across), stature)
        for number, band in enumerate(figure.bands)
        for across, stature in _lanes(band.width / spacing, traits.contrast / 100, dice.fork(f"band {number}"))
    ]
    band, across, lane_length, stature = (np.array(column) for column in zip(*lanes, strict=True))
    ends = np.cumsum(lane_length)
    lane = np.searchsorted(ends, (counting(crowd) + 0.5) / crowd * ends[-1]).astype(np.int64)
    first = np.searchsorted(lane, lane)
    last = np.searchsorted(lane, lane, side="right")
    place = counting(crowd) - first + 0.3 * dice.fractions("jostle", crowd)
    along = place / (last - first) + dice.fractions("stagger", len(lanes))[lane]
    return Niches(band[lane].astype(np.int64), along, across[lane], lane, lane_length[lane], stature[lane])


def _lanes(count: float, contrast: float, dice: Dice) -> list[tuple[float, float]]:
    """Each lane's middle and stature: a few wide ones among many narrow."""
    lanes = max(1, round(count))
    widths = 1.0 / (1.0 - 0.86 * contrast * dice.fractions("widths", lanes))
    ends = np.cumsum(widths)
    return list(zip((ends - widths / 2) / ends[-1], widths * (min(lanes, count) / ends[-1]), strict=True))


def livery_order(niches: Niches, figure: Figure, livery: LiveryPattern, dice: Dice) -> Floats:
    """The order in which a livery hands colours out to the niches."""
    count = len(niches)
    spot = figure.at(niches.band, niches.along, niches.across)
    noise = dice.fractions("speckle", count) - 0.5
    by_band = dice.fractions("band order", len(figure.bands))[niches.band]
    orders: dict[LiveryPattern, Floats] = {
        LiveryPattern.LANES: dice.rolls("lane order", niches.lane) / SPAN + 0.2 * noise,
        LiveryPattern.LAYERS: niches.across * 0.8 + by_band * 0.7 + 0.14 * noise,
        LiveryPattern.DISTRICTS: by_band * 4 + niches.across * 0.2 + 0.05 * noise,
        LiveryPattern.SUNSET: dot(spot, bearing(dice.between("sun"))) + niches.across * 0.5 + 0.5 * noise,
    }
    return orders[livery]


@dataclass(frozen=True)
class Livery:
    """An order of the niches, cut into the families' territories, and each territory into a ramp."""

    traits: Traits
    percentile: Floats
    families: Ints
    tint: Floats

    @classmethod
    def of(cls, order: Floats, traits: Traits, dice: Dice) -> "Livery":
        families = np.array(dice.pick("family order", _FAMILY_ORDERS), np.int64)
        percentile = (ranks(order) * 2 + 1) * 50 / len(order)
        return cls(traits, percentile, families, 0.55 * (dice.fractions("tint", len(order)) - 0.5))

    def colours(self, niches: Ints, tick: int) -> tuple[Ints, Ints]:
        """The family and shade that go with these niches now."""
        shares = np.array(fair_shares(self.traits, tick), np.int64)[self.families]
        percentile = self.percentile[niches]
        ends = np.cumsum(shares)
        cut = np.searchsorted(ends, percentile)
        through = 1.0 - (ends[cut] - percentile) / shares[cut] + self.tint[niches]
        return self.families[cut], np.clip(through * 256, 0, 255).astype(np.int64)
