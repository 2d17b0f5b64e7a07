"""The wild's live charts: the population, the families, and the rates of births and meals."""

import numpy as np

from crobarium.scene.blocks import Block, chart
from crobarium.wild.simulation import WildSimulation
from crobarium.wild.traits.niches import FAMILIES, FAMILY_NAMES
from crobarium.wild.view import WildLook
from crobarium.world.charts import Charts

SAMPLE_EVERY = 30


class WildCharts(Charts):
    def __init__(self, simulation: WildSimulation, look: WildLook) -> None:
        super().__init__()
        self._state = simulation.state
        self._look = look

    def due(self) -> bool:
        return self._state.tick % SAMPLE_EVERY == 1

    def sample(self) -> tuple[int, ...]:
        state = self._state
        crobes = self._state.crobes
        families = np.bincount(crobes.family[~crobes.waste].astype(np.intp), minlength=FAMILIES).tolist()
        living = sum(families)
        return state.tick, living, len(crobes) - living, state.births, state.meals, *families

    def blocks(self) -> list[Block]:
        if len(self.samples) < 2:
            return []
        ticks, living, waste, births, meals, *families = zip(*self.samples, strict=True)
        colours = self._look.sheet.colouring.family_colours()
        pencil = self._look.theme()["pencil"]
        rates = {"births": (colours[1], np.diff(births).tolist()), "meals": (pencil, np.diff(meals).tolist())}
        return [
            chart("Population", ticks, {"living": (pencil, living), "waste": (colours[1], waste)}),
            chart("Families", ticks, dict(zip(FAMILY_NAMES, zip(colours, families, strict=True), strict=True))),
            chart(f"Births and meals in {SAMPLE_EVERY} ticks", ticks[1:], rates),
        ]
