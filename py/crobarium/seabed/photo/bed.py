"""A photo's bed. The current runs along its edges, and the mat is poor, for fine strokes, where they matter most."""

from dataclasses import dataclass

import numpy as np

from crobarium.core.arrays import Floats, Points, counting
from crobarium.core.dice import Dice
from crobarium.core.plane import angle, cosine, dot, length, point, sine
from crobarium.seabed.bed.bed import BARE, MAIN, Bed, Scenery
from crobarium.seabed.bed.lattice import USUAL_SIZE, Lattice, table_of
from crobarium.seabed.geometry import CELL, TURN
from crobarium.seabed.photo.crop import window
from crobarium.seabed.photo.filters import blurred, quantile, ramped, resampled
from crobarium.seabed.photo.pixels import planes_of

FINEST = (1.05, 0.4)
BROADEST = (8.0, 3.0)
"""A stroke's half-width in cells, at the boldest and at the most faithful."""
SWIRL = 2.5e-5
"""The squared slope under which a photo's edges give way to a slow swirl."""
_FARTHEST_SHORE = 70
_GREY = 0.02


@dataclass(frozen=True)
class Photo:
    """All that someone chose of a photo."""

    copy: str
    crop: str
    fidelity: float
    """From 0, bold, to 1, faithful."""

    def between(self, ends: tuple[float, float]) -> float:
        """A quantity that runs from one value at the boldest to another at the most faithful."""
        return ends[0] + (ends[1] - ends[0]) * self.fidelity

    def planes(self, aspect: float, across: Floats, down: Floats) -> list[Floats]:
        """Its lightness, blueness and redness at a grid of places, in shares of the picture's sides."""
        left, top, width, height = window(self.copy, self.crop, aspect)
        across, down = left + width * np.clip(across, 0, 1), top + height * np.clip(down, 0, 1)
        return [resampled(plane, across, down) for plane in planes_of(self.copy)]


def skin_in(light: Floats, blue: Floats, red: Floats) -> Floats:
    """From 0 to 1. Skin of every tone has about one hue, so this asks little of its lightness."""
    warmth = red / (light + 0.15)
    hue = -blue / (np.abs(red) + 0.01)
    is_warm = ramped(warmth, 0.015, 0.05) * ramped(warmth, 0.42, 0.3)
    return is_warm * ramped(hue, -0.25, 0.1) * ramped(hue, 1.7, 1.2) * ramped(light, 0.05, 0.12)


def photo_bed(photo: Photo, dice: Dice, lattice: Lattice) -> Bed:
    """One stratum of the main family, so that no shore crosses a face. Its presence is how bold a stroke may be."""
    points, extent = lattice.points, lattice.extent
    rows, columns = points.shape
    scale = lattice.size / USUAL_SIZE
    across, down = points[0].real / extent.real + 0.5, points[:, 0].imag / extent.imag + 0.5
    light, blue, red = photo.planes(lattice.aspect, across, down)
    # Roots bring out the shadows, so that a dark face has as much to follow as a pale one.
    tone = np.sqrt(light + 0.02)
    tone = tone / max(0.3, quantile(tone, 0.99) - quantile(tone, 0.01))
    edges = _edges([tone, 2 * blue, 2 * red], scale)
    middle = 1 / (1 + dot(points, points) * 5)
    skin: Floats = ramped(blurred(skin_in(light, blue, red), 3 * scale), 0.15, 0.6) * ramped(middle, 0.28, 0.45)
    # What fills so much of a photo is fur, wood or sand, and needs no such care.
    skin *= 1 - 0.65 * min(1.0, max(0.0, (np.count_nonzero(skin > 0.7) / skin.size - 0.58) * 10))
    if quantile(np.abs(blue) + np.abs(red), 0.95) < _GREY:
        # With no hue to go by, the middle is where a face would be.
        skin = ramped(middle, 0.45, 0.7)

    detail = blurred(np.sqrt(length(edges)), 2 * scale) * (0.4 + middle)
    calm = (1 - ramped(detail, 0.004, 0.034)) * (1 - skin)
    finest = photo.between(FINEST) * max(1.0, scale) * (1.4 - 0.4 * skin - 0.25 * ramped(detail, 0.03, 0.06))
    richness = finest + calm * calm * photo.between(BROADEST) * scale
    # Founders go where it is rich and far from the shore. This evens that out, or a face would be drawn last.
    shore = np.minimum(lattice.shore, np.maximum(_FARTHEST_SHORE - 4 * richness, _FARTHEST_SHORE / 2))
    nothing = np.zeros(rows * columns, np.float32)
    presence = (1 - skin) * (0.55 + 0.45 * calm)
    return Bed(
        columns,
        rows,
        lattice.frame,
        np.array([MAIN], np.int32),
        stratum=np.zeros(rows * columns, np.int32),
        soil=np.where(shore > 1, MAIN, BARE).astype(np.int32).ravel(),
        richness=table_of(richness, CELL),
        current=table_of(_current(edges, skin, points, dice, scale), TURN),
        shore=table_of(shore, CELL),
        scenery=Scenery(presence.astype(np.float32).ravel(), np.array([True]), None, nothing - 1, nothing),
    )


def _edges(planes: list[Floats], scale: float) -> Points:
    """The structure tensor: each slope squared, which doubles its angle, so that the two sides of a line agree."""
    slopes = [np.gradient(blurred(plane, scale, 1) * scale) for plane in planes]
    return point(
        sum(across * across - down * down for down, across in slopes), sum(2 * across * down for down, across in slopes)
    )


def _current(edges: Points, skin: Floats, points: Points, dice: Dice, scale: float) -> Floats:
    """Headings along the edges. Where near ones say little, farther ones speak, and last of all a swirl."""
    first, second, lean = dice.fractions("swirl", 3)
    swirl = 0.4 + 0.2 * lean + 0.2 * sine(points.real * 1.3 + first) + 0.2 * sine(points.imag * 1.1 + second)

    def spread(part: Floats) -> Floats:
        near = blurred(part, 2 * scale) * (0.8 - 0.7 * skin)
        whole: Floats = near + 0.8 * blurred(part, 5 * scale) + 0.3 * blurred(part, 16 * scale)
        return whole

    flow = point(spread(edges.real) + SWIRL * cosine(swirl), spread(edges.imag) + SWIRL * sine(swirl))
    # An edge has no way along it. Any one choice must flip somewhere, and strokes would all start from that seam.
    ways = dice.below("way", 2, counting(flow.size)).reshape(flow.shape)
    headings: Floats = angle(flow) / 2 + 0.25 + ways / 2
    return headings
