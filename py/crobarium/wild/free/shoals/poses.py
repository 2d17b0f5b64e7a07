"""Poses: a crobe at one tick, as much as its mark needs."""

from dataclasses import dataclass

from crobarium.core.arrays import Floats, Ints, Points
from crobarium.core.table import Table


@dataclass
class Poses(Table):
    tick: Ints
    place: Points
    heading: Points
    size: Floats
    heat: Floats
    family: Ints
    whim: Ints
