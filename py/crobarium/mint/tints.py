"""A palette by day or by night: its ground, its three ramps, and the colours of the menus that go with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from crobarium.core.arrays import Floats
from crobarium.mint.palettes import Palette
from crobarium.scene.colour import from_hex, hue_turned, ramp, to_hex

STEPS = 32
"""Colours in a ramp."""
DARK_BELOW = 0.6
"""The lightness, in Oklab, under which a colour counts as dark."""
CHALK_ABOVE = 0.95
"""The lightness over which a colour counts as white."""
PLAIN_CHROMA = 0.035
"""A ground with no more chroma than this has no hue of its own."""
WASH_TURNS = (-0.08, -0.04, -0.15)
"""How far each wash turns the hue of a ground that has one."""
CHALK_GROUND = 0.84
"""White marks are lost on a ground lighter than this."""


@dataclass(frozen=True)
class Tints:
    """The colours of one palette, in Oklab, fitted to a light ground or a dark one."""

    palette: Palette
    night: bool
    contrast: float = 0.1
    """The least that any colour's lightness differs from the ground's."""
    wash: int | None = None
    """A ramp that tints the ground."""

    @cached_property
    def ground(self) -> Floats:
        palette = self.palette
        ground = from_hex(palette.ground if is_nocturnal(self.palette) == self.night else palette.reverse)
        if self.wash is not None:
            ground = _washed(ground, from_hex(palette.ramps[self.wash][1]), self.wash)
        if not self.night and not is_nocturnal(self.palette) and any(_is_chalk(run[0]) for run in palette.ramps):
            # Darkened without more colour, it would be drab.
            ground[1:] *= np.clip(0.065 / (np.hypot(*ground[1:]) + 1e-6), 1, 4)
            ground[0] = min(ground[0], CHALK_GROUND)
        return ground

    @cached_property
    def pencil(self) -> Floats:
        return pencil_on(self.ground, self.night)

    @cached_property
    def ramps(self) -> Floats:
        """(3, STEPS, 3): the colours of each ramp, all kept clear of the ground's lightness."""
        runs = self.palette.ramps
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
    return bool(colour[0] < DARK_BELOW)


def _is_chalk(colour: str) -> bool:
    return bool(from_hex(colour)[0] > CHALK_ABOVE)


def _washed(ground: Floats, colour: Floats, wash: int) -> Floats:
    """A plain ground takes the colour's hue. One that has a hue of its own is turned a little."""
    if np.hypot(*ground[1:]) > PLAIN_CHROMA:
        return hue_turned(ground, WASH_TURNS[wash] * (0.5 if is_dark(ground) else 1))
    lightness, chroma = (0.25, 0.055) if is_dark(ground) else (0.91, 0.045)
    hue = colour[1:]
    if wash == 0 and not is_dark(ground):
        # The first ramp is the commonest, and would be lost on a tint of itself.
        hue = -hue
    if is_dark(ground) and hue[1] > 0.6 * np.hypot(*hue):
        # A dark yellow is mud, so take its opposite.
        hue = -hue
    return np.array([lightness, *(hue * chroma / max(0.08, np.hypot(*hue)))])


def is_nocturnal(palette: Palette) -> bool:
    """Whether it was made for a dark ground."""
    return is_dark(from_hex(palette.ground))


def pencil_on(ground: Floats, night: bool) -> Floats:
    """A near-white by night and a near-black by day, for lettering and small marks."""
    return np.array([0.95 if night else 0.23, *(ground[1:] * 0.2)])


def theme_of(ground: Floats, night: bool, families: Sequence[Floats]) -> dict[str, str]:
    """Colours for the menus. Their paper is the ground, calmed until the pencil reads on it."""
    paper = np.array([0.235 if night else 0.975, *(ground[1:] * 0.3)])
    colours = {"ground": ground, "paper": paper, "pencil": pencil_on(ground, night), "accent": families[1]}
    colours |= dict(zip(("first", "second", "third"), families, strict=True))
    return {name: to_hex(colour) for name, colour in colours.items()}


def _reversed(run: Floats, night: bool) -> Floats:
    """A ramp refitted to the ground that it was not made for. Inks and chalks swap; colours shift."""
    lightness = run[:, 0]
    chroma = np.hypot(run[:, 1], run[:, 2])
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
