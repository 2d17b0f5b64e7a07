"""The seabed's charts: the ground that each family has grazed, and how many crobes are at it."""

import numpy as np

from crobarium.scene.blocks import Block, chart, facts
from crobarium.seabed.rules.state import FAMILIES, SIDES
from crobarium.seabed.simulation import SeabedSimulation
from crobarium.seabed.study.inspector import FAMILY_NAMES
from crobarium.world.charts import Charts
from crobarium.world.parts import Look

SAMPLE_EVERY = 20


class SeabedCharts(Charts):
    def __init__(self, simulation: SeabedSimulation, look: Look) -> None:
        super().__init__()
        self._simulation = simulation
        self._look = look

    def due(self) -> bool:
        return self._simulation.tick % SAMPLE_EVERY == 0

    def sample(self) -> tuple[int, ...]:
        state = self._simulation.state
        ground = (
            state.ground.reshape(SIDES, FAMILIES).sum(axis=0) * 100 // max(1, self._simulation.habitat.fertile_cells)
        )
        return state.tick, int(np.count_nonzero(state.crobes.doing)), state.thinking, *ground.tolist()

    def blocks(self) -> list[Block]:
        simulation = self._simulation
        theme = self._look.theme()
        ticks, living, thinking, *ground = zip(*self.up_to_now(), strict=True)
        colours = (theme["first"], theme["second"], theme["third"])
        families = {name: (colour, shares) for name, colour, shares in zip(FAMILY_NAMES, colours, ground, strict=True)}
        grazed = chart("Percent of the mat grazed, by family", ticks, families, theme["paper"])
        if self._look.score:
            # In a contest, the inks stand for the sides.
            total = {"both sides": (theme["pencil"], list(map(sum, zip(*ground, strict=True))))}
            grazed = chart("Percent of the mat grazed", ticks, total, theme["paper"])
        crowd = {"living": (theme["pencil"], living), "grazing": (theme["second"], thinking)}
        totals = {
            "Season": simulation.season,
            "Born": f"{simulation.state.births:,}",
            "Eaten": f"{simulation.state.meals:,}",
        }
        return [facts(totals), grazed, chart("Crobes", ticks, crowd, theme["paper"])]
