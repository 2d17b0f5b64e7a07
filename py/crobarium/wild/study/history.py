"""A bounded history of the population, for the live charts."""

from collections import deque

import numpy as np

from crobarium.scene.blocks import Block, chart
from crobarium.wild.look.colouring import Colouring
from crobarium.wild.rules.state import State
from crobarium.wild.traits.niches import FAMILIES, FAMILY_NAMES

EVERY = 30
SAMPLES = 200


class History:
    def __init__(self) -> None:
        self.samples: deque[tuple[int, ...]] = deque(maxlen=SAMPLES)

    def note(self, state: State) -> None:
        if state.tick % EVERY == 1:
            crobes = state.crobes
            families = np.bincount(crobes.family[~crobes.waste].astype(np.intp), minlength=FAMILIES).tolist()
            living = sum(families)
            self.samples.append((state.tick, living, len(crobes) - living, state.births, state.meals, *families))

    def charts(self, colouring: Colouring) -> list[Block]:
        if len(self.samples) < 2:
            return []
        ticks, living, waste, births, meals, *families = zip(*self.samples, strict=True)
        colours, pencil = colouring.family_colours(), colouring.theme()["pencil"]
        rates = {"births": (colours[1], np.diff(births).tolist()), "meals": (pencil, np.diff(meals).tolist())}
        return [
            chart("Population", ticks, {"living": (pencil, living), "waste": (colours[1], waste)}),
            chart("Families", ticks, dict(zip(FAMILY_NAMES, zip(colours, families, strict=True), strict=True))),
            chart(f"Births and meals in {EVERY} ticks", ticks[1:], rates),
        ]
