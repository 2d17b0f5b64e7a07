"""Sheaves: the paths that began near one spot, gathered there by their roots.

A whole crowd's paths make a tangle. Paths from one spot fan out, and show which way the crowd leans.
"""

from dataclasses import dataclass

import numpy as np

from crobarium.core.arrays import Floats, Ints, Points
from crobarium.core.dice import Dice
from crobarium.core.errors import InputError
from crobarium.core.plane import unit
from crobarium.trials.threads import Threads

ALONG = np.linspace(0, 1, 20)
"""Where a blade, which is one drawn path, has its points, as shares of its length."""
WALL = 0.48
"""A path is drawn until it gets this far from the middle."""
_SMOOTHING_PASSES = 8
_ROOT_JITTER = 0.1
_PULL = 0.92
"""How much of the way to its root a blade's start is drawn. Less than all, so that the tie has some width."""
_LAYOUTS = (
    (0.06 + 0.5j,),
    (0.08 + 0.2j,),
    (0.25 + 0.5j,),
    (0.05 + 0.3j, 0.42 + 0.76j),
    (0.02 + 0.5j, 0.5 + 0.5j),
    (0.05 + 0.26j, 0.05 + 0.74j, 0.52 + 0.5j),
    (0.05 + 0.5j, 0.52 + 0.16j, 0.52 + 0.84j),
    (0.03 + 0.2j, 0.28 + 0.52j, 0.52 + 0.82j),
    (0.02 + 0.26j, 0.08 + 0.76j, 0.46 + 0.22j, 0.52 + 0.72j),
)
"""The places at which a picture's roots may be."""
_CUTS = {
    "leaves": np.sin(np.pi * ALONG**1.5) ** 0.9,
    "petals": ALONG**1.2 * np.sqrt(1 - ALONG**14) * 1.15,
    "grasses": np.sin(np.pi * ALONG**0.7) * 0.7,
    "stamens": 0.1 + 0.2 * ALONG,
}
"""A blade's width along its length."""


@dataclass(frozen=True)
class Sheaves:
    """How a mint draws its paths."""

    roots: Points
    cut: str
    """The shape of its blades."""
    blades: int
    """How many paths are drawn."""
    bow: float
    """How long a blade leans toward its root before it joins the true path."""

    @classmethod
    def of(cls, dice: Dice, count: int = 0, locked_cut: str = "") -> "Sheaves":
        """Those that the dice give, but for any `count` of sheaves or cut that is locked."""
        layouts = [layout for layout in _LAYOUTS if count in (0, len(layout))]
        if locked_cut == "stamens" and not (layouts := [layout for layout in layouts if len(layout) > 1]):
            raise InputError("Sheaves=1 and Blades=stamens can't both hold: one sheaf of stamens is too thin.")
        layout = dice.pick("layout", _LAYOUTS)
        roots = np.array(layout if layout in layouts else dice.pick("layout", layouts))
        jitter = dice.fractions("x", len(roots)) + 1j * dice.fractions("y", len(roots)) - 0.5j
        roots = roots + jitter * _ROOT_JITTER
        if dice.pick("flip", (True, False)):
            roots = roots.conj() + 1j
        cut = locked_cut or dice.pick("cut", tuple(_CUTS))
        # One sheaf of stamens is too thin to hold a picture.
        if cut == "stamens" and len(roots) == 1:
            cut = "petals"
        return cls(
            roots,
            cut,
            blades=dice.whole("blades", 40, 64) + 12 * len(roots),
            bow=dice.between("bow", 1.0, 2.2),
        )

    def gather(self, threads: Threads) -> tuple[Ints, Points]:
        """The rows that began nearest to a root, and their paths in even steps from that root."""
        apart = np.abs(threads.knots[:, :1] - self.roots)
        rows = np.argsort(apart.min(axis=1), kind="stable")[: self.blades]
        reach = (1.0 - 0.6 * (rows * 0.414 % 1) ** 1.5) * 0.95 / len(self.roots) ** 0.7
        paths = _evenly(np.column_stack([threads.knots[rows], threads.head[rows]]), reach[:, None])
        # They grow out of the root, and don't spring from it at full length.
        grown = np.minimum(1, np.abs(paths[:, -1:] - paths[:, :1]) * 5)
        pull = self.roots[apart[rows].argmin(axis=1), None] - paths[:, :1]
        return rows, paths + pull * grown * _PULL * (1 - ALONG) ** self.bow

    def outlines(self, paths: Points, rows: Ints) -> tuple[Points, Points, Floats]:
        """Each blade's two edges and its breadth. A few are much broader than the rest."""
        stature = np.abs(paths[:, -1] - paths[:, 0]) ** 0.7 * (0.75 + 2.6 * (rows * 0.618 % 1) ** 5)
        breadth = stature * (0.85 + 0.35 * len(self.roots)) / self.blades
        side = unit(np.gradient(paths, axis=1)) * 1j * _CUTS[self.cut] * breadth[:, None]
        return paths + side, paths - side, breadth


def _evenly(paths: Points, reach: Floats) -> Points:
    """The paths again, smoothed and in even steps. Each is cut short at a wall, or when it is `reach` long."""
    if not len(paths):
        return np.zeros((0, len(ALONG)), complex)
    inside = np.maximum(np.abs(paths.real - 0.5), np.abs(paths.imag - 0.5)) < WALL
    steps = np.diff(paths, prepend=paths[:, :1]) * np.logical_and.accumulate(inside, axis=1)
    # All rows are laid end to end, so that one interpolation serves them all.
    run = np.cumsum(np.abs(steps) + 1e-6).reshape(paths.shape)
    wanted = run[:, :1] + np.minimum(reach, run[:, -1:] - run[:, :1]) * ALONG
    even = np.interp(wanted, run.ravel(), (paths[:, :1] + steps.cumsum(axis=1)).ravel())
    for _ in range(_SMOOTHING_PASSES):
        even[:, 1:-1] = (even[:, :-2] + even[:, 1:-1] + even[:, 2:]) / 3
    return np.asarray(even)
