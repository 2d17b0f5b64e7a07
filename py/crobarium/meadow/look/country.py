"""The land as a map: furrows, waters and peaks that never change, and plants that grow and sway."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from crobarium.core.arrays import Floats, Ints, Points
from crobarium.core.plane import unit
from crobarium.meadow.look.engraving import LATTICE, NUDGE, from_middle, peaks, scattered, strokes
from crobarium.meadow.look.inks import Inks
from crobarium.meadow.rules.land import LUSH, MORSEL, SCENT, YEAR, warmth
from crobarium.meadow.rules.state import Habitat, State
from crobarium.meadow.rules.terrain import Relief
from crobarium.scene.colour import mix, paint, shaded
from crobarium.scene.contours import as_one, loops
from crobarium.scene.layout import Outline
from crobarium.scene.marks import Batch, discs

MARGIN = 0.04
"""Round the map, as a share of the picture's width."""
MOST_PLANTS = 3200
GROWTHS = {
    "leaves": np.array([0, 0.3 + 0.2j, 0.62 + 0.2j, 1.25, 0.62 - 0.14j, 0.3 - 0.16j]),
    "reeds": np.array([-0.1, 0.6 + 0.13j, 1.45, 0.6 - 0.13j]),
}
"""The outline of a plant of unit size, from its root along the real axis."""

_BEACH = 0.017
"""How far the sand reaches above the water line, in the units of the water's depth."""
_FURROW_SPACING = 0.1
_LOWEST_FURROW = -1.6
_RIPPLE_SPACING = 0.0095
_THRONG_SAMPLES = 56
"""The nearness of animals is worked out on a lattice of this many points a side."""
_THRONG_RADIUS = 0.022
_GUST_TICKS = 190
_RIBS = np.array([-0.7, 0, 0.7])[:, None] + np.array([0.2 - 0.6j, -0.1, 0.2 + 0.6j])
"""Three bent lines, side by side."""
_LARGEST_CARCASS = 4000
"""More grams than this are drawn no larger."""

# Depths: the lower is painted first, and animals are above zero.
_LEAVES = -2.0
_FLOWERS = -1.0
_BONES = -0.5


def placed(position: Points, cells: int) -> Points:
    """Where positions fall in the picture, given in cells from the middle of a grid that is `cells` wide."""
    return np.asarray(0.5 + 0.5j + position * ((1 - 2 * MARGIN) / cells))


def _throng(animals: Points, at: Points) -> Floats:
    """From 0 to 1: how near animals are to these places. Plants part round them, so that a herd stands in the clear."""
    line = np.linspace(0, 1, _THRONG_SAMPLES)
    across = np.exp(-(((animals.real[:, None] - line) / _THRONG_RADIUS) ** 2))
    down = np.exp(-(((animals.imag[:, None] - line) / _THRONG_RADIUS) ** 2))
    row = np.rint(at.imag * (_THRONG_SAMPLES - 1)).astype(np.intp)
    column = np.rint(at.real * (_THRONG_SAMPLES - 1)).astype(np.intp)
    return np.asarray(np.minimum(1.0, down.T @ across)[row, column])


@dataclass(frozen=True)
class Sward:
    """The plants that are drawn, one a row. Each shows how full its cell is."""

    cell: Ints
    root: Points
    lie: Points
    """The direction in which it points, which is along a contour."""
    shade: Floats
    stature: Floats
    """From 0 in a clearing to 1 in a thicket."""
    luck: Floats


@dataclass(frozen=True)
class Etching:
    """The shapes of the map that never change, in the picture's coordinates and without their colours."""

    beach: Points
    water: Points
    rock: Points
    furrows: Points
    furrow_shades: Floats
    ripples: Points
    ripple_shades: Floats
    peaks: Points
    """(n, 4) corners."""
    peak_heights: Floats


@dataclass(frozen=True)
class Country:
    """Draws a land: its ground, its plants and its carcasses. `growth` is a key of GROWTHS."""

    relief: Relief
    habitat: Habitat
    growth: str

    def _level(self, at: Points, water: Floats) -> Floats:
        """A height whose contours follow the hills, and the shore beside water. `water` is the depth there."""
        return np.asarray(self.relief.height(at) - 2.0 * np.exp(np.minimum(0, water) * 22))

    def _level_at(self, at: Points) -> Floats:
        return self._level(at, self.relief.water(at))

    def _rock_at(self, at: Points) -> Floats:
        return self.relief.rock(at, self.relief.water(at))

    @cached_property
    def _etching(self) -> Etching:
        relief = self.relief
        dice = relief.dice.fork("engraving")
        # Water is the dearest field to work out, and the others are made from it.
        water = relief.water(LATTICE)
        level = self._level(LATTICE, water)
        furrows, furrow_shades = strokes(self._level_at, level, _FURROW_SPACING, _LOWEST_FURROW, dice)
        ripples, ripple_shades = strokes(relief.water, water, _RIPPLE_SPACING, 0, dice)
        corners, peak_heights = peaks(self._rock_at, dice)
        places = placed(LATTICE, 1)
        return Etching(
            beach=as_one(loops(water + _BEACH, places, 0)),
            water=as_one(loops(water, places, 0)),
            rock=as_one(loops(relief.rock(LATTICE, water), places, 0)),
            furrows=placed(furrows, 1),
            furrow_shades=furrow_shades,
            ripples=placed(ripples, 1),
            ripple_shades=ripple_shades,
            peaks=placed(corners, 1),
            peak_heights=peak_heights,
        )

    def ground(self, inks: Inks) -> list[Batch]:
        """The furrows, the beach, the water with its ripples, and the rock with its peaks."""
        etching = self._etching
        # A river runs on over its ford, as shallows.
        wetness = 0.5 if self.relief.landform == "river" else 0.1
        sand = mix(inks.tints.ground, inks.ripple(np.array(0.8)), wetness)
        scree = mix(inks.tints.ground, inks.stone(np.array(0.0)), 0.55)
        # A peak is two triangles, one lit and one in shade.
        faces = etching.peaks[:, [[0, 1, 3], [1, 2, 3]]].reshape(-1, 3)
        lit = inks.stone(etching.peak_heights)
        stone = np.stack([lit, shaded(lit, 0.16)], axis=1).reshape(-1, 3)
        return [
            Batch(Outline.BLOB, etching.furrows, fill=paint(inks.furrow(etching.furrow_shades))),
            Batch(Outline.POLYGON, etching.beach, fill=paint(sand)),
            Batch(Outline.POLYGON, etching.water, fill=paint(inks.water)),
            Batch(Outline.BLOB, etching.ripples, fill=paint(inks.ripple(etching.ripple_shades))),
            Batch(Outline.POLYGON, etching.rock, fill=paint(scree)),
            Batch(Outline.POLYGON, faces, fill=paint(stone)),
        ]

    @cached_property
    def _sward(self) -> Sward:
        grid = self.habitat.terrain.grid
        relief = self.relief
        dice = relief.dice
        at = scattered(MOST_PLANTS, dice)
        water = relief.water(at)
        level = self._level(at, water)
        # Thickets and clearings lie in broad bands along the contours, which gives the picture its masses.
        stature = np.minimum(0.3 + 1.1 * np.sin(2 * np.pi * (level * 0.5 + dice.between("bands"))), 1)
        clear = (water < -0.02) & (relief.rock(at, water) < -0.008)
        grows = (stature > 0) & (from_middle(at) < 0.48) & clear
        at = at[grows]
        level = level[grows]
        stature = stature[grows]
        east = self._level_at(at + NUDGE) - level
        south = self._level_at(at + NUDGE * 1j) - level
        cell = grid.cell_at(at * grid.columns)
        luck = dice.fractions("plant", len(at))
        shade = 0.55 + 0.3 * relief.height(at) + 0.35 * luck - 0.3 * self.habitat.moisture[cell] / SCENT
        return Sward(cell, placed(at, 1), unit(1j * east - south), shade, stature, dice.fractions("bloom", len(at)))

    def plants(self, inks: Inks, state: State) -> list[Batch]:
        """Leaves, sized by their cells' grams and turning in autumn, and flowers in the warm months."""
        sward = self._sward
        tick = state.tick
        fullness = state.land.plants[sward.cell] / LUSH
        gust = np.sin(2 * np.pi * (sward.root.real * 2.2 + sward.root.imag * 1.3 - tick / _GUST_TICKS))
        trodden = _throng(placed(state.herd.position, self.habitat.terrain.grid.columns), sward.root)
        size = (0.016 + 0.03 * sward.stature) * fullness**0.5 * (1 - 0.8 * trodden)
        reach = sward.lie * np.exp(0.1j * gust) * size
        autumn = np.clip(np.sin(2 * np.pi * (tick / YEAR - 0.42)) - 0.1 - sward.luck, 0, 0.8)
        muted = np.maximum(0.15, 0.62 - 0.2 * fullness - 0.3 * sward.stature + 0.4 * trodden)
        leaf = mix(inks.leaf(sward.shade), inks.flower(sward.shade), autumn)
        colours = mix(leaf, inks.tints.ground, muted)
        roots = sward.root - reach * 0.45
        leaves = roots[:, None] + reach[:, None] * GROWTHS[self.growth]
        flowering = (warmth(tick + YEAR // 16) + 0.4) * 0.25 * sward.stature * fullness**3
        radius = np.clip(flowering - sward.luck, 0, 0.05) * 0.07
        in_bloom = radius > 0
        flowers = discs((roots + reach * 1.2)[in_bloom], radius[in_bloom])
        return [
            Batch(Outline.POLYGON, leaves, _LEAVES, paint(colours)),
            Batch(Outline.DISC, flowers, _FLOWERS, paint(inks.flower(sward.shade[in_bloom]))),
        ]

    def bones(self, inks: Inks, state: State) -> list[Batch]:
        """A carcass is a few ribs, which shrink as it goes."""
        grid = self.habitat.terrain.grid
        cell = np.flatnonzero(state.land.carrion >= MORSEL)
        size = 0.0007 * np.minimum(state.land.carrion[cell], _LARGEST_CARCASS) ** 0.3
        ribs = _RIBS * size[:, None, None]
        lines = (placed(grid.centres[cell], grid.columns)[:, None, None] + ribs).reshape(-1, 3)
        return [Batch(Outline.LINE, lines, _BONES, stroke=paint(inks.tints.pencil, 0.6), width=0.0013)]
