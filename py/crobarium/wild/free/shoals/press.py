"""The press: it turns poses into the mint's own marks, lying along their streams and lit as those are."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from crobarium.core.arrays import Array, Floats, Ints, Points
from crobarium.core.dice import Dice
from crobarium.scene.colour import mix, paint
from crobarium.scene.layout import Outline
from crobarium.scene.marks import Batch, Gradient, discs
from crobarium.wild.free.shoals.drape import Drape, within
from crobarium.wild.free.shoals.inks import ACCENT, MAIN, SECOND, TONES, Inks
from crobarium.wild.free.shoals.poses import Poses
from crobarium.wild.free.shoals.traits import Mark
from crobarium.wild.traits.niches import FAMILIES

KNOTS = np.array([0, 0.07, 0.25, 0.5, 0.75, 0.93, 1], np.float32)
"""How far each point of a mark's spine is from its head to its tail."""
HAZES = 12
_WHIMS = Dice.of("shoals").fractions("whims", 3 * 256).astype(np.float32).reshape(3, 256)


@dataclass(frozen=True)
class Cut:
    """The shape of a kind of mark. Its sizes are against the room that each crobe has."""

    length: float
    half: float
    profile: tuple[float, ...]
    """Its width at each knot."""
    every: int
    """The ticks between two of a small crobe's prints."""


CUTS = {
    Mark.LEAF: Cut(1.7, 0.15, (0, 0.3, 0.95, 1.1, 0.6, 0.12, 0), 12),
    Mark.COMET: Cut(2.0, 0.15, (0.55, 1.1, 0.9, 0.55, 0.25, 0.06, 0), 12),
    Mark.BAND: Cut(1.7, 0.1, (1, 1, 1, 1, 1, 1, 1), 12),
    Mark.NIB: Cut(2.4, 0.12, (0, 0.15, 0.45, 0.9, 1.2, 0.9, 0), 12),
    Mark.THREAD: Cut(3.6, 0.055, (0, 0.4, 0.9, 1, 0.8, 0.3, 0), 9),
    Mark.SCALE: Cut(0.62, 0.24, (0.35, 0.8, 1.1, 1.05, 0.7, 0.3, 0), 8),
}


@dataclass(frozen=True, eq=False)
class Press:
    drape: Drape
    inks: Inks
    mark: Mark
    crowd: int

    @cached_property
    def _paints(self) -> Array:
        """By haze, ink and tone."""
        hazes = np.linspace(0, 1, HAZES)[:, None, None]
        return paint(mix(self.inks.ramps[None], self.inks.ground, hazes)).reshape(-1, 4)

    @cached_property
    def _grain(self) -> Floats:
        """By row of the surface: the side of the square that each founder has to itself."""
        surface = self.drape.surface
        shares = np.repeat(self.drape.shares, len(surface) // len(self.drape.shares))
        return np.sqrt(surface.length * surface.breadth / (shares * self.crowd)).astype(np.float32)

    @cached_property
    def underprint(self) -> list[Batch]:
        """What is on the sheet before any mark: a glow, and each stream's dark body."""
        drape, inks = self.drape, self.inks
        height = drape.size**2
        corners = np.array([[0, 1, 1 + 1j * height, 1j * height]])
        lit = mix(inks.ground, inks.ramps[MAIN, TONES // 3], 0.4) if inks.night else inks.ground + [0.03, 0, 0]
        rim = inks.ground if inks.night else mix(inks.ground, inks.ramps[SECOND, TONES * 2 // 3], 0.22)
        focus = np.array([drape.focus])
        batches = [Batch(Outline.POLYGON, corners, fill=paint(rim), gradient=Gradient(paint(lit), focus, focus + drape.size, 1))]
        for stream, body in zip(drape.streams[::-1], drape.bodies[::-1], strict=True):
            batches.append(Batch(Outline.POLYGON, body[None], fill=paint(mix(inks.ramps[MAIN, 2], inks.ground, stream.far * 0.8))))
        return batches

    def _paint(self, ink: Ints, tone: Floats) -> Array:
        return self._paints.take(ink + (within(tone) * (TONES - 1)).astype(np.intp), axis=0)

    def marks(self, poses: Poses, alive: bool) -> list[Batch]:
        drape, cut = self.drape, CUTS[self.mark]
        surface = drape.surface
        spots = drape.spots(poses.place)
        rows = spots.rows
        lot, whim, stretch = _WHIMS[:, poses.whim]
        body = surface.body[rows]
        shown = np.flatnonzero((surface.room[rows] > 0) & (body > lot * 0.5))
        poses, rows, body, lot, whim, stretch = poses.take(shown), rows[shown], body[shown], lot[shown], whim[shown], stretch[shown]
        stream, along, across = spots.stream[shown], spots.along[shown], spots.across[shown]

        grain = self._grain[rows] * body * body
        half = np.minimum(grain * cut.half * poses.size ** 1.25 * (0.35 + 0.65 * body), surface.room[rows])
        length = grain * cut.length * poses.size**0.7 * (0.75 + 0.5 * stretch)
        onward = length * poses.heading.real / surface.length[rows]
        aside = length * poses.heading.imag / surface.breadth[rows] * 0.5
        first, last = surface.first[rows], surface.last[rows]
        head, tail = (np.minimum(np.maximum(along + onward * end, first), last) for end in (0.35, -0.65))
        alongs = head[:, None] + (tail - head)[:, None] * KNOTS
        head, tail = (within(across + aside * end) for end in (0.35, -0.65))
        acrosses = head[:, None] + (tail - head)[:, None] * KNOTS
        spine = drape.places(stream[:, None], alongs, acrosses)
        ahead = np.empty_like(spine)
        ahead[:, 1:-1] = spine[:, :-2] - spine[:, 2:]
        ahead[:, 0], ahead[:, -1] = ahead[:, 1], ahead[:, -2]
        half = np.minimum(half, np.abs(spine[:, 0] - spine[:, -1]) * (1.3 * cut.half / cut.length + 0.03))
        side = ahead * (1j * half[:, None] * np.array(cut.profile, np.float32) / (np.abs(ahead) + 1e-9))
        outline = np.hstack([spine + side, (spine - side)[:, ::-1]])

        tone = surface.tone[rows] * (0.72 + 0.56 * whim) + 0.04
        if not self.inks.night:
            tone = tone * (1 - 0.6 * within((1 - body) * 4))
        else:
            tone = np.maximum(tone, within((1 - body) * 4) * 0.5)
        is_warm = surface.warmth[rows] + 0.3 * poses.heat > 0.15 + 0.7 * stretch
        ink = np.where(is_warm, ACCENT, np.where(poses.family == 1, SECOND, MAIN))
        tone = np.where(is_warm, 0.12 + tone * 0.9, tone)
        if alive:
            tone = tone * 1.1 + 0.1
        ink = (ink + (surface.haze[rows] * (HAZES - 1)).astype(np.intp) * 3) * TONES
        depth = poses.tick + np.minimum(half * 10, 0.9)
        gradient = Gradient(self._paint(ink, tone * 0.55), spine[:, -1], spine[:, 2] + 1e-5)
        batches = [Batch(Outline.BLOB, outline, depth, self._paint(ink, tone), gradient=gradient)]
        broad = np.flatnonzero(half > 0.005 * drape.size)
        flank = np.hstack([spine + side, spine[:, ::-1]])[broad]
        batches.append(Batch(Outline.BLOB, flank, depth[broad], self._paint(ink[broad], tone[broad] * 0.7)))
        return batches
