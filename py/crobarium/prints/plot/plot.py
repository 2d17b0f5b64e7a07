"""A plot, and its SVG. Lengths are in millimetres."""

from dataclasses import dataclass, replace
from html import escape

import numpy as np

from crobarium.core.arrays import Floats
from crobarium.core.errors import InputError
from crobarium.prints.inks import Inking, Separation
from crobarium.prints.pixels import blurred, pixels_of
from crobarium.prints.plot.flow import flow_of
from crobarium.prints.plot.hatching import NO_PEN, Ground, Hatcher
from crobarium.prints.plot.routes import routed, simplified
from crobarium.scene.lines import Engraving, Lines
from crobarium.scene.paper import MOST_PENS, PEN_WIDTHS, Placing

LARGEST = 3000
"""In the pen's width: the side of a square with the largest area that can be hatched. That is A0 at 0.33 mm."""
DENSEST = 0.92
SPARSEST = 0.07
"""The shares of the paper that ink covers, at most and at least."""
VIVID = 0.6
"""The cover that an accent's full hue gets, however pale it is."""
MOST_TRAVEL = 0.245
"""With the pen up, as a share of the length drawn. Lone, short lines are left out until it is met."""
SHORTEST = 3.0
JOINING = 2.2
TOLERANCE = 0.12
"""In the pen's width."""
DRAWING_SPEED = 40
TRAVEL_SPEED = 120
LIFT = 0.3
"""Millimetres a second, and the seconds for the pen to go up and down: about those of a desk plotter."""
_FARTHEST = (2.5, 1.5, 1, 0.7, 0)
"""How far the pen may go for a line, in that line's lengths, at each try."""
_TONE_PIXELS = (300, 900)


@dataclass(frozen=True)
class Plot:
    pens: list[tuple[str, Lines]]
    """Each pen's colour and its lines, in the order of drawing."""
    pen_width: float
    sheet: complex
    stock: str

    @property
    def drawn(self) -> float:
        return sum(float(lines.lengths.sum()) for _, lines in self.pens)

    @property
    def travelled(self) -> float:
        return sum(float(lines.gaps[lines.begins].sum()) for _, lines in self.pens)

    @property
    def summary(self) -> str:
        lifts = sum(len(lines.firsts) for _, lines in self.pens)
        seconds = self.drawn / DRAWING_SPEED + self.travelled / TRAVEL_SPEED + lifts * LIFT
        hours, minutes = divmod(5 * max(1, round(seconds / 300)), 60)
        time = f"{hours} h {minutes} min" if hours else f"{minutes} min"
        pens = f"{len(self.pens)} pen" + "s" * (len(self.pens) != 1)
        return f"{pens}, {self.drawn / 1000:,.1f} metres of line, and about {time} to plot"

    def svg(self, title: str, link: str) -> str:
        width, height = self.sheet.real, self.sheet.imag
        return "\n".join([
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" '
            f'width="{width:g}mm" height="{height:g}mm" viewBox="0 0 {width:g} {height:g}" '
            f'style="background-color:{self.stock}">',
            f"<title>{escape(title)}</title>",
            f"<desc>{escape(link)}</desc>",
            *(self._layer(number, *pen) for number, pen in enumerate(self.pens, 1)),
            "</svg>\n",
        ])  # fmt: skip

    def _layer(self, number: int, colour: str, lines: Lines) -> str:
        pairs = [f"{place.real:.2f},{place.imag:.2f}" for place in lines.points.tolist()]
        spans = zip(lines.firsts.tolist(), lines.lasts.tolist(), strict=True)
        return "\n".join([
            f'<g inkscape:groupmode="layer" inkscape:label="{number} {colour}" id="layer{number}" fill="none" '
            f'stroke="{colour}" stroke-width="{self.pen_width:g}" stroke-linecap="round" stroke-linejoin="round">',
            *(f'<path d="M{" ".join(pairs[first : last + 1])}"/>' for first, last in spans),
            "</g>",
        ])  # fmt: skip


def _check(placing: Placing, inking: Inking, pen_width: float) -> None:
    """Raises InputError if no such plot can be made."""
    if not 1 <= inking.count <= MOST_PENS:
        raise InputError(f"A plot has from 1 to {MOST_PENS} pens.")
    if not PEN_WIDTHS[0] <= pen_width <= PEN_WIDTHS[1]:
        raise InputError(f"A pen is from {PEN_WIDTHS[0]} to {PEN_WIDTHS[1]} mm wide.")
    if placing.size.real * placing.size.imag > (LARGEST * pen_width) ** 2:
        raise InputError(f"A pen of {pen_width:g} mm is too fine for so large a plot. Use a smaller paper.")
    if min(placing.size.real, placing.size.imag) < 20 * pen_width:
        raise InputError(f"A pen of {pen_width:g} mm is too broad for so small a plot.")


def plot_of(engraving: Engraving, placing: Placing, inking: Inking, pen_width: float) -> Plot:
    _check(placing, inking, pen_width)
    # The pen's whole width stays inside the picture.
    size = placing.size / pen_width - (1.1 + 1.1j)
    side = np.clip(np.sqrt(size.real * size.imag), *_TONE_PIXELS)
    pixels = blurred(inking.positive(pixels_of(engraving.scene, round(side / np.sqrt(engraving.scene.height)))))
    separation = Separation(inking, pixels)
    lines = simplified(Hatcher(_ground(engraving, pixels, separation, size)).lines(), TOLERANCE)
    lines = replace(lines, points=(lines.points + (0.55 + 0.55j)) * pen_width + placing.corner)
    # Faint inks go first, so that no dark one soils their nibs.
    order = range(inking.count) if inking.inks else np.argsort(separation.strengths)
    lines = lines.take((lines.lengths >= SHORTEST * pen_width)[lines.numbers])
    pens = [(separation.names[pen], lines.take(lines.ink == pen)) for pen in order]
    for farthest in _FARTHEST:
        pens = [(name, routed(own, JOINING * pen_width)) for name, own in pens if len(own)]
        plot = Plot(pens, pen_width, placing.sheet, inking.stock)
        if plot.travelled <= MOST_TRAVEL * plot.drawn:
            break
        pens = [(name, own.take((own.gaps[own.begins] < farthest * own.lengths)[own.numbers])) for name, own in pens]
    return plot


def _ground(engraving: Engraving, pixels: Floats, separation: Separation, size: complex) -> Ground:
    """Each place goes to the pen that is most like it, among those that are strong enough for it."""
    strengths = separation.strengths
    depth = separation.depth(pixels)
    # A picture that is mostly bare paper can afford more ink where it has any.
    depth **= np.float32(np.clip(0.3 + 2.4 * depth.mean(), 0.5, 1))
    wanted = depth * np.float32(DENSEST * strengths.max())
    shortfalls = np.maximum(wanted[..., None] - strengths * np.float32(1.25), 0)
    pen = blurred(separation.misfits(pixels) + 2 * shortfalls).argmin(axis=-1).astype(np.int8)
    tint = np.take_along_axis(separation.tints(pixels), pen[..., None], axis=-1)[..., 0]
    cover = np.minimum(np.maximum(wanted / strengths[pen], tint * VIVID), DENSEST)
    pen[cover < SPARSEST] = NO_PEN
    spacing = (1 / np.maximum(cover, SPARSEST)).astype(np.float32)
    return Ground(flow_of(engraving.lines, *pen.shape), spacing, pen, size)
