"""What a grazing crobe senses, and which turns are open to it. All reach is in the crobe's own sizes."""

from dataclasses import dataclass

import numpy as np

from crobarium.brain.network import ONE, Activation, Shape
from crobarium.core.arrays import Flags, Floats, Ints
from crobarium.seabed.geometry import (
    CELL,
    QUARTER,
    SINE,
    TURN,
    UNIT_BITS,
    degrees,
    geometric_mean,
    moved,
    rightward,
    slant,
)
from crobarium.seabed.rules.habitat import Habitat
from crobarium.seabed.rules.state import State

INPUTS = (
    "trace on the left",
    "trace on the right",
    "gap on the left",
    "gap on the right",
    "slant on the left",
    "slant on the right",
    "kin on the left",
    "kin on the right",
    "current across",
    "current along",
    "wave",
    "wave's slope",
    "last turn",
    "age of the stroke",
    "whim",
)
TURNS = np.array([-ONE, -77, -18, 0, 18, 77, ONE], np.int32)
"""The seven moves, in parts of the tightest turn. Right is positive."""
SHAPE = Shape((len(INPUTS), 24, len(TURNS)), Activation.TANH, Activation.LINEAR)

GAP = CELL * 9 // 8
"""What a crobe leaves between its stroke and the next."""
ORDINARY = 4096
"""The strength at which a stroke is as wide as the ground's richness says."""
THINNEST = CELL * 3 // 5
WIDEST = CELL * 20
"""The bounds of the half-width of a crobe with nothing in its way."""
WAVELENGTH = 18
"""The sizes that a crobe travels in one cycle of its wave."""
OLD_STROKE = 32
"""The length, in sizes, at which a stroke's age is sensed as 1."""
TIGHTEST = degrees(46)
"""The turn that it can make in travelling its own size."""

_SIDES = np.array([-1, 1], np.int32)
_WHISKER_ANGLES = (_SIDES[:, None] * np.array([degrees(98), degrees(58)] * 4, np.int32))[None]
_WHISKER_REACHES = np.array([0, 2, 4, 8, 12, 18, 22, 32], np.int32)
"""In sixteenths of its size, beyond its own edge, nearest first."""
_STEEPEST = degrees(70)
"""A trace that slants more than this is across its way, and not beside it."""
_FULL_SLANT = degrees(45)
"""The slant that is sensed as 1."""
_FAR = 1 << 20
"""The distance to a trace that is not there."""
_SWING_BITS = 7
"""A bend times a size, shifted by this, is a swing: two sizes in the tightest turn."""
_ARCS = (TURNS * TIGHTEST // ONE * 7 // 8)[None, :, None]
"""For each move, the way that the crobe would face as it felt the mat ahead."""
_BUMPERS = np.array([-degrees(60), 0, degrees(60)], np.int32)


@dataclass(frozen=True)
class Observation:
    """One row for each grazing crobe."""

    state: State
    slots: Ints
    inputs: Ints
    legal: Flags
    full: Ints
    """The half-width that it would have with nothing in its way."""
    size: Ints
    room: Ints
    """The half-width that there is room for."""

    @property
    def readings(self) -> Floats:
        return self.inputs / ONE


def full_width(strength: Ints, richness: Ints) -> Ints:
    """A stroke's half-width grows with the root of the crobe's strength, and goes as the ground's richness."""
    # A quarter of an ordinary width is owed to no strength, so that the weakest still leave a mark.
    build = geometric_mean(strength, ORDINARY) * 3 + ORDINARY >> 2
    at_least_thinnest = np.maximum(build * richness // ORDINARY, THINNEST, dtype=np.int32)
    full: Ints = np.minimum(at_least_thinnest, WIDEST)
    return full


def size_of(full: Ints) -> Ints:
    """The length that a crobe measures the world in."""
    return full + (GAP + CELL)


def observe(habitat: Habitat, state: State, slots: Ints) -> Observation:
    """What the crobes in these slots sense. It changes nothing."""
    bed = habitat.bed
    crobes = state.crobes
    x = crobes.x[slots]
    y = crobes.y[slots]
    heading = crobes.heading[slots]
    width = crobes.width[slots]
    spot = bed.spot_at(crobes.stratum[slots], x, y)
    full = full_width(crobes.strength[slots], bed.richness[spot])
    size = size_of(full)

    near, distance, angle, line = _traces_beside(state, x, y, heading, width, size)
    left, right = distance.T
    # Between two traces it aims to fill the slot, even one that is a little too wide for it.
    slot = (left + right >> 1) - GAP
    fit = np.where(slot < full + (full >> 1), np.maximum(slot, 0), full)
    shore = bed.shore_at(spot, x, y)
    # One that is turning may swing out past its shore, as it is likely to come back.
    swing = np.abs(crobes.bend[slots]) * size >> _SWING_BITS
    room_by_shore = shore + GAP // 4 + swing
    room_by_traces = np.minimum(left, right) - GAP * 3 // 4
    room = np.minimum(np.minimum(room_by_traces, room_by_shore), fit)

    inputs = np.empty((len(slots), len(INPUTS)), np.int32)
    inputs[:, 0:2] = near * np.int32(ONE)
    inputs[:, 2:4] = near * ((distance - (fit + GAP)[:, None]) * ONE // size[:, None])
    inputs[:, 4:6] = near * (angle * ONE // _FULL_SLANT)
    inputs[:, 6:8] = near * np.where(line == crobes.line[slots][:, None], ONE, -ONE)
    # The current has no way along it, so its angle is doubled.
    phases = np.empty((len(slots), 4), np.int32)
    travel = crobes.travel[slots]
    phases[:, 0] = (bed.current[spot] - heading) * 2
    phases[:, 1] = phases[:, 0] + QUARTER
    phases[:, 2] = travel * (TURN // ONE) // WAVELENGTH
    phases[:, 3] = phases[:, 2] + QUARTER
    inputs[:, 8:12] = SINE.take(phases & TURN - 1) // ((1 << UNIT_BITS) // ONE)
    inputs[:, 12] = crobes.bend[slots]
    inputs[:, 13] = travel * 2 // OLD_STROKE - ONE
    inputs[:, 14] = crobes.whim[slots] * 2 - ONE
    inputs = np.minimum(np.maximum(inputs, -ONE), ONE)
    return Observation(state, slots, inputs, _legal_turns(state, x, y, heading, width, size), full, size, room)


def _traces_beside(
    state: State, x: Ints, y: Ints, heading: Ints, width: Ints, size: Ints
) -> tuple[Flags, Ints, Ints, Ints]:
    """For the left and the right: whether a trace is there, the distance to its edge, its slant, and its line."""
    trail = state.trail
    reaches = (size[:, None] * _WHISKER_REACHES >> 4) + (width[:, None] + (GAP + CELL // 2))
    felt = state.mat.steps_at(
        *moved(x[:, None, None], y[:, None, None], heading[:, None, None] + _WHISKER_ANGLES, reaches[:, None])
    )
    felt = felt.reshape(-1, len(_WHISKER_REACHES))
    steps = felt[np.arange(len(felt)), (felt > 0).argmax(axis=1)].reshape(-1, 2)
    angle = slant(trail.heading.take(steps) - heading[:, None])
    aside = rightward(trail.x.take(steps) - x[:, None], trail.y.take(steps) - y[:, None], heading[:, None] + angle)
    aside = np.multiply(aside, _SIDES, dtype=np.int32)
    distance = aside - trail.width.take(steps)
    near = (steps > 0) & (np.abs(angle) < _STEEPEST) & (aside > 0)
    return near, np.where(near, distance, _FAR), angle, trail.line.take(steps)


def _legal_turns(state: State, x: Ints, y: Ints, heading: Ints, width: Ints, size: Ints) -> Flags:
    """A turn is legal if the mat is whole where it leads: under the crobe's nose, and at each side of that."""
    heading = heading[:, None, None]
    ahead = (size * 5 >> 3) + CELL
    nose_x, nose_y = moved(x[:, None, None], y[:, None, None], heading + (_ARCS >> 1), ahead[:, None, None])
    felt = state.mat.steps_at(*moved(nose_x, nose_y, heading + (_ARCS + _BUMPERS), (width >> 1)[:, None, None]))
    legal: Flags = (felt[..., 0] | felt[..., 1] | felt[..., 2]) == 0
    return legal
