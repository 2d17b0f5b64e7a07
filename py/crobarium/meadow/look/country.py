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
MOST_PLANTS, THRONG = 3200, 56
GROWTHS = {
    "leaves": np.array([0, 0.3 + 0.2j, 0.62 + 0.2j, 1.25, 0.62 - 0.14j, 0.3 - 0.16j]),
    "reeds": np.array([-0.1, 0.6 + 0.13j, 1.45, 0.6 - 0.13j]),
}
"""The outline of a plant, from its root along the real axis, in cells."""


def placed(position: Points, cells: int) -> Points:
    """From cells to the picture."""
    return np.asarray(0.5 + 0.5j + position * ((1 - 2 * MARGIN) / cells))


def _throng(animals: Points, at: Points) -> Floats:
    """From 0 to 1: how near animals are to these places. Plants part round them, so that a herd stands in the clear."""
    line = np.linspace(0, 1, THRONG)
    across, down = (np.exp(-(((axis[:, None] - line) / 0.022) ** 2)) for axis in (animals.real, animals.imag))
    row, column = (np.rint(axis * (THRONG - 1)).astype(np.intp) for axis in (at.imag, at.real))
    return np.asarray(np.minimum(1.0, down.T @ across)[row, column])


@dataclass(frozen=True)
class Sward:
    """One drawn plant a row."""

    cell: Ints
    root: Points
    lie: Points
    shade: Floats
    stature: Floats
    """From 0 in a clearing to 1 in a thicket."""
    luck: Floats


@dataclass(frozen=True)
class Country:
    relief: Relief
    habitat: Habitat
    growth: str

    def _lie_of_the_land(self, at: Points) -> Floats:
        """Its contours follow the hills, and the shore beside water."""
        return np.asarray(self.relief.height(at) - 2.0 * np.exp(np.minimum(0, self.relief.water(at)) * 22))

    @cached_property
    def _outlines(self) -> list[Points]:
        """Of the beach, the water and the rock."""
        water, rock, places = self.relief.water(LATTICE), self.relief.rock(LATTICE), placed(LATTICE, 1)
        return [as_one(loops(field, places, 0)) for field in (water + 0.017, water, rock)]

    @cached_property
    def _engraving(self) -> list[tuple[Points, Floats]]:
        """The furrows, the ripples and the peaks."""
        relief, dice = self.relief, self.relief.dice.fork("engraving")
        marks = strokes(self._lie_of_the_land, 0.1, -1.6, dice), strokes(relief.water, 0.0095, 0, dice)
        return [(placed(points, 1), shades) for points, shades in (*marks, peaks(relief.rock, dice))]

    def ground(self, inks: Inks) -> list[Batch]:
        (beach, water, rock), (furrows, ripples, (corners, rise)) = self._outlines, self._engraving
        # A river runs on over its ford, as shallows.
        sand = mix(inks.tints.ground, inks.ripple(np.array(0.8)), 0.5 if self.relief.landform == "river" else 0.1)
        faces = corners[:, [[0, 1, 3], [1, 2, 3]]].reshape(-1, 3)
        stone = np.stack([inks.stone(rise), shaded(inks.stone(rise), 0.16)], axis=1).reshape(-1, 3)
        return [
            Batch(Outline.BLOB, furrows[0], fill=paint(inks.furrow(furrows[1]))),
            Batch(Outline.POLYGON, beach, fill=paint(sand)),
            Batch(Outline.POLYGON, water, fill=paint(inks.water)),
            Batch(Outline.BLOB, ripples[0], fill=paint(inks.ripple(ripples[1]))),
            Batch(Outline.POLYGON, rock, fill=paint(mix(inks.tints.ground, inks.stone(np.array(0.0)), 0.55))),
            Batch(Outline.POLYGON, faces, fill=paint(stone)),
        ]

    @cached_property
    def _sward(self) -> Sward:
        terrain, relief, dice = self.habitat.terrain, self.relief, self.relief.dice
        at = scattered(MOST_PLANTS, dice)
        level = self._lie_of_the_land(at)
        # Thickets and clearings lie in broad bands along the contours, which gives the picture its masses.
        stature = np.minimum(0.3 + 1.1 * np.sin(2 * np.pi * (level * 0.5 + dice.between("bands"))), 1)
        grows = (stature > 0) & (from_middle(at) < 0.48) & (relief.water(at) < -0.02) & (relief.rock(at) < -0.008)
        at, level, stature = at[grows], level[grows], stature[grows]
        east, south = (self._lie_of_the_land(at + nudge) - level for nudge in (NUDGE, NUDGE * 1j))
        cell, luck = terrain.grid.cell_at(at * terrain.grid.columns), dice.fractions("plant", len(at))
        shade = 0.55 + 0.3 * relief.height(at) + 0.35 * luck - 0.3 * self.habitat.moisture[cell] / SCENT
        return Sward(cell, placed(at, 1), unit(1j * east - south), shade, stature, dice.fractions("bloom", len(at)))

    def plants(self, inks: Inks, state: State) -> list[Batch]:
        sward, tick = self._sward, state.tick
        fullness = state.land.plants[sward.cell] / LUSH
        gust = np.sin(2 * np.pi * (sward.root.real * 2.2 + sward.root.imag * 1.3 - tick / 190))
        trodden = _throng(placed(state.herd.position, self.habitat.terrain.grid.columns), sward.root)
        size = (0.016 + 0.03 * sward.stature) * fullness**0.5 * (1 - 0.8 * trodden)
        reach = sward.lie * np.exp(0.1j * gust) * size
        autumn = np.clip(np.sin(2 * np.pi * (tick / YEAR - 0.42)) - 0.1 - sward.luck, 0, 0.8)
        muted = np.maximum(0.15, 0.62 - 0.2 * fullness - 0.3 * sward.stature + 0.4 * trodden)
        colours = mix(mix(inks.leaf(sward.shade), inks.flower(sward.shade), autumn), inks.tints.ground, muted)
        roots = sward.root - reach * 0.45
        bloom = (
            np.clip((warmth(tick + YEAR // 16) + 0.4) * 0.25 * sward.stature * fullness**3 - sward.luck, 0, 0.05) * 0.07
        )
        open_ = bloom > 0
        flowers = discs((roots + reach * 1.2)[open_], bloom[open_])
        return [
            Batch(Outline.POLYGON, roots[:, None] + reach[:, None] * GROWTHS[self.growth], -2.0, paint(colours)),
            Batch(Outline.DISC, flowers, -1.0, paint(inks.flower(sward.shade[open_]))),
        ]

    def bones(self, inks: Inks, state: State) -> list[Batch]:
        """A carcass is a few ribs, which shrink as it goes."""
        grid = self.habitat.terrain.grid
        cell = np.flatnonzero(state.land.carrion >= MORSEL)
        size = 0.0007 * np.minimum(state.land.carrion[cell], 4000) ** 0.3
        ribs = (np.array([-0.7, 0, 0.7])[:, None] + np.array([0.2 - 0.6j, -0.1, 0.2 + 0.6j])) * size[:, None, None]
        lines = (placed(grid.centres[cell], grid.columns)[:, None, None] + ribs).reshape(-1, 3)
        return [Batch(Outline.LINE, lines, -0.5, stroke=paint(inks.tints.pencil, 0.6), width=0.0013)]
