"""What am I looking at? A few words on the meadow or the valley, and a key to its species."""

from functools import lru_cache

import numpy as np

from crobarium.core.arrays import Points
from crobarium.core.values import Values
from crobarium.meadow.look.beasts import portrait
from crobarium.meadow.rules.scenarios import SCENARIOS
from crobarium.meadow.view import Wardrobe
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
_OPENINGS = {
    "meadow": "A meadow. Deer, hares, mice and horses graze it, and wolves, foxes, bears and lynxes hunt them.",
    "valley": "A valley of horses. They only graze: they don't drink or breed, and nothing hunts them.",
}
_BRAINS = {
    "meadow": "Each animal has its own brain, and a pup's is mixed from its parents'.",
    "valley": "Unless you load a brain, each has one of random weights, and most starve.",
}
_RULE = "A written rule drives them all, in place of their brains."
_UNKEPT = {
    "meadow": "Nothing keeps the balance but how they live.",
    "valley": "None that dies is replaced.",
}
_KEPT = "A keeper releases a new pair whenever a species is nearly gone."


def about(values: Values, wardrobe: Wardrobe) -> list[Block]:
    """The blocks of the About page, true to these settings and in their colours."""
    scenario = str(values["scenario"])
    minds = _BRAINS[scenario] if values["driver"] == "brains" else _RULE
    balance = _KEPT if values["keeper"] else _UNKEPT[scenario]
    return [
        text(f"{_OPENINGS[scenario]} {minds} {balance}"),
        _key_to_species(scenario, str(values["palette"]), bool(values["dark"]), wardrobe),
        text("Rippled shapes are water, and peaks are rock. Ribs mark a carcass. Tap an animal to follow it."),
    ]


@lru_cache(maxsize=1)
def _key_to_species(scenario: str, palette: str, dark: bool, wardrobe: Wardrobe) -> Block:
    """A figure of each species on a patch of the ground, with its name under it. Every status asks for it."""
    names = [species.name for species in SCENARIOS[scenario].species]
    inks = wardrobe.inks(palette, dark)
    row, column = np.divmod(np.arange(len(names)), _IN_A_ROW)
    indent = max(0, _IN_A_ROW - len(names)) / 2
    feet: Points = (indent + column + 0.5) / _IN_A_ROW + 1j * (0.2 + _ROW_HEIGHT * row)
    batches = [Batch(Outline.POLYGON, feet[:, None] + _PATCH, fill=paint(inks.tints.ground))]
    for name, foot in zip(names, feet, strict=True):
        outline = foot + portrait(name) * _ENLARGED
        batches.append(Batch(Outline.POLYGON, outline[None], fill=paint(inks.coats[name])))
    scene = Scene.of(_ROW_HEIGHT * (int(row[-1]) + 1), inks.tints.theme()["paper"], batches)
    return figure(scene, "The species", zip(names, (feet + 0.05j).tolist(), strict=True))
