"""The press for a photo. Each stroke takes the colours that lie under it, and leaves a broad wash of them behind.

The washes lie under all the strokes, so a gap between two shows nearly their own colour, and scars no face.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from crobarium.core.arrays import Array, Floats, Points
from crobarium.core.dice import Dice
from crobarium.scene.layout import Outline
from crobarium.scene.marks import Batch, Gradient, discs
from crobarium.seabed.geometry import CELL
from crobarium.seabed.look.press import BROAD, Press
from crobarium.seabed.look.ribbons import OVERLAP, PIECE, Ribbons
from crobarium.seabed.photo.colours import Colours, level_of, runs_of
from crobarium.seabed.photo.pixels import rgb_of
from crobarium.seabed.rules.state import Trail

RELIEF = (2.2, 0.7)
"""How strongly strokes stand out, at the boldest and at the most faithful."""
GENTLEST = 0.16
"""The share of that which is left on skin."""
GAP_TONE = 0.16
"""How much lighter a wash is than the photo, or darker where that is pale."""
SOAK = 5.0
STAIN = 34.0
"""The cells that a wash spreads by, and the stain under it, which fills what a clumsy hand leaves."""
STAIN_ALPHA = 64
PIECES_PER_STAIN = 3
SPREAD = 0.15
CLOSING = 0.45
"""The cells that ink spreads by, and how many more on skin."""
UNEVEN = 0.035
"""A piece whose lightness strays this far from one gradient is painted as several."""
WASH_DEPTH = -0.25
STAIN_DEPTH = -0.5
"""Both are under every stroke, and over the last season's."""

_DICE = Dice.of("whims")
_TINT_OF_WHIM = np.stack(
    [(_DICE.fractions(name, 256) - 0.5) * reach for name, reach in (("light", 0.17), ("blue", 0.04), ("red", 0.022))],
    axis=-1,
).astype(np.float32)
_LIGHTER = np.array([1, -0.1, 0.03], np.float32)
"""Lights lean warm, and shadows cool."""
_LAST = OVERLAP + PIECE
_THIRDS = [(start, start + 2) for start in range(OVERLAP, _LAST, 2)]


@dataclass(frozen=True, eq=False, kw_only=True)
class PhotoPress(Press):
    colours: Colours
    relief: float

    @cached_property
    def underprint(self) -> list[Batch]:
        return []

    @cached_property
    def _runs(self) -> Floats:
        return runs_of(self.inks)

    @property
    def _cell(self) -> float:
        return CELL / self.bed.frame[2]

    def flat(self, trail: Trail, ribbons: Ribbons) -> Batch:
        colours = self._under(trail, ribbons, self.colours.soft, ribbons.spine[:, OVERLAP, None])
        width = (ribbons.width + np.float32(SPREAD * self._cell)) * ribbons.taper
        return Batch(Outline.BLOB, ribbons.lane(-width, width), fill=_paints(colours[:, 0]))

    def pieces(self, trail: Trail, ribbons: Ribbons) -> list[Batch]:
        steps = ribbons.steps
        point = self.bed.point_at(trail.x.take(steps), trail.y.take(steps))
        boldness = self.bed.scenery.presence.take(point)
        wanted = (GENTLEST + (1 - GENTLEST) * boldness) * np.float32(self.relief)
        under = self._under(trail, ribbons, self.colours, ribbons.spine)
        light = under[..., 0]
        # The eye takes the same step of lightness for more in the dark.
        relief = (wanted * (0.45 + np.minimum(light, 0.55)))[..., None]
        gap = np.clip((0.8 - light) * 5, -0.8, 1)[..., None] * np.float32(GAP_TONE) * relief * _LIGHTER
        inked = under + _TINT_OF_WHIM.take(trail.whim.take(steps[:, :1]), axis=0) * relief - gap * np.float32(0.25)
        paints = _paints(inked)
        depth = steps[:, OVERLAP].astype(np.float64)
        # Where strokes are gentle they close up, so that eyes and teeth are whole.
        spread = (SPREAD + CLOSING * (1 - boldness)) * np.float32(self._cell)
        width = (ribbons.width + spread) * np.sqrt(ribbons.taper)
        strokes = replace(ribbons, width=width)

        evenly = np.linspace(light[:, OVERLAP], light[:, _LAST], PIECE + 1, axis=1)
        is_uneven = np.abs(light[:, OVERLAP:] - evenly).max(axis=1) > UNEVEN
        is_broad = ~is_uneven & (width.max(axis=1) > BROAD * self._cell)
        soft = self._under(trail, ribbons, self.colours.soft, ribbons.spine)
        batches = [self._washes(ribbons, _paints(soft + gap)), self._stains(trail, ribbons)]
        for rows, spans in ((~is_uneven, [(OVERLAP, _LAST)]), (is_uneven, _THIRDS)):
            some = strokes.take(rows.nonzero()[0])
            batches += [_length(some, paints[rows], depth[rows], *span) for span in spans if len(some)]
        if is_broad.any():
            broad = strokes.take(is_broad.nonzero()[0])
            facing = self._facing.take(trail.heading.take(broad.steps))
            for outline, more in self._cuts(broad, facing):
                shade = np.maximum(np.asarray(more, np.float32), -0.25)[..., None] * 0.4 * _LIGHTER
                cut = _paints(inked[is_broad] + shade * relief[is_broad])
                batches.append(_shaded(outline, broad.spine, cut, depth[is_broad], OVERLAP, _LAST))
        return batches

    def _under(self, trail: Trail, ribbons: Ribbons, source: Colours, places: Points) -> Floats:
        """The photo's colours at some points of each ribbon. In a contest they have the hue of its side."""
        colours = source.at(places)
        if not self.by_side:
            return colours
        return self._runs[self.ink_of_line(trail.line.take(ribbons.steps[:, :1])), level_of(colours[..., 0])]

    def _washes(self, ribbons: Ribbons, paints: Array) -> Batch:
        """An oval round each piece, which reaches past its ends as well as its sides."""
        soak = np.float32(SOAK * self._cell)
        ends = ribbons.every(_LAST // 2)
        spine = ends.spine + ends.normal * (ends.width * 0.5 + soak) * np.array([1j, 0, -1j], np.complex64)
        reach = ends.width * 1.4 + soak
        return _shaded(replace(ends, spine=spine).lane(-reach, reach), ribbons.spine, paints, WASH_DEPTH, 0, _LAST)

    def _stains(self, trail: Trail, ribbons: Ribbons) -> Batch:
        """A faint, broad disc under every few pieces. Together they run ahead of the strokes, like watercolour."""
        is_stained = trail.run.take(ribbons.steps[:, OVERLAP]) % (PIECE * PIECES_PER_STAIN) == 1
        some = ribbons.take(is_stained.nonzero()[0])
        centres = some.spine[:, OVERLAP]
        paints = _paints(self._under(trail, some, self.colours.hazy, centres[:, None])[:, 0])
        paints[:, 3] = STAIN_ALPHA
        return Batch(Outline.DISC, discs(centres, STAIN * self._cell), STAIN_DEPTH, paints)


def _paints(colours: Floats) -> Array:
    paints = np.full((*colours.shape[:-1], 4), 255, np.uint8)
    paints[..., :3] = rgb_of(colours)
    return paints


def _length(ribbons: Ribbons, paints: Array, depth: Floats, start: int, end: int) -> Batch:
    """The ribbons between two of their points. Each reaches back under the last, so that no seam shows."""
    part = Ribbons(*(column[:, start - 1 : end + 1] for column in vars(ribbons).values()))
    return _shaded(part.lane(-part.width, part.width), ribbons.spine, paints, depth, start, end)


def _shaded(outline: Points, spine: Points, paints: Array, depth: Floats | float, start: int, end: int) -> Batch:
    gradient = Gradient(paints[:, start], spine[:, start], spine[:, end] + 1e-6)
    return Batch(Outline.BLOB, outline, depth, paints[:, end], gradient=gradient)
