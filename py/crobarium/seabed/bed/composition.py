"""A hash's bed, which is composed of a sky, any stone, a subject and any foreground. The hash's dice draw each."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from crobarium.core.arrays import Points
from crobarium.core.plane import bearing, length, point, rotated
from crobarium.seabed.bed import subjects
from crobarium.seabed.bed.bed import ACCENT, BARE, MAIN, SECOND, Bed
from crobarium.seabed.bed.frame import Frame
from crobarium.seabed.bed.lattice import Lattice
from crobarium.seabed.bed.strata import Figure, Role, Stratum, disc
from crobarium.seabed.bed.survey import survey
from crobarium.seabed.bed.warps import Swirl
from crobarium.seabed.traits import STIRRED, Sky, Subject, Traits, dice_of

_SUBJECTS: dict[Subject, tuple[Callable[[Frame], Figure], float]] = {
    Subject.FOLDS: (subjects.folds, 0.14),
    Subject.WAVE: (subjects.wave, 0.08),
    Subject.RIDGES: (subjects.ridges, 0.02),
    Subject.RIVER: (subjects.river, 0.05),
    Subject.TORRENT: (subjects.torrent, 0.1),
    Subject.CROSSING: (subjects.crossing, 0.2),
    Subject.FAN: (subjects.fan, 0.35),
    Subject.PLUME: (subjects.plume, 0.5),
}
"""Each subject's generator, and the most that it may be tilted, in turns."""

_STONE = Role(ACCENT, (0.06, 0.1), (0.8, 0.55), is_stone=True)
SKETCHES = 6
BODY_SHARE = 0.54
ACCENT_SHARE = 0.06
SECOND_SHARE = 0.13
"""Of the picture: what the subject, its hottest colour and the second family would best cover."""


def composed_bed(token: str, traits: Traits, lattice: Lattice, boldness: float = 1.0) -> Bed:
    """The bed that a hash composes. `boldness` widens every stroke but the finest, against the picture."""
    frame = Frame(lattice.points, lattice.extent, traits, dice_of(token).fork("composition"))
    figure = _mirrored(frame) if traits.mirrored else _compose(frame)
    return survey(figure, lattice, traits.breadth * lattice.size / 1000 * boldness)


def _mirrored(frame: Frame) -> Figure:
    figure = _compose(replace(frame, points=point(-frame.points.real, frame.points.imag)))
    focus, opening, glow = (-place.conjugate() for place in (figure.focus, figure.opening, figure.glow))
    return replace(figure, focus=focus, opening=opening, glow=glow)


def _compose(frame: Frame) -> Figure:
    """All the strata of a bed. The first is the sky, and lies everywhere.

    It makes several rough sketches, as a painter would, and works up the best balanced.
    """
    rough = replace(frame, points=frame.points[::6, ::6])
    best = min(range(SKETCHES), key=lambda number: _imbalance(_sketch(rough.fork(number))))
    return _sketch(frame.fork(best))


def _imbalance(figure: Figure) -> float:
    """How far the shares of the picture are from the best ones."""
    seen = np.full(figure.strata[0].shade.shape, BARE)
    for stratum in figure.strata:
        seen[np.minimum.reduce(stratum.edges) > 0] = stratum.role.family if stratum.role.is_body else BARE
    body = np.count_nonzero(seen != BARE) / seen.size
    accent = np.count_nonzero(seen == ACCENT) / seen.size
    second = np.count_nonzero(seen == SECOND) / seen.size
    return float(abs(body - BODY_SHARE) + 3 * abs(accent - ACCENT_SHARE) + abs(second - SECOND_SHARE))


def _sketch(frame: Frame) -> Figure:
    traits = frame.traits
    stirred = replace(frame, points=_stirred(frame.fork("eddies"), frame.points))
    subject = _framed(stirred.fork("subject"), traits.subject)
    radius = frame.between("sun", 0.035, 0.17) * frame.short
    strata = [_sky(frame.fork("sky"), subject, radius)]
    strata += subject.strata
    if traits.stone:
        behind_the_body = next(number for number, stratum in enumerate(strata) if not stratum.role.is_air)
        strata.insert(behind_the_body, disc(frame.points, subject.opening, radius, _STONE))
    if traits.foreground:
        strata += subjects.foreground(stirred.fork("foreground"))
    heat = traits.heat / 100 + radius if traits.stone else 0.0
    return replace(subject, strata=strata, glow=subject.opening, heat=heat)


def _stirred(frame: Frame, points: Points) -> Points:
    """The points, stirred by a row of small eddies that dwindle as they go."""
    centre = frame.place("first", (-0.35, -0.1), (-0.1, 0.3))
    onward = complex(bearing(frame.between("onward", -0.1, 0.06)))
    radius = frame.between("radius", 0.13, 0.2)
    turns = frame.between("turns", 0.4, 0.75) * frame.dice.pick("way", (-1, 1))
    for _ in range(frame.traits.eddies if frame.traits.subject in STIRRED else 0):
        points = Swirl(centre, radius, turns)(points)
        centre += onward * radius * 1.7
        radius *= 0.78
    return points


def _framed(frame: Frame, subject: Subject) -> Figure:
    """A subject, seen from nearer or farther, and at a tilt."""
    generate, most_tilt = _SUBJECTS[subject]
    tilt = complex(bearing(frame.between("view tilt", -most_tilt, most_tilt)))
    zoom = frame.between("view zoom", 0.9, 1.25)
    figure = generate(replace(frame, points=rotated(frame.points, tilt) * (1 / zoom)))
    focus, opening = (complex(rotated(place, tilt.conjugate())) * zoom for place in (figure.focus, figure.opening))
    # A sun keeps inside the frame.
    x = np.clip(opening.real, -frame.extent.real * 0.33, frame.extent.real * 0.33)
    y = np.clip(opening.imag, -frame.extent.imag * 0.33, frame.extent.imag * 0.33)
    return Figure(figure.strata, focus, complex(x, y))


def _sky(frame: Frame, subject: Figure, radius: float) -> Stratum:
    """Faint lines that bend round the sun, and fade with their distance from it."""
    sky = frame.traits.sky
    away = length(frame.points - subject.opening)
    course = away
    if sky is Sky.WINDY:
        # The wind runs with the subject's edge, and is drawn into rings near a stone.
        course = subject.strata[0].course + frame.traits.stone * 2 * radius * radius / (away + radius)
    role = Role(MAIN if sky in (Sky.WINDY, Sky.HALO) else BARE, (0.08, 0.14), (0.4, -0.02))
    return Stratum((np.ones_like(away),), course, away / frame.between("reach", 0.55, 1.1), role)
