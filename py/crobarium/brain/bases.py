"""The brains that every copy of this program has, so that a short text need hold only its difference from one."""

from enum import IntEnum
from functools import cache
from importlib import resources

import numpy as np

from crobarium.brain import packing
from crobarium.brain.network import Network, Shape, blank_brain


class Base(IntEnum):
    """The numbers are stored in brains' text, so a base is never changed or removed."""

    ZERO = 0
    BLANK = 1
    SHIPPED = 2


def bases_for(shape: Shape) -> dict[Base, Network]:
    """The bases that a brain of this shape can be told from."""
    bases = {Base.ZERO: Network(shape, np.zeros(shape.weight_count, np.int16)), Base.BLANK: blank_brain(shape)}
    if shape == shipped_brain().shape:
        bases[Base.SHIPPED] = shipped_brain()
    return bases


@cache
def shipped_brain() -> Network:
    """The wild's graduate. Released hashes start from it, so a better one must ship under another name."""
    line = (resources.files("crobarium.brain") / "shipped.txt").read_text("utf-8")
    return packing.unpack_whole(packing.body_of(line.strip()))
