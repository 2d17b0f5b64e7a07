"""The land as a map: terraces, shores and crags that never change, and plants that grow and sway."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from crobarium.core.arrays import Floats, Ints, Points, counting
from crobarium.core.plane import unit
from crobarium.meadow.look.inks import Inks
from crobarium.meadow.rules.land import LUSH, MORSEL, SCENT, YEAR, warmth
from crobarium.meadow.rules.state import Habitat, State
from crobarium.meadow.rules.terrain import Relief
from crobarium.scene.colour import lightened, mix, paint
from crobarium.scene.contours import as_one, loops
from crobarium.scene.marks import Batch, Outline, discs

MARGIN = 0.04
SAMPLES = 150
MOST_PLANTS = 2600
GROWTHS = {
    "leaves": np.array([0, 0.3 + 0.2j, 0.62 + 0.2j, 1.25, 0.62 - 0.14j, 0.3 - 0.16j]),
    "reeds": np.array([0.07j, 0.8 + 0.12j, 1.75 + 0.3j, 0.8 - 0.06j, -0.07j]),
}
"""The outline of a plant, from its root along the real axis, in cells."""


def placed(position: Points, cells: int) -> Points:
    """From cells to the picture."""
    return np.asarray(0.5 + 0.5j + position * ((1 - 2 * MARGIN) / cells))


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

    @cached_property
    def _levels(self) -> dict[str, list[list[Points]]]:
        """For each field, its outlines from the lowest level up."""
        line = np.linspace(-0.5, 0.5, SAMPLES)
        at = line + 1j * line[:, None]
        water, places = self.relief.water(at), placed(at, 1)
        fields = {
            "hills": (self.relief.height(at), np.arange(-0.75, 1.2, 0.25)),
            "water": (water, np.array([-0.017, 0, 0.011, 0.024, 0.04, 0.06, 0.085, 0.115, 0.15])),
            "rock": (self.relief.rock(at), np.arange(6) * 0.011),
        }
        return {name: [loops(field, places, level) for level in levels] for name, (field, levels) in fields.items()}

    def ground(self, inks: Inks) -> list[Batch]:
        ground, batches = inks.tints.ground, list[Batch]()

        def terrace(outlines: list[Points], colour: Floats, shadow: complex = 0, alpha: float = 0.0) -> None:
            if shadow:
                batches.append(Batch(Outline.POLYGON, as_one(outlines) + shadow, fill=paint(ground * 0.3, alpha)))
            batches.append(Batch(Outline.POLYGON, as_one(outlines), fill=paint(colour)))

        lowland, upland = mix(ground, inks.leaf(np.array(0.5)), 0.26), mix(ground, inks.flower(np.array(0.3)), 0.05)
        terrace([placed(np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j]), 2)], lowland)
        for rise, outlines in enumerate(self._levels["hills"]):
            terrace(outlines, mix(lowland, upland, min(1.0, (rise + 1) / 6)), 0.001 + 0.0016j, 0.07)
        # A river runs on over its fords, as shallows.
        beach, *depths = self._levels["water"]
        terrace(beach, mix(lightened(ground, 0.02), inks.water(0), 0.85 if self.relief.landform == "river" else 0.22))
        for depth, outlines in enumerate(depths):
            terrace(outlines, inks.water(depth / 5))
            ripple = paint(ground, 0.45 * 0.8**depth)
            batches += [Batch(Outline.BLOB, line[None], stroke=ripple, width=0.0012) for line in outlines if depth]
        for rise, outlines in enumerate(self._levels["rock"]):
            terrace(outlines, inks.stone(rise / 5), 0.0025 + 0.0035j, 0.3)
        return batches

    @cached_property
    def _sward(self) -> Sward:
        """Plants lie along the contours, and along the shore beside water."""
        terrain, dice, cells = self.habitat.terrain, self.relief.dice, self.habitat.terrain.grid.columns
        count = counting(MOST_PLANTS)
        # A golden lattice is even without showing rows.
        at = (count * 0.6180339887498949 % 1 - 0.5) + 1j * ((count + 0.5) / MOST_PLANTS - 0.5)
        at = at + 0.006 * np.exp(2j * np.pi * dice.fractions("scatter", MOST_PLANTS))
        framed = np.maximum(np.abs(at.real), np.abs(at.imag)) < 0.492
        at = at[framed & (self.relief.water(at) < -0.02) & (self.relief.rock(at) < -0.002)]

        def lie_of_the_land(near: Points) -> Floats:
            return np.asarray(self.relief.height(near) - 2.0 * np.exp(np.minimum(0, self.relief.water(near)) * 22))

        level = lie_of_the_land(at)
        lie = unit(lie_of_the_land(at + 0.004) - level + 1j * (lie_of_the_land(at + 0.004j) - level)) * 1j
        cell, luck = terrain.grid.cell_at(at * cells), dice.fractions("plant", len(at))
        shade = (
            0.5 + 0.3 * self.relief.height(at) + (luck - 0.5) * 0.35 + 0.3 * (0.8 - self.habitat.moisture[cell] / SCENT)
        )
        # Thickets and clearings lie in broad bands along the contours, which gives the picture its masses.
        bands = np.sin(2 * np.pi * (level * 0.55 + dice.between("bands")))
        return Sward(
            cell, placed(at, 1), lie, shade, np.clip(0.55 + 0.9 * bands, 0, 1), dice.fractions("bloom", len(at))
        )

    def plants(self, inks: Inks, state: State) -> list[Batch]:
        sward, tick = self._sward, state.tick
        fullness = state.land.plants[sward.cell] / LUSH
        gust = np.sin(2 * np.pi * (sward.root.real * 2.2 + sward.root.imag * 1.3 - tick / 190))
        reach = sward.lie * np.exp(0.16j * gust) * ((0.012 + 0.03 * sward.stature) * fullness**0.6)
        autumn = np.clip(np.sin(2 * np.pi * (tick / YEAR - 0.42)) - 0.1 - sward.luck, 0, 0.8)
        muted = (0.68 if inks.tints.night else 0.6) - 0.25 * fullness - 0.25 * sward.stature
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
