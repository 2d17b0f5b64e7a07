"""Plates for a risograph or a screen: the picture's own marks in a grey for each ink, and a proof of the overprint."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from crobarium.core.arrays import Array, Floats
from crobarium.core.errors import InputError
from crobarium.prints.inks import LUMA, Inking, Separation
from crobarium.prints.pdf import Leaf
from crobarium.prints.pixels import pixels_of, rgb_in
from crobarium.scene.layout import Outline
from crobarium.scene.lines import Engraving
from crobarium.scene.marks import Batch, DrawList
from crobarium.scene.paper import MOST_PLATES, WHITE, Printing
from crobarium.scene.scene import Layer, Scene

MOST_COVER = 0.84
"""A larger share of ink would make a sheet stick to the drum, and smear."""
LEAST_MAT = 12
"""Millimetres, for the registration marks."""
CONTRAST = 1.25
"""Above 1 it opens the middle tones, which a press fills in."""
BLEND = 0.025
"""A colour takes some of any ink that is within about this of being its nearest."""
_FLAT = 10 / 255
_SHORT = 0.004
"""A gradient that changes by less, or over less of the picture's width, is printed flat."""


def plates_of(engraving: Engraving, printing: Printing, inking: Inking) -> list[Leaf]:
    """A page for each ink, on which black is full cover, and then the proof."""
    if not 1 <= inking.count <= MOST_PLATES:
        raise InputError(f"There can be from 1 to {MOST_PLATES} plates.")
    scene = engraving.scene
    separation = Separation(inking, inking.positive(pixels_of(scene, 300)))
    printing = replace(printing, mat=max(printing.mat, LEAST_MAT))
    ground = Batch(Outline.POLYGON, np.array([[0, 1, 1, 0]]) + np.array([0, 0, 1j, 1j]) * scene.height)
    layers = [Layer(DrawList.of([replace(ground, fill=_paint(rgb_in(scene.ground)))])), *scene.layers]
    paints = [layer.marks.marks[name][:, :3] / np.float32(255) for layer in layers for name in ("fill", "inner")]
    covers = [cover_of(separation, inking.positive(colours)) for colours in paints]

    def leaf(caption: str, stock: str, colour_of: Callable[[Floats], Floats], is_grey: bool) -> Leaf:
        colours = list(map(colour_of, covers))
        inked = [_repainted(layer, *colours[2 * place : 2 * place + 2]) for place, layer in enumerate(layers)]
        return Leaf(printing.of(Scene(scene.height, stock, inked), 0), caption, is_grey)

    def plate(ink: int, name: str) -> Leaf:
        return leaf(f"Plate {ink + 1} of {inking.count}: {name}", WHITE, lambda cover: 1 - cover[:, [ink] * 3], True)

    proof = f"Proof: {', '.join(separation.names)} on {inking.stock}"
    plates = [plate(ink, name) for ink, name in enumerate(separation.names)]
    return [*plates, leaf(proof, inking.stock, lambda cover: inking.positive(overprinted(separation, cover)), False)]


def overprinted(separation: Separation, cover: Floats) -> Floats:
    """The colour that these shares of each ink make. Inks are translucent, so each filters what is under it."""
    colour: Floats = separation.stock * (1 - cover[..., None] * (1 - separation.inks)).prod(axis=-2)
    return colour


def cover_of(separation: Separation, colours: Floats) -> Floats:
    """(colours, inks). Each has its own ink for as far as that can go, and then the others over it, for the darks."""
    misfits = separation.misfits(colours)
    own = np.exp((misfits.min(axis=1, keepdims=True) - misfits) / BLEND)

    def cover_at(weight: Floats) -> Floats:
        cover: Floats = MOST_COVER * (own * np.minimum(weight, 1) + (1 - own) * np.maximum(weight - 1, 0))
        return cover

    paper, deepest = (overprinted(separation, np.full(own.shape[1], share)) @ LUMA for share in (0, MOST_COVER))
    wanted = paper + (deepest - paper) * separation.depth(colours) ** CONTRAST
    weight = np.zeros((len(colours), 1))
    for step in 0.5 ** np.arange(9):
        weight += step * (overprinted(separation, cover_at(weight + step)) @ LUMA >= wanted)[:, None]
    vivid: Floats = np.maximum(cover_at(weight), MOST_COVER * own * separation.tints(colours))
    return vivid


def _repainted(layer: Layer, fill: Floats, inner: Floats) -> Layer:
    marks = layer.marks.marks.copy()
    is_flat = (np.abs(fill - inner).max(axis=1) < _FLAT) | (np.abs(marks["end"] - marks["start"]) < _SHORT)
    is_flat &= marks["inner"][:, 3] > 0
    marks["fill"][:, :3] = _paint(np.where(is_flat[:, None], (fill + inner) / 2, fill))[:, :3]
    marks["inner"][:, :3] = _paint(inner)[:, :3]
    marks["inner"][is_flat] = 0
    return Layer(replace(layer.marks, marks=marks))


def _paint(colours: Floats) -> Array:
    return np.rint(255 * np.concatenate([colours, np.ones_like(colours[..., :1])], axis=-1)).astype(np.uint8)
