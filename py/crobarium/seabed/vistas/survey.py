"""Surveying: a vista's forms, measured on a lattice, become the tables of a bed."""

from dataclasses import dataclass

import numpy as np

from crobarium.core.arrays import Floats
from crobarium.core.plane import angle
from crobarium.seabed.bed.bed import BARE, Bed, Scenery, Washes
from crobarium.seabed.bed.lattice import SPACING, USUAL_SIZE, Lattice, table_of
from crobarium.seabed.bed.survey import FARTHEST_SHORE, slope
from crobarium.seabed.geometry import CELL, TURN
from crobarium.seabed.vistas.forms import Form, falloff
from crobarium.seabed.vistas.traits import Accent, Traits

FINEST = 0.85
"""The half-width of the farthest strokes, in cells."""
SHADOW = 0.6
SHADOW_REACH = 0.022
"""How much darker a form is beside one in front of it, and how far, as a share of the picture's size."""
_NEAREST = 0.1
"""Forms that are as near as this are dark even in a pale key."""
_SLIVER = 3.0
"""Cells. A form that is nowhere so far from its shore is left out."""


@dataclass(frozen=True)
class _Seen:
    """A form that can be seen, with distances in cells."""

    form: Form
    inside: Floats
    """To its own edge."""
    clear: Floats
    """To whatever is in front of it."""
    shore: Floats
    """To where its strokes must end."""


def survey(forms: list[Form], warmth: Floats, sun: complex, traits: Traits, lattice: Lattice) -> Bed:
    """The bed of some forms that were laid out on the lattice's points. The first is the sky."""
    size = lattice.size
    sky, *solids = seen = _seen_parts(forms, lattice)
    presence = [sky.form.light * (1 - 0.5 * falloff(sky.clear, 0.006 * size))]
    is_air = np.array([each.form.is_air or (traits.pale and each.form.distance > _NEAREST) for each in seen])
    presence += [_presence(each, size) for each in solids]
    shores = np.stack([each.shore for each in seen])
    stratum = np.argmax(shores, axis=0).astype(np.int32)
    # Where nothing would show, no mat grows.
    for number in is_air.nonzero()[0]:
        shores[number] = np.maximum(np.minimum(shores[number], (presence[number] + 0.02) * size), -FARTHEST_SHORE)
    families = np.array([each.form.family for each in seen], np.int32)

    # A finer mat would take longer than a season to graze, if its strokes were as few cells wide.
    finest = FINEST * max(1.0, size / USUAL_SIZE)
    broadest = traits.breadth * size / 1000
    richness = [finest + _richness(each.form, lit) * broadest for each, lit in zip(seen, presence, strict=True)]
    rows, columns = warmth.shape
    heights = [(stratum == number).any(axis=1).nonzero()[0] for number in range(len(seen))]
    distance = np.array([each.form.distance for each in seen])
    far = distance * (0.3 + 0.7 * distance) * (traits.haze / 100)
    far[0] = 0.15
    washes = Washes(
        edges=np.stack([_wash(each, size) for each in seen]).astype(np.float32),
        rows=np.array([((2 * each[0] + each[-1]) // 3, each[-1] + 1) if len(each) else (0, rows) for each in heights]),
        haze=np.clip(np.stack([far, far + (1 - far) * np.array([each.form.mist for each in seen])], axis=1), 0, 1),
        sun=sun,
        has_accent=traits.accent is not Accent.NONE,
    )
    # The accent keeps to the strokes that show most, so that it follows the forms.
    warmth = warmth * (0.35 + np.take_along_axis(np.stack(presence), stratum[None], 0)[0])
    body = -sky.clear.astype(np.float32).ravel()
    return Bed(
        columns,
        rows,
        lattice.frame,
        families,
        stratum=stratum.ravel(),
        soil=np.where(shores.max(axis=0) > 1, families[stratum], BARE).astype(np.int32).ravel(),
        richness=table_of(np.stack(richness), CELL),
        current=table_of(np.stack([angle(slope(each.form.course)) + 0.25 for each in seen]), TURN),
        shore=table_of(shores, CELL),
        scenery=Scenery(
            np.stack(presence, dtype=np.float32).ravel(), is_air, None, body, warmth.astype(np.float32).ravel(), washes
        ),
    )


def _seen_parts(forms: list[Form], lattice: Lattice) -> list[_Seen]:
    """A form ends at its own edge or its spray's, where one in front of it begins, and at the edge of the mat."""
    rim = lattice.shore
    clear = np.full(rim.shape, float(FARTHEST_SHORE))
    measured = []
    behind = -clear
    for form in forms:
        inside = form.edge / _steepness(form.edge) * (SPACING / CELL)
        # Spray falls on the sky, and never on a form behind.
        reach = np.maximum(inside, np.minimum(inside + form.fray * lattice.size, -behind))
        behind = behind if form is forms[0] else np.maximum(behind, inside)
        measured.append((form, inside, reach))
    found = []
    for form, inside, reach in measured[::-1]:
        shore = np.minimum(np.minimum(reach, clear), rim)
        if form is forms[0] or shore.max() > _SLIVER:
            found.append(_Seen(form, inside, clear, np.maximum(shore, -FARTHEST_SHORE)))
            clear = clear if form is forms[0] else np.minimum(clear, -reach)
    return found[::-1]


def _steepness(field: Floats) -> Floats:
    """How fast a field changes from one point to the next. On a crease it is that of the steeper side."""
    down, across = (
        np.abs(np.diff(field, axis=axis, prepend=field.take([1], axis), append=field.take([-2], axis)))
        for axis in (0, 1)
    )
    down, across = np.maximum(down[1:], down[:-1]), np.maximum(across[:, 1:], across[:, :-1])
    steepness: Floats = np.sqrt(down * down + across * across) + 1e-9
    return steepness


def _wash(seen: _Seen, size: int) -> Floats:
    """It runs on a little way under what is in front, so that no ground shows between them."""
    return np.minimum(seen.inside, -1.0 if seen.form.is_air else seen.clear + 0.2 * size)


def _presence(seen: _Seen, size: int) -> Floats:
    """How strongly a form's strokes show. They thin out behind another form, and in its spray."""
    form = seen.form
    light = form.light * (1 - SHADOW * (1 - form.distance) * falloff(seen.clear, SHADOW_REACH * size))
    if form.is_air:
        return np.minimum(form.light, 0.97)
    # Haze fills the shadows of what is far.
    presence = 0.12 + 0.92 * light + 0.3 * form.distance * (1 - light)
    spray = np.clip(-seen.inside / (form.fray * size + 1), 0, 1)
    thinned: Floats = presence * (1 - np.sqrt(spray) * 0.9 * (np.asarray(form.fray) > 0))
    return np.clip(thinned, -0.1, 0.97)


def _richness(form: Form, presence: Floats) -> Floats:
    """From 0 for a hairline to about 1: strokes are broad where they are near, and show."""
    near = 1 - form.distance
    richness: Floats = (
        np.clip(form.breadth, 0, 1.6)
        * (0.04 + 0.96 * near * near)
        * (0.12 + np.clip(presence, 0, 0.9) * np.clip(presence, 0, 0.9))
    )
    return richness
