"""The wild's live charts: the population, the families, and the rates of births and meals."""

from collections import deque
from collections.abc import Mapping
from itertools import pairwise

import numpy as np

from crobarium.core.arrays import Array
from crobarium.scene.blocks import Block, chart
from crobarium.wild.simulation import MintSimulation
from crobarium.wild.traits.niches import FAMILIES, FAMILY_NAMES
from crobarium.wild.view import WildLook
from crobarium.world.charts import MOST_CHARTED, Charts
from crobarium.world.checks import require, require_within

SAMPLE_EVERY = 30


class WildCharts(Charts):
    def __init__(self, simulation: MintSimulation, look: WildLook) -> None:
        super().__init__()
        self._state = simulation.state
        self._look = look
        self._lately: deque[tuple[int, int]] = deque(maxlen=SAMPLE_EVERY + 1)
        """The births and the meals so far, at each of the latest ticks, for the rates that end now."""

    def due(self) -> bool:
        return self._state.tick % SAMPLE_EVERY == 1

    def sample(self) -> tuple[int, ...]:
        state = self._state
        crobes = self._state.crobes
        families = np.bincount(crobes.family[~crobes.waste].astype(np.intp), minlength=FAMILIES).tolist()
        living = sum(families)
        return state.tick, living, len(crobes) - living, state.births, state.meals, *families

    def record(self) -> None:
        super().record()
        self._lately.append((self._state.births, self._state.meals))

    def blocks(self) -> list[Block]:
        if len(samples := self.up_to_now()) < 2:
            return []
        ticks, living, waste, _, _, *rest = zip(*samples, strict=True)
        families = rest[:FAMILIES]
        colours = self._look.sheet.colouring.family_colours()
        theme = self._look.theme()
        pencil, paper = theme["pencil"], theme["paper"]
        lines = dict(zip(FAMILY_NAMES, zip(colours, families, strict=True), strict=True))
        charts = [chart("Population", ticks, {"living": (pencil, living), "waste": (colours[1], waste)}, paper)]
        # In a fight, these colours stand for the sides.
        if not (score := self._look.score) or score.is_final:
            charts.append(chart("Families", ticks, lines, paper))
        if rates := self._rates():
            births, meals = zip(*rates.values(), strict=True)
            lines = {"births": (colours[1], births), "meals": (pencil, meals)}
            charts.append(chart(f"Births and meals in {SAMPLE_EVERY} ticks", list(rates), lines, paper))
        return charts

    def _rates(self) -> dict[int, tuple[int, int]]:
        """The births and the meals in the SAMPLE_EVERY ticks up to each sample, and up to now, by tick."""
        totals = [(tick, (births, meals)) for tick, _, _, births, meals, *_ in self.samples]
        spans = {tick: (start, end) for (_, start), (tick, end) in pairwise(totals)}
        if len(self._lately) > SAMPLE_EVERY:
            spans[self._state.tick] = self._lately[0], self._lately[-1]
        return {tick: (end[0] - start[0], end[1] - start[1]) for tick, (start, end) in spans.items()}

    def arrays(self) -> dict[str, Array]:
        return {**super().arrays(), "lately": np.array(self._lately, np.int64).reshape(-1, 2)}

    def restore(self, arrays: Mapping[str, Array]) -> None:
        super().restore(arrays)
        # Not every released save has them.
        if (lately := arrays.get("lately")) is not None:
            require(lately.shape[1:] == (2,) and len(lately) <= SAMPLE_EVERY + 1, "the rates are not of their shape")
            require_within(lately, 0, MOST_CHARTED, "rate")
            self._lately.extend(map(tuple, lately.astype(np.int64, casting="safe").tolist()))
