"""The subjects that float or flow, and have no horizon. The ranges that their dice are thrown in were set by eye."""

from dataclasses import replace

import numpy as np

from crobarium.core.arrays import Floats
from crobarium.core.plane import angle, bearing, dot, length, rotated, sine, stretched, turned
from crobarium.seabed.bed.bed import MAIN, SECOND
from crobarium.seabed.bed.warps import Swirl
from crobarium.seabed.vistas.forms import Canvas, Form, Vista, falloff, ramp, soft_abs


def _blade(canvas: Canvas, out: Floats, aside: Floats, half: float, distance: float) -> Form:
    """A leaf, from its root where `out` is 0 to its tip where that is 1. One side of it is lit."""
    width = half * out * (1 - out) * np.maximum(5.2 - 2.4 * out, 2)
    across = aside / (np.maximum(width, 0) + half * 0.2)
    light = (0.12 + 0.85 * ramp(across, 0.7, -0.7)) * (0.5 + 0.6 * ramp(out, 0.1, 0.6))
    return Form(
        width - np.abs(aside), across, light + 0.13 * canvas.noise("ribs", across * 1.6), distance, breadth=half * 7
    )


def maelstrom(canvas: Canvas) -> Vista:
    """Crescents that wheel round an eye, and dwindle into it."""
    eye = canvas.place("eye", (-0.28, 0.28), (-0.22, 0.2))
    squash = canvas.between("squash", 1.0, 1.8)
    offset = rotated(canvas.points - eye, complex(bearing(canvas.between("tilt", -0.1, 0.1) + 0.2 * canvas.is_tall)))
    offset = stretched(offset, complex(1, squash))
    away, round_ = length(offset) + 1e-6, angle(offset)
    count = canvas.count(14, 18, 21)
    outermost = canvas.by_fullness(0.52, 0.68, 0.9) * float(np.sqrt(squash))
    forms = []
    for number in range(count):
        own = canvas.fork(number)
        near = number / (count - 1)
        radius = outermost * (0.1 + 0.9 * near * (0.35 + 0.65 * near))
        turn = round_ - number * 0.382 - own.between("start", 0, 0.1)
        turn -= np.rint(turn)
        # Past its tips its fields level off, so that they meet with no step.
        out = np.clip(turn / own.between("sweep", 0.55, 0.7) + 0.5, -0.09, 1.19)
        aside = away - radius * (1 - turn * 0.9 * ramp(np.abs(turn), 0.5, 0.36))
        form = _blade(own, out, aside, radius * own.between("half", 0.14, 0.26), 0.85 * (1 - near) * (1 - 0.6 * near))
        family = SECOND if number % 4 == 1 else MAIN
        fray = radius * 0.1 * ramp(out, 0.2, 0.6) * ramp(out, 1.0, 0.7)
        forms.append(replace(form, family=family, is_hero=number == count // 2, fray=fray))
    return Vista(forms, eye - 0.12, eye, away)


def sash(canvas: Canvas) -> Vista:
    """A length of cloth that is flung across the picture, and turns over as it goes."""
    knot = canvas.place("knot", (-0.15, 0.15), (-0.12, 0.12))
    heading = canvas.between("heading", -0.1, -0.02) - 0.13 * canvas.is_tall
    turns = canvas.between("turns", 0.16, 0.34) * canvas.dice.pick("way", (-1, 1))
    offset = Swirl(0j, canvas.between("radius", 0.45, 0.65), turns)(canvas.points - knot)
    along = complex(bearing(heading))
    out, aside = dot(offset, along), dot(offset, along * 1j)
    waist = out - canvas.between("waist", 0.05, 0.25)
    spread = (soft_abs(waist, 0.12) * 0.5 + 0.045) * canvas.by_fullness(0.7, 1.1, 1.5)
    count = canvas.count(6, 9, 11)
    forms = []
    for number in range(count):
        own = canvas.fork(number)
        near = number / (count - 1)
        middle = (
            spread
            * (-1) ** number
            * (1.25 - near)
            * (1 + 0.45 * own.noise("path", out * 0.8))
            * np.clip(waist * 5, -1, 1)
        )
        turning = sine(out * own.between("turning", 0.35, 0.55) + own.between("phase"))
        half = (soft_abs(turning, 0.15) + 0.25) * spread * own.between("half", 0.3, 0.5)
        across = (aside - middle) / half
        light = (
            0.6 + 0.42 * np.clip(across, -1, 1) * np.clip(turning * 3, -1, 1) + 0.16 * own.noise("pleats", across * 1.5)
        )
        family = SECOND if (count - number) % 3 == 0 else MAIN
        distance = 0.9 * (1 - near) * (1 - near)
        edge = half - np.abs(aside - middle)
        forms.append(
            Form(edge, across, light, distance, family, half * 6, fray=half * 0.6, is_hero=number == count - 2)
        )
    return Vista(forms, knot, knot - along * 0.25j, aside / spread * 0.15)


def wing(canvas: Canvas) -> Vista:
    """Rows of feathers that open from a corner, the longest behind."""
    root = canvas.place("root", (-0.42, -0.25), (0.56, 0.64))
    heading = float(angle(canvas.place("aim", (0.2, 0.4), (-0.35, -0.15)) - root))
    reach = canvas.by_fullness(0.76, 0.86, 0.96) * float(np.sqrt(max(canvas.width, canvas.height)))
    offset = Swirl(0j, reach, canvas.between("curl", -0.2, 0.2))(canvas.points - root)
    spread = canvas.by_fullness(0.2, 0.24, 0.3)
    forms = []
    for row, (count, long, distance) in enumerate(((8, 1.2, 0.5), (7, 0.9, 0.15), (5, 0.56, 0.0))):
        for number in range(count):
            own = canvas.fork(f"{row} {number}")
            place = number / (count - 1) - 0.5
            along = complex(
                bearing(heading - place * spread * (1.15 - 0.1 * row) + own.between("askew", -0.008, 0.008))
            )
            out = dot(offset, along) / (reach * long * (1 + 0.4 * place) * own.between("long", 0.9, 1.05))
            aside = dot(offset, along * 1j) - out * out * 0.12 * long
            form = _blade(own, out * 0.9 + 0.1, aside, reach * spread * 0.48 * (0.6 + 0.3 * long), distance)
            fray = 0.05 * ramp(out, 0.5, 1)
            forms.append(replace(form, family=SECOND if row == 2 else MAIN, fray=fray, is_hero=(row, number) == (1, 4)))
    focus = root + complex(bearing(heading)) * reach * 0.55
    return Vista(
        forms,
        focus,
        complex(0.2 * canvas.width, -0.25 * canvas.height),
        angle(turned(offset, -heading - 0.1 * length(offset) / reach)) * 3,
    )


def rapids(canvas: Canvas) -> Vista:
    """A stream, seen from above, that rolls up into eddies of every size."""
    along = complex(bearing(canvas.between("heading", -0.12, 0.12) + 0.22 * canvas.is_tall))
    first = canvas.place("first", (-0.05, 0.05), (-0.08, 0.08)) - along * 0.2
    rolled = canvas.points
    size = canvas.between("size", 0.34, 0.42)
    for number, (onward, share) in enumerate(((2.08, 0.1), (1.76, 0.24), (1.17, 0.5), (0.0, 1.0))):
        centre = first + along * onward * size
        grip = np.maximum(1 - length(rolled - centre) / (share * size * 1.15), 0)
        rolled = centre + turned(rolled - centre, grip * grip * canvas.fork(number).between("turns", 0.95, 1.25))
    out = dot(rolled - first, along)
    course = dot(rolled - first, along * 1j) + canvas.noise("meander", out * 0.8) * 0.14 * ramp(
        np.abs(out - 0.3), 0.4, 1.0
    )
    count = canvas.count(6, 8, 10)
    forms = []
    for number in range(count):
        own = canvas.fork(number)
        depth = course + 0.2 - number * (0.06 + 0.004 * number) * (1 + 0.25 * own.noise("weave", out * 1.1))
        far_bank = canvas.by_fullness(0.2, 0.4, 1.2) * (1 + 0.2 * canvas.noise("width", out * 0.5)) - course
        light = falloff(depth, 0.04 + 0.004 * number) * own.between("light", 0.85, 1.1) + 0.14 * own.noise(
            "strands", depth * 14
        )
        family = SECOND if number % 3 == 2 else MAIN
        distance = 0.7 / (1 + number * number)
        forms.append(
            Form(
                np.minimum(depth, far_bank),
                depth,
                light,
                distance,
                family,
                0.3 + 0.08 * number,
                fray=0.06,
                is_hero=number == 3,
            )
        )
    return Vista(forms, first + along * 0.1, first, course)
