"""Measures of a handwriting, taken from the strokes that it has left."""

from dataclasses import dataclass

import numpy as np

from crobarium.seabed.geometry import HALF, TURN
from crobarium.seabed.simulation import SeabedSimulation

REACH = 4
"""Turns are measured over this many steps, so that a tremble is not taken for a curl."""


@dataclass(frozen=True)
class Handwriting:
    curl: float
    """How far a stroke turns in a step, either way, in degrees."""
    veer: float
    """How much of that is in one way, within each stroke, from 0 to 1."""
    flow: float
    """How well strokes lie along the current, from -1, across it, to 1."""
    length: float
    """Of a stroke, in steps."""
    ground: int
    """The cells grazed."""


def handwriting_of(simulation: SeabedSimulation, line: int) -> Handwriting:
    """That of one line's strokes so far this season."""
    trail = simulation.state.trail
    bed = simulation.habitat.bed
    slots = simulation.habitat.slots
    steps = ((trail.run > REACH) & (trail.line == line)).nonzero()[0]
    if not len(steps):
        return Handwriting(0.0, 0.0, 0.0, 0.0, 0)
    heading = trail.heading[steps].astype(np.int32)
    turns = ((heading - trail.heading[steps - REACH * slots] + HALF & TURN - 1) - HALF) * (360 / TURN / REACH)
    firsts = steps - (trail.run[steps].astype(np.intp) - 1) * slots
    current = bed.current[bed.spot_at(trail.stratum[steps].astype(np.int32), trail.x[steps], trail.y[steps])]
    return Handwriting(
        curl=float(np.abs(turns).mean()),
        veer=float(np.abs(np.bincount(firsts, turns)).sum() / max(np.abs(turns).sum(), 1e-9)),
        flow=float(np.cos((heading - current) * (4 * np.pi / TURN)).mean()),
        length=len(steps) / np.count_nonzero(trail.run[steps] == REACH + 1) + REACH,
        ground=int(simulation.state.ground[line]),
    )
