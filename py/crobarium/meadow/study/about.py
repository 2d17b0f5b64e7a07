"""What am I looking at? A few words on the meadow, and a key to its species."""

import numpy as np

from crobarium.core.arrays import Points
from crobarium.meadow.look.beasts import portrait
from crobarium.meadow.look.inks import Inks
from crobarium.meadow.rules.scenarios import SCENARIOS
from crobarium.scene.blocks import Block, figure, text
from crobarium.scene.colour import paint
from crobarium.scene.layout import Outline
from crobarium.scene.marks import Batch
from crobarium.scene.scene import Scene

_IN_A_ROW = 4
_ROW_HEIGHT = 0.29
_ENLARGED = 4.3
_PATCH = np.array([-0.12 + 0.015j, 0.12 + 0.015j, 0.12 - 0.19j, -0.12 - 0.19j])
"""The corners of the ground behind an animal, from its feet."""


def about(inks: Inks) -> list[Block]:
    """The blocks of the About page, in these colours."""
    return [
        text(
            "A meadow. Deer, hares, mice and horses graze it, and wolves, foxes, bears and lynxes hunt them. Each "
            "animal has its own brain, mixed from its parents'. Nothing keeps the balance but how they live."
        ),
        _key_to_species([species.name for species in SCENARIOS["meadow"].species], inks),
        text("Rippled shapes are water, and peaks are rock. Ribs mark a carcass. Tap an animal to follow it."),
    ]


def _key_to_species(names: list[str], inks: Inks) -> Block:
    """A figure of each species on a patch of the ground, with its name under it."""
    row, column = np.divmod(np.arange(len(names)), _IN_A_ROW)
    feet: Points = (column + 0.5) / _IN_A_ROW + 1j * (0.2 + _ROW_HEIGHT * row)
    batches = [Batch(Outline.POLYGON, feet[:, None] + _PATCH, fill=paint(inks.tints.ground))]
    for name, foot in zip(names, feet, strict=True):
        outline = foot + portrait(name) * _ENLARGED
        batches.append(Batch(Outline.POLYGON, outline[None], fill=paint(inks.coats[name])))
    scene = Scene.of(_ROW_HEIGHT * (int(row[-1]) + 1), inks.tints.theme()["paper"], batches)
    return figure(scene, "The species", zip(names, (feet + 0.05j).tolist(), strict=True))
