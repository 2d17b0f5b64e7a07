"""The shape of the land: two smooth fields from the hash, which say where water and rock are."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from crobarium.core.arrays import Flags, Floats, Ints, Points, counting
from crobarium.core.dice import Dice
from crobarium.core.grid import Grid
from crobarium.core.plane import bearing, dot, length, point, sine, turned

SOIL, ROCK, WATER = range(3)
LANDFORMS = ("lake", "river", "island", "crater", "coast", "isthmus", "tarns", "fjords")
_TARNS = ((-0.24 + 0.12j, 0.19), (0.1 - 0.2j, 0.13), (0.27 + 0.17j, 0.11))
"""The centre and radius of each."""
DRIEST = 0.3
"""No place is further than this from water, as a share of the map's width."""
_SURVEY = 24
"""Dry places are looked for on a lattice of this many points a side."""
_SURVEY_SPACING = 1 / 27
_DRINKABLE = 0.008
"""The least depth that counts as water in that search."""
_FAR_AWAY = 9
_INLAND = 0.86
"""A pond is moved toward the middle by this factor, so that the edge doesn't cut it."""
_BANK = 0.04
"""Rock keeps this far from water, so that shores can be walked."""


@dataclass(frozen=True)
class Relief:
    """A land's shape, at any resolution. Positions are in map widths, from the middle."""

    dice: Dice
    landform: str

    def _waves(self, name: str, at: Points, frequency: float, count: int = 7) -> Floats:
        """Smooth noise, from about -1 to 1: a sum of waves that run in different directions."""
        total = np.zeros(at.shape)
        for wave in range(count):
            dice = self.dice.fork(f"{name} {wave}")
            pitch = 1 + wave * 0.33
            course = bearing(wave * 0.382 + dice.between("course", 0, 0.2))
            total = total + sine(dot(at, course) * (frequency * pitch) + dice.between("phase")) / pitch
        return total / 2

    def _warped(self, at: Points) -> Points:
        """Positions bent a little and turned, so that no landform is regular or always faces one way."""
        drift = point(self._waves("drift x", at, 1.1, 5), self._waves("drift y", at, 1.1, 5))
        return turned(at + drift * 0.04, self.dice.between("turn"))

    def height(self, at: Points) -> Floats:
        """The hills, from about -1 to 1."""
        return self._waves("hills", self._warped(at), 1.25)

    def _waters(self, at: Points) -> Floats:
        """The depth of the landform's own water, without ponds. Each case's numbers are the drawing of its shape."""
        place = self._warped(at)
        hills = self.height(at)
        match self.landform:
            case "lake":
                return (0.24 - length(place - 0.1) - 0.13 * hills) * 0.6
            case "river":
                bends = 0.13 * sine(place.real * self.dice.between("bends", 0.7, 1.7) + self.dice.between("bend"))
                estuary = np.maximum(0, -place.real) * self.dice.between("estuary", 0, 0.22)
                # It dries to a ford in one place, so that both banks are one country.
                ford = 0.066 - 9 * (place.real - 0.08) * (place.real - 0.08)
                return np.asarray(0.06 - np.maximum(np.abs(place.imag - bends) * 0.7 - estuary, ford))
            case "island":
                bay = self.dice.between("bay", -0.05, 0.3) - length(place - 0.4)
                return np.maximum(length(place) - 0.48 - 0.05 * hills, bay - 0.04 * hills)
            case "crater":
                radius = self.dice.between("rim", 0.17, 0.29)
                place = place - self.dice.between("aside", -0.14, 0.14) * 1j
                mouth = 0.6 * np.maximum(0, place.real - radius * self.dice.between("mouth", -0.2, 0.3))
                return np.asarray(0.075 + 0.025 * hills - np.abs(length(place) - radius) - mouth)
            case "coast":
                coves = np.abs(sine(place.imag * self.dice.between("coves", 0.7, 2.4) + self.dice.between("cove")))
                return np.asarray((place.real - 0.33 + 0.17 * coves - 0.06 * hills) * 0.7)
            case "isthmus":
                waist = self.dice.between("waist", 0.14, 0.22) + 0.9 * place.real * place.real
                return np.asarray((np.abs(place.imag) - waist - 0.04 * hills) * 0.7)
            case "tarns":
                tarns = [radius - length(place - centre) for centre, radius in _TARNS]
                return np.asarray((np.max(tarns, axis=0) - 0.03 * hills) * 0.8)
        # What is left is "fjords".
        fingers = sine(place.imag * self.dice.between("fingers", 2.2, 3.2) + self.dice.between("first finger"))
        return np.asarray((place.real - 0.24 + 0.26 * fingers - 0.05 * hills) * 0.35)

    @cached_property
    def _springs(self) -> list[tuple[complex, float]]:
        """The centre and radius of each pond. One is added where the land is driest, until nowhere is too dry."""
        row, column = np.divmod(counting(_SURVEY * _SURVEY), _SURVEY)
        middle = (_SURVEY - 1) / 2
        spots = point(column - middle, row - middle) * _SURVEY_SPACING
        springs: list[tuple[complex, float]] = []
        # One far point keeps the list from being empty.
        wet = np.append(spots[self._waters(spots) > _DRINKABLE], _FAR_AWAY)
        while (dryness := length(spots[:, None] - wet).min(axis=1)).max() > DRIEST:
            driest = spots[np.argmax(dryness)] * _INLAND
            springs.append((complex(driest), self.dice.between(f"spring {len(springs)}", 0.022, 0.07)))
            wet = np.append(wet, driest)
        return springs

    def water(self, at: Points) -> Floats:
        """The depth of water, which is below zero on land."""
        depth = self._waters(at)
        ripple = self._warped(at * 3) - turned(at * 3, self.dice.between("turn"))
        ragged = at + ripple * 0.55
        for centre, radius in self._springs:
            depth = np.maximum(depth, radius - length(ragged - centre))
        return depth

    def rock(self, at: Points, water: Floats) -> Floats:
        """Above zero where there is rock, given the depth of water at the same places."""
        crags = self.height(at) + 0.3 * self._waves("crags", at, 4.0, 4) - self.dice.between("treeline", 0.7, 0.95)
        return np.asarray(np.minimum(crags * 0.08, -water - _BANK))


@dataclass(frozen=True)
class Terrain:
    """A relief on a hex grid. Every array of cells has one more at its end, for all that is outside the grid."""

    grid: Grid
    kind: Ints
    """SOIL, ROCK or WATER."""

    @classmethod
    def of(cls, relief: Relief, cells: int) -> "Terrain":
        grid = Grid.shaped(cells, 1.0, torus=False)
        at = grid.centres * (1 / cells)
        # On a coarse grid the shallows are ground, or a ford could fall between two cells.
        shallows = max(0.0, 0.6 / cells - 0.015)
        water = relief.water(at)
        ground = np.where(relief.rock(at, water) > 0, ROCK, SOIL)
        kind = np.where(water > shallows, WATER, ground)
        return cls(grid, np.append(kind, ROCK).astype(np.int8))

    @cached_property
    def open(self) -> Flags:
        """The cells that an animal can stand in."""
        return np.asarray(self.kind == SOIL)

    @cached_property
    def around(self) -> Ints:
        """(6, cells + 1): each cell's neighbours."""
        return np.vstack([self.grid.sight[:, :6], np.full(6, self.grid.size)]).T.astype(np.intp, order="C")

    @cached_property
    def shore(self) -> Flags:
        """The open cells that are beside water."""
        return np.asarray(self.open & (self.kind == WATER)[self.around].any(axis=0))

    def drift(self, scent: Ints, source: Ints, fading: int) -> Ints:
        """A scent, spread by one cell. It crosses open ground alone, and so flows round rock and water."""
        return np.asarray(np.maximum(source, scent[self.around].max(axis=0) - fading) * self.open)

    def settled(self, source: Ints, fading: int) -> Ints:
        """The scent of a source, once it has spread as far as it will."""
        scent = source
        while not np.array_equal(scent, drifted := self.drift(scent, source, fading)):
            scent = drifted
        return scent

    @cached_property
    def mainland(self) -> Ints:
        """The cells of the largest stretch of open ground."""
        region = self.settled(np.where(self.open, counting(len(self.kind)) + 1, 0), 0)
        return np.flatnonzero(region == np.argmax(np.bincount(region[self.open].astype(np.intp))))
