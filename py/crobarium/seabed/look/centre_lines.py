"""The middle of every stroke of a trail."""

import numpy as np

from crobarium.core.plane import point
from crobarium.scene.lines import Lines
from crobarium.seabed.look.ribbons import SHORTEST
from crobarium.seabed.rules.habitat import Habitat
from crobarium.seabed.rules.state import FAMILIES, Trail


def centre_lines(habitat: Habitat, trail: Trail) -> Lines:
    """They may run a little past the picture's edges. Stubs, which the press leaves out, are left out."""
    by_slot = np.arange(len(trail)).reshape(-1, habitat.slots).T.ravel()
    steps = trail.take(by_slot[trail.run[by_slot] > 0])
    left, top, width, _ = habitat.bed.frame
    places = point((steps.x - left) / width, (steps.y - top) / width)
    lines = Lines(places, steps.run == 1, steps.line % FAMILIES, steps.width * (2 / width))
    return lines.take((lines.lasts - lines.firsts + 1 >= SHORTEST)[lines.numbers])
