"""Lines: many open paths as one table, and a picture with the lines that it was drawn along."""

from dataclasses import dataclass

import numpy as np

from crobarium.core.arrays import Flags, Floats, Ints, Points
from crobarium.core.table import Table
from crobarium.scene.scene import Scene


@dataclass
class Lines(Table):
    """A row for each point, line after line."""

    points: Points
    begins: Flags
    ink: Ints
    width: Floats

    @property
    def firsts(self) -> Ints:
        return self.begins.nonzero()[0]

    @property
    def lasts(self) -> Ints:
        return np.roll(self.begins, -1).nonzero()[0]

    @property
    def numbers(self) -> Ints:
        """For each point, its line's number."""
        return np.cumsum(self.begins) - 1

    @property
    def gaps(self) -> Floats:
        """How far each point is from the one before."""
        return np.abs(np.diff(self.points, prepend=self.points[:1]))

    @property
    def lengths(self) -> Floats:
        """Of each line."""
        return np.bincount(self.numbers, self.gaps * ~self.begins).astype(np.float64)

    def cut(self, kept: Flags) -> "Lines":
        """Only these points. A line breaks wherever some are left out."""
        lines = self.take(kept)
        lines.begins |= ~np.roll(kept, 1)[kept]
        return lines


@dataclass(frozen=True)
class Engraving:
    """What plots and plates are made from. Lengths are in the picture's width, and a line's ink is its family."""

    scene: Scene
    lines: Lines
