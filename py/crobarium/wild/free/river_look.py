"""The first series' look: the mint's own marks, in a light that models the river.

Marks swell toward the river's focus, and thin to hairlines at its banks. Bands of light and shade run along it.
"""

from dataclasses import dataclass, fields
from functools import cached_property

import numpy as np

from crobarium.core.arrays import Floats, Points
from crobarium.wild.free.look import FreeLook, FreeSheet
from crobarium.wild.free.rivers import River
from crobarium.wild.free.rules.habitat import FreeHabitat, Water
from crobarium.wild.look.figures import Figures
from crobarium.wild.look.sheet import SHADE, Sheet

ZOOM = 1.18
"""The picture is cropped, so that the torus does not show its seams."""
GLOW = 0.36
"""How far the light of the focus reaches, as a share of the grid."""
RELIEF = 0.1
"""How much lighter the crest of a swell is, in Oklab."""


@dataclass(frozen=True)
class Lighting:
    """Each array has an entry for each cell."""

    scale: Floats
    """How much larger marks are."""
    relief: Floats
    """How much further they are from the ground's lightness."""
    haze: Floats
    """How far they are lost in the ground, from 0 to 1."""

    @classmethod
    def of(cls, habitat: FreeHabitat, river: River, water: Water) -> "Lighting":
        grid = habitat.grid
        focus = habitat.in_cells(np.array([river.focus]))
        away = np.abs(grid.shortest(grid.centres - focus)) / np.sqrt(grid.extent.real * grid.extent.imag)
        nearness = 1 / (1 + (away / GLOW) ** 2) if habitat.sections == 1 else np.full(grid.size, 0.5)
        ashore = np.clip((np.abs(water.across) - 0.6) / 0.6, 0, 1)
        phase = water.across * (np.pi / 2 * river.swells)
        # Each swell rises slowly and falls fast.
        swell = np.sin(phase + 0.6 * np.sin(phase))
        return cls(
            scale=((0.5 + 1.1 * nearness) * (1 + 0.38 * swell) * (1 - 0.7 * ashore)).astype(np.float32),
            relief=swell * RELIEF,
            haze=np.clip(0.3 * ashore + 0.3 * (0.6 - nearness) - 0.15 * swell, 0, 1),
        )


@dataclass(frozen=True, kw_only=True)
class RiverSheet(FreeSheet):
    river: River
    water: Water

    @property
    def zoom(self) -> float:
        return ZOOM if self.cropped else 1.0

    @cached_property
    def middle(self) -> complex:
        """The crop leans toward the focus."""
        lean = self.river.focus * (self.zoom - 1) / 2
        return complex(0.5 - lean.real, self.height * (0.5 - lean.imag))

    @cached_property
    def _lighting(self) -> Lighting:
        return Lighting.of(self.habitat, self.river, self.water)

    def warp(self, position: Points) -> Floats:
        return self._lighting.scale[self.habitat.grid.cell_at(position)]

    def colours(self, figures: Figures, accent: bool = False) -> Floats:
        if self.by_side:
            colours = self.colours_of_sides[np.minimum(figures.family, 1)]
            colours[:, 0] += (figures.looks[:, SHADE] / 255 - 0.5) * RELIEF
        else:
            colours = super().colours(figures, accent)
        cells = self.habitat.grid.cell_at(figures.path[:, figures.path.shape[1] // 3])
        colours[:, 0] += self._lighting.relief[cells] * (1 if self.colouring.night else -1)
        hazy: Floats = colours + (self.colouring.ground - colours) * self._lighting.haze[cells, None]
        return hazy


class RiverLook(FreeLook):
    """It marks no meals or births, as there are several in every tick."""

    sheet: RiverSheet

    def _relight(self) -> None:
        simulation = self._simulation
        river = simulation.habitat.river
        assert isinstance(river, River)
        plain = {column.name: getattr(self.sheet, column.name) for column in fields(Sheet)}
        water = simulation.habitat.water(simulation.tick)
        self.sheet = RiverSheet(**plain, river=river, water=water, by_side=simulation.state.at_war)

    def record(self) -> None:
        super().record()
        simulation = self._simulation
        self.traces.stamp(simulation.habitat)
        if simulation.habitat.water(simulation.tick) is not self.sheet.water:
            self._relight()
