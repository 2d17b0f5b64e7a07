"""Bodies: discs and regular polygons, with gradients, facets and the edges of cubes."""

import numpy as np

from crobarium.core.arrays import Floats, Points
from crobarium.scene.colour import lightened, mix, shaded
from crobarium.scene.layout import Outline
from crobarium.scene.marks import Batch, Gradient, discs
from crobarium.wild.look.figures import Figures
from crobarium.wild.look.sheet import ANGLE, SIDES, Sheet, tremble
from crobarium.wild.traits.options import BodyGradient, DarkMatter, Rotation, Tails
from crobarium.wild.traits.parameters import ROUND, VARIOUS

UP = -0.25
"""In turns from east."""
SPIN = 0.006
"""Turns a tick, where bodies spin."""
JIGGLE = 0.22
RING_WIDTH = 0.42
"""How far a body trembles, and how thick a hollow one is, against its radius."""


def bodies(sheet: Sheet, figures: Figures) -> list[Batch]:
    """The marks for these figures' bodies, if the mint draws any."""
    traits = sheet.traits
    if not traits.bodies:
        return []
    if traits.gradient.ball and not traits.hollow:
        return _shapes(sheet, figures, ROUND)
    if traits.sides != VARIOUS:
        return _shapes(sheet, figures, traits.sides)
    sides = figures.looks[:, SIDES]
    return [batch for count in range(3, 9) for batch in _shapes(sheet, figures.take(sides == count), count)]


def _shapes(sheet: Sheet, figures: Figures, sides: int) -> list[Batch]:
    """Bodies that all have this many sides, with their shadows, faces and edges."""
    traits = sheet.traits
    head = figures.path[:, 0]
    radius = sheet.width * traits.size / 200 * figures.size * sheet.warp(head)
    centre = sheet.place(head)
    if traits.jiggle:
        centre = centre + tremble(figures)[:, 0] * radius * JIGGLE
    if sides == ROUND:
        outline = Outline.DISC
        points = discs(centre, radius)
        corners = None
    else:
        # Fewer sides enclose less, so they reach further.
        radius = radius * (1 + 3 / sides**2)
        turns = _facing(sheet, figures)[:, None] + np.arange(sides) / sides
        corners = centre[:, None] + radius[:, None] * np.exp(2j * np.pi * turns)
        outline = Outline.BLOB if traits.rounded else Outline.POLYGON
        points = _softened(corners) if traits.rounded else corners

    colours = sheet.colours(figures, accent=traits.tails != Tails.OFF and not traits.matched)
    depth = sheet.depth(figures)
    border = sheet.border(colours)
    border_width = sheet.border_width(figures)
    batches = sheet.shadows(outline, points, depth, figures)
    if traits.hollow:
        batches += _hollow(sheet, figures, Batch(outline, points, depth, width=radius * RING_WIDTH), colours)
    else:
        fill, gradient = _filling(sheet, figures, colours, centre, radius)
        batches.append(Batch(outline, points, depth, sheet.paint(fill), border, border_width, gradient))
    if corners is not None:
        cube = sides == 6 and traits.cubic
        if traits.facets and not traits.hollow:
            batches += _faces(sheet, centre, corners, depth, colours, cube)
        if cube and (traits.hollow or not traits.facets or border is not None):
            edges = np.stack([corners[:, 1], centre, corners[:, 3], centre, corners[:, 5]], axis=1)
            stroke = sheet.paint(colours if traits.hollow else lightened(colours, -0.22))
            batches.append(Batch(Outline.LINE, edges, depth, stroke=stroke, width=radius * 0.08))
    return batches


def _facing(sheet: Sheet, figures: Figures) -> Floats:
    """Where each body's first corner points, in turns."""
    if sheet.traits.rotation == Rotation.OFF:
        return np.full(len(figures), UP)
    angle = figures.looks[:, ANGLE] / 256
    if sheet.traits.rotation == Rotation.MUTATING:
        return angle
    return angle + figures.tick * ~figures.waste * np.where(angle < 0.5, -SPIN, SPIN)


def _softened(corners: Points) -> Points:
    """Control points for a blob that keeps a polygon's sides and rounds its corners."""
    toward = (np.roll(corners, 1, axis=1), corners, np.roll(corners, -1, axis=1))
    points = np.stack([corners + (other - corners) * 0.4 for other in toward], axis=2)
    return points.reshape(len(corners), 3 * corners.shape[1])


def _hollow(sheet: Sheet, figures: Figures, ring: Batch, colours: Floats) -> list[Batch]:
    """Colours the ring in, and lays a wider one under it if marks have borders."""
    if sheet.traits.dark_matter != DarkMatter.OFF:
        colours = mix(colours, sheet.colouring.dark_matter(colours), 0.3)
    ring.stroke = sheet.paint(colours)
    if sheet.traits.tails != Tails.OFF:
        # Or the tail would show through, and the ring would not read as one.
        ring.fill = sheet.paint(sheet.colouring.ground)
    if (border := sheet.border(colours)) is None:
        return [ring]
    width = ring.width + 2 * sheet.border_width(figures)
    return [Batch(ring.outline, ring.points, ring.depth, stroke=border, width=width), ring]


def _filling(
    sheet: Sheet, figures: Figures, colours: Floats, centre: Points, radius: Floats
) -> tuple[Floats, Gradient | None]:
    """The colour at a body's edge, and the gradient that leads there from its middle."""
    traits = sheet.traits
    edge = colours if traits.dark_matter == DarkMatter.OFF else mix(colours, sheet.colouring.dark_matter(colours), 0.6)
    if traits.gradient == BodyGradient.OFF:
        core = colours
        rings = int(traits.dark_matter != DarkMatter.OFF)
    elif traits.gradient.nucleus:
        core = mix(colours, sheet.colouring.soot, 0.85 if traits.shells == 1 else 0.5)
        rings = traits.shells
        edge = lightened(edge, 0.04)
        radius = radius * (0.5 if rings == 1 else 0.95)
    else:
        core = lightened(mix(colours, sheet.colours(figures, accent=True), 0.25), 0.2)
        rings = traits.shells
    if traits.gradient.ball:
        # Off centre, a highlight or a nucleus makes a disc a ball.
        centre = centre - radius * (0.2 + 0.24j)
    if not rings:
        return edge, None
    return edge, Gradient(sheet.paint(core), centre, centre + radius + 1e-5, rings)


def _faces(sheet: Sheet, centre: Points, corners: Points, depth: Floats, colours: Floats, cube: bool) -> list[Batch]:
    """Shade over one side of a polygon, or over two of a cube's three faces."""
    sides = corners.shape[1]
    middle = centre[:, None]
    if sheet.traits.rounded:
        corners = middle + (corners - middle) * (1 - 0.9 / sides)
    if cube:
        faces = [(np.hstack([middle, corners[:, 1:4]]), 0.2), (np.hstack([middle, corners[:, 3:6]]), 0.09)]
    else:
        foot = (corners[:, sides // 2, None] + corners[:, (sides + 1) // 2, None]) / 2
        faces = [(np.hstack([corners[:, : sides // 2 + 1], foot]), 0.13)]
    # A gradient must show through its shade.
    plain = sheet.traits.gradient == BodyGradient.OFF and sheet.traits.dark_matter == DarkMatter.OFF
    batches = [Batch(Outline.POLYGON, face, depth, sheet.paint(shaded(colours, by))) for face, by in faces]
    for batch in batches:
        if not plain and batch.fill is not None:
            batch.fill[:, 3] //= 2
    return batches
