"""A mint's twelve colourings: three palettes and three calculated schemes, by day and by night."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from crobarium.core.arrays import Floats, Ints
from crobarium.mint.palettes import Palette, all_palettes
from crobarium.scene.colour import from_hex, from_polar, hue_turned, mix, ramp, to_hex
from crobarium.wild.traits.parameters import Traits

SCHEMES = {"neighbours": (0.0, 0.17, 0.5), "opposites": (0.0, 0.46, 0.58), "triad": (0.0, 0.36, 0.68)}
"""The calculated schemes: each family's hue, in turns from the mint's own."""
_STEPS = 32


@dataclass(frozen=True)
class Colouring:
    traits: Traits
    name: str
    """A palette or a scheme."""
    night: bool
    hue: float

    @cached_property
    def _palette(self) -> Palette | None:
        return all_palettes().get(self.name)

    @cached_property
    def ground(self) -> Floats:
        if self._palette is None:
            return from_polar(0.19, 0.03, 0.76) if self.night else from_polar(0.95, 0.018, 0.23)
        native = from_hex(self._palette.ground)
        return native if is_dark(native) == self.night else from_hex(self._palette.reverse)

    @cached_property
    def pencil(self) -> Floats:
        """A near-white by night and a near-black by day, for lettering and small marks."""
        return np.array([0.95 if self.night else 0.23, *(self.ground[1:] * 0.2)])

    @cached_property
    def soot(self) -> Floats:
        """Darker than the ground, whatever the hour."""
        return np.array([min(0.22, self.ground[0] * 0.55), *(self.ground[1:] * 0.35)])

    @cached_property
    def _ramps(self) -> Floats:
        """(families, steps, 3)."""
        assert self._palette is not None
        ramps = np.stack([ramp(np.stack([from_hex(c) for c in run]), _STEPS) for run in self._palette.ramps])
        if is_dark(from_hex(self._palette.ground)) != self.night:
            ramps = np.stack([_reversed(run, self.night) for run in ramps])
        gap, least = ramps[..., 0] - self.ground[0], 0.25 if _has_hairlines(self.traits) else 0.1
        ramps[..., 0] = np.clip(self.ground[0] + np.sign(gap) * np.maximum(np.abs(gap), least), 0.15, 0.99)
        return np.roll(ramps, -self.traits.lead, axis=0)

    def of(self, family: Ints, shade: Any, tick: Any) -> Floats:
        """The colours that genes stand for. `shade` runs from 0 to 255."""
        if self._palette is not None:
            return np.asarray(self._ramps[family, np.asarray(shade, np.intp) * _STEPS >> 8])
        along = shade / 255 - 0.5
        hue = self.hue + self._phase(tick) + np.array(SCHEMES[self.name])[(family + self.traits.lead) % 3]
        # Ramps run toward yellow as they lighten, and yellows stay light, or they would turn to mud.
        hue = hue + 0.1 * along * np.sin(2 * np.pi * (0.28 - hue))
        sunny = np.maximum(0.0, np.cos(2 * np.pi * (hue - 0.28))) ** 2
        lightness = (0.71 if self.night else 0.54) + 0.26 * along * (1 - 0.5 * sunny)
        return from_polar(lightness + (0.14 if self.night else 0.25) * sunny, 0.15 - 0.04 * along, hue)

    def _phase(self, tick: Any) -> Any:
        turns = tick * (self.traits.phase_speed / 5000)
        if self.traits.psychedelic == "pulsing":
            return turns + 0.05 * np.sin(turns * 2 * np.pi * 9)
        return turns if self.traits.psychedelic == "on" else 0.0

    def theme(self) -> dict[str, str]:
        """Colours for the menus. Their paper is the ground, calmed until the pencil reads on it."""
        paper = np.array([0.235 if self.night else 0.975, *(self.ground[1:] * 0.3)])
        accent = self.of(np.array([1]), np.array([128]), 0)[0]
        colours = {"ground": self.ground, "paper": paper, "pencil": self.pencil, "accent": accent}
        teams = dict(zip(("first", "second", "third"), self.family_colours(), strict=True))
        return {name: to_hex(colour) for name, colour in colours.items()} | teams

    def family_colours(self) -> list[str]:
        return [to_hex(colour) for colour in self.of(np.arange(3), np.full(3, 128), 0)]

    def dark_matter(self, colours: Floats) -> Floats:
        """What colours become at a tail's end or a body's edge."""
        if self.traits.dark_matter == "on":
            return mix(colours, self.ground, 0.72)
        return mix(colours, self.pencil, 0.62)


def _has_hairlines(traits: Traits) -> bool:
    """Fine lines need more contrast than broad marks do."""
    return traits.tails != "off" and traits.ink < 72


def is_dark(colour: Floats) -> bool:
    return bool(colour[0] < 0.6)


def _reversed(run: Floats, night: bool) -> Floats:
    """A ramp refitted to the ground that it was not made for. Inks and chalks swap; colours shift."""
    lightness, chroma = run[:, 0], np.hypot(run[:, 1], run[:, 2])
    if chroma.mean() < 0.05 and is_dark(run.mean(axis=0)) == night:
        return np.column_stack([np.clip(1.2 - lightness, 0.2, 0.96), run[:, 1:]])
    if night:
        shifted = lightness + max(0.0, 0.56 - lightness.min()) * (1.15 - lightness) / (1.15 - lightness.min())
        return np.column_stack([np.minimum(shifted, 0.97), run[:, 1:] * 1.1])
    sunny = np.clip(run[:, 2] / (chroma + 1e-6), 0, 1) ** 4
    vivid = np.clip(0.12 / (chroma + 1e-6), 1.0, 2.0)
    shifted = np.column_stack([lightness * (0.74 + 0.1 * sunny), run[:, 1:] * vivid[:, None]])
    # A darkened yellow looks green unless it is turned toward amber.
    return hue_turned(shifted, -0.045 * sunny * (run[:, 1] > -0.04))
