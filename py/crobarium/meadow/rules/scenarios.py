"""The two ways to stock a land: the meadow of eight species, and the valley of one untrained grazer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import resources

from crobarium.brain.network import Brain, Shape
from crobarium.brain.text import read_brain
from crobarium.core.arrays import Ints
from crobarium.core.dice import Dice
from crobarium.meadow.rules import actions, inputs, species
from crobarium.meadow.rules.rays import Fan
from crobarium.meadow.rules.state import Habitat
from crobarium.meadow.rules.teacher import teacher, valley_rule
from crobarium.meadow.rules.terrain import LANDFORMS, Relief, Terrain
from crobarium.meadow.rules.tick import Sense

CELLS = 48
ROOMIEST = 64
"""On a wider grid territories grow with it, which bounds the herd: every animal senses every other."""


@dataclass(frozen=True)
class Scenario:
    species: Sequence[species.Species]
    repertoire: actions.Repertoire
    fan: Fan
    shape: Shape
    sense: Sense
    rule: Callable[[Ints], Ints]
    thirsting: int

    def habitat(self, token: str, cells: int = CELLS, seed: int = 0) -> Habitat:
        roomy = [row._replace(territory=row.territory * max(cells, ROOMIEST) // ROOMIEST) for row in self.species]
        dice = Dice.of(token).fork(f"meadow start {seed}")
        return Habitat(Terrain.of(relief_of(token), cells), species.Fauna(roomy), self.repertoire, dice, self.thirsting)


# fmt: off
SCENARIOS = {
    "meadow": Scenario(species.MEADOW, actions.MEADOW, inputs.MEADOW_FAN, inputs.MEADOW_SHAPE, inputs.meadow_inputs,
                       teacher, thirsting=4),
    "valley": Scenario(species.VALLEY, actions.VALLEY, inputs.VALLEY_FAN, inputs.VALLEY_SHAPE, inputs.valley_inputs,
                       valley_rule, thirsting=0),
}
# fmt: on


def relief_of(token: str) -> Relief:
    dice = Dice.of(token).fork("meadow")
    return Relief(dice, dice.pick("landform", LANDFORMS))


@cache
def founders_brain() -> Brain:
    """The school's graduate. Released hashes start from it, so a better one must ship under another name."""
    return read_brain((resources.files("crobarium.meadow") / "brains" / "founders.txt").read_text("utf-8"))
