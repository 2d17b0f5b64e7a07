"""The free wild's look: the mint's own marks, in a light that models the river.

Marks swell toward the river's focus, and thin to hairlines at its banks. Bands of light and shade run along it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import combinations

import numpy as np

from crobarium.core.arrays import Array, Floats, Points
from crobarium.core.values import Values
from crobarium.scene.colour import paint, to_hex
from crobarium.scene.layout import Outline
from crobarium.scene.marks import Batch
from crobarium.scene.scene import Scene
from crobarium.wild.free.rules.habitat import FreeHabitat, Water
from crobarium.wild.free.simulation import FreeSimulation
from crobarium.wild.look.colouring import MIDDLE_SHADE
from crobarium.wild.look.events import TOP
from crobarium.wild.look.figures import Figures
from crobarium.wild.look.sheet import SHADE, Sheet
from crobarium.wild.traits.niches import FAMILIES
from crobarium.wild.view import WildLook
from crobarium.world.brains import Cast
from crobarium.world.score import UNNAMED, Scoreboard

ZOOM = 1.18
"""The picture is cropped, so that the torus does not show its seams."""
GLOW = 0.36
"""How far the light of the focus reaches, as a share of the grid."""
RELIEF = 0.1
"""How much lighter the crest of a swell is, in Oklab."""
BAR = 0.014
"""The thickness of a fight's score bar, as a share of the picture's width."""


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
    def of(cls, habitat: FreeHabitat, water: Water) -> "Lighting":
        grid = habitat.grid
        focus = habitat.in_cells(np.array([habitat.river.focus]))
        away = np.abs(grid.shortest(grid.centres - focus)) / np.sqrt(grid.extent.real * grid.extent.imag)
        nearness = 1 / (1 + (away / GLOW) ** 2) if habitat.sections == 1 else np.full(grid.size, 0.5)
        ashore = np.clip((np.abs(water.across) - 0.6) / 0.6, 0, 1)
        phase = water.across * (np.pi / 2 * habitat.river_traits.swells)
        # Each swell rises slowly and falls fast.
        swell = np.sin(phase + 0.6 * np.sin(phase))
        return cls(
            scale=((0.5 + 1.1 * nearness) * (1 + 0.38 * swell) * (1 - 0.7 * ashore)).astype(np.float32),
            relief=swell * RELIEF,
            haze=np.clip(0.3 * ashore + 0.3 * (0.6 - nearness) - 0.15 * swell, 0, 1),
        )


@dataclass(frozen=True, kw_only=True)
class FreeSheet(Sheet):
    habitat: FreeHabitat
    water: Water
    by_side: bool
    """Whether a figure's `family` holds its side in a fight."""

    @property
    def margin(self) -> float:
        return 0.0

    @property
    def zoom(self) -> float:
        return ZOOM if self.cropped else 1.0

    @cached_property
    def middle(self) -> complex:
        """The crop leans toward the focus."""
        lean = self.habitat.river.focus * (self.zoom - 1) / 2
        return complex(0.5 - lean.real, self.height * (0.5 - lean.imag))

    @cached_property
    def _lighting(self) -> Lighting:
        return Lighting.of(self.habitat, self.water)

    @cached_property
    def colours_of_sides(self) -> Floats:
        """(2, 3): those of the two families that are least alike."""
        colours = self.colouring.of(np.arange(FAMILIES), np.full(FAMILIES, MIDDLE_SHADE), 0)
        return np.array(max(combinations(colours, 2), key=lambda pair: float(np.square(pair[0] - pair[1]).sum())))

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


class FreeLook(WildLook):
    """It marks no meals or births, as there are several in every tick."""

    _simulation: FreeSimulation
    sheet: FreeSheet
    _names: Sequence[str] = UNNAMED

    def adjust(self, values: Values) -> None:
        super().adjust(values)
        self._relight()

    def _relight(self) -> None:
        simulation = self._simulation
        plain = {column.name: getattr(self.sheet, column.name) for column in fields(Sheet)}
        water = simulation.habitat.water(simulation.tick)
        self.sheet = FreeSheet(**plain, water=water, by_side=simulation.state.at_war)

    def redress(self) -> None:
        """Colours the crobes by side or by family, as a fight has just begun or ended."""
        self._relight()
        self._dress()
        self.traces.wake.clear()

    def _dress(self) -> None:
        crobes = self._simulation.state.crobes
        figures = self.traces.figures
        figures.family = figures.family.copy()
        figures.family[np.searchsorted(figures.id, crobes.id)] = crobes.side if self.sheet.by_side else crobes.family

    def record(self) -> None:
        simulation = self._simulation
        self.traces.follow(simulation.habitat, simulation.state)
        if self.sheet.by_side and not simulation.state.at_war:
            self.redress()
        elif self.sheet.by_side:
            self._dress()
        self.traces.stamp(simulation.habitat)
        if simulation.habitat.water(simulation.tick) is not self.sheet.water:
            self._relight()

    def restore(self, arrays: Mapping[str, Array]) -> None:
        super().restore(arrays)
        self._relight()

    def note_cast(self, cast: Cast, titles: Sequence[str]) -> None:
        self._names = titles

    @property
    def score(self) -> Scoreboard | None:
        """Once a side has died out, the winners go back to their families' colours."""
        simulation = self._simulation
        if simulation.state.sides == 1:
            return None
        colours = self.side_colours() if self.sheet.by_side else []
        return Scoreboard("strength", self._names, colours, simulation.shares, is_final=not self.sheet.by_side)

    def side_colours(self) -> list[str]:
        return [to_hex(colour) for colour in self.sheet.colours_of_sides]

    def scene(self, since: int | None, over: list[Batch]) -> Scene:
        return super().scene(since, [*self._score_bar(), *over])

    def _score_bar(self) -> list[Batch]:
        """In a fight, a strip along the top that the two colours share as their sides do the strength."""
        if not self.sheet.by_side:
            return []
        share = self._simulation.shares[0]
        corners = np.array([[0, share], [share, 1]])[:, [0, 1, 1, 0]] + np.array([0, 0, BAR, BAR]) * 1j
        return [Batch(Outline.POLYGON, corners, TOP, paint(self.sheet.colours_of_sides))]
