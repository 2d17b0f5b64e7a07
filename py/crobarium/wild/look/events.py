"""Small marks that let life be read: dots for a chase, a spark for a meal and a ripple for a birth."""

import numpy as np

from crobarium.core.arrays import Points
from crobarium.scene.colour import paint
from crobarium.scene.layout import Outline
from crobarium.scene.marks import Batch, discs
from crobarium.wild.look.sheet import Sheet
from crobarium.wild.look.traces import EVENT_TICKS, Event, Traces
from crobarium.wild.rules.state import State

TOP = 1e18
"""A depth above every other mark's."""
RADIUS = 0.017
LINE = 0.0017
DOT_SPACING = 0.009
"""These three are shares of the picture's width."""
MOST_DOTS = 12
DOTS_GROW_TICKS = 4
_SPARK = np.exp(2j * np.pi * np.arange(16) / 16) * np.tile([1.0, 0.2, 0.58, 0.2], 4)


def event_marks(sheet: Sheet, traces: Traces, state: State) -> list[Batch]:
    """The marks for the hunts in progress and the latest meals and births: pencil, edged with the ground's colour."""
    pencil = paint(sheet.colouring.pencil)
    ground = paint(sheet.colouring.ground)
    batches = []
    for hunt in state.hunts:
        hunter, quarry = traces.figures.path[np.searchsorted(traces.figures.id, hunt[:2]), 0]
        gap = complex(sheet.habitat.grid.shortest(quarry - hunter)) * sheet.cell
        shown = min(1.0, (state.tick - hunt.began) / DOTS_GROW_TICKS)
        count = min(MOST_DOTS, 2 + int(abs(gap) / DOT_SPACING))
        dots = sheet.place(hunter) + gap * np.linspace(0, 1, count)
        radii = np.linspace(2.3, 1.2, count) * LINE * shown
        batches.append(Batch(Outline.DISC, discs(dots, radii), TOP, pencil, ground, LINE * 0.6 * shown))
    for meal in traces.meals:
        if (age := (state.tick - meal.tick) / EVENT_TICKS) < 1:
            reach = RADIUS * 1.25 * np.sin(np.pi * (0.03 + 0.97 * age) ** 0.45)
            spark = _place_of(sheet, meal)[:, None] + _SPARK * reach
            batches.append(Batch(Outline.POLYGON, spark, TOP, None, ground, LINE * 2 * (1 - age)))
            batches.append(Batch(Outline.POLYGON, spark, TOP, pencil))
    for birth in traces.births:
        if (age := (state.tick - birth.tick) / EVENT_TICKS) < 1:
            ripple = discs(_place_of(sheet, birth), RADIUS * (0.3 + 0.8 * np.sqrt(age)))
            batches.append(Batch(Outline.DISC, ripple, TOP, None, ground, LINE * 3 * (1 - age)))
            batches.append(Batch(Outline.DISC, ripple, TOP, None, pencil, LINE * 1.4 * (1 - age)))
    return batches


def _place_of(sheet: Sheet, event: Event) -> Points:
    return sheet.place(np.array([complex(event.x, event.y)]))
