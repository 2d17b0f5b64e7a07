"""A stroke as a program gives one."""

from collections.abc import Iterable
from typing import cast

import numpy as np

from crobarium.core.errors import InputError, quoted
from crobarium.core.spelling import listed
from crobarium.lab.arguments import whole_number
from crobarium.seabed.own import INKS, WIDTHS, SeabedBrush
from crobarium.spec.instance import Instance
from crobarium.world.settings import ratio_of
from crobarium.world.strokes import MOST_POINTS, Stroke


def stroke_on(instance: Instance, points: Iterable[tuple[float, float]], width: str, family: int) -> Stroke:
    """See `World.draw`. Raises InputError for anything that is not such a stroke."""
    if not isinstance(instance.world.brush, SeabedBrush):
        raise InputError('Only a seabed is drawn on. Open it with world="seabed".')
    if width not in WIDTHS:
        raise InputError(f"A width is {listed(WIDTHS, 'or')}, not {quoted(width)}.")
    tool = WIDTHS.index(width) * len(INKS) + whole_number("family", family, 0, len(INKS) - 1)
    try:
        pairs = np.array(list(points), np.float64)
    except (TypeError, ValueError):
        pairs = np.zeros(0)
    if pairs.shape[1:] != (2,) or len(pairs) > MOST_POINTS // 100 or not ((pairs >= 0) & (pairs <= 1)).all():
        raise InputError(f"A stroke is 1 to {MOST_POINTS // 100:,} pairs of x and y, each from 0 to 1.")
    places = pairs[:, 0] + 1j * pairs[:, 1] / ratio_of(instance.values["aspect"])
    return Stroke.through(tool, cast(list[complex], places.tolist()), SeabedBrush.spacing)
