"""A palette by day or by night: its ground, its three ramps, and the colours of the menus that go with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from crobarium.core.arrays import Floats
from crobarium.mint.palettes import all_palettes
from crobarium.scene.colour import from_hex, hue_turned, ramp, to_hex

STEPS = 32


@dataclass(frozen=True)
class Tints:
    palette: str
    night: bool
    contrast: float = 0.1
    """The least that any colour's lightness differs from the ground's."""

    @cached_property
    def ground(self) -> Floats:
        palette = all_palettes()[self.palette]
        return from_hex(palette.ground if is_nocturnal(self.palette) == self.night else palette.reverse)

    @cached_property
    def pencil(self) -> Floats:
        return pencil_on(self.ground, self.night)

    @cached_property
    def ramps(self) -> Floats:
        """(3, STEPS, 3)."""
        runs = all_palettes()[self.palette].ramps
        ramps = np.stack([ramp(np.stack([from_hex(colour) for colour in run]), STEPS) for run in runs])
        if is_nocturnal(self.palette) != self.night:
            ramps = np.stack([_reversed(run, self.night) for run in ramps])
        gap = ramps[..., 0] - self.ground[0]
        ramps[..., 0] = np.clip(self.ground[0] + np.sign(gap) * np.maximum(np.abs(gap), self.contrast), 0.15, 0.99)
        return ramps

    def along(self, run: Any, share: Any) -> Floats:
        """The colours at shares of the way along the ramps, from 0 to 1."""
        return np.asarray(self.ramps[run, np.clip(np.asarray(share) * STEPS, 0, STEPS - 1).astype(np.intp)])

    def theme(self) -> dict[str, str]:
        return theme_of(self.ground, self.night, list(self.ramps[:, STEPS // 2]))


def is_dark(colour: Floats) -> bool:
    return bool(colour[0] < 0.6)


def is_nocturnal(palette: str) -> bool:
    """Whether it was made for a dark ground."""
    return is_dark(from_hex(all_palettes()[palette].ground))


def pencil_on(ground: Floats, night: bool) -> Floats:
    """A near-white by night and a near-black by day, for lettering and small marks."""
    return np.array([0.95 if night else 0.23, *(ground[1:] * 0.2)])


def theme_of(ground: Floats, night: bool, three: Sequence[Floats]) -> dict[str, str]:
    """Colours for the menus. Their paper is the ground, calmed until the pencil reads on it."""
    paper = np.array([0.235 if night else 0.975, *(ground[1:] * 0.3)])
    colours = {"ground": ground, "paper": paper, "pencil": pencil_on(ground, night), "accent": three[1]}
    colours |= dict(zip(("first", "second", "third"), three, strict=True))
    return {name: to_hex(colour) for name, colour in colours.items()}


def _reversed(run: Floats, night: bool) -> Floats:
    """A ramp refitted to the ground that it was not made for. Inks and chalks swap; colours shift."""
    lightness, chroma = run[:, 0], np.hypot(run[:, 1], run[:, 2])
    if chroma.mean() < 0.05 and is_dark(run.mean(axis=0)) == night:
        return np.column_stack([np.clip(1.2 - lightness, 0.2, 0.96), run[:, 1:]])
    vivid = np.clip(0.13 / (chroma + 1e-6), 1.0, 2.0)
    if night:
        shifted = lightness + max(0.0, 0.63 - lightness.min()) * (1.1 - lightness) / (1.1 - lightness.min())
        return np.column_stack([np.minimum(shifted, 0.97), run[:, 1:] * vivid[:, None]])
    sunny = np.clip(run[:, 2] / (chroma + 1e-6), 0, 1) ** 4
    shifted = np.column_stack([lightness * (0.74 + 0.1 * sunny), run[:, 1:] * vivid[:, None]])
    # A darkened yellow looks green unless it is turned toward amber.
    return hue_turned(shifted, -0.045 * sunny * (run[:, 1] > -0.04))
