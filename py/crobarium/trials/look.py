"""The trials as a weaving: each creature draws a thread in the colour of its genome, over the last generation's."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from crobarium.brain.genes import decode
from crobarium.core.arrays import Flags, Floats, Points
from crobarium.core.dice import SPAN, Dice
from crobarium.core.table import Table
from crobarium.mint.tints import Tints
from crobarium.scene.colour import mix, paint, to_hex
from crobarium.scene.contours import as_one, loops
from crobarium.scene.marks import Batch, DrawList, Gradient, Outline, discs
from crobarium.scene.scene import Ink, Scene
from crobarium.trials.field import Field
from crobarium.trials.rules import GENETICS, Trial

MARGIN = 0.05
KNOTS = 100
"""About this many to a thread, however long a generation is."""
MOST_THREADS = 420
EASE = 0.14
"""A thread follows its creature through two slack links, which turns the lattice's steps into curves."""
GHOST = 0.16
"""What is left of the last generation's threads."""


@dataclass
class Threads(Table):
    """One row a creature. Complex numbers are places, from 0 to 1."""

    hue: Floats
    lead: Points
    head: Points
    knots: Points
    """(n, knots so far)."""

    @classmethod
    def begin(cls, trial: Trial) -> "Threads":
        # A fixed nudge each, or threads would pile up along the lattice's lines.
        head = trial.field.places[trial.crowd.cell] + _nudge(trial)
        return cls(hues(trial), head, head.copy(), head[:, None].astype(np.complex64))

    def follow(self, trial: Trial) -> None:
        self.lead += (trial.field.places[trial.crowd.cell] + _nudge(trial) - self.lead) * EASE
        self.head += (self.lead - self.head) * EASE
        if trial.age % knot_every(trial) == 0 and self.knots.shape[1] <= 2 * KNOTS:
            self.knots = np.column_stack([self.knots, self.head.astype(np.complex64)])


def _nudge(trial: Trial) -> Points:
    rows = np.arange(len(trial.crowd))
    return np.asarray((rows * 0.7549 % 1 - 0.5 + 1j * (rows * 0.5698 % 1 - 0.5)) * (0.7 / trial.field.width))


def knot_every(trial: Trial) -> int:
    return max(1, trial.length // KNOTS)


def hues(trial: Trial) -> Floats:
    """From 0 to 1. Each connection pulls its own way by its weight, so like genomes end up close together."""
    genome = trial.crowd.genome
    source, target, weight = decode(genome)
    way = Dice.of("hue").rolls("connection", source * 256 + target) / SPAN
    pull = (np.exp(2j * np.pi * way) * weight * GENETICS.live(genome)).sum(axis=1)
    # Measured from the crowd's mean, so that the differences still show once all are near kin.
    return np.asarray(np.angle(pull - 0.85 * pull.mean()) / (2 * np.pi) % 1) if len(pull) else np.zeros(0)


def placed(place: Points) -> Points:
    return np.asarray(place * (1 - 2 * MARGIN) + MARGIN * (1 + 1j))


def unplaced(point: complex) -> complex:
    return (point - MARGIN * (1 + 1j)) / (1 - 2 * MARGIN)


def colours(tints: Tints, hue: Floats) -> Floats:
    run = np.minimum(2, (hue * 3).astype(np.intp))
    return tints.along(run, hue * 3 - run)


@dataclass(frozen=True)
class Loom:
    tints: Tints
    weight: float
    """Of a thread, in cells."""

    def scene(
        self, trial: Trial, threads: Threads, ghosts: Threads | None, since: int | None, over: list[Batch]
    ) -> Scene:
        width, began = (1 - 2 * MARGIN) / trial.field.width, trial.tick - trial.age
        if since is not None and since >= began:
            ink = Ink(DrawList.of(self._lines(threads, (since - began) // knot_every(trial), width)), keep=1.0)
        else:
            faint = self._lines(ghosts, 0, width, GHOST) if ghosts else []
            ink = Ink(DrawList.of([*self._zone(trial.field), *faint, *self._lines(threads, 0, width)]))
        live = [*self._hazards(trial), *self._creatures(trial, threads, width), *over]
        return Scene(1.0, to_hex(self.tints.ground), DrawList.of(live), ink, grain=0.05)

    def _lines(self, threads: Threads, first: int, cell: float, strength: float = 1.0) -> list[Batch]:
        """One short line for each pair of knots, oldest first, so that a whole picture matches one built up."""
        knots, hue = placed(threads.knots[:MOST_THREADS, first:]), threads.hue[:MOST_THREADS]
        colour, width = mix(self.tints.ground, colours(self.tints, hue), strength), self.weight * cell
        if strength < 1:
            return [Batch(Outline.LINE, knots[:, ::2], stroke=paint(colour, 0.8), width=width * 0.7)]
        knot, row = np.nonzero(cell * 0.12 < np.abs(np.diff(knots)).T)
        # A thread swells from nothing, which shows which way it ran. A few are much bolder than the rest.
        bold = 0.45 + 2.4 * (row * 0.618 % 1) ** 7
        swell = np.minimum(1, 0.15 + (knot + first) / 14)
        lines = np.stack([knots[row, knot], knots[row, knot + 1]], axis=1)
        return [Batch(Outline.LINE, lines, stroke=paint(colour)[row], width=width * bold * swell)]

    def _zone(self, field: Field) -> list[Batch]:
        tint = mix(self.tints.ground, self.tints.pencil, 0.09)
        return [Batch(Outline.POLYGON, as_one(_outlines(field, field.safe)), fill=paint(tint))]

    def _hazards(self, trial: Trial) -> list[Batch]:
        field, pencil, glow = trial.field, self.tints.pencil, self.tints.along(2, 0.6)
        sources = placed(field.places[field.source])
        stones = as_one(_outlines(field, field.barrier & ~field.border))
        halo = Gradient(paint(glow, 0.6), sources, sources + 0.2, rings=1)
        return [
            Batch(Outline.DISC, discs(sources, 0.2), fill=paint(glow, 0.005), gradient=halo),
            *(Batch(Outline.DISC, discs(sources, r), stroke=paint(pencil), width=0.002) for r in (0.008, 0.02, 0.04)),
            *(Batch(Outline.LINE, np.append(line, line[0])[None], stroke=paint(pencil), width=0.0028)
              for line in _outlines(field, field.safe)),
            Batch(Outline.POLYGON, stones + 0.004 + 0.005j, fill=paint(self.tints.ground * 0.3, 0.35)),
            Batch(Outline.POLYGON, stones, fill=paint(mix(pencil, self.tints.along(2, 0.5), 0.3))),
        ]  # fmt: skip

    def _creatures(self, trial: Trial, threads: Threads, cell: float) -> list[Batch]:
        alive, heads, ground = trial.crowd.alive, placed(threads.head), paint(self.tints.ground)
        fill = paint(colours(self.tints, threads.hue[alive]))
        return [
            Batch(Outline.DISC, discs(heads[~alive], cell * 0.3), stroke=paint(self.tints.pencil, 0.6), width=0.001),
            Batch(Outline.DISC, discs(heads[alive], cell * 0.7), fill=fill, stroke=ground, width=0.001),
        ]


def _outlines(field: Field, cells: Flags) -> tuple[Points, ...]:
    return _traced(field.width, cells.tobytes())


@lru_cache(maxsize=4)
def _traced(width: int, cells: bytes) -> tuple[Points, ...]:
    """Each point is averaged with its neighbours, which rounds off the lattice."""
    side, traced = width + 2, []
    places = placed(Field.bare(width).places).reshape(side, side)
    for line in loops(np.frombuffer(cells, np.bool_).reshape(side, side).astype(float), places, 0.5):
        for _ in range(6):
            line = (np.roll(line, 1) + 2 * line + np.roll(line, -1)) / 4
        traced.append(line)
    return tuple(traced)
