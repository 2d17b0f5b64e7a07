"""Draws the first few rounds of some bouts, side by side."""

from collections import deque
from dataclasses import replace

import numpy as np

from crobarium.core.arrays import Floats, Points
from crobarium.core.grid import STEPS
from crobarium.scene.colour import from_hex, mix, paint
from crobarium.scene.layout import Outline
from crobarium.scene.marks import Batch, discs
from crobarium.scene.scene import Scene
from crobarium.scene.show import Theme
from crobarium.wild.arena.bouts import Bouts
from crobarium.wild.arena.rounds import Fighters
from crobarium.wild.rules.crobes import MEAN_STRENGTH

_MIDDLES = np.array([0.26 + 0.255j, 0.74 + 0.255j, 0.26 + 0.745j, 0.74 + 0.745j])
PANEL = 0.43
"""The width of one round's panel, as a share of the picture's."""
FRAME = 0.008
"""The width of the line round a round that has ended."""
TRAIL = 6
"""The steps that a fighter's trail shows."""


class Ringside:
    """Draws bouts as they go on, and remembers the last few steps for the trails."""

    def __init__(self) -> None:
        self._bouts: Bouts | None = None
        self._tick = -1
        self._trail: deque[Fighters] = deque(maxlen=TRAIL)

    def scene(self, bouts: Bouts, theme: Theme) -> Scene:
        """Each frame adds a step to the trails, unless the bouts have stood still since the last."""
        if bouts is not self._bouts:
            self._bouts = bouts
            self._tick = -1
            self._trail.clear()
        if bouts.tick != self._tick:
            self._tick = bouts.tick
            self._trail.append(bouts.fighters_of_first(len(_MIDDLES)))
        ground = from_hex(theme["ground"])
        teams = np.stack([from_hex(theme[role]) for role in ("first", "second")])
        faint = mix(ground, from_hex(theme["pencil"]), 0.25)
        places, cell = _places(bouts)
        batches = _panels(bouts, places, cell, teams, ground, faint)
        for age, fighters in enumerate(reversed(self._trail)):
            at = places[fighters.cell]
            size = cell[fighters.bout]
            radius = size * np.clip(0.3 * np.sqrt(fighters.strength / MEAN_STRENGTH), 0.17, 0.8)
            colours = np.where(fighters.waste[:, None], faint, teams[fighters.team])
            steps = np.stack([at, at - STEPS[fighters.last_move] * size], axis=1)
            stroke = paint(mix(colours, ground, 0.35 + 0.6 * age / TRAIL))
            batches.append(Batch(Outline.LINE, steps, -age, stroke=stroke, width=radius * 1.2 * (1 - age / TRAIL)))
            if not age:
                batches.append(Batch(Outline.DISC, discs(at, radius), 1.0, paint(colours), paint(ground), 0.001))
        if len(bouts.rounds) == 1:
            # Alone, it has the whole picture, and not a quarter.
            batches = [replace(batch, points=(batch.points - 0.01) * 2, width=batch.width * 2) for batch in batches]
        return Scene.of(1.0, theme["ground"], batches)


def _places(bouts: Bouts) -> tuple[Points, Floats]:
    """Where each cell of the rounds on show is drawn, and how wide each round's cells are."""
    grids = [shown.grid for shown in bouts.rounds[: len(_MIDDLES)]]
    cell = np.array([PANEL / max(grid.extent.real, grid.extent.imag) for grid in grids])
    centres = [np.append(grid.centres, 0) * size + at for grid, size, at in zip(grids, cell, _MIDDLES, strict=False)]
    return np.concatenate(centres), cell


def _panels(bouts: Bouts, places: Points, cell: Floats, teams: Floats, ground: Floats, faint: Floats) -> list[Batch]:
    """Each round's floor and stones, a bar of the two teams' strength, and once it has ended a frame for its result."""
    batches = []
    for number, (shown, middle) in enumerate(zip(bouts.rounds, _MIDDLES, strict=False)):
        floor = middle + np.array([[-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j]]) * (PANEL / 2 + 0.004)
        stones = places[bouts.ground.starts[number] + np.flatnonzero(shown.walls)]
        ours, theirs = bouts.strengths[number].tolist()
        left = middle + complex(-PANEL / 2, PANEL / 2 + 0.016)
        split = left + PANEL * ours / max(1, ours + theirs)
        batches += [
            Batch(Outline.POLYGON, floor, -99.0, paint(mix(ground, faint, 0.2))),
            Batch(Outline.DISC, discs(stones, cell[number] * 0.6), -98.0, paint(faint)),
            Batch(Outline.LINE, np.array([[left, split], [split, left + PANEL]]), 2.0, None, paint(teams), 0.008),
        ]
        if not bouts.running[number]:
            result = faint if ours == theirs else teams[int(theirs > ours)]
            batches.append(Batch(Outline.POLYGON, floor, -97.0, stroke=paint(result), width=FRAME))
    return batches
