"""The second series' colours: a quiet ground, and three inks that each run from near black to near white."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from crobarium.core.arrays import Floats, Ints
from crobarium.scene.colour import from_hex, from_polar, mix
from crobarium.wild.look.colouring import SCHEMES, Colouring

MAIN, SECOND, ACCENT = range(3)
WARM = 6
"""The accent's place among the liveries."""
TONES = 64
DARKEST = 0.14
LIGHTEST = 0.96
"""The lightnesses that an ink runs between. One tone is as light in every ink, so that colours group by value."""
PAPER = 0.915
PAPER_CHROMA = 0.01
NIGHT = 0.17
"""By day a ground is at least so light and keeps only so much of its colour, and by night it is at most so light."""
CREAM = np.array([0.002, 0.01])
"""Every pale ground leans this way, as paper does."""


@dataclass(frozen=True)
class Inks(Colouring):
    @cached_property
    def _grounds(self) -> list[Floats]:
        """The dark one and the pale one."""
        if isinstance(self.scheme, str):
            return [from_polar(lightness, 0.02, self.hue + 0.6) for lightness in (0.16, 0.94)]
        dark, pale = sorted(map(from_hex, (self.scheme.ground, self.scheme.reverse)), key=lambda colour: colour[0])
        tint = pale[1:] * min(0.5, PAPER_CHROMA / (np.hypot(*pale[1:]) + 1e-6)) + CREAM
        return [
            np.array([min(dark[0], NIGHT), *dark[1:]]),
            np.array([max(pale[0], PAPER), *tint]),
        ]

    @cached_property
    def ground(self) -> Floats:
        return self._grounds[not self.night]

    @cached_property
    def ramps(self) -> Floats:
        """(3, TONES, 3)."""
        if isinstance(self.scheme, str):
            runs = [from_polar(np.array([0.4, 0.7]), 0.12, self.hue + turn) for turn in SCHEMES[self.scheme]]
        else:
            runs = [np.stack([from_hex(colour) for colour in run]) for run in self.scheme.ramps]
        return np.stack([_by_lightness(run) for run in runs])

    @cached_property
    def liveries(self) -> Floats:
        """(7, TONES, 3): each family's ramp in a stream of the main ink, then in one of the second, then the accent."""
        main, second, accent = self.ramps
        bone = main * [1, 0.1, 0.1] + [0, 0.002, 0.014]
        inked = (
            main,
            mix(main, second, 0.3),
            mix(main, bone, 0.15),
            mix(second, main, 0.15),
            second,
            mix(second, bone, 0.2),
        )
        # The accent's middle tones are gathered about its strongest colour. Dimmed evenly, a gold would be olive.
        peak = min(max(np.hypot(accent[:, 1], accent[:, 2]).argmax() / TONES, 0.4), 0.72)
        tones = np.interp(
            np.linspace(0, 1, TONES), [0, 0.18, 0.55, 1], [0.04, peak - 0.24, peak, min(peak + 0.3, 0.94)]
        )
        return np.stack([*inked, accent[(tones * TONES).astype(np.intp)]])

    def of(self, family: Ints, shade: Any, tick: Any) -> Floats:
        """Middle tones, for diagrams and menus."""
        return np.asarray(self.ramps[family, TONES * 3 // 8 + np.asarray(shade, np.intp) * TONES // 1024])


def _by_lightness(run: Floats) -> Floats:
    """A run of colours in even steps of lightness. Where it stops short, it goes on toward black and white."""
    run = run[np.argsort(run[:, 0])]
    run = np.vstack([[0, 0, 0], run, [1.08, 0, 0]])
    lightness = np.linspace(DARKEST, LIGHTEST, TONES)
    return np.stack([np.interp(lightness, run[:, 0], channel) for channel in run.T], axis=-1)
