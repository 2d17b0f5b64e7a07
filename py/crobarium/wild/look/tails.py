"""Tails: straight lines between cells, or smooth strokes whose width runs along them."""

import numpy as np

from crobarium.core.arrays import Floats, Points
from crobarium.scene.colour import shaded
from crobarium.scene.layout import Outline
from crobarium.scene.marks import Batch, Gradient
from crobarium.wild.look.figures import Figures, smoothing
from crobarium.wild.look.sheet import CLOCK_PERIOD, Sheet, tremble
from crobarium.wild.traits.options import DarkMatter, Stroke, Tails

NIB = np.complex64(0.77 - 0.64j)
"""The slant of the pen's edge."""


def tails(sheet: Sheet, figures: Figures) -> list[Batch]:
    """The marks for these figures' tails, if the mint draws any."""
    if sheet.traits.tails == Tails.OFF:
        return []
    if sheet.traits.tails == Tails.ANGULAR:
        return _angular(sheet, figures)
    return _curved(sheet, figures)


def knot_count(sheet: Sheet) -> int:
    """How many points of a tail are drawn."""
    tail = sheet.traits.tail
    if sheet.traits.tails == Tails.ANGULAR:
        return tail
    return tail // 2 + 1 if smoothing(sheet.habitat) <= 3 else 5 + tail // 5


def wake_lines(sheet: Sheet, stamps: Figures) -> list[Batch]:
    """The thread that a tail leaves behind it where the mint does not wipe."""
    width = sheet.width * 0.45 * stamps.size * sheet.warp(stamps.path[:, 0])
    stroke = sheet.paint(sheet.colours(stamps))
    return [Batch(Outline.LINE, sheet.place(stamps.path), sheet.depth(stamps), stroke=stroke, width=width)]


def _angular(sheet: Sheet, figures: Figures) -> list[Batch]:
    steps = np.minimum(np.arange(figures.path.shape[1]), figures.span.astype(np.intp)[:, None])
    points = _shivering(sheet, figures, sheet.place(np.take_along_axis(figures.path, steps, axis=1)))
    width = sheet.width * figures.size * sheet.warp(figures.path[:, 0])
    colours = sheet.colours(figures)
    depth = sheet.depth(figures)
    batches = sheet.shadows(Outline.LINE, points, depth, figures)
    for shadow in batches:
        # A line has no inside, so its shadow is stroked.
        shadow.stroke = shadow.fill
        shadow.fill = None
        shadow.width = width
    if (border := sheet.border(colours)) is not None:
        batches.append(Batch(Outline.LINE, points, depth, stroke=border, width=width + 3 * sheet.border_width(figures)))
    batches.append(Batch(Outline.LINE, points, depth, stroke=sheet.paint(colours), width=width))
    if sheet.traits.dark_matter != DarkMatter.OFF:
        faded = sheet.paint(sheet.colouring.dark_matter(colours))
        batches.append(Batch(Outline.LINE, points[:, points.shape[1] * 2 // 3 :], depth, stroke=faded, width=width))
    return batches


def _curved(sheet: Sheet, figures: Figures) -> list[Batch]:
    traits = sheet.traits
    # Knots crowd toward the head, where a stroke's width changes fastest.
    crowding = 1.25 if smoothing(sheet.habitat) > 3 else 1
    along = np.linspace(0, 1, knot_count(sheet), dtype=np.float32) ** crowding
    spine = _spine(sheet, figures, along)
    forward = _directions(spine)
    half = (sheet.width / 2 * figures.size).astype(np.float32)[:, None] * sheet.warp(spine)
    spine = _shivering(sheet, figures, sheet.place(spine))
    # A short tail stays slender, or a newborn would be a smudge across its path.
    run = np.abs(np.diff(spine, axis=1)).sum(axis=1, keepdims=True)
    half = np.minimum(half, run * 0.22 + sheet.width * 0.1)
    spine = spine + forward * 1j * _swim(figures, along) * np.minimum(half, run * 0.03)
    half = half * _profile(traits.stroke, traits.rounded, along, forward)

    head, left, end, right = _edges(sheet, spine, forward, half)
    outline = np.concatenate([head, left, end, right], axis=1)

    colours = sheet.colours(figures)
    depth = sheet.depth(figures)
    batches = sheet.shadows(Outline.BLOB, outline, depth, figures)
    if (border := sheet.border(colours)) is not None:
        # A larger shape underneath paints in half the time of a stroke round this one.
        rim = (0.8 * sheet.border_width(figures)).astype(np.float32)[:, None]
        longer = spine + forward * (rim * (1 - 2 * along))
        batches.append(Batch(Outline.BLOB, np.hstack(_edges(sheet, longer, forward, half + rim)), depth, border))
    batches.append(_filled(sheet, outline, spine, depth, colours))
    if traits.facets:
        tips = head.mean(axis=1, keepdims=True), end.mean(axis=1, keepdims=True)
        flank = np.concatenate(
            [tips[0], tips[0], head[:, 1:], left, end[:, :1], tips[1], tips[1], spine[:, ::-1]], axis=1
        )
        batches.append(_filled(sheet, flank, spine, depth, shaded(colours, 0.09)))
    return batches


def _edges(sheet: Sheet, spine: Points, forward: Points, half: Floats) -> tuple[Points, Points, Points, Points]:
    """A stroke's outline, in four parts: its head, left side, end and right side."""
    side = forward * 1j * half
    rounded = sheet.traits.rounded
    head = _cap(spine[:, 0], forward[:, 0] * half[:, 0], rounded, pointed=sheet.traits.stroke == Stroke.TAPERED)
    end = _cap(spine[:, -1], -forward[:, -1] * half[:, -1], rounded, pointed=False)
    return head, spine + side, end, (spine - side)[:, ::-1]


def _filled(sheet: Sheet, outline: Points, spine: Points, depth: Floats, colours: Floats) -> Batch:
    gradient = None
    if sheet.traits.dark_matter != DarkMatter.OFF:
        faded = sheet.paint(sheet.colouring.dark_matter(colours))
        # A gradient of no length paints nothing, hence the nudge.
        gradient = Gradient(faded, spine[:, -1] + 1e-4, spine[:, spine.shape[1] // 3])
    return Batch(Outline.BLOB, outline, depth, fill=sheet.paint(colours), gradient=gradient)


def _spine(sheet: Sheet, figures: Figures, along: Floats) -> Points:
    """(n, knots): points spread over as much of each path as its figure shows."""
    last = figures.path.shape[1] - 1
    span = figures.span
    if sheet.traits.by_strength:
        span = np.minimum(span, last * np.clip(0.6 + 0.22 * figures.size, 0, 1))
    place = span.astype(np.float32)[:, None] * along
    before = np.minimum(place.astype(np.intp), last - 1)
    flat = figures.path.ravel()
    index = before + (np.arange(len(figures)) * (last + 1))[:, None]
    near = flat[index]
    return np.asarray(near + (flat[1:][index] - near) * (place - before.astype(np.float32)))


def _directions(spine: Points) -> Points:
    """Unit vectors toward the head."""
    # As `np.gradient` would give them, but in one flat pass.
    ahead = np.empty(spine.shape, spine.dtype)
    ahead.reshape(-1)[1:-1] = (spine.reshape(-1)[:-2] - spine.reshape(-1)[2:]) * 0.5
    ahead[:, 0] = spine[:, 0] - spine[:, 1]
    ahead[:, -1] = spine[:, -2] - spine[:, -1]
    ahead += np.complex64(1e-6)
    directions: Points = ahead / np.sqrt(ahead.real * ahead.real + ahead.imag * ahead.imag + 1e-20)
    return directions


def _swim(figures: Figures, along: Floats) -> Floats:
    """A wave that runs down the tail, as large as the crobe's vigour."""
    beat = (figures.tick % CLOCK_PERIOD * ~figures.waste * 0.2 + figures.id % 1009).astype(np.float32)
    return np.asarray(np.sin(along * 6 - beat[:, None]) * along * figures.vigour.astype(np.float32)[:, None])


def _shivering(sheet: Sheet, figures: Figures, points: Points) -> Points:
    if not sheet.traits.tail_jiggle:
        return points
    knots = np.arange(points.shape[1])
    reach = min(sheet.cell * 0.4, 0.0022) * np.minimum(knots / 3, 1)
    return points + (tremble(figures, knots) * reach).astype(np.complex64)


def _profile(stroke: Stroke, rounded: bool, along: Floats, forward: Points) -> Floats:
    """The stroke's width at each knot, against its widest."""
    match stroke:
        case Stroke.TAPERED:
            return (1 - along) ** 0.9
        case Stroke.LEAF:
            swell = np.abs(np.sin(np.pi * along ** (0.55 if rounded else 0.8)))
            return np.asarray(np.maximum(swell * (1 - 0.25 * along), 0.4 * rounded * (along == 0)))
        case Stroke.NIB:
            across_nib = np.abs((forward * NIB.conjugate()).imag)
            pressure = np.minimum(1, 0.08 + np.minimum(along * 9 + 0.3 * rounded, (1 - along) * 3.5))
            return np.asarray((0.14 + 0.86 * across_nib) * pressure)
    return np.ones_like(along)


def _cap(tip: Points, outward: Points, rounded: bool, pointed: bool) -> Points:
    """(n, 2): the control points that close an end. Doubling a point makes a corner of it."""
    if rounded:
        reach = (0.95 - 0.8j, 0.95 + 0.8j)
    elif pointed:
        reach = (2.2, 2.2)
    else:
        reach = (-1j, 1j)
    return tip[:, None] + outward[:, None] * np.array(reach, np.complex64)
