"""Which of a palette's colours stands for what."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from crobarium.core.arrays import Floats
from crobarium.mint.tints import STEPS, Tints
from crobarium.scene.colour import from_polar, lightened, mix

_BLUE = from_polar(0.0, 1.0, 0.68)
_GREEN = from_polar(0.0, 1.0, 0.37)
_PALE = 0.84
"""The lightness above which a ground counts as pale."""
CASTINGS = ((0, 1, 2), (0, 1, 2), (0, 2, 1), (1, 0, 2), (1, 2, 0), (2, 1, 0), (2, 0, 1))
"""The ramps for water, plants, and flowers and rock: 0 is the bluest, 1 the greener of the rest, and 2 the last."""


@dataclass(frozen=True)
class Inks:
    """The colours of the meadow's things. A `shade` is a place along a ramp, from 0 to 1."""

    tints: Tints
    casting: tuple[int, int, int]

    @cached_property
    def _roles(self) -> list[int]:
        """The palette's ramps for water, for plants, and for flowers and rock."""
        middles = self.tints.ramps[:, STEPS // 2]
        bluest = int(np.argmax(middles @ _BLUE))
        others = sorted({0, 1, 2} - {bluest}, key=lambda ramp: -float(middles[ramp] @ _GREEN))
        natural = [bluest, *others]
        return [natural[place] for place in self.casting]

    @property
    def water(self) -> Floats:
        """What shows between the ripples."""
        return lightened(self.tints.along(self._roles[0], 0.1), -0.07)

    def ripple(self, shade: Floats) -> Floats:
        return lightened(self.tints.along(self._roles[0], shade), 0.12 * (shade - 0.4))

    def leaf(self, shade: Floats) -> Floats:
        leaf = self.tints.along(self._roles[1], shade)
        ground = self.tints.ground
        # White on a pale ground would vanish, so there it is drawn as a tint of the water.
        vanishing = (leaf[..., 0] > ground[0]) & (ground[0] > _PALE)
        return np.where(vanishing[..., None], mix(ground, self.tints.along(self._roles[0], shade), 0.6), leaf)

    def flower(self, shade: Floats) -> Floats:
        return self.tints.along(self._roles[2], shade)

    def stone(self, height: Floats) -> Floats:
        return self.flower(0.15 + 0.85 * height)

    def furrow(self, shade: Floats) -> Floats:
        """The ground's own colour, a little deeper by day and a little lighter by night."""
        ground = self.tints.ground
        depth = np.clip(shade, 0.1, 1)[:, None]
        tone = ground * np.array([1, 1.3, 1.3]) + np.array([0.08 if self.tints.night else -0.07, 0, 0])
        return np.asarray(ground + (mix(tone, self.leaf(np.array(0.6)), 0.1) - ground) * depth)

    @cached_property
    def coats(self) -> dict[str, Floats]:
        """Each species' colour, in contrast to the ground. The fox is always red and the lynx tawny."""
        tints = self.tints
        strong = 0.84 if tints.night else 0.42

        def at(colour: Floats, lightness: float) -> Floats:
            return np.array([lightness, *colour[1:]])

        flowers = self.flower(np.linspace(0, 1, 8))
        vivid = flowers[np.argmax(np.hypot(flowers[:, 1], flowers[:, 2]))]
        water = tints.along(self._roles[0], 0.6)
        leaf = self.leaf(np.array(0.5))
        darkest, lightest = (0.7, 0.85) if tints.night else (0.45, 0.58)
        bright = float(np.clip(vivid[0], darkest, lightest))
        return {
            "deer": at(vivid, bright),
            "hare": at(mix(water, tints.pencil, 0.25), strong),
            "mouse": at(mix(leaf, tints.pencil, 0.6), strong),
            "horse": at(water, strong - 0.05),
            "wolf": tints.pencil,
            "fox": mix(from_polar(0.72 if tints.night else 0.55, 0.19, 0.13), tints.pencil, 0.1),
            "bear": tints.pencil,
            "lynx": from_polar(0.86 if tints.night else 0.48, 0.11, 0.23),
        }
