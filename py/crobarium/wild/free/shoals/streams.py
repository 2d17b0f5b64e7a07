"""Streams: the bands that a form is made of, and the curves that they are drawn with. The rules never see them."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from crobarium.core.arrays import Floats, Points

KNOTS = 240
T = np.linspace(0, 1, KNOTS)
"""How far along a curve each of its points is."""


@dataclass(frozen=True)
class Stream:
    """A band between two edges. Crobes swim from their first points to their last."""

    crest: Points
    """The edge that catches the light."""
    trough: Points
    """The edge that lies in shade."""
    far: float = 0.0
    """From 0 to 1. A far stream is lost in the ground, and has finer marks."""
    fray: float = 0.0
    """The share of its length, at the end, that may break into spray."""
    pleats: int = 1
    """How many times the light rises and falls across it."""
    light: float = 0.0
    """How much lighter it is than the rest."""
    loose: bool = False
    """Whether it is all spray: a shoal of small marks on the bare ground, which hides nothing."""
    faint: bool = False
    """Whether it has no body, and is drawn in long hairlines."""

    def moved(self, by: Any = 0, scale: Any = 1) -> "Stream":
        """Scaled and turned about the origin, and then shifted."""
        return replace(self, crest=self.crest * scale + by, trough=self.trough * scale + by)

    def mirrored(self) -> "Stream":
        return replace(self, crest=-self.crest.conj(), trough=-self.trough.conj())

    def reversed(self) -> "Stream":
        return replace(self, crest=self.crest[::-1], trough=self.trough[::-1])


@dataclass(frozen=True)
class Layout:
    streams: list[Stream]
    """From the nearest to the farthest."""
    focus: complex
    """Where the light falls."""
    root: complex | None = None
    """The point that the form grows from. Its echo is a larger copy about this, if it has one."""
    slant: float = 0.25
    """How much of a crobe's turn out of the stream shows in its print."""


def spun(turns: Any) -> Any:
    """The unit vector at an angle, clockwise on screen from east."""
    return np.exp(2j * np.pi * turns)


def wave(turns: Any) -> Any:
    return np.sin(2 * np.pi * turns)


def eased(value: Any, low: Any, high: Any) -> Any:
    """0 at `low` and 1 at `high`, with no corner at either."""
    share = np.clip((value - low) / (high - low), 0, 1)
    return share * share * (3 - 2 * share)


def swelling(peak: float, fullness: float = 1.0) -> Floats:
    """A width that is 0 at both ends, and 1 at `peak` of the way along. A smaller `fullness` is blunter."""
    width: Floats = np.abs(np.sin(np.pi * T ** (np.log(0.5) / np.log(peak)))) ** fullness
    return width


def steered(start: complex, heading: Floats, length: float, pace: Any = 1.0) -> Points:
    """A curve that has this heading, in turns, at each point. `pace` is the relative length of each step."""
    steps = spun(heading) * pace
    return np.asarray(start + np.cumsum(steps) * (length / np.abs(steps).sum()))


def normals(curve: Points) -> Points:
    """Unit vectors to the left of a curve, as it is seen on screen."""
    onward = np.gradient(curve)
    return np.asarray(-1j * onward / (np.abs(onward) + 1e-12))


def band(spine: Points, half: Any, **rest: Any) -> Stream:
    """A stream of this half width, whose crest is on the left of its spine. A negative width puts it on the right."""
    side = normals(spine) * half
    return Stream(spine + side, spine - side, **rest)
