"""The second series' look. Every crobe swims as the mint's own mark, and now and then leaves a print of itself.

The prints build up on the canvas, so a frame carries only the swimmers and its own new prints.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

import numpy as np

from crobarium.core.arrays import Array, Floats, Points
from crobarium.core.plane import stretched, unit
from crobarium.scene.colour import to_hex
from crobarium.scene.marks import Batch, DrawList
from crobarium.scene.scene import Layer, Persistence, Scene
from crobarium.wild.free.look import FreeLook, FreeSheet
from crobarium.wild.free.shoals.drape import Drape, within
from crobarium.wild.free.shoals.fish import surfacing
from crobarium.wild.free.shoals.inks import ACCENT, MAIN, Inks
from crobarium.wild.free.shoals.poses import SPELL, WHIMS, Poses, Prints
from crobarium.wild.free.shoals.press import CUTS, Press
from crobarium.wild.free.shoals.traits import Mark
from crobarium.wild.free.simulation import FreeSimulation
from crobarium.wild.look.colouring import MIDDLE_SHADE
from crobarium.wild.look.compose import barriers
from crobarium.wild.look.sheet import Sheet
from crobarium.wild.rules.crobes import NONE
from crobarium.wild.traits.niches import FAMILIES

FLUSH = 20
PALLOR = 18
"""The ticks for which a meal shows, and a division."""
FADING = 135
"""The ticks at the end of a spell in which the last one's prints fade."""
PRINTING = 3
"""Prints are left in one tick out of this many, as a few cost as much to press as many do."""
_NO_MARKS = DrawList.of([])
_LARGE = np.array([1.25, 2.0])
_RARER = np.array([1, 2, 8])
"""Past each of those sizes, a crobe's prints are so many times rarer. A giant's would bury the rest."""


@dataclass(frozen=True, kw_only=True)
class ShoalSheet(FreeSheet):
    colouring: Inks
    mark: Mark
    drapes: Callable[[float, bool], Drape]
    """Gives the mint's drape for a picture's height or, if it is not `cropped` to its form, a flat one."""

    @cached_property
    def press(self) -> Press:
        return Press(self.drapes(self.height, self.cropped), self.colouring, self.mark, self.habitat.crowd)

    @cached_property
    def cell(self) -> float:
        extent = self.habitat.grid.extent
        return min(1 / extent.real, self.height / extent.imag)

    @cached_property
    def colours_of_sides(self) -> Floats:
        return self.colouring.of(np.array([MAIN, ACCENT]), np.full(2, MIDDLE_SHADE), 0)

    def on_torus(self, position: Points) -> Points:
        """Positions in cells, as places from 0 to 1 each way."""
        extent = self.habitat.grid.extent
        return stretched(position, complex(1 / extent.real, 1 / extent.imag)) + (0.5 + 0.5j)

    def place(self, position: Any) -> Points:
        if not self.cropped:
            return stretched(self.on_torus(position), complex(1, self.height))
        drape = self.press.drape
        return drape.places(drape.spots(self.on_torus(position)))


class ShoalLook(FreeLook):
    sheet: ShoalSheet
    colouring_kind = Inks

    def __init__(self, simulation: FreeSimulation, mark: Mark, drapes: Callable[[float, bool], Drape]) -> None:
        super().__init__(simulation)
        self._mark = mark
        self._drapes = drapes
        self._prints = Prints()
        self._poses: Poses | None = None
        """Those of this tick, once they have been worked out."""

    def _relight(self) -> None:
        plain = {column.name: getattr(self.sheet, column.name) for column in fields(Sheet)}
        by_side = self._simulation.state.at_war
        self.sheet = ShoalSheet(**plain, by_side=by_side, mark=self._mark, drapes=self._drapes)
        self._poses = None

    def record(self) -> None:
        super().record()
        self._start_at_parents()
        self._poses = None
        figures = self.traces.figures
        tick = self._simulation.tick
        if tick % PRINTING:
            return
        every = CUTS[self._mark].every * _RARER[np.searchsorted(_LARGE, figures.size)]
        is_due = ((tick // PRINTING + figures.id * 7) % every == 0) & (figures.died == NONE) & ~figures.waste
        prints = self.poses.take(is_due)
        prints.whim = (prints.whim + tick * 91 % WHIMS) % WHIMS
        self._prints.add(tick, prints)

    def _start_at_parents(self) -> None:
        """Puts the newborn where their parents are, and nearly as large, so that a crobe is seen to divide."""
        state = self._simulation.state
        crobes, figures = state.crobes, self.traces.figures
        newborn = np.flatnonzero((crobes.born == state.tick - 1) & (crobes.parent != NONE) & ~crobes.waste)
        if len(newborn):
            children, parents = (np.searchsorted(figures.id, ids[newborn]) for ids in (crobes.id, crobes.parent))
            figures.pen[children] = figures.pen[parents]
            figures.path[children] = figures.path[parents]
            figures.size[children] = figures.size[parents] * 0.8

    @property
    def poses(self) -> Poses:
        """One for each figure."""
        if self._poses is not None:
            return self._poses
        simulation = self._simulation
        tick, crobes, figures = simulation.tick, simulation.state.crobes, self.traces.figures
        rows = np.searchsorted(figures.id, crobes.id)
        flush, pallor = np.zeros(len(figures), np.float32), np.ones(len(figures), np.float32)
        flush[rows] = within(1 - (tick - crobes.fed) / FLUSH) * (crobes.fed > crobes.born)
        pallor[rows] = within(1 - (tick - crobes.bred) / PALLOR) * (crobes.bred > 0)
        head = figures.path[:, 0]
        # The water's own way is added, or a crobe that pauses would face nowhere.
        heading = head - figures.path[:, 1]
        heading[rows] += simulation.habitat.water(tick).flow[crobes.cell] * simulation.habitat.pace
        self._poses = Poses(
            tick=figures.tick.copy(),
            place=self.sheet.on_torus(head).astype(np.complex64),
            heading=unit(heading).astype(np.complex64),
            size=figures.size.astype(np.float32),
            flush=flush,
            pallor=pallor,
            colours=(figures.family + FAMILIES * self.sheet.by_side).astype(np.int16),
            whim=(figures.id * 37 % WHIMS).astype(np.int16),
        )
        return self._poses

    def _artwork(self, since: int | None, over: list[Batch]) -> Scene:
        sheet = self.sheet
        press = sheet.press
        tick = self._simulation.tick
        spell, age = divmod(tick, SPELL)
        follows = since is not None and 0 <= tick - since < SPELL
        painted = since if follows and since is not None else -1

        def layer_of(number: int, opacity: float) -> Layer:
            """A spell's prints. The two take turns on two canvases, so that the newer is always on top."""
            first, last = number * SPELL, min(tick, (number + 1) * SPELL - 1)
            keep = follows and painted >= first
            first = max(first, painted + 1)
            has_any = last // PRINTING * PRINTING >= first
            marks = DrawList.of(press.prints(self._prints.between(first, last))) if has_any else _NO_MARKS
            return Layer(marks, persistence=Persistence(float(keep), opacity, canvas=1 + number % 2))

        figures = self.traces.figures
        waste = np.flatnonzero(figures.waste)
        up = surfacing(figures, self._simulation.state.crobes, tick, sheet.habitat.crowd, sheet.traits.preview)
        waste_colours = sheet.waste_colours_of(figures.id[waste], figures.tick[waste])
        swimmers = press.swimmers(self.poses, up, waste, waste_colours)
        fences = barriers(sheet) if sheet.habitat.sections > 1 else []
        layers = [
            Layer(_NO_MARKS if follows else DrawList.of(press.underprint), persistence=Persistence(float(follows))),
            layer_of(spell - 1, min(1.0, (SPELL - age) / FADING)),
            layer_of(spell, 1.0),
            Layer(DrawList.of([*swimmers, *fences, *over])),
        ]
        return Scene(sheet.height, to_hex(sheet.colouring.ground), layers, grain=sheet.traits.grain / 100)

    def wipe(self) -> None:
        self._prints.clear()

    def arrays(self) -> dict[str, Array]:
        return super().arrays() | self._prints.arrays(self._simulation.tick)

    def restore(self, arrays: Mapping[str, Array]) -> None:
        super().restore(arrays)
        self._prints.restore(arrays, self._simulation.tick)
