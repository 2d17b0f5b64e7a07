"""The subjects that stand on a horizon. The ranges that their dice are thrown in were set by eye."""

from dataclasses import replace

import numpy as np

from crobarium.core.arrays import Floats
from crobarium.core.plane import bearing, dot, length, point, sine
from crobarium.seabed.bed.bed import MAIN, SECOND
from crobarium.seabed.bed.warps import Swirl
from crobarium.seabed.vistas.forms import Canvas, Form, Vista, falloff, ramp, soft_abs, soft_min


def _bank(canvas: Canvas, depth: Floats, thickness: float, distance: float, family: int = MAIN) -> Form:
    """All that is below a crest. It is lit there, in patches, and its strands swell and thin."""
    along = canvas.noise("along", canvas.points.real * 1.3)
    course = depth * (1 + 0.3 * along)
    strands = canvas.noise("strands", course * (2.2 / thickness))
    light = falloff(course, thickness * 0.6) * (0.78 + 0.2 * along) + 0.17 * strands
    return Form(depth, course, light, distance, family, breadth=min(1.0, thickness * 5))


def _faces(
    canvas: Canvas, depth: Floats, aside: Floats, below: Floats, distance: float, mist: float, across: Floats
) -> list[Form]:
    """A summit's face in shadow, and its face in the light. They meet at its spine, where `aside` is 0."""
    fall = across / (np.maximum(below, 0) + 0.07)
    gullies = canvas.noise("gullies", fall * 2.6)
    height = falloff(below, 0.55)
    breadth = 0.2 + np.clip(below, 0, 0.4) * 1.5
    shadow = (0.14 + 0.36 * ramp(fall, 0.1, 1.2) + 0.2 * gullies) * height
    lit = (0.55 + 0.42 * falloff(fall, 0.8) + 0.22 * gullies) * height
    return [
        Form(depth, fall, shadow, distance, SECOND, breadth * 0.5, mist),
        Form(np.minimum(depth, -aside), fall, lit, distance, MAIN, breadth, mist),
    ]


def _with_hero(forms: list[Form], number: int) -> list[Form]:
    return [replace(form, is_hero=True) if form is forms[number] else form for form in forms]


def peaks(canvas: Canvas) -> Vista:
    """One great summit among lesser ones, each rising out of mist."""
    x, y = canvas.points.real, canvas.points.imag
    top = canvas.by_fullness(-0.05, -0.26, -0.37)
    summit = canvas.place("summit", (-0.2, 0.25), (top - 0.04, top + 0.04))
    room = canvas.height / 2 - summit.imag
    steep = canvas.between("steep", 0.75, 1.1) * float(np.sqrt(canvas.height))
    forms = []
    for number in range(3):
        own = canvas.fork(f"range {number}")
        crest = summit.imag + room * (0.2 + 0.13 * number) + own.crags("crest", x * (2.4 - 0.5 * number)) * 0.07
        forms.append(replace(_bank(own, y - crest, 0.14, 1 - 0.14 * number), mist=0.9))
    count = canvas.count(2, 4, 5)
    for number in range(count):
        own = canvas.fork(number)
        near = number / count
        across = (-1) ** number * own.between("across", 0.22, 0.45) * canvas.width
        apex = complex(across, summit.imag + room * (0.32 + 0.6 * near)) if number else summit
        below = y - apex.imag
        flank = soft_abs(x - apex.real, 0.003)
        rough = own.crags("crest", x * 3.2) * 0.075 * ramp(flank, 0, 0.14)
        depth = below - steep * (1 - 0.4 * near) * flank * (0.55 + 0.2 / (0.25 + flank)) + rough
        aside = x - apex.real - (own.crags("spine", below * 3.5) * 0.36 + 0.12) * below / (1 + soft_abs(below, 0.01))
        forms += _faces(
            own,
            depth,
            aside,
            below,
            0.2 * (1 - near) * (1 - near),
            0.4 * (number == 0) + 0.35 * (1 - near),
            0.3 * aside + 0.7 * (x - apex.real),
        )
    return Vista(_with_hero(forms, 4), summit + 0.15j, summit + complex(-0.2 * canvas.width, 0.06))


def dunes(canvas: Canvas) -> Vista:
    """Dune behind dune, each with a spine that winds between light and shadow."""
    x, y = canvas.points.real, canvas.points.imag
    horizon = canvas.by_fullness(0.12, -0.14, -0.33) * canvas.height
    room = canvas.height / 2 - horizon
    count = canvas.count(4, 6, 7)
    forms = []
    for number in range(count):
        own = canvas.fork(number)
        near = number / (count - 1)
        size = 0.3 + 0.8 * near
        apex = complex(
            (-1) ** number * own.between("across", 0.08, 0.36) * canvas.width,
            horizon + room * 0.52 * near * (0.4 + 0.6 * near),
        )
        below = y - apex.imag
        flank = soft_abs(x - apex.real, 0.03 * size)
        depth = below - own.between("height", 0.35, 0.6) * size * flank / (flank + 0.55 * size)
        winding = sine(np.sqrt(np.maximum(below, 0) / size + 0.02) * own.between("bends", 1.3, 1.9) - 0.2)
        aside = x - apex.real - winding * below * own.between("swing", 0.5, 0.9)
        forms += _faces(own, depth, aside, below, 0.9 * (1 - near) * (1 - 0.5 * near), 0.3 * (1 - near), aside)
    return Vista(_with_hero(forms, -3), complex(0, horizon + room * 0.5), complex(-0.2 * canvas.width, horizon - 0.04))


def swell(canvas: Canvas) -> Vista:
    """An open sea, from ripples at the horizon to crests that fill the foot of the picture."""
    horizon = canvas.by_fullness(0.12, -0.08, -0.26) * canvas.height
    room = canvas.height / 2 - horizon
    # One great wave lifts all the others.
    x = canvas.points.real
    heave = sine(x * canvas.between("length", 0.5, 0.8) / canvas.width + canvas.between("heave")) * 0.11 + x * 0.16
    canvas = replace(canvas, points=point(x, canvas.points.imag + heave))
    count = canvas.count(7, 9, 10)
    forms = []
    for number in range(count):
        near = number / (count - 1)
        size = (0.26 + 1.5 * near * near) * float(np.sqrt(room))
        level = horizon + room * 0.85 * near * (0.3 + 0.7 * near)
        forms.append(_crests(canvas.fork(number), level, size, 0.92 * (1 - near), SECOND if number % 4 == 0 else MAIN))
    focus = complex(canvas.between("focus", -0.2, 0.2) * canvas.width, horizon + room * 0.4)
    return Vista(_with_hero(forms, -4), focus, complex(focus.real, horizon - 0.06))


def _crests(canvas: Canvas, level: float, size: float, distance: float, family: int) -> Form:
    """A row of waves, which the wind leans over."""
    below = (canvas.points.imag - level) / size
    phase = (canvas.points.real / size - 0.6 * soft_abs(np.minimum(below - 0.2, 0), 0.15)) * 0.42 + canvas.between(
        "phase"
    )
    heave = canvas.noise("heave", phase * 1.1)
    trough = soft_abs(sine(phase), 0.13)
    depth = below - 0.12 + (1 - trough) * (0.34 - 0.2 * trough) * (0.85 + 0.45 * heave)
    light = falloff(depth, 0.075) * (1.2 - 0.4 * trough) + 0.16 * canvas.noise("strands", depth * 11)
    return Form(depth, depth, light, distance, family, 0.7)


def breaker(canvas: Canvas) -> Vista:
    """A wave that rears up out of the sea, curls over, and breaks into spray."""
    size = canvas.by_fullness(0.78, 0.95, 1.05) * float(np.sqrt(min(canvas.width, canvas.height)))
    eye = canvas.place("eye", (-0.06, 0.12), (-0.1, -0.03)) + canvas.by_fullness(0.14, 0.03, 0) * 1j
    curl = Swirl(0j, canvas.between("radius", 0.38, 0.48), -canvas.between("turns", 0.48, 0.68))
    curled = curl((canvas.points - eye) * (1 / size))
    aside = soft_abs(curled.real, 0.012)
    depth = curled.imag + 0.06 - canvas.between("height", 0.34, 0.48) * aside / (aside + 0.22)
    crest = falloff(length(curled), 0.42)
    forms = [
        _crests(
            canvas.fork(f"far {number}"),
            eye.imag + size * (0.21 + 0.045 * number),
            0.12 + 0.1 * number,
            distance,
            SECOND,
        )
        for number, distance in enumerate((1.0, 0.85, 0.65))
    ]
    for number in range(7):
        own = canvas.fork(number)
        inside = depth - number * (0.04 + 0.013 * number) * (1 + 0.5 * own.noise("weave", curled.real * 1.3))
        light = falloff(inside, 0.05 + 0.012 * number) * (0.72 + 0.5 * crest) + 0.15 * own.noise("strands", inside * 14)
        fray = crest * size * 0.15 * (number == 0)
        family = SECOND if number in (3, 5) else MAIN
        forms.append(
            Form(inside, inside, light, 0.08, family, size * (0.32 + 0.09 * number), fray=fray, is_hero=number == 2)
        )
    if canvas.count(0, 1, 1):
        forms.append(_crests(canvas.fork("near"), canvas.height * 0.5, 1.3, 0, SECOND))
    return Vista(forms, eye - 0.1 * size, eye + complex(0.26 * canvas.width, 0.02), depth)


def fjord(canvas: Canvas) -> Vista:
    """Bright water that winds away between spurs."""
    x, y = canvas.points.real, canvas.points.imag
    horizon = canvas.by_fullness(0.05, -0.14, -0.28) * canvas.height
    room = canvas.height / 2 - horizon
    source = canvas.between("source", -0.2, 0.2) * canvas.width
    down = np.maximum(y - horizon, 0) / room
    winding = sine(np.sqrt(down + 0.02) * 2.6 + canvas.between("phase")) * 0.16 * canvas.width
    lanes = (x - source) / (down + 0.12) - winding * 1.3 / canvas.width
    glints = 0.78 + 0.26 * canvas.noise("glints", lanes * 5)
    forms = [Form(y - horizon, lanes, glints, 0.2, SECOND, 0.05 + down * 0.5, is_hero=True)]
    count = canvas.count(6, 8, 9)
    for number in range(count):
        own = canvas.fork(number)
        near = number / (count - 1)
        side = (-1) ** number
        size = 0.25 + 0.75 * near
        waterline = horizon + 0.02 + room * near * near * 1.1
        inland = side * (x - source) - (own.between("gap", -0.07, 0.0) + 0.12 * near * near) * canvas.width
        rise = own.between("rise", 0.5, 0.8) * (0.4 + 0.3 * near) * canvas.height * inland / (np.abs(inland) + 0.4)
        depth = y - waterline + rise + own.noise("crest", x * 2.4 / size) * 0.035 * size * ramp(inland, 0, 0.2)
        edge = soft_min(depth, waterline + inland * 0.22 * size - y + own.noise("shore", x * 5 / size) * 0.006, 0.006)
        course = depth / (np.maximum(inland, 0) + 0.12)
        light = falloff(depth, 0.11 * size) * (1.0 if side > 0 else 0.75) + 0.2 * own.noise("folds", course * 4)
        forms.append(Form(edge, course, light, 0.85 * (1 - near), MAIN, 0.8))
    return Vista(forms, complex(source, horizon + room * 0.35), complex(source, horizon - 0.1))


def aurora(canvas: Canvas) -> Vista:
    """Curtains that hang in the sky, over low hills or a sea."""
    x, y = canvas.points.real, canvas.points.imag
    horizon = canvas.between("horizon", 0.26, 0.34) * canvas.height
    zenith = complex(canvas.between("zenith", -0.6, 0.6), -1.6)
    rays = (x - zenith.real) / (y - zenith.imag) * 1.6 + zenith.real
    slant = canvas.between("slant", 0.25, 0.6) * canvas.height
    count = canvas.count(3, 3, 4)
    forms = []
    for number in range(count):
        own = canvas.fork(number)
        near = number / (count - 1)
        folds = rays * (2.2 - 0.9 * near)
        hem = (
            horizon
            - canvas.height * (0.13 + 0.42 * near)
            + own.noise("hem", folds) * (0.05 + 0.08 * near)
            - rays * slant * (0.3 + near)
        )
        pleats = own.noise("pleats", folds * 4)
        tall = (0.2 + 0.25 * near) * canvas.height * (1 + 0.25 * pleats)
        up = (hem - y) / tall
        light = (1 - up) * (0.92 + 0.22 * pleats) * (1 - 0.4 * np.clip(up, 0, 1)) - 0.05
        family = SECOND if (count - number) % 2 == 0 else MAIN
        forms.append(
            Form(
                np.minimum(up, 1 - up),
                rays,
                light,
                0.45 * (1 - near),
                family,
                0.7,
                is_air=True,
                is_hero=number == count - 2,
            )
        )
    is_at_sea = canvas.dice.pick("ground", (False, True))
    for number, distance in enumerate((0.7, 0.35, 0.0)):
        own = canvas.fork(f"hill {number}")
        crest = horizon + number * 0.05 * canvas.height + own.crags("crest", x * (2.2 - 0.6 * number)) * 0.06
        waves = _crests(own, horizon + number * 0.065 * canvas.height, 0.18 + 0.22 * number, distance, MAIN)
        forms.append(waves if is_at_sea else _bank(own, y - crest, 0.07 + 0.03 * number, distance))
    return Vista(forms, complex(0, -0.05), complex(-0.2 * canvas.width, horizon - 0.1))


def gorge(canvas: Canvas) -> Vista:
    """Walls that water has carved, one behind another, and a slot of light between them."""
    slot = canvas.place("slot", (-0.15, 0.15), (-0.25, -0.05))
    up = complex(bearing(canvas.between("tilt", -0.06, 0.06)))
    x, y = dot(canvas.points - slot, up), dot(canvas.points - slot, up * 1j)
    count = canvas.count(7, 9, 12)
    forms = []
    for number in range(count):
        own = canvas.fork(number)
        near = number / (count - 1)
        side = (-1) ** number
        winding = canvas.noise("winding", y * 1.1 + near * 0.5) * 0.13 + own.noise("wall", y * (2.2 - near)) * (
            0.035 + 0.06 * near
        )
        gap = (canvas.by_fullness(0.2, 0.12, 0.07) + 0.33 * near * near) * canvas.width - y * 0.2 * (1 - near)
        depth = side * (x - winding) - gap
        course = depth * (1 + 0.45 * own.noise("swell", y * 1.3)) + y * 0.12
        patch = 0.75 + 0.3 * own.noise("patch", y * 1.1)
        light = falloff(depth, 0.06 + 0.04 * near) * patch * (1.1 if side > 0 else 0.8) + 0.18 * own.noise(
            "beds", course * 13
        )
        forms.append(
            Form(depth, course, light, 0.9 * (1 - near) * (1 - 0.6 * near), SECOND if number % 4 == 3 else MAIN, 0.8)
        )
    return Vista(_with_hero(forms, count // 3), slot, slot, x - canvas.noise("winding", y * 1.1) * 0.13)


def shards(canvas: Canvas) -> Vista:
    """Slabs of ice that have been thrust up out of a plain."""
    points = canvas.points
    heap = canvas.place("heap", (-0.3, -0.15), (0.3, 0.4))
    thrust = canvas.between("thrust", -0.16, -0.08)
    thrust -= 0.06 * canvas.is_tall
    reach = canvas.by_fullness(0.75, 0.95, 1.05)
    plain = points.imag - heap.imag + 0.2 * canvas.height + canvas.crags("plain", points.real * 3) * 0.03
    forms = [replace(_bank(canvas, plain, 0.3, 0.75, SECOND), mist=-1.5)]
    count = canvas.count(13, 17, 21)
    for number in range(count):
        own = canvas.fork(number)
        near = number / (count - 1)
        is_far = near < 0.25
        across = (number * 0.618) % 1 - 0.5
        root = heap + complex(
            across * canvas.width * (1.2 if is_far else 0.35 + 0.7 * near),
            -0.14 * canvas.height if is_far else 0.28 * near - 0.04,
        )
        along = complex(bearing(thrust + across * 0.1 + own.between("askew", -0.03, 0.03) - 0.2 * (number % 7 == 6)))
        long = reach * (own.between("long", 0.3, 0.5) if is_far else own.between("long", 0.8, 1.1) * (1.3 - 0.9 * near))
        half = own.dice.pick("half", (0.025, 0.05, 0.08, 0.12)) * (0.4 if is_far else 0.9)
        out, aside = dot(points - root, along), dot(points - root, along * 1j)
        ridge = aside - half * own.between("ridge", -0.4, 0.4)
        point = (long - out) * 0.26 - np.abs(ridge) * np.where(ridge > 0, 1.0, own.between("chisel", 0.3, 1))
        edge = np.minimum(np.minimum(half - np.abs(aside), point), out + (0.02 if is_far else 0.5))
        light = (0.1 + 0.85 * ramp(ridge, 0.004, -0.004)) * (0.3 + 0.75 * ramp(out, 0, long)) + 0.12 * own.noise(
            "grain", aside * 22
        )
        distance = 0.9 - near if is_far else 0.4 * (1 - near) * (1 - near)
        forms.append(Form(edge, aside, light, distance, SECOND if number % 4 == 2 else MAIN, half * 7, 0.8 * is_far))
    focus = heap + complex(bearing(thrust)) * reach * 0.55
    return Vista(_with_hero(forms, count // 2), focus, focus - 0.12 - 0.12j, dot(points, bearing(thrust + 0.25)))
