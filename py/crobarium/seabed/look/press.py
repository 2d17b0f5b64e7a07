"""The press: it turns ribbons into inked marks.

It works as an engraver does. Where the bed has presence, strokes swell until they touch, in the colours farthest from
the ground's. Where it has little they thin to hairlines, break into dots, and drop out.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from crobarium.core.arrays import Array, Floats, Ints
from crobarium.core.dice import Dice
from crobarium.core.table import Table
from crobarium.scene.colour import paint
from crobarium.scene.layout import Outline
from crobarium.scene.marks import Batch, Gradient
from crobarium.seabed.bed.bed import ACCENT, MAIN, SECOND, Bed
from crobarium.seabed.geometry import CELL, TURN
from crobarium.seabed.look.inks import Inks
from crobarium.seabed.look.ribbons import OVERLAP, Ribbons
from crobarium.seabed.look.silhouette import silhouettes_of
from crobarium.seabed.look.style import Mark, Style
from crobarium.seabed.rules.state import FAMILIES, Trail

VARIETY = 0.3
"""How far one stroke's presence may be from the next one's."""
SHEEN = 0.07
"""How much more a stroke has where it points at the sun."""
SOLID = 0.55
DOTTED = 0.22
"""At the first presence a stroke fills its lane. Under the second it breaks into dots."""
SPREAD = 0.36
"""The cells that ink spreads by, into the gap between two strokes."""
KINDLING = 4
"""How quickly a stroke turns to the accent's colour, once the warmth is past its own threshold."""
STONE_TONE = 0.42
"""The presence at which the accent's ink is printed under a stone."""
SPARKS = 4
"""Of 256 strokes, so many take the accent's ink."""
BROAD = 2.2
"""A stroke with more cells than this on each side of its spine is shaded, and cut with its mint's mark."""

_DICE = Dice.of("whims")
PRESENCE_OF_WHIM = ((_DICE.fractions("presence", 256) - 0.5) * VARIETY).astype(np.float32)
_LOT_OF_WHIM = _DICE.below("ink", 256, np.arange(256))
COOLNESS_OF_WHIM = (0.12 + _DICE.fractions("coolness", 256) * 0.75).astype(np.float32)
_DOTS = np.array([0.85, -0.65, -0.65], np.float32)
"""How much wider a dotted stroke is, at each step in turn."""
_ENDS = [OVERLAP, -1]
"""The points of a piece at which the last one ends, and the next begins."""
_INK_OF_SIDE = np.array([MAIN, ACCENT], np.int32)


@dataclass
class Colouring(Table):
    """For each ribbon, its ramp and the accent's; and at some of its points, how far it is warmed, and its presence."""

    ink: Ints
    accent: Ints
    warmth: Floats
    presence: Floats


@dataclass(frozen=True, eq=False)
class Press:
    bed: Bed
    style: Style
    inks: Inks
    by_side: bool = False
    """Whether a stroke's ink tells its side in a contest, in place of its family."""

    @cached_property
    def _facing(self) -> Floats:
        """By heading: how squarely a stroke's right side faces the sun, from -1 to 1."""
        return np.sin(2 * np.pi * (np.arange(TURN) / TURN - self.style.sun / 360)).astype(np.float32)

    @cached_property
    def _sheen(self) -> Floats:
        return (1 - 2 * self._facing * self._facing) * np.float32(SHEEN)

    @cached_property
    def _ink_of_whim(self) -> Ints:
        """(families, 256): the ramp that a stroke takes. A few take another family's."""
        own = np.arange(FAMILIES)[:, None]
        other = np.array([[SECOND], [MAIN], [ACCENT]])
        strays = np.where(self.style.mingling > _LOT_OF_WHIM, other, own)
        return np.where(_LOT_OF_WHIM >= 256 - SPARKS, ACCENT, strays).astype(np.int32)

    def ink_of_line(self, line: Ints) -> Ints:
        return _INK_OF_SIDE.take(line // FAMILIES) if self.by_side else line % FAMILIES

    @cached_property
    def underprint(self) -> list[Batch]:
        """What is on the sheet before any stroke."""
        body, stone = silhouettes_of(self.bed)
        batches = [Batch(Outline.POLYGON, stone, fill=self._stone_paint)]
        return batches if self.inks.night else [*batches, Batch(Outline.POLYGON, body, fill=paint(self.inks.darkness))]

    @cached_property
    def _stone_paint(self) -> Array:
        return self.inks.of(np.array([ACCENT]), np.array([STONE_TONE]))

    def grounds_under(self, trail: Trail, steps: Ints) -> Array:
        """The paint that lies under each of these steps."""
        scenery = self.bed.scenery
        paints = paint(np.where(scenery.is_air[:, None], self.inks.ground, self.inks.darkness))
        if scenery.stone is not None:
            paints[scenery.stone] = self._stone_paint
        return paints.take(trail.stratum.take(steps), axis=0)

    def _inked(self, trail: Trail, ribbons: Ribbons, coloured_at: list[int]) -> tuple[Ribbons, Colouring]:
        """The ribbons at the width of their ink, and their colouring at some of their points."""
        steps = ribbons.steps
        first = steps[:, :1]
        stratum = trail.stratum.take(first).astype(np.int32)
        whim = trail.whim.take(first)
        point = self.bed.point_at(trail.x.take(steps), trail.y.take(steps))
        scenery = self.bed.scenery
        presence = scenery.presence.take(stratum * len(self.bed.stratum) + point)
        presence += PRESENCE_OF_WHIM.take(whim) + self._sheen.take(trail.heading.take(steps))
        in_air = scenery.is_air.take(stratum) * np.int32(FAMILIES)
        if self.by_side:
            ink = self.ink_of_line(trail.line.take(first))
            presence = np.maximum(presence, np.float32(SOLID))
            warmth = np.zeros((len(steps), len(coloured_at)), np.float32)
        else:
            ink = self._ink_of_whim[self.bed.families.take(stratum), whim]
            warmth = (scenery.warmth.take(point[:, coloured_at]) - COOLNESS_OF_WHIM.take(whim)) * np.float32(KINDLING)
        warmth = np.minimum(np.maximum(warmth, 0), 1)
        colouring = Colouring(ink + in_air, ACCENT + in_air, warmth, presence[:, coloured_at])

        cover = np.minimum(np.maximum(presence, 0) * np.float32(1 / SOLID), 1)
        width = (ribbons.width + np.float32(SPREAD * CELL / self.bed.frame[2])) * cover * ribbons.taper
        dotted = np.minimum(np.maximum((DOTTED - presence) * 8, 0), 1)
        width *= 1 + dotted * _DOTS.take(trail.run.take(steps) % len(_DOTS))
        return replace(ribbons, width=width), colouring

    def _paint_of(self, ink: Ints, presence: Floats) -> Array:
        return self.inks.of(ink, presence)

    def _paints(self, colouring: Colouring, more: Floats | float = 0.0) -> Array:
        presence = colouring.presence + more
        own = self._paint_of(colouring.ink, presence).astype(np.float32)
        warmed: Array = own + (self._paint_of(colouring.accent, presence) - own) * colouring.warmth[..., None]
        return warmed.astype(np.uint8)

    def flat(self, trail: Trail, ribbons: Ribbons) -> Batch:
        """Each ribbon in one colour."""
        ribbons, colouring = self._inked(trail, ribbons, [OVERLAP])
        return Batch(Outline.BLOB, ribbons.lane(-ribbons.width, ribbons.width), fill=self._paints(colouring)[:, 0])

    def pieces(self, trail: Trail, ribbons: Ribbons) -> list[Batch]:
        """The finished marks of some pieces. The later a piece was grazed, the higher it lies."""
        ribbons, colouring = self._inked(trail, ribbons, _ENDS)
        depth = ribbons.steps[:, OVERLAP].astype(np.float64)
        widest = ribbons.width.max(axis=1)
        is_broad = widest > BROAD * CELL / self.bed.frame[2]
        outlines = ribbons.lane(-ribbons.width, ribbons.width, first=1)
        fine = ~is_broad & (widest > 0)
        batches = [Batch(Outline.BLOB, outlines[fine], depth[fine], self._paints(colouring)[fine, 0])]

        rows = is_broad.nonzero()[0]
        if not len(rows):
            return batches
        broad = ribbons.take(rows)
        colouring = colouring.take(rows)

        def shaded(outline: Array, more: Floats | float) -> Batch:
            paints = self._paints(colouring, more)
            gradient = Gradient(paints[:, 0], broad.spine[:, OVERLAP], broad.spine[:, -1] + 1e-6)
            return Batch(Outline.BLOB, outline, depth[rows], paints[:, 1], gradient=gradient)

        cuts = self._cuts(broad, self._facing.take(trail.heading.take(broad.steps[:, _ENDS])))
        return [*batches, shaded(outlines[rows], 0.0), *(shaded(outline, more) for outline, more in cuts)]

    def _cuts(self, ribbons: Ribbons, facing: Floats) -> list[tuple[Array, Floats | float]]:
        """The lanes that the mint's mark lays on broad strokes, and the presence that each adds. They thin with it."""
        width = ribbons.width
        cell = CELL / self.bed.frame[2]
        spare = np.maximum(width - BROAD * cell, 0)
        if self.style.mark is Mark.FOLDED:
            return [(ribbons.lane(width - np.minimum(spare * 3, width), width), 0.1 * facing - 0.1)]
        if self.style.mark is Mark.VEINED:
            half = np.minimum(spare * 0.1, cell * 0.3)
            return [(ribbons.lane(width * at - half, width * at + half), -0.4) for at in (-0.5, 0.0, 0.5)]
        half = np.minimum(spare * 0.15, cell * 0.4)
        return [(ribbons.lane(-half, half), -0.5)]
