"""Empty water, to write or draw on: one faint stratum, whose current winds as the hash says."""

import numpy as np

from crobarium.core.plane import bearing, dot, length, sine
from crobarium.seabed.bed.bed import MAIN, Bed
from crobarium.seabed.bed.lattice import Lattice
from crobarium.seabed.bed.strata import Figure, Role, Stratum
from crobarium.seabed.bed.survey import survey
from crobarium.seabed.traits import dice_of

_WATER = Role(MAIN, (0.3, 0.1), (0.42, 0.0))


def water_bed(token: str, lattice: Lattice) -> Bed:
    dice = dice_of(token).fork("water")
    points = lattice.points
    down = complex(bearing(dice.between("down", 0.17, 0.33)))
    along = dot(points, down * 1j)
    swell = sine(along * dice.between("length", 0.6, 1.1) + dice.between("phase")) * 0.11
    course = dot(points, down) + swell * (1 + dot(points, down)) + sine(along * 2.3 + dice.between("ripple")) * 0.015
    shade = 0.3 + 0.3 * sine(course * 2.2) + 0.45 * length(points)
    return survey(Figure([Stratum((np.ones_like(course),), course, shade, _WATER)], 0j, 0j), lattice, lattice.size / 90)
