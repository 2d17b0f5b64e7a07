"""The residue of a mint that never fades: what can still be seen of the stamps that the wake has let go.

A stamp is covered by the next that is laid in the same place and at the same angle. So only the latest of each is kept,
and the residue is bounded by the picture's area, however long the mint runs.
"""

import numpy as np

from crobarium.core.arrays import run_starts
from crobarium.wild.look.figures import Figures
from crobarium.wild.rules.habitat import Habitat

PLACES = 400
"""Across the grid's width."""
ANGLES = 4
BATCH = 64
"""Ticks. Stamps wait to be flattened together."""


class Residue:
    def __init__(self, stamps: Figures) -> None:
        self.flat = stamps
        self.waiting: list[Figures] = []

    def add(self, habitat: Habitat, stamps: Figures) -> None:
        self.waiting.append(stamps)
        if len(stamps) and stamps.tick[0] % BATCH == 0:
            self.flat = _uncovered(habitat, self.stamps())
            self.waiting = []

    def stamps(self) -> Figures:
        """Oldest first."""
        return Figures.joined([self.flat, *self.waiting])

    def clear(self) -> None:
        self.flat = self.flat.take(np.arange(0))
        self.waiting = []


def _uncovered(habitat: Habitat, stamps: Figures) -> Figures:
    head = stamps.path[:, 0]
    place = head * (PLACES / habitat.grid.extent.real)
    angle = np.floor(np.angle(head - stamps.path[:, -1]) * (ANGLES / np.pi)) % ANGLES
    key = (np.rint(place.real) * 16 * PLACES + np.rint(place.imag)) * ANGLES + angle
    newest_first = len(key) - 1 - np.argsort(key[::-1], kind="stable")
    return stamps.take(np.sort(newest_first[run_starts(key[newest_first])]))
