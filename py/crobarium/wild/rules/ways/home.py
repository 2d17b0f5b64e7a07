"""Homes: each niche moves on a repeating track within its band, and its holder follows.

Every track is a steady drift along the band plus an ellipse about that, in different proportions.
"""

from dataclasses import dataclass

import numpy as np

from crobarium.core.arrays import Floats, Ints, Points, counting
from crobarium.core.plane import capped, cosine, length, point, sine
from crobarium.core.table import Table
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.senses import Senses
from crobarium.wild.rules.state import State
from crobarium.wild.rules.ways.way import Way
from crobarium.wild.traits.bands import total

LEAD = 4
"""A crobe makes for where its home will be in this many ticks."""
SWAY_TICKS = 5200
TAU = 6.283185307179586


@dataclass
class Tracks(Table):
    """In a band's own measures: laps along it, and widths across it."""

    band: Ints
    along: Floats
    across: Floats
    drift: Floats
    swing_along: Floats
    swing_across: Floats
    phase: Floats
    beat: Floats


class Home(Way):
    agility = 0.55
    conformity = 6

    def __init__(self, habitat: Habitat) -> None:
        super().__init__(habitat)
        self.tracks = _lay_tracks(habitat)
        dice = habitat.shape_dice.fork("sway")
        self.hand = dice.between("slant", -0.6, 1.3), dice.pick("flourish", (0.0, 0.0, 0.3, -0.35, 0.5))
        self.sway = [(dice.between(f"waves {axis}", 0.25, 0.55), dice.between(f"phase {axis}")) for axis in "xy"]

    @property
    def area(self) -> float:
        return min(3.2, total(self.habitat.figure.areas))

    def homes(self, niche: Ints, tick: int) -> Points:
        """Where these niches are at a tick, in the square."""
        t = self.tracks.take(self.habitat.places[niche])
        turn = t.phase + t.beat * tick
        rise, run = sine(turn), cosine(turn)
        if self.habitat.traits.track == "script":
            # Two slower waves make tall and short letters, in an order that never repeats.
            tall = sine(turn * 0.381 + t.along * 91) * sine(turn * 0.237 + t.along * 53)
            slant, flourish = self.hand
            rise = rise * (0.55 + 0.45 * tall * tall + 0.4 * tall * rise) + flourish * sine(turn * 0.5) * 0.4
            run = run * (0.65 + 0.5 * sine(turn * 0.291)) + slant * rise + flourish * sine(turn * 2) * 0.5
        along = t.along + t.drift * tick + t.swing_along * run
        return self._swayed(self.habitat.figure.at(t.band, along, t.across + t.swing_across * rise), tick)

    def _swayed(self, spot: Points, tick: int) -> Points:
        """Bends the whole figure slowly, so that no two looks at it are the same."""
        amount, time = self.habitat.traits.sway / 100, tick / SWAY_TICKS
        (x_waves, x_phase), (y_waves, y_phase) = self.sway
        bend = point(sine(spot.imag * x_waves + (x_phase + time)), sine(spot.real * y_waves + (y_phase - time * 0.7)))
        return spot * (1.0 - 0.7 * amount) + bend * amount

    def wish(self, state: State, senses: Senses, position: Points, heading: Points) -> Points:
        home = self.homes(state.crobes.niche, state.tick + LEAD)
        gap = self.habitat.in_cells(home - self.habitat.in_square(position))
        return capped(gap * (1 / LEAD), self.habitat.pace * 1.4)

    def claims(self, state: State, rows: Ints, niche: int) -> Floats:
        """The nearest breeds, and only if it is near, so that its child need not cross the picture to get home."""
        spots = self.habitat.in_square(self.habitat.grid.centres[state.crobes.cell[rows]])
        distance = length(spots - self.homes(np.array([niche]), state.tick))
        return np.where(distance * distance * self.habitat.crowd < 9.0, distance, np.inf)

    def starts(self) -> tuple[Points, Points]:
        here, ahead = (self.homes(counting(self.habitat.crowd), tick) for tick in (0, 1))
        return here, ahead - here


def _lay_tracks(habitat: Habitat) -> Tracks:
    niches, bands, count = habitat.niches, habitat.figure.bands, habitat.crowd
    dice, shape_dice = habitat.dice.fork("tracks"), habitat.shape_dice.fork("tracks")
    speed = habitat.pace * 2 / max(habitat.grid.extent.real, habitat.grid.extent.imag)
    width = np.array([band.width for band in bands])[niches.band]
    lap = np.array([band.lane_length(0.65) for band in bands])[niches.band]
    onward = np.array([shape_dice.pick(f"way {i}", (1.0, -1.0)) for i in range(len(bands))])[niches.band]
    chance, phase, zero = dice.fractions("chance", count), dice.fractions("phase", count), np.zeros(count)
    band, along, middle = niches.band, niches.along, zero + 0.5
    first = np.searchsorted(band, band)
    member, members = counting(count) - first, np.searchsorted(band, band, side="right") - first

    match habitat.traits.track:
        case "stream":
            # Inner lanes run slower, and each a little unlike its neighbours, so the pattern shears.
            ease = np.sqrt(np.minimum(1.0, niches.lane_length / lap))
            ease = ease * (0.88 + 0.12 * dice.fractions("lane pace", count)[niches.lane % count])
            return Tracks(
                band, along, niches.across, onward * speed * ease / niches.lane_length, zero, zero, zero, zero
            )
        case "braid":
            # Long, fine tails weave a mesh; short ones plait a few thick ropes.
            mesh = habitat.traits.tail >= 100
            waves = np.rint(lap / width / shape_dice.between("pitch", *((1.6, 2.8) if mesh else (2.8, 5.0))))
            waves = np.maximum(5.0 if mesh else 3.0, waves)
            strand_length = np.sqrt(lap * lap + (2.4 * waves * width) * (2.4 * waves * width))
            if mesh:
                strands = np.maximum(2.0, np.floor(members * habitat.traits.tail * speed * 1.2 / strand_length))
                along, strand, swing = member / members, member % strands / strands, middle
            else:
                ropes = shape_dice.whole("ropes", 2, 3)
                strand = niches.lane % ropes / ropes + niches.across * shape_dice.between("fan", 0.1, 0.35)
                swing = 0.25 + 0.25 * niches.across
            drift = onward * speed / strand_length
            return Tracks(band, along, middle, drift, zero, swing, waves * along + strand, drift * waves)
        case "rays":
            lobes = np.rint(lap * shape_dice.between("lobes", 0.6, 1.8))
            swing = (0.25 + 0.25 * chance) * np.maximum(1.0, 0.42 / width)
            across = 1.0 - swing - np.maximum(0.0, 1.0 - 2 * swing) * dice.fractions("root", count)
            petal = width * swing * shape_dice.between("petal", 0.02, 0.14) / lap
            beat = 1.15 * speed / (TAU * width * swing)
            return Tracks(
                band, along, across, onward * speed * 0.03 / lap, petal, swing, lobes * along + phase * 0.6, beat
            )
        case "loops":
            # All in a band write one coil, nose to tail. If it is too short for them, they fan out into copies of it.
            radius = np.clip(width * 0.54, speed * 7, 0.3)
            coils = np.maximum(4.0, np.rint(lap / radius / shape_dice.between("pitch", 1.15, 2.1)))
            beat = onward * 0.85 * speed / (TAU * radius)
            copies = np.maximum(1.0, np.rint(members * habitat.traits.tail * np.abs(beat) / coils))
            copy, along = member % copies / copies, member / members
            size = 1.0 - copy * shape_dice.between("nest", 0.2, 0.55)
            turn = coils * along + copy * shape_dice.pick("fan", (0.0, 0.1, 0.2))
            curl = shape_dice.pick("curl", (1.0, -1.0)) * shape_dice.between("round", 0.7, 1.0) * radius / lap
            return Tracks(band, along, middle, beat / coils, curl * size, radius / width * size, turn, beat)
        case _:
            # Script: each crobe writes a word, and the words share the lines out evenly.
            written = members * habitat.traits.tail * speed * 0.27
            lines = np.maximum(1.0, np.minimum(np.rint(written / lap), np.floor(width / (speed * 15))))
            height, slot = np.minimum(width / lines, speed * 24), lines / members
            beat = speed / (height * 1.9)
            drift = np.minimum(beat * height * 0.5 / lap, slot * 0.92 / habitat.traits.tail)
            across = (member % lines + 0.5) / lines
            along = (member + 0.15 * chance) / members
            return Tracks(
                band,
                along,
                across,
                drift,
                -shape_dice.between("curl", 0.12, 0.3) * height / lap,
                0.55 * height / width,
                phase,
                beat,
            )
