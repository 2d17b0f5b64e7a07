"""The sheet: where cells fall on the picture, how wide marks are there, and what they are painted with."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from crobarium.core.arrays import Array, Floats, Ints, Points
from crobarium.scene.colour import from_polar, lightened, mix, paint
from crobarium.scene.layout import Outline
from crobarium.scene.marks import Batch
from crobarium.wild.look.colouring import Colouring
from crobarium.wild.look.figures import Figures
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.traits.options import BodyGradient, Borders, Stroke, Tails, Warp
from crobarium.wild.traits.parameters import Traits
from crobarium.wild.traits.presets import ROUND_PLACEMENTS

SHADE, ACCENT, ANGLE, SIDES = range(4)
"""The columns of `Figures.looks`."""
_FULLNESS = {Stroke.EVEN: 1.0, Stroke.TAPERED: 0.55, Stroke.LEAF: 0.6, Stroke.NIB: 0.6}
"""How much of its bounding strip each stroke fills."""
CLOCK_PERIOD = 62_832
"""Ticks wrap at this before they go into a sine. It is near 20,000 pi, so no wave jumps."""
_CROP_LEANS = (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j, 1 + 0.3j, -1 - 0.3j)
_LIGHT_FALLS = 0.55 + 0.83j
"""The direction of shadows."""
_WARPS: dict[Warp, Callable[[Floats, Floats], Floats]] = {
    Warp.OFF: lambda x, y: np.ones_like(x),
    Warp.CURVE_TOWARDS: lambda x, y: 0.45 + 0.95 * np.minimum(x * x + y * y, 1.2),
    Warp.CURVE_AWAY: lambda x, y: 1.6 - 1.05 * np.minimum(x * x + y * y, 1.15),
    Warp.CORNER: lambda x, y: 1.0 + 0.38 * (x + y),
    Warp.RECEDING: lambda x, y: 1.0 + 0.62 * y,
    Warp.APPROACHING: lambda x, y: 1.0 - 0.62 * y,
}


@dataclass(frozen=True)
class Sheet:
    """A mint laid out on a picture that is 1 wide and `height` tall."""

    habitat: Habitat
    colouring: Colouring
    height: float
    area: float
    """How much of the placement's square is inhabited, out of 4."""
    waste_colours: bool
    cropped: bool
    """Whether the mint's own framing is used. Diagnostics and sections show the whole grid."""

    @property
    def traits(self) -> Traits:
        return self.habitat.traits

    @property
    def margin(self) -> float:
        return self.traits.margin / 100 * min(1.0, self.height)

    @property
    def zoom(self) -> float:
        return self.traits.zoom / 100 if self.cropped else 1.0

    @cached_property
    def middle(self) -> complex:
        """Where the middle of the grid falls. A close crop leans toward one corner."""
        lean = self.habitat.shape_dice.pick("crop", _CROP_LEANS)
        lean *= (self.zoom - 1) * (0.3 if self.traits.placement in ROUND_PLACEMENTS else 0.08)
        return complex(0.5 + lean.real, self.height * (0.5 + lean.imag))

    @cached_property
    def cell(self) -> float:
        """A cell's width on the picture."""
        extent = self.habitat.grid.extent
        fits = ((1 - 2 * self.margin) / extent.real, (self.height - 2 * self.margin) / extent.imag)
        return (max(fits) if self.habitat.grid.torus else min(fits)) * self.zoom

    def place(self, position: Any) -> Points:
        """Where positions in cells fall on the picture."""
        placed: Points = position * self.cell + self.middle
        return placed

    @cached_property
    def width(self) -> float:
        """A mark's mean width: the one at which the crowd covers its share of the inhabited area."""
        t = self.traits
        extent = self.habitat.grid.extent
        each = t.ink / 100 * self.area / 4 * extent.real * extent.imag / self.habitat.crowd
        run = 0.0 if t.tails == Tails.OFF and not t.fade else t.tail * self.habitat.pace
        if t.tails.curvy:
            each /= _FULLNESS[t.stroke]
        return float((np.sqrt(run * run + 4 * each) - run) / 2 * self.cell)

    @cached_property
    def stamp_every(self) -> int:
        """Ticks between the stamps of a wake. Bordered bodies need a gap, or the wake would be all border."""
        t = self.traits
        if t.tails != Tails.OFF or (t.borders == Borders.OFF and t.gradient == BodyGradient.OFF and not t.hollow):
            return 1
        return max(1, round(self.width * t.size / 100 / self.cell * 0.5 / self.habitat.pace))

    def warp(self, position: Points) -> Floats:
        """How much larger marks are at these positions, in cells."""
        extent = self.habitat.grid.extent
        x = np.clip(position.real * 2 / extent.real, -1, 1)
        y = np.clip(position.imag * 2 / extent.imag, -1, 1)
        return _WARPS[self.traits.warp](x, y)

    def tiled(self, figures: Figures) -> Figures:
        """On a torus, adds a copy on the far side for each figure that reaches over a seam."""
        grid = self.habitat.grid
        if not grid.torus:
            return figures
        pad = 2 + figures.size * (self.width / self.cell * max(1.0, self.traits.size / 100))
        paths = figures.path
        rows = np.arange(len(figures))
        for axis, period in ((np.real, complex(grid.extent.real)), (np.imag, 1j * grid.extent.imag)):
            along = np.ascontiguousarray(axis(paths).T)
            over = along.max(axis=0) + pad[rows] > abs(period) / 2
            under = along.min(axis=0) - pad[rows] < -abs(period) / 2
            paths = np.concatenate([paths, paths[over] + np.complex64(-period), paths[under] + np.complex64(period)])
            rows = np.concatenate([rows, rows[over], rows[under]])
        return replace(figures.take(rows), path=paths)

    def depth(self, figures: Figures) -> Floats:
        """The tick, plus a fraction that puts large over small and waste over all."""
        within = np.where(figures.waste, 0.95, 0.9 * figures.size / (1 + figures.size))
        return figures.tick + within + figures.id % 997 * 1e-5

    def colours(self, figures: Figures, accent: bool = False) -> Floats:
        """Each figure's colour, or with `accent` its second colour, which is from the next family's ramp."""
        family = (figures.family + accent) % 3
        colours = self.colouring.of(family, figures.looks[:, ACCENT if accent else SHADE], figures.tick)
        if figures.waste.any():
            colours[figures.waste] = self.waste_colours_of(figures.id[figures.waste], figures.tick[figures.waste])
        return colours

    def waste_colours_of(self, ids: Ints, tick: Ints) -> Floats:
        if self.waste_colours:
            return from_polar(0.74, 0.14, tick / 900 + ids % 16 / 90)
        return self.colouring.soot

    def paint(self, colours: Floats) -> Array:
        """Colours as the painter takes them, with the mint's opacity."""
        if self.traits.blend:
            # Overlaps must have room to deepen, or to brighten, before they reach black or white.
            lightness = 0.23 + 0.53 * colours[..., :1] if self.colouring.night else 0.47 + 0.4 * colours[..., :1]
            colours = np.concatenate([lightness, colours[..., 1:] * 1.1], axis=-1)
        return paint(colours, self.traits.opacity / 100)

    def border(self, colours: Floats) -> Array | None:
        """The paint for the borders of marks in these colours, or None if the mint has no borders."""
        if self.traits.borders == Borders.OFF:
            return None
        if self.traits.borders == Borders.CUT:
            return paint(self.colouring.ground)
        return paint(mix(lightened(colours, -0.3), self.colouring.soot, 0.6))

    def border_width(self, figures: Figures) -> Floats:
        return min(0.0024, max(0.0009, self.width * 0.11)) * np.minimum(1.0, figures.size * 2)

    def shadows(self, outline: Outline, points: Points, depth: Floats, figures: Figures) -> list[Batch]:
        """The shadows of these shapes, if the mint has shadows."""
        if not self.traits.shadows:
            return []
        drop = _LIGHT_FALLS * np.minimum(0.002 + 0.3 * self.width * figures.size, 0.011)
        shade = paint(self.colouring.soot, 0.6 if self.colouring.night else 0.22)
        return [Batch(outline, points + drop[:, None].astype(np.complex64), depth, fill=shade)]


def tremble(figures: Figures, knots: Any = 0) -> Points:
    """(n, knots): a quick, smooth shiver within the unit circle. Waste is still."""
    seed = (figures.id % 1009)[:, None] * 2.4 + knots * 2.1
    time = (figures.tick % CLOCK_PERIOD)[:, None]
    shiver: Points = (np.sin(seed + time * 0.5) + 1j * np.sin(seed * 1.7 + time * 0.6)) * 0.7
    return shiver * ~figures.waste[:, None]
