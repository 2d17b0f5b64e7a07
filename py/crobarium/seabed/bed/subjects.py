"""The subjects: the great forms that a mat grows in. Each is generated afresh by its dice.

A subject warps the plane, and lays plain banks or blades on it. The ranges that its dice are thrown in were set by eye.
"""

from dataclasses import replace

import numpy as np

from crobarium.core.arrays import Floats
from crobarium.core.plane import angle, bearing, length, point, sine, turned
from crobarium.seabed.bed.bed import ACCENT, MAIN, SECOND
from crobarium.seabed.bed.frame import Frame
from crobarium.seabed.bed.plaiting import parts, plaits, rope
from crobarium.seabed.bed.strata import Figure, Role, Stratum, bank, blade, fringe
from crobarium.seabed.bed.warps import Pinch, Pull, Swirl, Wave


def folds(frame: Frame) -> Figure:
    """A swell, from a horizon to the foot of the picture, that one or two eddies have got hold of."""
    horizon = frame.y("horizon", -0.3, 0.1)
    focus = complex(frame.x("focus", -0.25, 0.25), horizon + frame.y("below", 0.1, 0.3))
    greater = Swirl(focus, frame.between("radius", 0.28, 0.55), frame.between("turns", 0.25, 0.65))
    lesser = Swirl(frame.place("lesser", (-0.5, 0.5), (0.1, 0.5)), 0.25, frame.between("less", -0.2, 0.2))
    points = lesser(greater(frame.points))
    depth = frame.extent.imag * 0.58 - horizon
    strata = plaits(frame, points.real, points.imag - horizon, depth, frame.count(8, 18), 2.5)
    spray = fringe(strata[0], frame.between("spray", 0.05, 0.2))
    return Figure([spray, *strata], focus, complex(-focus.real, horizon - 0.06))


def wave(frame: Frame) -> Figure:
    """A sea that rears up and curls over."""
    eye = frame.place("eye", (-0.24, 0.2), (-0.2, 0.1))
    radius = frame.between("radius", 0.3, 0.55) * frame.short
    points = turned(frame.points - eye, frame.between("tilt", -0.1, 0.03)) + eye
    points = Swirl(eye, radius, -frame.between("turns", 0.45, 0.9))(points)
    # It is a peak before it is curled, so that its crest ends in a point.
    aside = np.sqrt((points.real - eye.real) ** 2 + 1e-4)
    depth = points.imag - eye.imag + 0.03 - frame.between("height", 0.15, 0.35) * aside / (aside + 0.22)
    strata = plaits(frame, points.real, depth, frame.extent.imag * 0.45, frame.count(6, 10), 3.0)
    spray = fringe(strata[0], radius * frame.between("spray", 0.2, 0.45))
    return Figure([spray, *strata], eye, frame.place("opening", (0.2, 0.32), (-0.34, -0.22)))


def _peaks(frame: Frame, across: Floats, wavelength: float, sharpness: float) -> Floats:
    """A ridge line, from about -0.5 at its peaks to 0.5 in its saddles."""
    waves = (sine(across / (wavelength * share) + frame.between(f"phase {share}", 0, 1)) for share in (2, 0.83))
    first, second = (np.sqrt(wave * wave + sharpness) for wave in waves)
    return first * 0.8 + second * 0.25 - 0.65


def ridges(frame: Frame) -> Figure:
    """Ridge behind ridge, each rising out of mist, and all drawn up toward one summit."""
    summit = frame.place("summit", (-0.3, 0.2), (-0.4, -0.12))
    horizon = summit.imag + frame.y("height", 0.18, 0.48)
    room = frame.extent.imag * 0.55 - horizon
    points = Swirl(summit + 0.2j, 0.6, frame.between("lean", -0.16, 0.16))(frame.points)
    rise = Pull(summit, 0.75, frame.between("girth", 0.07, 0.25), (horizon - summit.imag) * 1.2)
    lift = rise(points).imag - points.imag - rise.distance * 0.25
    sharpness = frame.dice.pick("sharpness", (0.002, 0.01, 0.08))
    count = frame.count(7, 13)
    strata = []
    for number, role in enumerate(parts(frame, count)):
        near = number / count
        crest = horizon + room * near * (0.55 + 0.5 * near) - lift * (1 - 1.2 * near)
        crest += _peaks(frame.fork(number), points.real, 0.35 + 0.7 * near, sharpness) * (0.08 + 0.2 * near)
        thickness = room / count * (1.5 + 2 * near)
        strata.append(bank(points.imag - crest, thickness, role.toned(0.8 + 0.3 * near, 0.25 + near * 0.8)))
    opening = complex(summit.real + frame.x("sun", 0.2, 0.4), summit.imag + frame.y("sun y", 0.0, 0.14))
    return Figure(strata, summit + 0.3j, opening)


def river(frame: Frame) -> Figure:
    """A stream that winds out of the distance, over faint banks."""
    horizon = frame.y("horizon", -0.56, -0.2)
    points = frame.points
    below = points.imag - horizon
    near = np.maximum(below, 0) / (frame.extent.imag / 2 - horizon)
    source = frame.x("source", -0.3, 0.3)
    winding = sine(np.sqrt(near + 0.03) * frame.between("bends", 1.0, 2.6) + frame.between("phase", 0, 1))
    aside = points.real - source * (1 - near) - winding * near * frame.x("swing", 0.2, 0.42)
    half = 0.008 + (0.3 * near + 0.7 * near * near) * frame.x("mouth", 0.2, 0.55)

    # The banks rise away from the stream.
    valley = below + np.sqrt(aside * aside + 0.002) * frame.between("valley", 0.05, 0.7)
    depth = frame.extent.imag * 0.7 - horizon
    strata = [
        bank(each.course, 0.14, Role(SECOND if number % 3 == 1 else MAIN, (0.2, 0.05), (0.62, 0.1)))
        for number, each in enumerate(plaits(frame.fork("banks"), points.real, valley, depth, frame.count(7, 14), 2.5))
    ]
    lanes = frame.count(3, 6)
    hot = frame.dice.whole("hot", 0, lanes - 1)
    for number in range(lanes):
        own = frame.fork(number)
        wander = bool(number) * 0.3 * sine(near * own.between("length", 1, 2) + own.between("phase", 0, 1))
        inside = aside - half * (2 * number / lanes - 1 + wander)
        role = Role(ACCENT if number == hot else MAIN, (1.0, 0.3), (1.15, 0.55))
        strata.append(Stratum((inside, half - aside, below), aside / half, inside / half * lanes / 2.6, role))
    return Figure(strata, complex(0, frame.extent.imag * 0.3), complex(source, horizon - 0.05))


def _sway(frame: Frame, direction: float, lengths: tuple[float, float], heights: tuple[float, float]) -> Wave:
    return Wave(
        direction, frame.between("sways", *lengths), frame.between("sway", *heights), frame.between("when", 0, 1)
    )


def torrent(frame: Frame) -> Figure:
    """A rope that is drawn through a waist, and thrown into a bend or a loop."""
    waist = frame.place("waist", (-0.22, 0.22), (-0.2, 0.2))
    direction = frame.between("direction", -0.3, 0.05)
    along = complex(bearing(direction))
    bend = waist + along * frame.between("bend", -0.35, 0.35)
    points = Swirl(bend, frame.between("radius", 0.3, 0.6), frame.between("turns", -0.7, 0.7))(frame.points)
    points = _sway(frame, direction, (0.7, 1.5), (0.04, 0.17))(points)
    points = Pinch(waist, direction, frame.between("length", 0.18, 0.4), frame.between("tightness", 0.5, 2.5))(points)
    strata = rope(frame, points, waist, direction, frame.between("breadth", 0.8, 1.3), frame.count(6, 11))
    return Figure(strata, waist + along * 0.15, waist - along * 0.26j)


def crossing(frame: Frame) -> Figure:
    """Two ropes that meet, and are twisted together where they do. The one behind is finer, and in shadow."""
    knot = frame.place("knot", (-0.2, 0.2), (-0.15, 0.2))
    points = Swirl(knot, frame.between("radius", 0.35, 0.6), frame.between("turns", -0.5, 0.5))(frame.points)
    first = frame.between("direction", -0.2, 0.0)
    ropes = []
    for number, direction in enumerate((first + frame.between("angle", 0.12, 0.25), first)):
        own = frame.fork(f"rope {number}")
        waist = knot + complex(bearing(direction)) * own.between("waist", -0.4, 0.4)
        pinched = Pinch(waist, direction, own.between("length", 0.25, 0.5), own.between("tightness", 1.0, 2.5))(points)
        ropes.append(rope(own, pinched, waist, direction, own.between("breadth", 0.5, 0.8), frame.count(4, 7)))
    behind, before = ropes
    shaded = [replace(each, role=each.role.toned(0.62, 0.4)) for each in behind]
    return Figure(shaded + before, knot, frame.place("opening", (-0.3, 0.3), (-0.33, -0.25)))


def fan(frame: Frame) -> Figure:
    """Pleats that open out from one point, from hairlines to blades."""
    hub = frame.place("hub", (-0.55, -0.25), (-0.1, 0.4))
    curl = frame.place("curl", (-0.2, 0.25), (-0.2, 0.2))
    points = Swirl(curl, frame.between("radius", 0.4, 0.7), frame.between("turns", -0.4, 0.4))(frame.points)
    offset = Swirl(hub, 0.35, frame.between("twist", -0.5, 0.5))(points) - hub
    # A straight rope, in polar coordinates.
    polar = point(length(offset) + 1e-9, angle(offset) * 3.6)
    strata = rope(frame, polar, 0j, 0.0, frame.between("spread", 0.7, 1.2), frame.count(8, 15))
    return Figure(strata, hub * -0.3, complex(hub.real * 0.5, -0.32))


def plume(frame: Frame) -> Figure:
    """Long blades that stream in from a corner, and are blown into a curl."""
    root = frame.place("root", (-0.8, -0.35), (0.6, 0.8))
    focus = frame.place("focus", (0.0, 0.16), (-0.16, 0.04))
    direction = float(angle(focus - root))
    points = Swirl(focus, frame.between("radius", 0.35, 0.6), frame.between("turns", -0.7, 0.7))(frame.points)
    points = _sway(frame, direction, (0.9, 1.5), (0.03, 0.1))(points)
    count = frame.count(12, 24)
    spread = frame.between("spread", 0.08, 0.17)
    reach = float(length(focus - root))
    outline = blade(points, root, direction, reach * 1.6, spread * 1.6, Role(MAIN, (0, 0), (0, 0)))
    strata = [fringe(outline, 0.2)]
    places = frame.dice.shuffled("order", range(count))
    for number, role in enumerate(parts(frame, count)):
        own = frame.fork(number)
        aside = places[number] / (count - 1) - 0.5
        longest = reach * (1.75 - 0.6 * number / count - 0.9 * aside * aside) * own.between("reach", 0.9, 1.05)
        width = own.between("width", 0.03, 0.1)
        strata.append(blade(points, root, direction + aside * spread, longest, width, role, bow=aside * 0.3))
    return Figure(strata, focus, frame.place("opening", (-0.32, -0.2), (-0.34, -0.22)))


def foreground(frame: Frame) -> list[Stratum]:
    """A few broad banks in shadow, which cut across a lower corner."""
    points = turned(frame.points, frame.between("tilt", -0.09, -0.03))
    level = frame.y("level", 0.26, 0.36)
    banks = plaits(frame, points.real, points.imag - level, 0.4, 3, 1.5)
    return [
        replace(each, role=Role(SECOND if number == 1 else MAIN, (0.9, 0.2), (0.66, 0.05)))
        for number, each in enumerate(banks)
    ]
