"""A hash's vista: a subject, bent by a gesture, under a sky, and lit by whatever happens there."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from crobarium.core.arrays import Floats, Points
from crobarium.core.plane import angle, bearing, dot, length, point, turned
from crobarium.seabed.bed.bed import ACCENT, SECOND, Bed
from crobarium.seabed.bed.lattice import Lattice
from crobarium.seabed.bed.warps import Swirl, Wave
from crobarium.seabed.traits import dice_of
from crobarium.seabed.vistas import lands, waters
from crobarium.seabed.vistas.forms import Canvas, Form, Vista, falloff, ramp
from crobarium.seabed.vistas.survey import survey
from crobarium.seabed.vistas.traits import FLUID, Accent, Event, Gesture, Subject, Traits

_SUBJECTS: dict[Subject, Callable[[Canvas], Vista]] = {
    Subject.PEAKS: lands.peaks,
    Subject.DUNES: lands.dunes,
    Subject.SWELL: lands.swell,
    Subject.BREAKER: lands.breaker,
    Subject.FJORD: lands.fjord,
    Subject.AURORA: lands.aurora,
    Subject.GORGE: lands.gorge,
    Subject.SHARDS: lands.shards,
    Subject.MAELSTROM: waters.maelstrom,
    Subject.SASH: waters.sash,
    Subject.WING: waters.wing,
    Subject.RAPIDS: waters.rapids,
}


def vista_bed(token: str, traits: Traits, lattice: Lattice) -> Bed:
    """The bed that a hash composes."""
    flip = -1 if traits.mirrored else 1
    points = lattice.points
    points = point(points.real * flip, points.imag)
    flat = Canvas(points, lattice.extent.real, lattice.extent.imag, traits.fullness, dice_of(token).fork("vista"))
    bent = _bent(flat.fork("gesture"), traits.gesture)
    is_fluid = traits.subject in FLUID
    air = _stirred(flat.fork("eddies"), bent, is_fluid) if traits.event is Event.EDDIES else bent
    vista = _SUBJECTS[traits.subject](replace(flat, points=air if is_fluid else bent).fork("subject"))
    focus, opening = (_found(flat, bent, place) for place in (vista.focus, vista.opening))

    backdrop, shine = _backdrop(flat.fork("sky"), air, vista.wind, opening, traits)
    pool = falloff(length(points - focus), 0.55)
    lighting = 0.66 + 0.52 * pool if shine is None else 0.62 + 0.4 * pool + 0.4 * shine
    forms = [
        replace(form, light=form.light * lighting, breadth=form.breadth * (0.6 + 0.6 * pool)) for form in vista.forms
    ]
    if traits.accent is Accent.FORM:
        forms = [replace(form, family=ACCENT) if form.is_hero else form for form in forms]
    glow = falloff(length(points - focus), 0.22) if shine is None else shine
    warmth = glow * (traits.accent is Accent.GLOW or (traits.accent is Accent.FORM and traits.event is Event.ECLIPSE))
    return survey([*backdrop, *forms], warmth, complex(opening.real * flip, opening.imag), traits, lattice)


def _found(canvas: Canvas, bent: Points, place: complex) -> complex:
    """Where the gesture has taken a place, kept well inside the picture."""
    there = canvas.points.flat[length(bent - place).argmin()]
    x, y = canvas.width * 0.3, canvas.height * 0.32
    return complex(np.clip(there.real, -x, x), np.clip(there.imag, -y, y))


def _bent(canvas: Canvas, gesture: Gesture) -> Points:
    """Where each point was, before the gesture."""
    points = canvas.points
    way = canvas.dice.pick("way", (-1, 1))
    if gesture is Gesture.LEAN:
        return turned(points, way * canvas.between("lean", 0.02, 0.05) * (1 - points.imag))
    if gesture is Gesture.SWAY:
        across = Wave(
            0.25, canvas.between("length", 0.6, 1.0), canvas.between("sway", 0.03, 0.06), canvas.between("when")
        )
        return Wave(0.0, 1.3, canvas.between("heave", 0.02, 0.06), canvas.between("where"))(across(points))
    if gesture is Gesture.TWIST:
        centre = canvas.place("centre", (-0.3, 0.3), (-0.1, 0.3))
        return Swirl(centre, canvas.between("radius", 0.4, 0.6), way * canvas.between("turns", 0.1, 0.2))(points)
    return points


def _stirred(canvas: Canvas, bent: Points, is_low: bool) -> Points:
    """The same, after a street of eddies that dwindle as they go: across the middle, or overhead."""
    centre = canvas.place("first", (-0.25, -0.1), (0.0, 0.2) if is_low else (-0.32, -0.24))
    heading = canvas.between("heading", -0.12, -0.02) - 0.1 * canvas.is_tall if is_low else 0.0
    radius = canvas.between("radius", 0.17, 0.22)
    turns = canvas.between("turns", 0.7, 1.0) * (0.65 if is_low else 1.1) * canvas.dice.pick("way", (-1, 1))
    for number in range(4):
        bent = Swirl(centre, radius, turns)(bent)
        centre += complex(bearing(heading + 0.05 * (-1) ** number)) * radius * 1.65
        radius *= 0.62
    return bent


def _backdrop(
    canvas: Canvas, bent: Points, wind: Floats | None, opening: complex, traits: Traits
) -> tuple[list[Form], Floats | None]:
    """The sky and anything that hangs in it; and how strongly that shines on each point, if it does."""
    offset = canvas.points - opening
    away = length(offset)
    everywhere = np.ones_like(away)

    def sky(course: Floats, presence: Floats, breadth: Floats | float = 1.0) -> Form:
        return Form(everywhere, course, presence, 1.0, SECOND, breadth, is_air=True)

    if traits.event in (Event.SUN, Event.ECLIPSE):
        radius = canvas.between("radius", 0.15, 0.27) * float(np.sqrt(min(canvas.width, canvas.height)))
        shine = falloff(away, radius * 1.3)
        family = SECOND if traits.accent is Accent.NONE else ACCENT
        if traits.event is Event.ECLIPSE:
            rays = angle(turned(offset, 0.25 + away * canvas.between("whirl", -0.3, 0.3)))
            corona = falloff(away - radius, radius * (0.9 + 0.4 * canvas.noise("rays", rays * 9))) * 0.95 - 0.1
            moon = Form(
                radius - away, away, falloff(length(offset + radius * 0.9), radius * 0.4) * 0.7, 0.1, SECOND, 0.25
            )
            return [sky(rays, corona, 1 + shine * 2), moon], shine
        # The wind parts round it, and its own strokes carry on across it.
        course = bent.imag - offset.imag * radius * radius / np.maximum(away * away, radius * radius * 0.8)
        presence = 0.06 + shine * 0.62 + 0.14 * canvas.noise("clouds", course * 6)
        veils = 0.72 + 0.14 * canvas.noise("veils", bent.imag * 14) - offset.imag * (0.12 / radius)
        # With no accent, it is a hole in the sky.
        disc = Form(
            radius - away,
            bent.imag,
            veils * (family == ACCENT) - 0.15 * (family != ACCENT),
            0.3,
            family,
            0.4,
            is_air=True,
        )
        return [sky(course, presence), disc], shine
    if traits.event is Event.BEAM:
        down = complex(bearing(canvas.between("down", 0.13, 0.2)))
        spread = dot(offset, down * 1j) / np.maximum(dot(offset, down) + 0.9, 0.1)
        shine = ramp(np.abs(spread), 0.13, 0.06)
        shafts = canvas.noise("shafts", spread * 9)
        return [
            sky(
                spread,
                (0.4 + 0.14 * shafts) * falloff(spread, 0.35) - 0.55 * shine * (traits.accent is not Accent.GLOW),
            )
        ], shine * 0.85
    if traits.event is Event.SQUALL:
        fall = bent.real + bent.imag * (canvas.between("slant", 0.3, 0.7) + 0.25 * bent.imag)
        sheets = canvas.noise("sheets", fall * 1.9)
        return [sky(fall, 0.12 + 0.28 * sheets - 0.5 * bent.imag / canvas.height)], None
    is_stirred = traits.event is Event.EDDIES
    if wind is not None:
        halo = falloff(length(canvas.points), canvas.by_fullness(0.3, 0.5, 0.7) + is_stirred) * 0.45 - 0.14
        return [sky(wind, halo + 0.13 * canvas.noise("streaks", wind * 6))], None
    course = (
        bent.imag
        + canvas.noise("wind", bent.real * 0.7 + bent.imag) * 0.07
        + bent.real * canvas.between("rise", -0.1, 0.3)
    )
    # Clouds thicken overhead.
    cover = 0.26 if is_stirred else canvas.by_fullness(-0.08, -0.02, 0.0) - 0.5 * course / canvas.height
    return [sky(course, cover + 0.2 * canvas.noise("streaks", course * 4.5))], None
