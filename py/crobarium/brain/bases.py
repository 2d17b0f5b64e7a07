"""The brains that every copy of this program has, so that a short text need hold only its difference from one."""

from enum import IntEnum
from functools import cache
from importlib import resources

import numpy as np

from crobarium.brain import packing
from crobarium.brain.network import Network, Shape, blank_brain

_SHIPPED = "wild/brains/shipped.txt"


class Base(IntEnum):
    """The numbers are stored in brains' text, so a base is never changed or removed."""

    ZERO = 0
    BLANK = 1
    SHIPPED = 2
    """The wild's."""


def bases_for(shape: Shape) -> dict[Base, Network]:
    """The bases that a brain of this shape can be told from."""
    bases = {Base.ZERO: Network(shape, np.zeros(shape.weight_count, np.int16)), Base.BLANK: blank_brain(shape)}
    if shape == _shipped().shape:
        bases[Base.SHIPPED] = _shipped()
    return bases


@cache
def _shipped() -> Network:
    line = (resources.files("crobarium") / _SHIPPED).read_text("utf-8")
    return packing.unpack_whole(packing.body_of(line.strip()))
