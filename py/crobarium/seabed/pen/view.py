"""The pen's look: two more layers over the seabed's, for the paint that builds up and for the tips of strokes."""

import numpy as np

from crobarium.scene.colour import paint
from crobarium.scene.layout import Outline
from crobarium.scene.lines import Lines
from crobarium.scene.marks import Batch, DrawList, discs
from crobarium.scene.scene import Layer, Persistence
from crobarium.seabed.bed.bed import BARE
from crobarium.seabed.look.centre_lines import centre_lines
from crobarium.seabed.look.press import Press
from crobarium.seabed.look.ribbons import LAG
from crobarium.seabed.look.view import strokes_between
from crobarium.seabed.pen.pen import SLOTS, Pen

MAT_TONE = 0.15
MAT_INK = 0.45
"""Mat that is yet to be grazed is darkness, with this share of its family's ink at this presence."""
RIM = 1.12
"""The mat shows round its strokes, which sets a line off from the picture under it."""


def layers(pen: Pen, press: Press, since: int | None) -> list[Layer]:
    """The marks since that tick of the pen's, or all of them."""
    tick = pen.state.tick
    finished, growing = strokes_between(press, pen.habitat, pen.state.trail, since or 0, tick)
    laid = np.arange(np.searchsorted(pen.laid_at, since or 0), len(pen.laid_at))
    centres, radii = (each[laid] for each in pen.discs)
    inks = press.inks.of(pen.dabs.family[laid], np.full(len(laid), MAT_TONE))
    paints = np.rint(inks * MAT_INK + paint(press.inks.darkness) * (1 - MAT_INK)).astype(np.uint8)
    # A piece of a stroke is painted LAG ticks after it is grazed, and so is under any mat that is laid after that.
    depth = (pen.laid_at[laid] - LAG + 1) * float(SLOTS) - 0.5
    mat = Batch(Outline.DISC, discs(centres, radii * RIM), depth, paints)
    return [
        Layer(DrawList.of([mat, *finished]), persistence=Persistence(float(since is not None))),
        Layer(DrawList.of(growing)),
    ]


def lines_over(pen: Pen, under: Lines) -> Lines:
    """The pen's own centre lines, and those parts of the picture's that its mat leaves uncovered."""
    left, top, width, _ = pen.habitat.bed.frame
    x, y = (np.rint(part * width).astype(np.int32) for part in (under.points.real, under.points.imag))
    bed = pen.habitat.bed
    is_bare = bed.soil[bed.point_at(*bed.on_mat(x + left, y + top))] == BARE
    return Lines.joined([under.cut(is_bare), centre_lines(pen.habitat, pen.state.trail)])
