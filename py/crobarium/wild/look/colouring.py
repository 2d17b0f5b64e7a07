"""A mint's twelve colourings: three palettes and three calculated schemes, by day and by night."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from crobarium.core.arrays import Floats, Ints
from crobarium.core.dice import Dice
from crobarium.core.values import Values
from crobarium.mint.palettes import Palette, by_name
from crobarium.mint.tints import STEPS, Tints, is_nocturnal, pencil_on, theme_of
from crobarium.scene.colour import from_polar, mix, to_hex
from crobarium.wild.traits.options import DarkMatter, Psychedelic, Tails
from crobarium.wild.traits.parameters import NO_WASH, Traits

SCHEMES = {"neighbours": (0.0, 0.17, 0.5), "opposites": (0.0, 0.46, 0.58), "triad": (0.0, 0.36, 0.68)}
"""The calculated schemes: each family's hue, in turns from the mint's own."""
MIDDLE_SHADE = 128
CONTRAST = 0.14
FAINT_CONTRAST = 0.25
"""The least gap in lightness between marks and the ground: for most mints, and for those whose marks are faint."""


@dataclass(frozen=True)
class Colouring:
    """The colours of one mint, in Oklab, under one choice of palette and hour."""

    traits: Traits
    scheme: Palette | str
    """A palette, or the name of a calculated scheme."""
    night: bool
    hue: float
    """The mint's own, in turns. Only schemes use it."""

    @property
    def name(self) -> str:
        return self.scheme if isinstance(self.scheme, str) else self.scheme.name

    @cached_property
    def _tints(self) -> Tints | None:
        if isinstance(self.scheme, str):
            return None
        wash = None if self.traits.wash == NO_WASH else self.traits.wash
        faint = _is_faint(self.traits) or (is_nocturnal(self.scheme) and not self.night)
        return Tints(self.scheme, self.night, FAINT_CONTRAST if faint else CONTRAST, wash)

    @cached_property
    def ground(self) -> Floats:
        if self._tints is None:
            return from_polar(0.21, 0.045, self.hue + 0.6) if self.night else from_polar(0.94, 0.03, self.hue + 0.6)
        return self._tints.ground

    @cached_property
    def pencil(self) -> Floats:
        return pencil_on(self.ground, self.night)

    @cached_property
    def soot(self) -> Floats:
        """Darker than the ground, whatever the hour."""
        return np.array([min(0.22, self.ground[0] * 0.55), *(self.ground[1:] * 0.35)])

    @cached_property
    def _ramps(self) -> Floats:
        """(families, steps, 3)."""
        assert self._tints is not None
        return np.roll(self._tints.ramps, -self.traits.lead, axis=0)

    def of(self, family: Ints, shade: Any, tick: Any) -> Floats:
        """The colours that genes stand for. `shade` runs from 0 to 255."""
        if self._tints is not None:
            return np.asarray(self._ramps[family, np.asarray(shade, np.intp) * STEPS >> 8])
        along = shade / 255 - 0.5
        hue = self.hue + self._phase(tick) + np.array(SCHEMES[self.name])[(family + self.traits.lead) % 3]
        # Ramps run toward yellow as they lighten, and yellows stay light, or they would turn to mud.
        hue = hue + 0.1 * along * np.sin(2 * np.pi * (0.28 - hue))
        sunny = np.maximum(0.0, np.cos(2 * np.pi * (hue - 0.28))) ** 2
        lightness = (0.71 if self.night else 0.51) + 0.26 * along * (1 - 0.5 * sunny)
        return from_polar(lightness + (0.14 if self.night else 0.2) * sunny, 0.15 - 0.04 * along, hue)

    def _phase(self, tick: Any) -> Any:
        """How far a psychedelic mint's hues have turned by this tick."""
        turns = tick * (self.traits.phase_speed / 5000)
        if self.traits.psychedelic == Psychedelic.PULSING:
            return turns + 0.05 * np.sin(turns * 2 * np.pi * 9)
        return turns if self.traits.psychedelic == Psychedelic.ON else 0.0

    def theme(self) -> dict[str, str]:
        return self._theme

    @cached_property
    def _theme(self) -> dict[str, str]:
        return theme_of(self.ground, self.night, list(self.of(np.arange(3), np.full(3, MIDDLE_SHADE), 0)))

    def family_colours(self) -> list[str]:
        return [to_hex(colour) for colour in self.of(np.arange(3), np.full(3, MIDDLE_SHADE), 0)]

    def dark_matter(self, colours: Floats) -> Floats:
        """What colours become at a tail's end or a body's edge."""
        if self.traits.dark_matter == DarkMatter.ON:
            return mix(colours, self.ground, 0.72)
        # Only the lightness goes toward the pencil's. Its grey would make mud.
        return np.concatenate([mix(colours, self.pencil, 0.5)[..., :1], colours[..., 1:] * 0.8], axis=-1)


def colouring_of(traits: Traits, dice: Dice, values: Values, kind: type[Colouring] = Colouring) -> Colouring:
    """The colouring for the settings `palette`, `calculated` and `dark`. Each palette has a scheme to stand in."""
    palette = by_name(traits.palettes)[str(values["palette"])]
    place = traits.palettes.index(palette) if palette in traits.palettes else 0
    scheme = list(SCHEMES)[place % len(SCHEMES)] if values["calculated"] else palette
    return kind(traits, scheme, bool(values["dark"]), dice.between("hue"))


def _is_faint(traits: Traits) -> bool:
    """Fine lines and fading wakes need more contrast than broad, solid marks do."""
    return traits.fade > 0 or (traits.tails != Tails.OFF and traits.ink < 72)
