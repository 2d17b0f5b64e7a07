"""Plaiting: how a subject's body is divided into strata that weave over one another, and the part that each plays."""

from dataclasses import replace

from crobarium.core.arrays import Floats, Points
from crobarium.core.plane import bearing, dot, sine
from crobarium.seabed.bed.bed import ACCENT, MAIN, SECOND
from crobarium.seabed.bed.frame import Frame
from crobarium.seabed.bed.strata import Role, Stratum, bank, fringe

_RICHNESSES = (0.2, 0.45, 0.7, 1.0, 1.0)
"""Of one of the main family's strata, at its crest."""
_THICKNESS_OF_FAMILY = {MAIN: 1, SECOND: 1.35, ACCENT: 0.45}


def parts(frame: Frame, count: int) -> list[Role]:
    """The parts of a run of strata: one or two are hot, every few is the second family's, and the rest the main's."""
    dice = frame.dice
    hot = {dice.whole("hot", count // 5, count * 2 // 3), dice.whole("hot too", 0, 4 * count)}
    rhythm = dice.whole("rhythm", 3, 6)
    second = dice.whole("second", 0, rhythm - 1)
    cast = []
    for number in range(count):
        own = frame.fork(f"part {number}")
        full = own.between("presence", 0.8, 1.15)
        if number in hot:
            cast.append(Role(ACCENT, (0.5, 0.15), (0.9, 0.2)))
        elif number % rhythm == second and number:
            cast.append(Role(SECOND, (0.3, 0.25), (full * 0.85, 0.4)))
        else:
            cast.append(Role(MAIN, (own.dice.pick("breadth", _RICHNESSES), 0.1), (full * 0.92, 0.14)))
    return cast


def plaits(frame: Frame, along: Floats, across: Floats, depth: float, count: int, taper: float) -> list[Stratum]:
    """Banks that weave over one another, from where `across` is 0 to `depth`.

    The last are about `taper` times as thick as the first.
    """
    wavelength = frame.between("wavelength", 0.95, 1.9)
    stagger = frame.between("stagger", 0.12, 0.5)
    overlap = frame.between("overlap", 0.4, 0.85)
    cast = parts(frame, count)
    sizes = []
    for number, role in enumerate(cast):
        tapered = 1 + (taper - 1) * number / count
        sizes.append(tapered * frame.fork(number).between("size", 0.45, 1.55) * _THICKNESS_OF_FAMILY[role.family])
    strata = []
    level = 0.0
    for number, (size, role) in enumerate(zip(sizes, cast, strict=True)):
        thickness = depth * size / sum(sizes)
        seen = thickness + depth / count
        phase = frame.between("phase", 0, 1) + number * stagger + frame.fork(number).between("phase", 0, 0.12)
        swell = sine(along / (wavelength * (0.6 + 0.6 * number / count)) + phase)
        crest = level + swell * seen / 2 * overlap
        strata.append(bank(across - crest, seen * 0.9, role))
        level += thickness
    return strata


def rope(frame: Frame, points: Points, through: complex, direction: float, breadth: float, count: int) -> list[Stratum]:
    """Plaited strands that cross the whole picture, and fray on both sides."""
    along = bearing(direction)
    aside = dot(points - through, along * 1j) + breadth / 2
    strata = plaits(frame, dot(points - through, along), aside, breadth, count, frame.between("taper", 0.5, 2.5))
    last = strata[-1]
    far_side = replace(last, edges=((1 - last.shade) * breadth / count,))
    sprays = [
        fringe(strata[0], frame.between("spray", 0.04, 0.16)),
        fringe(far_side, frame.between("wake", 0.05, 0.25)),
    ]
    # Each spray keeps to its own side.
    sprays = [replace(spray, edges=(*spray.edges, spray.shade + 0.3)) for spray in sprays]
    return [*sprays, *(replace(each, edges=(*each.edges, *far_side.edges)) for each in strata)]
