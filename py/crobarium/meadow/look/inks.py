"""Which of a palette's colours stands for what."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from crobarium.core.arrays import Floats
from crobarium.mint.tints import STEPS, Tints
from crobarium.scene.colour import from_polar, mix

_BLUE, _GREEN = from_polar(0.0, 1.0, 0.68), from_polar(0.0, 1.0, 0.37)


@dataclass(frozen=True)
class Inks:
    tints: Tints

    @cached_property
    def _roles(self) -> tuple[int, int, int]:
        """The ramps for water, plants and flowers: the bluest, the greener of the rest, and the last."""
        middles = self.tints.ramps[:, STEPS // 2]
        water = int(np.argmax(middles @ _BLUE))
        plants, flowers = sorted({0, 1, 2} - {water}, key=lambda run: -float(middles[run] @ _GREEN))
        return water, plants, flowers

    def water(self, depth: float) -> Floats:
        shallows = mix(self.tints.ground, self.tints.along(self._roles[0], 0.35), 0.55)
        return mix(shallows, self.tints.along(self._roles[0], 0.6), min(1.0, depth * 1.3))

    def leaf(self, shade: Floats) -> Floats:
        leaf, ground = self.tints.along(self._roles[1], shade), self.tints.ground
        # White on a pale ground would vanish, so there it is drawn as a tint of the water.
        vanishing = (leaf[..., 0] > ground[0]) & (ground[0] > 0.84)
        return np.where(vanishing[..., None], mix(ground, self.tints.along(self._roles[0], shade), 0.6), leaf)

    def flower(self, shade: Floats) -> Floats:
        return self.tints.along(self._roles[2], shade)

    def stone(self, height: float) -> Floats:
        grey = mix(self.tints.pencil, self.flower(np.array(0.5)), 0.45)
        return mix(self.tints.ground, grey, 0.45 + 0.5 * height)

    @cached_property
    def coats(self) -> dict[str, Floats]:
        """Animals stand well clear of the ground. The fox is always red and the lynx tawny, to tell them apart."""
        tints, strong = self.tints, 0.84 if self.tints.night else 0.42

        def at(colour: Floats, lightness: float) -> Floats:
            return np.array([lightness, *colour[1:]])

        flowers = self.flower(np.linspace(0, 1, 8))
        vivid = flowers[np.argmax(np.hypot(flowers[:, 1], flowers[:, 2]))]
        water, leaf = tints.along(self._roles[0], 0.6), self.leaf(np.array(0.5))
        bright = float(np.clip(vivid[0], *((0.7, 0.85) if tints.night else (0.45, 0.58))))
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
