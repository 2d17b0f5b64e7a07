"""The press for a bed that has washes. It prints as from woodblocks: a flat tone for each stratum, and strokes on that.

Haze lifts both toward the colour of the air, so what is far is pale. Strokes are cut off at their shores, and never
break into dots.
"""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from crobarium.core.arrays import Array, Floats, Ints, Points, counting
from crobarium.core.plane import point
from crobarium.scene.colour import mix, paint
from crobarium.scene.contours import as_one, loops
from crobarium.scene.layout import Outline
from crobarium.scene.marks import Batch, Gradient
from crobarium.seabed.bed.bed import ACCENT, MAIN, Bed, Washes
from crobarium.seabed.bed.lattice import SPACING
from crobarium.seabed.geometry import CELL
from crobarium.seabed.look.inks import TONES
from crobarium.seabed.look.press import COOLNESS_OF_WHIM, KINDLING, PRESENCE_OF_WHIM, SOLID, SPREAD, Colouring, Press
from crobarium.seabed.look.ribbons import Ribbons
from crobarium.seabed.rules.state import FAMILIES, Trail

HAZES = 48
"""The steps from clear air to thick."""
MOONLIGHT = 0.24
"""The tone of the main ink that the air has by night."""
_SPECK = 14
"""An outline with fewer points than this is what the lattice makes of a thin tip, and is not printed."""


@dataclass(frozen=True, eq=False)
class WashPress(Press):
    @property
    def _washes(self) -> Washes:
        assert self.bed.scenery.washes
        return self.bed.scenery.washes

    @cached_property
    def _air(self) -> Floats:
        """The colour that the distance fades to."""
        return self.inks.ramps[MAIN, int(MOONLIGHT * TONES)] if self.inks.night else self.inks.ground

    @cached_property
    def _hazed(self) -> Array:
        """By ramp, haze and tone: the paint of a stroke. Tone 0 is that of the wash under it."""
        inks = self.inks
        haze = np.linspace(0, 1, HAZES)[:, None]
        tone = np.linspace(0, 1, TONES)[None, :]
        # Darks rise through their own ramp before they fade, or the distance would be grey.
        lifted = tone + (1 - tone) * haze * (MOONLIGHT if inks.night else 0.8)
        colours = inks.ramps[:, np.rint(lifted * (TONES - 1)).astype(np.intp)]
        colours[:FAMILIES, :, 0] = mix(colours[:FAMILIES, :, 0], inks.darkness, np.maximum(0.9 - 2.5 * haze[:, 0], 0))
        if inks.night:
            colours[FAMILIES:] = colours[:FAMILIES]
        else:
            colours[FAMILIES:] = inks.ramps[FAMILIES:, np.rint(tone * (1 - 0.7 * haze) * (TONES - 1)).astype(np.intp)]
            colours[FAMILIES:, :, 0] = mix(colours[FAMILIES:, :, 0], inks.ground, 0.7)
        return paint(colours + (self._air - colours) * (haze * haze)[..., None]).reshape(-1, 4)

    @cached_property
    def _haze_of_row(self) -> Ints:
        """(strata, rows): the step of haze."""
        washes = self._washes
        top, foot = washes.rows.T[..., None]
        down = np.clip((counting(self.bed.rows) - top) / (foot - top), 0, 1)
        haze = washes.haze[:, :1] * (1 - down) + washes.haze[:, 1:] * down
        steps: Ints = np.rint(haze * (HAZES - 1)).astype(np.int32)
        return steps

    @cached_property
    def _wash_paints(self) -> Array:
        """(strata, 2, 4): at the top of each stratum, and at its foot."""
        ramp = self.bed.families + self.bed.scenery.is_air * FAMILIES
        haze = np.rint(self._washes.haze * (HAZES - 1)).astype(np.intp)
        return self._wash_of(ramp[:, None], haze)

    def _wash_of(self, ramp: Ints, haze: Ints) -> Array:
        paints: Array = self._hazed.take((ramp * HAZES + haze) * TONES, axis=0)
        return paints

    @cached_property
    def underprint(self) -> list[Batch]:
        _, top, width, _ = self.bed.frame
        heights = (self._washes.rows * SPACING - top) / width * 1j
        batches = [self._sky]
        for outline, paints, ends in zip(outlines_of(self.bed), self._wash_paints[1:], heights[1:], strict=True):
            gradient = Gradient(paints[:1], ends[:1], ends[1:])
            batches += [Batch(Outline.POLYGON, outline, fill=paints[1:], gradient=gradient)] * len(outline)
        return batches

    @property
    def _sky(self) -> Batch:
        """By night it glows round the sun. By day it deepens away from it."""
        _, _, width, height = self.bed.frame
        tall = height / width
        size = float(np.sqrt(tall))
        sun = np.array([complex(0.5, tall / 2) + self._washes.sun * size])
        deep = self.inks.ground if self.inks.night else mix(self._air, self.inks.ramps[MAIN, TONES // 2], 0.14)
        corners = np.array([[0, 1, 1 + tall * 1j, tall * 1j]])
        gradient = Gradient(paint(self._air[None]), sun, sun + size * 0.85, rings=1)
        return Batch(Outline.POLYGON, corners, fill=paint(deep[None]), gradient=gradient)

    def grounds_under(self, trail: Trail, steps: Ints) -> Array:
        stratum = trail.stratum.take(steps).astype(np.int32)
        ramp = self.bed.families.take(stratum) + self.bed.scenery.is_air.take(stratum) * FAMILIES
        haze = self._haze_of_row[stratum, trail.y.take(steps) // SPACING]
        return self._wash_of(ramp, haze)

    @cached_property
    def _fields(self) -> Points:
        """By spot: the presence, and the shore in the picture's width, as one number so that both are read at once."""
        fields = np.empty(len(self.bed.shore), np.complex64)
        fields.real = self.bed.scenery.presence
        fields.imag = (self.bed.shore + np.float32(CELL / 2)) * np.float32(1 / self.bed.frame[2])
        return fields

    @cached_property
    def _inks_by_whim(self) -> Ints:
        inks = self._ink_of_whim
        return inks if self._washes.has_accent else np.where(inks == ACCENT, MAIN, inks)

    def _inked(self, trail: Trail, ribbons: Ribbons, coloured_at: list[int]) -> tuple[Ribbons, Colouring]:
        bed = self.bed
        first = ribbons.steps[:, :1]
        stratum = trail.stratum.take(first).astype(np.int32)
        whim = trail.whim.take(first)
        # The fields are read between the points of the lattice, or a hairline would swell at each.
        left, top, width, _ = bed.frame
        places = ribbons.spine * np.float32(width / SPACING) + np.complex64(complex(left, top) / SPACING)
        column = np.minimum(np.maximum(places.real.astype(np.int32), 0), bed.columns - 2)
        row = np.minimum(np.maximum(places.imag.astype(np.int32), 0), bed.rows - 2)
        at = row * bed.columns + column
        spot = at + stratum * len(bed.stratum)
        here = self._fields.take(spot)
        east = (self._fields.take(spot + 1) - here) * (places.real - column.astype(np.float32))
        south = (self._fields.take(spot + bed.columns) - here) * (places.imag - row.astype(np.float32))
        fields = here + east + south
        presence = fields.real + (
            PRESENCE_OF_WHIM.take(whim) + self._sheen.take(trail.heading.take(first))
        ) * np.float32(0.8)

        haze = self._haze_of_row[stratum, row[:, coloured_at]]
        if self.by_side:
            ink = self.ink_of_line(trail.line.take(first))
            presence = np.maximum(presence, np.float32(SOLID))
            warmth = np.zeros(haze.shape, np.float32)
        else:
            ink = self._inks_by_whim[bed.families.take(stratum), whim]
            warmth = (bed.scenery.warmth.take(at[:, coloured_at]) - COOLNESS_OF_WHIM.take(whim)) * np.float32(KINDLING)
        haze += bed.scenery.is_air.take(stratum) * np.int32(FAMILIES * HAZES)
        warmth = np.minimum(np.maximum(warmth, 0), 1)
        colouring = Colouring(ink * HAZES + haze, ACCENT * HAZES + haze, warmth, presence[:, coloured_at])

        cover = np.minimum(np.maximum(presence, 0) * np.float32(1 / SOLID), 1)
        inked = (ribbons.width + np.float32(SPREAD * CELL / width)) * cover * ribbons.taper
        return replace(ribbons, width=np.minimum(inked, np.maximum(fields.imag, 0))), colouring

    def _paint_of(self, ink: Ints, presence: Floats) -> Array:
        tone = np.minimum(np.maximum(presence * TONES, 1), TONES - 1).astype(np.int32)
        return self._hazed.take(ink * TONES + tone, axis=0)


@lru_cache(maxsize=2)
def outlines_of(bed: Bed) -> list[Points]:
    """The wash of each stratum but the sky, as one polygon or none, in the picture's width."""
    assert bed.scenery.washes
    left, top, width, _ = bed.frame
    x = (counting(bed.columns) * SPACING - left) / width
    y = (counting(bed.rows) * SPACING - top) / width
    places = point(x[None, :], y[:, None])
    found = (loops(edge.astype(np.float64), places, 0.0) for edge in bed.scenery.washes.edges[1:])
    return [as_one([_smoothed(loop) for loop in each if len(loop) >= _SPECK]) for each in found]


def _smoothed(loop: Points) -> Points:
    for _ in range(2):
        loop = (np.roll(loop, 1) + 2 * loop + np.roll(loop, -1)) / 4
    return loop
