"""The two ways to stock a land: the meadow of eight species, and the valley of one untrained grazer."""

from collections.abc import Sequence
from dataclasses import dataclass

from crobarium.brain.network import Shape
from crobarium.core.dice import Dice
from crobarium.meadow.rules import actions, inputs, species
from crobarium.meadow.rules.rays import Fan
from crobarium.meadow.rules.state import THIRSTING, Habitat
from crobarium.meadow.rules.terrain import LANDFORMS, Relief, Terrain
from crobarium.meadow.rules.tick import Sense

CELLS = 48
ROOMIEST = 64
"""On a wider grid territories grow with it, which bounds the herd: every animal senses every other."""


@dataclass(frozen=True)
class Scenario:
    """Which animals live on a land, and what they can sense and do."""

    species: Sequence[species.Species]
    repertoire: actions.Repertoire
    fan: Fan
    shape: Shape
    sense: Sense
    thirsting: int
    """The thirst that a tick adds."""

    def habitat(self, token: str, cells: int = CELLS, seed: int = 0, landform: str | None = None) -> Habitat:
        """This scenario on a hash's land, `cells` wide. A `landform` takes the place of the hash's."""
        width = max(cells, ROOMIEST)
        fauna = species.Fauna([row._replace(territory=row.territory * width // ROOMIEST) for row in self.species])
        terrain = Terrain.of(relief_of(token, landform), cells)
        dice = Dice.of(token).fork(f"meadow start {seed}")
        return Habitat(terrain, fauna, self.repertoire, dice, self.thirsting)


SCENARIOS = {
    "meadow": Scenario(
        species=species.MEADOW,
        repertoire=actions.MEADOW,
        fan=inputs.MEADOW_FAN,
        shape=inputs.MEADOW_SHAPE,
        sense=inputs.meadow_inputs,
        thirsting=THIRSTING,
    ),
    "valley": Scenario(
        species=species.VALLEY,
        repertoire=actions.VALLEY,
        fan=inputs.VALLEY_FAN,
        shape=inputs.VALLEY_SHAPE,
        sense=inputs.valley_inputs,
        thirsting=0,
    ),
}


def relief_of(token: str, landform: str | None = None) -> Relief:
    """The shape of a hash's land, which is the same in every scenario and at every size."""
    dice = Dice.of(token).fork("meadow")
    return Relief(dice, landform or dice.pick("landform", LANDFORMS))
