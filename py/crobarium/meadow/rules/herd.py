"""The animals: a table with one row each."""

from dataclasses import dataclass, fields

import numpy as np

from crobarium.core.arrays import Ints, Points
from crobarium.core.plane import fixed, vectors
from crobarium.core.table import Table
from crobarium.meadow.rules.species import Numbers

SPENT = 2400
"""Thirst kills at this, and fatigue stops a sprint."""
MEMORIES = ("alarm", "side", "feeding", "watering")


@dataclass
class Herd(Table):
    id: Ints
    species: Ints
    born: Ints
    generation: Ints
    brain: Ints

    place: Ints
    """(n, 2), as are the next two."""
    heading: Ints
    aim: Ints
    """The direction that it is turning to."""
    action: Ints
    busy: Ints
    """The ticks left of its action."""

    frame: Ints
    """The grams of its bones, which it can't burn."""
    store: Ints
    thirst: Ints
    fatigue: Ints
    bred: Ints
    """The tick of its last litter, or of its birth."""
    memory: Ints
    """(n, MEMORIES)."""

    @classmethod
    def at(cls, places: Points, headings: Points, **given: Ints) -> "Herd":
        """Any column not given is zero."""
        columns = {field.name: np.zeros(len(places), np.int64) for field in fields(cls)}
        columns |= {"place": fixed(places), "heading": fixed(headings), "aim": fixed(headings)}
        return cls(**columns | {"memory": np.zeros((len(places), len(MEMORIES)), np.int64)} | given)

    @property
    def position(self) -> Points:
        return vectors(self.place)

    def capacity(self, numbers: Numbers, tick: int) -> Ints:
        """The grams that each can store. A pup has a third of its size, and is grown at a tenth of its lifespan."""
        size, youth = numbers.size[self.species], numbers.lifespan[self.species] // 10
        return np.asarray(np.minimum(size, size // 3 + size * 2 * (tick - self.born) // (3 * youth)))
