"""What every way of moving offers."""

from abc import ABC, abstractmethod
from functools import cached_property

import numpy as np

from crobarium.core.arrays import Floats, Ints, Points
from crobarium.core.plane import point
from crobarium.wild.rules.habitat import Habitat
from crobarium.wild.rules.senses import Senses
from crobarium.wild.rules.state import State
from crobarium.wild.traits.niches import Livery, livery_order


class Way(ABC):
    """Where crobes want to go. "The square" is a section of the grid, measured from -1 to 1 each way."""

    agility = 0.3
    """How much of the gap between its heading and its wish a crobe closes in a tick."""
    conformity = 0
    """In sixths: the odds that a child takes the colours of its niche. Without some, a picture ends as confetti."""

    def __init__(self, habitat: Habitat) -> None:
        self.habitat = habitat

    @property
    @abstractmethod
    def area(self) -> float:
        """How much of the square, whose own area is 4, the crobes inhabit."""

    @abstractmethod
    def wish(self, state: State, senses: Senses, position: Points, heading: Points) -> Points:
        """(n,): the velocity that each crobe would like, in cells a tick."""

    def spots(self, lead: float = 0.0) -> Points:
        """Each niche's spot in the placement, or one so many laps ahead of it."""
        niches = self.habitat.niches
        return self.habitat.figure.at(niches.band, niches.along + lead, niches.across)

    def starts(self) -> tuple[Points, Points]:
        """Where each niche's founder starts, in the square, and which way it faces."""
        return self.spots(), self.spots(0.002) - self.spots()

    @cached_property
    def livery(self) -> Livery:
        """The family and shade of each niche."""
        return Livery.of(self.colour_order(), self.habitat.traits, self.habitat.dice.fork("colours"))

    def colour_order(self) -> Floats:
        """A number for each niche. Colours are dealt to the niches in this order."""
        habitat = self.habitat
        return livery_order(habitat.niches, habitat.figure, habitat.traits.livery, habitat.dice.fork("livery"))

    def claims(self, state: State, rows: Ints, niche: int) -> Floats:
        """The order in which these crobes may breed to fill a vacant niche, lowest first; infinity for never."""
        return self.habitat.dice.rolls("brood", state.crobes.id[rows], state.tick).astype(np.float64)

    def leave_trace(self, state: State) -> None:  # noqa: B027
        """Marks the ground after a tick. Most ways leave nothing."""


def beyond(spot: Points, edge: float) -> Points:
    """How far each spot lies outside a square of half-width `edge`."""
    return spot - point(np.clip(spot.real, -edge, edge), np.clip(spot.imag, -edge, edge))
