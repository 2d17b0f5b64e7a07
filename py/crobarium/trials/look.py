"""The trials' picture: sheaves of paths in the colours of their genomes, over the last generation's."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from crobarium.core.arrays import Flags, Floats, Points
from crobarium.mint.tints import Tints
from crobarium.scene.colour import lightened, paint, to_hex
from crobarium.scene.contours import as_one, loops
from crobarium.scene.layout import Outline
from crobarium.scene.marks import Batch, DrawList, Gradient, discs
from crobarium.scene.scene import Layer, Persistence, Scene
from crobarium.trials.field import Field
from crobarium.trials.rules import Trial
from crobarium.trials.sheaves import Sheaves
from crobarium.trials.threads import Threads

MARGIN = 0.05
"""Round the field, as a share of the picture's width."""
GHOST = 0.07
"""The opacity to which the last generation's paths fade."""
FADE_TICKS = 70
UNDER = -9.0
"""The depth of the safe zone, which is below everything else."""
GRAIN = 0.05
_HALO = 0.2
"""The radius of the glow round a source of radiation."""
_RINGS = (0.008, 0.02, 0.04)
"""The radii of the rings that mark a source."""
_DORMANT = 0.7
"""The opacity of a dormant source, which is one ring struck through, with no glow."""
_SMOOTHING_PASSES = 6


def placed(place: Points) -> Points:
    """Where places on the field, from 0 to 1, fall in the picture."""
    return np.asarray(place * (1 - 2 * MARGIN) + MARGIN * (1 + 1j))


def unplaced(point: complex) -> complex:
    """The place on the field that is under a point of the picture."""
    return (point - MARGIN * (1 + 1j)) / (1 - 2 * MARGIN)


def colours(tints: Tints, hue: Floats) -> Floats:
    """The palette's colours for hues from 0 to 1. The first ramp takes over half of them, so that one colour leads."""
    place = np.interp(hue, (0.0, 0.58, 0.86, 1.0), (0.0, 1.0, 2.0, 2.999))
    return tints.along(place.astype(np.intp), place % 1)


@dataclass(frozen=True)
class Loom:
    """Draws a trial, in a palette and a mint's style of sheaves."""

    tints: Tints
    sheaves: Sheaves

    def scene(
        self, trial: Trial, threads: Threads, ghosts: Threads | None, since: int | None, over: list[Batch]
    ) -> Scene:
        """The frame after the one at tick `since`. `ghosts`, the last generation's threads, are painted only once."""
        whole = since is None or since < trial.tick - trial.age
        opacity = max(GHOST, 1 - trial.age / FADE_TICKS)
        ghostly = DrawList.of(self._blades(ghosts) if ghosts and whole else [])
        live = [
            *self._zone(trial.field),
            *self._blades(threads),
            *self._hazards(trial),
            *self._dormant(trial.field),
            *self._creatures(trial, threads),
            *over,
        ]
        layers = [Layer(ghostly, persistence=Persistence(float(not whole), opacity)), Layer(DrawList.of(live))]
        return Scene(1.0, to_hex(self.tints.ground), layers, grain=GRAIN)

    def _blades(self, threads: Threads) -> list[Batch]:
        """The gathered paths, each with one half darker. The long lie under the short."""
        rows, paths = self.sheaves.gather(threads)
        left, right, breadth = self.sheaves.outlines(paths, rows)
        colour = colours(self.tints, threads.hue[rows])
        depth = -1 - np.abs(paths[:, -1] - paths[:, 0])
        whole = placed(np.hstack([left, right[:, ::-1]]))
        half = placed(np.hstack([paths, right[:, ::-1]]))
        batches = [
            Batch(Outline.BLOB, whole, depth, paint(colour), paint(self.tints.ground), np.minimum(0.002, breadth / 4)),
            Batch(Outline.BLOB, half, depth, paint(lightened(colour, -0.07))),
        ]
        if self.sheaves.cut == "stamens":
            batches.append(Batch(Outline.DISC, discs(placed(paths[:, -1]), breadth * 0.8), depth, paint(colour)))
        return batches

    def _zone(self, field: Field) -> list[Batch]:
        tint = lightened(self.tints.ground, -0.14 if self.tints.ground[0] > 0.9 else 0.14)
        lines = _outlines(field, field.safe)
        edge = paint(self.tints.pencil, 0.7)
        return [
            Batch(Outline.POLYGON, as_one(lines), UNDER, paint(tint, 0.35)),
            *(Batch(Outline.LINE, np.append(line, line[0])[None], UNDER, stroke=edge, width=0.002) for line in lines),
        ]

    def _hazards(self, trial: Trial) -> list[Batch]:
        """The sources of radiation, and the barriers with their shadows."""
        field = trial.field
        pencil = paint(self.tints.pencil)
        glow = self.tints.along(2, 0.6)
        sources = placed(field.places[field.source])
        stones = as_one(_outlines(field, field.barrier & ~field.border))
        halo = Gradient(paint(glow, 0.6), sources, sources + _HALO, rings=1)
        return [
            Batch(Outline.DISC, discs(sources, _HALO), fill=paint(glow, 0.005), gradient=halo),
            *(Batch(Outline.DISC, discs(sources, radius), stroke=pencil, width=0.002) for radius in _RINGS),
            Batch(Outline.POLYGON, stones + 0.004 + 0.005j, fill=paint(self.tints.ground * 0.3, 0.35)),
            Batch(Outline.POLYGON, stones, fill=paint(self.tints.along(2, 0.5))),
        ]

    def _dormant(self, field: Field) -> list[Batch]:
        if not field.dormant.any():
            return []
        sources = placed(field.places[field.dormant])
        radius = _RINGS[1]
        strikes = sources[:, None] + np.array([-1 + 1j, 1 - 1j]) * radius
        pencil = paint(self.tints.pencil, _DORMANT)
        return [
            Batch(Outline.DISC, discs(sources, radius), stroke=pencil, width=0.003),
            Batch(Outline.LINE, strikes, stroke=pencil, width=0.003),
        ]

    def _creatures(self, trial: Trial, threads: Threads) -> list[Batch]:
        """A ring for each of the dead, and a dot for each of the living."""
        cell = (1 - 2 * MARGIN) / trial.field.width
        alive = trial.crowd.alive
        heads = placed(threads.head)
        ground = paint(self.tints.ground)
        fill = paint(colours(self.tints, threads.hue[alive]))
        return [
            Batch(Outline.DISC, discs(heads[~alive], cell * 0.3), stroke=paint(self.tints.pencil, 0.6), width=0.001),
            Batch(Outline.DISC, discs(heads[alive], cell * 0.55), fill=fill, stroke=ground, width=0.001),
        ]


def _outlines(field: Field, cells: Flags) -> tuple[Points, ...]:
    """The closed lines round these cells, in the picture. They are cached, as a field seldom changes."""
    return _traced(field.width, cells.tobytes())


@lru_cache(maxsize=4)
def _traced(width: int, cells: bytes) -> tuple[Points, ...]:
    """Traces flagged cells. Each point is averaged with its neighbours, which rounds off the lattice."""
    side = width + 2
    flags = np.frombuffer(cells, np.bool_).reshape(side, side)
    places = placed(Field.bare(width).places).reshape(side, side)
    traced = []
    for line in loops(flags.astype(float), places, 0.5):
        for _ in range(_SMOOTHING_PASSES):
            line = (np.roll(line, 1) + 2 * line + np.roll(line, -1)) / 4
        traced.append(line)
    return tuple(traced)
