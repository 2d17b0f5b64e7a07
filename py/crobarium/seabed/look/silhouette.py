"""The shapes that are printed under the strokes: a stone, and by day the subject, so that it is lit as by night."""

from functools import lru_cache

import numpy as np

from crobarium.core.arrays import Points, counting
from crobarium.core.plane import point
from crobarium.scene.contours import as_one, loops
from crobarium.seabed.bed.bed import Bed
from crobarium.seabed.bed.lattice import SPACING

_INSET = 3.0
"""The subject's is a little smaller than it is, so that it has no slivers too thin for a stroke to cover."""


@lru_cache(maxsize=2)
def silhouettes_of(bed: Bed) -> tuple[Points, Points]:
    """The subject's and the stone's, each as one polygon or none, in the picture's width."""
    left, top, width, _ = bed.frame
    x = (counting(bed.columns) * SPACING - left) / width
    y = (counting(bed.rows) * SPACING - top) / width
    places = point(x[None, :], y[:, None])
    body = loops(bed.scenery.body.reshape(places.shape).astype(np.float64), places, _INSET)
    if bed.scenery.stone is None:
        return as_one(body), as_one([])
    shore = bed.shore.reshape(-1, *places.shape)[bed.scenery.stone]
    return as_one(body), as_one(loops(shore.astype(np.float64), places, 0.0))
