"""What the looks of both series share: in a fight they colour crobes by side, and show the score."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import numpy as np

from crobarium.core.arrays import Array, Floats
from crobarium.core.values import Values
from crobarium.scene.colour import paint, to_hex
from crobarium.scene.layout import Outline
from crobarium.scene.marks import Batch
from crobarium.scene.scene import Scene
from crobarium.wild.free.rules.habitat import FreeHabitat
from crobarium.wild.free.simulation import FreeSimulation
from crobarium.wild.look.colouring import MIDDLE_SHADE
from crobarium.wild.look.events import TOP
from crobarium.wild.look.sheet import Sheet
from crobarium.wild.traits.niches import FAMILIES
from crobarium.wild.view import WildLook
from crobarium.world.brains import Cast
from crobarium.world.score import UNNAMED, Scoreboard

BAR = 0.014
"""The thickness of a fight's score bar, as a share of the picture's width."""


@dataclass(frozen=True, kw_only=True)
class FreeSheet(Sheet):
    habitat: FreeHabitat
    by_side: bool
    """Whether a figure's `family` holds its side in a fight."""

    @property
    def margin(self) -> float:
        return 0.0

    @cached_property
    def colours_of_sides(self) -> Floats:
        """(2, 3): those of the two families that are least alike."""
        colours = self.colouring.of(np.arange(FAMILIES), np.full(FAMILIES, MIDDLE_SHADE), 0)
        return np.array(max(combinations(colours, 2), key=lambda pair: float(np.square(pair[0] - pair[1]).sum())))


class FreeLook(WildLook):
    _simulation: FreeSimulation
    sheet: FreeSheet
    _names: Sequence[str] = UNNAMED

    def adjust(self, values: Values) -> None:
        super().adjust(values)
        self._relight()

    @abstractmethod
    def _relight(self) -> None:
        """Makes the sheet this series' own kind, for the simulation as it now is."""

    def redress(self) -> None:
        """Colours the crobes by side or by family, as a fight has just begun or ended."""
        self._relight()
        self._dress()
        self.traces.wake.clear()

    def _dress(self) -> None:
        crobes = self._simulation.state.crobes
        figures = self.traces.figures
        figures.family = figures.family.copy()
        figures.family[np.searchsorted(figures.id, crobes.id)] = crobes.side if self.sheet.by_side else crobes.family

    def record(self) -> None:
        simulation = self._simulation
        self.traces.follow(simulation.habitat, simulation.state)
        if self.sheet.by_side and not simulation.state.at_war:
            self.redress()
        elif self.sheet.by_side:
            self._dress()

    def restore(self, arrays: Mapping[str, Array]) -> None:
        super().restore(arrays)
        self._relight()

    def note_cast(self, cast: Cast, titles: Sequence[str]) -> None:
        self._names = titles

    @property
    def score(self) -> Scoreboard | None:
        """Once a side has died out, the winners go back to their families' colours."""
        simulation = self._simulation
        if simulation.state.sides == 1:
            return None
        colours = self.side_colours() if self.sheet.by_side else []
        return Scoreboard("strength", self._names, colours, simulation.shares, is_final=not self.sheet.by_side)

    def side_colours(self) -> list[str]:
        return [to_hex(colour) for colour in self.sheet.colours_of_sides]

    def scene(self, since: int | None, over: list[Batch]) -> Scene:
        return super().scene(since, [*self._score_bar(), *over])

    def _score_bar(self) -> list[Batch]:
        """In a fight, a strip along the top that the two colours share as their sides do the strength."""
        if not self.sheet.by_side:
            return []
        share = self._simulation.shares[0]
        corners = np.array([[0, share], [share, 1]])[:, [0, 1, 1, 0]] + np.array([0, 0, BAR, BAR]) * 1j
        return [Batch(Outline.POLYGON, corners, TOP, paint(self.sheet.colours_of_sides))]
