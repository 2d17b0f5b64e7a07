"""The seabed's inks: a ramp for each family, from the colour nearest the ground's to the farthest."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from crobarium.core.arrays import Array, Floats, Ints
from crobarium.mint.palettes import Palette
from crobarium.mint.tints import is_dark, theme_of
from crobarium.scene.colour import from_hex, hue_turned, paint, ramp
from crobarium.seabed.rules.state import FAMILIES

TONES = 96
_ON_DARKNESS = ((0.1, 1.0), (0.15, 1.0), (0.1, 0.8))
_ON_PAPER = ((0.85, 0.0), (0.8, 0.05), (0.8, 0.1))
"""For each family, the stretch of its run of colours that is used, from dark at 0 to light at 1."""
DARKEST = 0.77
LIGHTEST = 0.7
"""A run of colours must reach these lightnesses, or its strokes would have no relief."""
_SHADE = 0.27
_TINT = 0.88


@dataclass(frozen=True)
class Inks:
    palette: Palette
    night: bool
    swapped: bool = False
    tinge: int = 0
    """See `Style`."""

    @cached_property
    def ground(self) -> Floats:
        ground = from_hex(self.palette.ground)
        return ground if is_dark(ground) == self.night else from_hex(self.palette.reverse)

    @cached_property
    def darkness(self) -> Floats:
        """The ground by night."""
        return Inks(self.palette, night=True).ground

    @cached_property
    def ramps(self) -> Floats:
        """(2 * families, TONES, 3): each family's on the subject's dark body, and then each one's in the air."""
        runs = [np.stack([from_hex(colour) for colour in run]) for run in self.palette.ramps]
        wholes = [ramp(_with_tones(run[np.argsort(run[:, 0])]), 2 * TONES) for run in runs]
        turns = np.linspace(-1, 1, 2 * TONES) * self.tinge / 360
        large = [hue_turned(whole, turns) for whole in wholes[:2]]
        wholes[:2] = large[::-1] if self.swapped else large
        stretches = (*_ON_DARKNESS, *(_ON_DARKNESS if self.night else _ON_PAPER))
        places = [np.rint(np.linspace(*stretch, TONES) * (2 * TONES - 1)).astype(np.intp) for stretch in stretches]
        return np.stack([whole[place] for whole, place in zip(wholes * 2, places, strict=True)])

    @cached_property
    def _paints(self) -> Array:
        return paint(self.ramps).reshape(-1, 4)

    def of(self, ink: Ints, presence: Floats) -> Array:
        """The paint of each of these ramps, at a presence from 0 to 1."""
        level = np.minimum(np.maximum(presence * TONES, 0), TONES - 1).astype(np.int32)
        return self._paints.take(ink * TONES + level, axis=0)

    def theme(self) -> dict[str, str]:
        return theme_of(self.ground, self.night, list(self.ramps[:FAMILIES, TONES // 2]))


def _with_tones(run: Floats) -> Floats:
    """A run from dark to light, with a shade or a tint of its own added where it stops short."""
    shade = [[_SHADE, *(run[0, 1:] * 0.7)]] if run[0, 0] > DARKEST else []
    tint = [[_TINT, *(run[-1, 1:] * 0.6)]] if run[-1, 0] < LIGHTEST else []
    return np.array([*shade, *run, *tint])
