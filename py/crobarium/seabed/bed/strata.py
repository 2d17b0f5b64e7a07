"""Strata: the patches of mat that a bed is composed of, each as fields over the points of a lattice.

There are three kinds: a bank below a crest, a blade with two tips, and a disc. The points that they are given may have
been warped, which is what makes a bank a breaking wave. Lengths are in the side of a square of the picture's area, from
its middle, with y pointing down.
"""

from dataclasses import dataclass

import numpy as np

from crobarium.core.arrays import Floats, Points
from crobarium.core.plane import bearing, dot, length
from crobarium.seabed.bed.bed import MAIN


@dataclass(frozen=True)
class Role:
    """The role that a stratum plays. Each pair runs from its crest to its foot."""

    family: int
    richness: tuple[float, float]
    """From 0, which gives hairlines, to 1."""
    presence: tuple[float, float]
    """From 0, where strokes are lost in the ground, to 1, where they are solid."""
    is_stone: bool = False

    @property
    def is_air(self) -> bool:
        """Whether it fades right out, as sky and spray do."""
        return self.presence[1] <= 0

    @property
    def is_body(self) -> bool:
        """Whether it belongs to the solid mass of the subject."""
        return not (self.is_air or self.is_stone)

    def toned(self, presence: float, richness: float) -> "Role":
        """The same role, with so many times the presence and the richness."""
        return Role(
            self.family,
            (self.richness[0] * richness, self.richness[1] * richness),
            (self.presence[0] * presence, self.presence[1] * presence),
        )


@dataclass(frozen=True)
class Stratum:
    edges: tuple[Floats, ...]
    """It lies where all of these are positive."""
    course: Floats
    """The current runs along this field's contours."""
    shade: Floats
    """From 0 at its crest to 1 at its foot."""
    role: Role


@dataclass(frozen=True)
class Figure:
    """Some strata, from the back to the front, and where they lead the eye."""

    strata: list[Stratum]
    focus: complex
    """The broadest strokes and the brightest light are here."""
    opening: complex
    """A place in the empty ground where a sun would sit well."""
    glow: complex = 0j
    heat: float = 0.0
    """The accent's colour spreads from this place, over about this distance."""

    def warmth(self, points: Points) -> Floats:
        offset = points - self.glow
        return self.heat * self.heat / (self.heat * self.heat + dot(offset, offset) + 1e-9)


def bank(depth: Floats, thickness: float, role: Role) -> Stratum:
    """All that is below a crest, of which about `thickness` will be seen."""
    return Stratum((depth,), depth, depth / thickness, role)


def fringe(stratum: Stratum, reach: float) -> Stratum:
    """The spray that a stratum frays into, outside its edges. It must be put behind the stratum."""
    inside = np.minimum.reduce(stratum.edges)
    return Stratum((inside + reach,), stratum.course, -inside / reach, Role(MAIN, (0.12, 0.05), (0.62, -0.12)))


def blade(
    points: Points, root: complex, direction: float, reach: float, width: float, role: Role, bow: float = 0.0
) -> Stratum:
    """A leaf, broadest near its root. `width` is half its breadth, and `bow` how far its tip swings to the right."""
    along = bearing(direction)
    out = dot(points - root, along) / reach
    aside = dot(points - root, along * 1j) - bow * out * out
    half = width * out * (1 - out) * np.maximum(6.2 - 4.8 * out, 1.4)
    across = aside / (np.maximum(half, 0) + width * 0.12)
    return Stratum((half - aside, half + aside), across, 0.45 + 0.5 * across, role)


def disc(points: Points, centre: complex, radius: float, role: Role, lit_from: float = 0.75) -> Stratum:
    """The current runs round it. It is lit at its rim, and most of all toward a bearing."""
    offset = (points - centre) * (1 / radius)
    depth = 1 - length(offset)
    return Stratum((depth,), depth, 0.1 + 0.9 * depth - 0.3 * dot(offset, bearing(lit_from)), role)
