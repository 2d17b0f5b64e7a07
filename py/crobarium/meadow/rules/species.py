"""The eight species, and the valley's grazer."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from typing import NamedTuple

import numpy as np

from crobarium.core.arrays import Flags, Ints
from crobarium.core.table import Table


class Species(NamedTuple):
    """One kind of animal: what it eats, and the numbers that govern its life."""

    name: str
    diet: str
    """Any of "plants", "carrion" and the names of its prey."""
    size: int
    """The grams that a grown one can store."""
    speed: int
    """Of its sprint, in thousandths of a cell a tick."""
    sight: int
    """How far it senses prey and threats, in cells."""
    lifespan: int
    """In ticks."""
    litter: int
    """The pups born at once."""
    territory: int
    """How far it senses its own kind, in cells."""
    tolerance: int
    """With this many of its kind in its territory, it won't breed."""
    lasts: int
    """The ticks that a full store lasts at a walk."""
    gap: int
    """The ticks between litters."""
    skill: int
    """The percentage of its strikes that kill."""


# fmt: off
MEADOW = (
    #       name     diet                         size  speed sight life litter territory tolerance lasts gap skill
    Species("deer",  "plants",                    6000, 235,  8,  6000, 1,     14,       10,       743, 350, 10),
    Species("hare",  "plants",                    1500, 240,  6,  4000, 2,     11,        8,       768, 250, 10),
    Species("mouse", "plants",                     700, 180,  4,  3000, 2,      9,        6,       600, 124, 10),
    Species("horse", "plants",                    9000, 260,  8,  8000, 1,     20,        8,       772, 446, 10),
    Species("wolf",  "carrion deer hare horse",   4000, 250,  9,  8000, 1,     30,        5,      1800, 500, 50),
    Species("fox",   "carrion hare mouse",        1400, 240,  8,  6000, 1,     28,        7,      1539, 400, 55),
    Species("bear",  "plants carrion deer",       9000, 220,  7,  9000, 1,     30,        6,      1492, 837, 40),
    Species("lynx",  "carrion hare mouse",        1800, 265,  8,  7000, 1,     30,        7,      1549, 588, 63),
)
VALLEY = (Species("horse", "plants", 6000, 240, 6, 1_000_000, 0, 60, 24, 1500, 1, 10),)
# fmt: on


@dataclass
class Numbers(Table):
    """The numeric fields of `Species` as columns, to be indexed by animals' species."""

    size: Ints
    speed: Ints
    sight: Ints
    lifespan: Ints
    litter: Ints
    territory: Ints
    tolerance: Ints
    lasts: Ints
    gap: Ints
    skill: Ints


@dataclass(frozen=True)
class Fauna:
    """A scenario's species, and who eats what."""

    species: Sequence[Species]

    @cached_property
    def numbers(self) -> Numbers:
        columns = {field.name: [getattr(row, field.name) for row in self.species] for field in fields(Numbers)}
        return Numbers(**{name: np.array(column, np.int64) for name, column in columns.items()})

    @cached_property
    def names(self) -> list[str]:
        return [species.name for species in self.species]

    @cached_property
    def hunts(self) -> Flags:
        """(species, species): whether the row's species hunts the column's."""
        return np.stack([self._eating(name) for name in self.names], axis=1)

    @cached_property
    def grazes(self) -> Flags:
        return self._eating("plants")

    @cached_property
    def scavenges(self) -> Flags:
        return self._eating("carrion")

    def _eating(self, food: str) -> Flags:
        return np.array([food in species.diet.split() for species in self.species])
