"""Bodies: discs and regular polygons, with gradients, facets and the edges of cubes."""

import numpy as np

from crobarium.core.arrays import Floats, Points
from crobarium.scene.colour import lightened, mix, shaded
from crobarium.scene.layout import Outline
from crobarium.scene.marks import Batch, Gradient, discs
from crobarium.wild.look.figures import Figures
from crobarium.wild.look.sheet import ANGLE, SIDES, Sheet, tremble
from crobarium.wild.traits.parameters import ROUND, VARIOUS

UP = -0.25


def bodies(sheet: Sheet, figures: Figures) -> list[Batch]:
    traits = sheet.traits
    if not traits.bodies:
        return []
    if traits.gradient in ("on", "cell-like") and not traits.hollow:
        return _shapes(sheet, figures, ROUND)
    if traits.sides != VARIOUS:
        return _shapes(sheet, figures, traits.sides)
    sides = figures.looks[:, SIDES]
    return [batch for count in range(3, 9) for batch in _shapes(sheet, figures.take(sides == count), count)]


def _shapes(sheet: Sheet, figures: Figures, sides: int) -> list[Batch]:
    traits, head = sheet.traits, figures.path[:, 0]
    radius = sheet.width * traits.size / 200 * figures.size * sheet.warp(head)
    centre = sheet.place(head)
    if traits.jiggle:
        centre = centre + tremble(figures)[:, 0] * radius * 0.22
    if sides == ROUND:
        outline, points, corners = Outline.DISC, discs(centre, radius), None
    else:
        # Fewer sides enclose less, so they reach further.
        radius = radius * (1 + 3 / sides**2)
        turns = _facing(sheet, figures)[:, None] + np.arange(sides) / sides
        corners = centre[:, None] + radius[:, None] * np.exp(2j * np.pi * turns)
        outline, points = (Outline.BLOB, _softened(corners)) if traits.rounded else (Outline.POLYGON, corners)

    colours = sheet.colours(figures, accent=traits.tails != "off" and not traits.matched)
    depth, border, border_width = sheet.depth(figures), sheet.border(colours), sheet.border_width(figures)
    batches = sheet.shadows(outline, points, depth, figures)
    if traits.hollow:
        batches += _hollow(sheet, figures, Batch(outline, points, depth, width=radius * 0.42), colours)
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
    if sheet.traits.rotation == "off":
        return np.full(len(figures), UP)
    angle = figures.looks[:, ANGLE] / 256
    if sheet.traits.rotation == "mutating":
        return angle
    return angle + figures.tick * ~figures.waste * np.where(angle < 0.5, -0.006, 0.006)


def _softened(corners: Points) -> Points:
    """Control points for a blob that keeps a polygon's sides and rounds its corners."""
    toward = (np.roll(corners, 1, axis=1), corners, np.roll(corners, -1, axis=1))
    points = np.stack([corners + (other - corners) * 0.4 for other in toward], axis=2)
    return points.reshape(len(corners), 3 * corners.shape[1])


def _hollow(sheet: Sheet, figures: Figures, ring: Batch, colours: Floats) -> list[Batch]:
    if sheet.traits.dark_matter != "off":
        colours = mix(colours, sheet.colouring.dark_matter(colours), 0.3)
    ring.stroke = sheet.paint(colours)
    if sheet.traits.tails != "off":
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
    edge = colours if traits.dark_matter == "off" else mix(colours, sheet.colouring.dark_matter(colours), 0.6)
    if traits.gradient == "off":
        core, rings = colours, int(traits.dark_matter != "off")
    elif traits.gradient.startswith("cell-like"):
        core, rings = mix(colours, sheet.colouring.soot, 0.85 if traits.shells == 1 else 0.5), traits.shells
        edge, radius = lightened(edge, 0.04), radius * (0.5 if rings == 1 else 0.95)
    else:
        core, rings = lightened(mix(colours, sheet.colours(figures, accent=True), 0.25), 0.2), traits.shells
    if traits.gradient in ("on", "cell-like"):
        # Off centre, a highlight or a nucleus makes a disc a ball.
        centre = centre - radius * (0.2 + 0.24j)
    return edge, Gradient(sheet.paint(core), centre, centre + radius + 1e-5, rings) if rings else None


def _faces(sheet: Sheet, centre: Points, corners: Points, depth: Floats, colours: Floats, cube: bool) -> list[Batch]:
    """Shade over one side of a polygon, or over two of a cube's three faces."""
    sides, middle = corners.shape[1], centre[:, None]
    if sheet.traits.rounded:
        corners = middle + (corners - middle) * (1 - 0.9 / sides)
    if cube:
        faces = [(np.hstack([middle, corners[:, 1:4]]), 0.2), (np.hstack([middle, corners[:, 3:6]]), 0.09)]
    else:
        foot = (corners[:, sides // 2, None] + corners[:, (sides + 1) // 2, None]) / 2
        faces = [(np.hstack([corners[:, : sides // 2 + 1], foot]), 0.13)]
    # A gradient must show through its shade.
    plain = sheet.traits.gradient == "off" and sheet.traits.dark_matter == "off"
    batches = [Batch(Outline.POLYGON, face, depth, sheet.paint(shaded(colours, by))) for face, by in faces]
    for batch in batches:
        if not plain and batch.fill is not None:
            batch.fill[:, 3] //= 2
    return batches
