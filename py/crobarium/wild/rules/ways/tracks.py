"""The repeating tracks that homes move on.

Every track is a steady drift along a band of the figure plus an ellipse about that, in different proportions.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from crobarium.core.arrays import Floats, Ints, counting
from crobarium.core.table import Table
from crobarium.wild.rules.habitat import Habitat

TAU = 6.283185307179586
MESH_TAIL = 100
"""Braids with tails at least this long weave a fine mesh. Shorter ones plait a few thick ropes."""


@dataclass
class Tracks(Table):
    """One row a niche, in its band's own measures: laps along it, and widths across it."""

    band: Ints
    along: Floats
    across: Floats
    """Where the ellipse's middle is at tick 0."""
    drift: Floats
    """In laps a tick."""
    swing_along: Floats
    swing_across: Floats
    """The ellipse's two radii."""
    phase: Floats
    beat: Floats
    """Where on the ellipse the home starts, in turns, and how far round it goes in a tick."""


class _Layout:
    """What every kind of track is laid out from. Each array has an entry for each niche."""

    def __init__(self, habitat: Habitat) -> None:
        bands = habitat.figure.bands
        self.niches = habitat.niches
        self.count = habitat.crowd
        self.tail = habitat.traits.tail
        self.dice = habitat.dice.fork("tracks")
        self.shape_dice = habitat.shape_dice.fork("tracks")
        self.speed = habitat.pace * 2 / max(habitat.grid.extent.real, habitat.grid.extent.imag)
        """The pace, in the square."""

        own = self.niches.band
        self.width = np.array([band.width for band in bands])[own]
        self.lap = np.array([band.lane_length(0.65) for band in bands])[own]
        self.onward = np.array([self.shape_dice.pick(f"way {i}", (1.0, -1.0)) for i in range(len(bands))])[own]
        """Which way round its band is travelled."""
        first = np.searchsorted(own, own)
        self.member = counting(self.count) - first
        self.members = np.searchsorted(own, own, side="right") - first
        """Its number among its band's niches, and how many those are."""

        self.chance = self.dice.fractions("chance", self.count)
        self.phase = self.dice.fractions("phase", self.count)
        self.zero = np.zeros(self.count)
        self.middle = self.zero + 0.5


def lay_tracks(habitat: Habitat) -> Tracks:
    """A track for each niche, of the kind that the habitat's traits name."""
    return _KINDS[habitat.traits.track](_Layout(habitat))


def _stream(layout: _Layout) -> Tracks:
    """Plain lanes. Inner ones run slower, and each a little unlike its neighbours, so the pattern shears."""
    niches = layout.niches
    lane_pace = layout.dice.fractions("lane pace", layout.count)[niches.lane % layout.count]
    ease = np.sqrt(np.minimum(1.0, niches.lane_length / layout.lap)) * (0.88 + 0.12 * lane_pace)
    return Tracks(
        band=niches.band,
        along=niches.along,
        across=niches.across,
        drift=layout.onward * layout.speed * ease / niches.lane_length,
        swing_along=layout.zero,
        swing_across=layout.zero,
        phase=layout.zero,
        beat=layout.zero,
    )


def _braid(layout: _Layout) -> Tracks:
    """Strands that wave across the band, and cross each other."""
    niches = layout.niches
    dice = layout.shape_dice
    mesh = layout.tail >= MESH_TAIL
    pitch = dice.between("pitch", 1.6, 2.8) if mesh else dice.between("pitch", 2.8, 5.0)
    waves = np.maximum(5.0 if mesh else 3.0, np.rint(layout.lap / layout.width / pitch))
    sideways = 2.4 * waves * layout.width
    strand_length = np.sqrt(layout.lap * layout.lap + sideways * sideways)
    if mesh:
        strands = np.maximum(2.0, np.floor(layout.members * layout.tail * layout.speed * 1.2 / strand_length))
        along = layout.member / layout.members
        strand = layout.member % strands / strands
        swing = layout.middle
    else:
        ropes = dice.whole("ropes", 2, 3)
        along = niches.along
        strand = niches.lane % ropes / ropes + niches.across * dice.between("fan", 0.1, 0.35)
        swing = 0.25 + 0.25 * niches.across
    drift = layout.onward * layout.speed / strand_length
    return Tracks(
        band=niches.band,
        along=along,
        across=layout.middle,
        drift=drift,
        swing_along=layout.zero,
        swing_across=swing,
        phase=waves * along + strand,
        beat=drift * waves,
    )


def _rays(layout: _Layout) -> Tracks:
    """Thin petals across the band, which barely drift."""
    niches = layout.niches
    dice = layout.shape_dice
    lobes = np.rint(layout.lap * dice.between("lobes", 0.6, 1.8))
    swing = (0.25 + 0.25 * layout.chance) * np.maximum(1.0, 0.42 / layout.width)
    root = layout.dice.fractions("root", layout.count)
    return Tracks(
        band=niches.band,
        along=niches.along,
        across=1.0 - swing - np.maximum(0.0, 1.0 - 2 * swing) * root,
        drift=layout.onward * layout.speed * 0.03 / layout.lap,
        swing_along=layout.width * swing * dice.between("petal", 0.02, 0.14) / layout.lap,
        swing_across=swing,
        phase=lobes * niches.along + layout.phase * 0.6,
        beat=1.15 * layout.speed / (TAU * layout.width * swing),
    )


def _loops(layout: _Layout) -> Tracks:
    """All in a band write one coil, nose to tail. If it is too short for them, they fan out into copies of it."""
    dice = layout.shape_dice
    radius = np.clip(layout.width * 0.54, layout.speed * 7, 0.3)
    coils = np.maximum(4.0, np.rint(layout.lap / radius / dice.between("pitch", 1.15, 2.1)))
    beat = layout.onward * 0.85 * layout.speed / (TAU * radius)
    copies = np.maximum(1.0, np.rint(layout.members * layout.tail * np.abs(beat) / coils))
    copy = layout.member % copies / copies
    along = layout.member / layout.members
    size = 1.0 - copy * dice.between("nest", 0.2, 0.55)
    curl = dice.pick("curl", (1.0, -1.0)) * dice.between("round", 0.7, 1.0) * radius / layout.lap
    return Tracks(
        band=layout.niches.band,
        along=along,
        across=layout.middle,
        drift=beat / coils,
        swing_along=curl * size,
        swing_across=radius / layout.width * size,
        phase=coils * along + copy * dice.pick("fan", (0.0, 0.1, 0.2)),
        beat=beat,
    )


def _script(layout: _Layout) -> Tracks:
    """Each crobe writes a word, and the words share the lines out evenly."""
    speed = layout.speed
    written = layout.members * layout.tail * speed * 0.27
    lines_that_fit = np.floor(layout.width / (speed * 15))
    lines = np.maximum(1.0, np.minimum(np.rint(written / layout.lap), lines_that_fit))
    height = np.minimum(layout.width / lines, speed * 24)
    slot = lines / layout.members
    beat = speed / (height * 1.9)
    return Tracks(
        band=layout.niches.band,
        along=(layout.member + 0.15 * layout.chance) / layout.members,
        across=(layout.member % lines + 0.5) / lines,
        drift=np.minimum(beat * height * 0.5 / layout.lap, slot * 0.92 / layout.tail),
        swing_along=-layout.shape_dice.between("curl", 0.12, 0.3) * height / layout.lap,
        swing_across=0.55 * height / layout.width,
        phase=layout.phase,
        beat=beat,
    )


_KINDS: dict[str, Callable[[_Layout], Tracks]] = {
    "stream": _stream,
    "braid": _braid,
    "rays": _rays,
    "loops": _loops,
    "script": _script,
}
