"""The free wild's simulation: a habitat from a hash and its settings, and the state that the free rules move on."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from crobarium.core.arrays import Array, Ints
from crobarium.core.grid import Grid
from crobarium.core.values import Values
from crobarium.wild.free.rivers import Waterway
from crobarium.wild.free.rules.founding import found
from crobarium.wild.free.rules.habitat import Diet, FreeHabitat
from crobarium.wild.free.rules.state import LINEAGES, FreeState, Lessons
from crobarium.wild.free.rules.tick import apply, observe
from crobarium.wild.rules.genes import Gene
from crobarium.wild.rules.lessons import DEATH
from crobarium.wild.rules.observation import Observation
from crobarium.wild.rules.policies import control
from crobarium.wild.rules.senses import SHAPE
from crobarium.wild.rules.tick import Turn
from crobarium.wild.saving import MOST_COUNTED, check_steps
from crobarium.wild.simulation import LARGEST_CROWD, SMALLEST_CROWD, MintSimulation, dice_of
from crobarium.wild.traits.options import Minds
from crobarium.wild.traits.parameters import Traits
from crobarium.world.checks import require, require_indices, require_within
from crobarium.world.policy import Policy
from crobarium.world.settings import ratio_of

BIOLOGY = ("mutation", "energy", "brood", "maturity", "aggression")
"""The settings that take the place of the traits of the same names."""
CELLS_EACH = 3
"""The fewest cells that there are for each founder."""


def grid_of(river: Waterway, values: Values) -> Grid:
    return Grid.shaped(int(values["cells"]), river.proportions or ratio_of(values["aspect"]), torus=True)


def habitat_of(token: str, traits: Traits, river: Waterway, values: Values) -> FreeHabitat:
    """The habitat of a mint whose traits have been freed, under these settings."""
    grid = grid_of(river, values)
    own_crowd = traits.crowd * grid.size // Grid.shaped(traits.cells, river.proportions or 1.0, torus=True).size
    crowd = min(int(values["crowd"]), grid.size // CELLS_EACH) or min(max(own_crowd, SMALLEST_CROWD), LARGEST_CROWD)
    biology: dict[str, Any] = {name: int(values[name]) for name in BIOLOGY}
    dice = dice_of(token)
    return FreeHabitat(
        replace(traits, brains=Minds(str(values["brains"])), **biology),
        grid,
        crowd=crowd,
        shape_dice=dice,
        dice=dice.fork(f"free start {values['seed']}"),
        sections=int(values["sections"]),
        advanced=bool(values["advanced"]),
        learning=bool(values["learning"]),
        river=river,
        diet=Diet(str(values["diet"])),
        silenced=() if values["selection"] else tuple(Gene),
    )


class FreeSimulation(MintSimulation):
    habitat: FreeHabitat
    state: FreeState

    def __init__(self, habitat: FreeHabitat, policy: Policy[Observation] | None = None) -> None:
        super().__init__(habitat, found(habitat), policy)

    def _own_minds(self, observation: Observation) -> Ints:
        state = self.state
        if self.habitat.traits.brains == Minds.OWN and state.pool.shape.ends == SHAPE.ends:
            scores = state.recall.scores(state.pool, state.crobes.brain[observation.rows], observation.inputs(SHAPE))
        else:
            scores = super()._own_minds(observation)
        if state.by_rule:
            second = state.crobes.side[observation.rows] == 1
            scores[second] = control(observation.only(second))
        return scores

    @property
    def area(self) -> float:
        return 4 * self.habitat.river.breadth if self.habitat.sections == 1 else 3.2

    def observe(self) -> Observation:
        return observe(self.habitat, self.state)

    def apply(self, observation: Observation, scores: Ints) -> Turn:
        self.turn = apply(self.habitat, self.state, observation, scores)
        return self.turn

    def adjust(self, values: Values) -> None:
        sections = int(values["sections"])
        learning = bool(values["learning"])
        diet = Diet(str(values["diet"]))
        if (sections, learning, diet) != (self.habitat.sections, self.habitat.learning, self.habitat.diet):
            self.habitat = replace(self.habitat, sections=sections, learning=learning, diet=diet)

    def wake(self) -> None:
        """Has crobes that went by instinct ask their networks from now on."""
        if not self.habitat.has_networks:
            self.habitat = replace(self.habitat, traits=replace(self.habitat.traits, brains=Minds.OWN))

    def implied_settings(self) -> Values:
        return {**super().implied_settings(), "brains": str(self.habitat.traits.brains)}

    @property
    def shares(self) -> list[float]:
        """Each side's share of the strength of the living."""
        strengths = self.state.strength_of_sides()
        return [strength / sum(strengths) for strength in strengths]

    def arrays(self) -> dict[str, Array]:
        state = self.state
        sides = np.array([state.sides, state.by_rule], np.int64)
        return {**super().arrays(), **state.lessons.named("lessons"), "sides": sides}

    def restore(self, arrays: Mapping[str, Array]) -> None:
        super().restore(arrays)
        state = self.state
        crobes = state.crobes
        require(arrays["sides"].tolist() in ([1, 0], [2, 0], [2, 1]), "there are not one or two sides")
        state.sides = int(arrays["sides"][0])
        state.by_rule = bool(arrays["sides"][1])
        state.lessons = Lessons.none(state.pool.shape).like("lessons", arrays)
        check_steps(state.lessons, state)
        require_within(state.lessons.reward, DEATH, 1, "reward")
        require_indices(crobes.side, state.sides, "side")
        require_indices(crobes.lineage, LINEAGES, "lineage")
        require_within(crobes.bred, -MOST_COUNTED, state.tick, "brood")
        require((crobes.id[1:] > crobes.id[:-1]).all(), "the crobes are out of order")
        require(not crobes.waste.all(), "no crobe is alive")

    def census(self) -> dict[str, Any]:
        crobes = self.state.crobes
        generations = np.sort(crobes.generation[~crobes.waste])
        census = super().census() | {"generation": int(generations[len(generations) // 2])}
        return census | {"sides": self.shares} if self.state.sides > 1 else census
