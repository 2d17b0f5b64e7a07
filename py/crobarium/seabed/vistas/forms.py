"""Forms, which a vista is built of, and the canvas that they are laid out on.

A form is some fields over the points of a lattice. Lengths are in the side of a square of the picture's area, from its
middle, with y pointing down. The light comes from the left, as half of all vistas are mirrored afterwards.
"""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from crobarium.core.arrays import Floats, Points
from crobarium.core.dice import Dice
from crobarium.core.plane import sine
from crobarium.seabed.bed.bed import MAIN
from crobarium.seabed.vistas.traits import Fullness


@dataclass(frozen=True)
class Form:
    edge: Floats
    """It lies where this is positive."""
    course: Floats
    """The current runs along this field's contours."""
    light: Floats
    """From 0, in deep shadow, to 1."""
    distance: float
    """From 0 to 1. Far forms are finer and paler."""
    family: int = MAIN
    breadth: Floats | float = 1.0
    """How broad its strokes are, against others at its distance."""
    mist: float = 0.0
    """How far its foot fades away."""
    fray: Floats | float = 0.0
    """How far its strokes run on past its edge, as spray."""
    is_air: bool = False
    """Whether it is only strokes, with no wash under them."""
    is_hero: bool = False
    """Whether it takes the accent, where one form does."""


@dataclass(frozen=True)
class Vista:
    forms: list[Form]
    """From the back to the front."""
    focus: complex
    """The light is strongest here."""
    opening: complex
    """A place in the sky where a sun would sit well."""
    wind: Floats | None = None
    """The sky runs along this field's contours. With none, it is level."""


@dataclass(frozen=True)
class Canvas:
    points: Points
    """(rows, columns), as the gesture has bent them."""
    width: float
    height: float
    fullness: Fullness
    dice: Dice

    def fork(self, name: object) -> Self:
        """The same canvas, with dice of its own."""
        return replace(self, dice=self.dice.fork(str(name)))

    def between(self, name: str, low: float = 0.0, high: float = 1.0) -> float:
        return self.dice.between(name, low, high)

    def place(self, name: str, xs: tuple[float, float], ys: tuple[float, float]) -> complex:
        """Within some shares of the picture's width and height, from its middle."""
        return complex(self.between(f"{name} x", *xs) * self.width, self.between(f"{name} y", *ys) * self.height)

    @property
    def is_tall(self) -> bool:
        return self.height > 1.2

    def by_fullness(self, spare: float, open: float, full: float) -> float:
        return {Fullness.SPARE: spare, Fullness.OPEN: open, Fullness.FULL: full}[self.fullness]

    def count(self, spare: int, open: int, full: int) -> int:
        return int(self.by_fullness(spare, open, full))

    def noise(self, name: str, along: Floats) -> Floats:
        """A smooth wandering from about -1 to 1, with a wavelength of about 1."""
        slow = sine(along * 0.73 + self.between(f"{name} slow"))
        return slow * 0.65 + sine(along * 1.71 + self.between(f"{name} quick")) * 0.35

    def crags(self, name: str, along: Floats) -> Floats:
        """The same in straight runs, with corners."""
        total = np.zeros_like(along)
        for pace, share in ((0.7, 2.4), (1.9, 1.1), (4.7, 0.4)):
            phase = along * pace + self.between(f"{name} {pace}")
            total += (np.abs(phase - np.rint(phase)) - 0.25) * share
        return total


def ramp(field: Floats, start: float, end: float) -> Floats:
    """A smooth step, from 0 where a field is `start` to 1 where it is `end`."""
    share = np.clip((field - start) * (1 / (end - start)), 0, 1)
    stepped: Floats = share * share * (3 - 2 * share)
    return stepped


def falloff(field: Floats, reach: Floats | float) -> Floats:
    """1 where a field is 0, and a half at `reach` on either side."""
    fallen: Floats = reach * reach / (reach * reach + field * field)
    return fallen


def soft_abs(field: Floats, rounding: float) -> Floats:
    rounded: Floats = np.sqrt(field * field + rounding * rounding) - rounding
    return rounded


def soft_min(one: Floats, other: Floats, rounding: float) -> Floats:
    return (one + other - soft_abs(one - other, rounding) - rounding) * 0.5
