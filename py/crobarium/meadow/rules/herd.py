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
"""Whether it has lately fled, which way it turned, and whether it has been feeding or making for water."""
YOUTH = 10
"""An animal is grown after one part in this many of its lifespan."""


@dataclass
class Herd(Table):
    """The living animals, of all species."""

    id: Ints
    species: Ints
    born: Ints
    generation: Ints
    brain: Ints
    """Its slot in the pool of brains."""

    place: Ints
    """(n, 2) in fixed point, as are `heading` and `aim`."""
    heading: Ints
    aim: Ints
    """The direction that it is turning to."""
    action: Ints
    busy: Ints
    """The ticks left of its action."""

    frame: Ints
    """The grams of its bones, which it can't burn."""
    store: Ints
    """The grams that it can burn. It starves at zero."""
    thirst: Ints
    fatigue: Ints
    bred: Ints
    """The tick of its last litter, or of its birth."""
    memory: Ints
    """(n, MEMORIES)."""

    @classmethod
    def at(cls, places: Points, headings: Points, **given: Ints) -> "Herd":
        """New animals at these places, in cells. Any column that is not given is zero."""
        columns = {field.name: np.zeros(len(places), np.int64) for field in fields(cls)}
        columns["place"] = fixed(places)
        columns["heading"] = fixed(headings)
        columns["aim"] = fixed(headings)
        columns["memory"] = np.zeros((len(places), len(MEMORIES)), np.int64)
        return cls(**columns | given)

    @property
    def position(self) -> Points:
        """Where each is, in cells from the middle of the grid."""
        return vectors(self.place)

    def capacity(self, numbers: Numbers, tick: int) -> Ints:
        """The grams that each can store: a third of its species' size at birth, rising evenly until it is grown."""
        size = numbers.size[self.species]
        youth = numbers.lifespan[self.species] // YOUTH
        gained = size * 2 * (tick - self.born) // (3 * youth)
        return np.asarray(np.minimum(size, size // 3 + gained))
