"""Diagnostic modes: no tails, even sizes, and colour by one variable."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from crobarium.core.arrays import Floats, Ints, among, distinct
from crobarium.scene.blocks import Block, swatches
from crobarium.scene.colour import from_polar, paint, to_hex
from crobarium.scene.layout import Outline
from crobarium.scene.marks import Batch, discs
from crobarium.scene.scene import Scene
from crobarium.wild.look.colouring import MIDDLE_SHADE
from crobarium.wild.look.compose import barriers
from crobarium.wild.look.sheet import Sheet
from crobarium.wild.look.traces import Traces
from crobarium.wild.rules.genes import Gene
from crobarium.wild.rules.state import State
from crobarium.wild.traits.niches import FAMILY_NAMES
from crobarium.wild.traits.parameters import STRATEGIES, WANDERINGS

LEGEND_STEPS = 5
MOST_BRAINS_LISTED = 12


@dataclass(frozen=True)
class Mode:
    """One variable that crobes can be coloured by."""

    values: Callable[[State], Ints]
    kinds: tuple[str, ...] = ()
    """The names of the values, if they are kinds and not amounts."""
    unit: str = ""


MODES = {
    "strength": Mode(lambda state: state.crobes.strength),
    "energy": Mode(lambda state: state.crobes.energy, unit=" steps"),
    "age": Mode(lambda state: state.tick - state.crobes.born, unit=" ticks"),
    "generation": Mode(lambda state: state.crobes.generation),
    "attack": Mode(lambda state: state.crobes.genes[:, Gene.AGGRESSION] * 100 >> 8, unit="% attack"),
    "wandering": Mode(lambda state: state.crobes.genes[:, Gene.WANDER], WANDERINGS),
    "reproducing": Mode(lambda state: state.crobes.genes[:, Gene.STRATEGY], STRATEGIES),
    "family": Mode(lambda state: state.crobes.family, FAMILY_NAMES),
    "brain": Mode(lambda state: state.crobes.brain),
}


def diagnostic_scene(sheet: Sheet, traces: Traces, state: State, name: str, over: list[Batch]) -> Scene:
    """Every crobe as a dot, coloured by the mode called `name`."""
    crobes = state.crobes
    values = MODES[name].values(state)
    centres = sheet.place(traces.figures.path[np.searchsorted(traces.figures.id, crobes.id), 0])
    colours = _colours(sheet, name, values, values)
    # Waste is hollow.
    fill = paint(colours, 1.0 * ~crobes.waste)
    dots = Batch(Outline.DISC, discs(centres, max(0.005, sheet.cell * 0.55)), 0.0, fill, paint(colours), 0.0015)
    return Scene.of(sheet.height, to_hex(sheet.colouring.ground), [*barriers(sheet), dots, *over])


def legend(sheet: Sheet, state: State, name: str) -> list[Block]:
    """Swatches that say what the colours of a mode mean."""
    if name == "off":
        return []
    mode = MODES[name]
    values = MODES[name].values(state)
    if mode.kinds:
        shown = np.arange(len(mode.kinds))
        labels = list(mode.kinds)
    elif name == "brain":
        shown = np.argsort(-np.bincount(values.astype(np.intp)), kind="stable")[:MOST_BRAINS_LISTED]
        shown = np.sort(shown[among(shown, values)])
        labels = [f"brain {number + 1}" for number in shown]
    else:
        shown = distinct(np.sort(values)[np.linspace(0, len(values) - 1, LEGEND_STEPS).astype(np.intp)])
        labels = [f"{value:,}{mode.unit}" for value in shown]
    colours = map(to_hex, _colours(sheet, name, shown, values))
    return [swatches(dict(zip(labels, colours, strict=True)))]


def _colours(sheet: Sheet, name: str, values: Ints, everyone: Ints) -> Floats:
    """Amounts are coloured by their rank among all the crobes, so that one giant can't flatten the rest."""
    night = sheet.colouring.night
    if name == "family":
        return sheet.colouring.of(values, np.full(len(values), MIDDLE_SHADE), 0)
    if MODES[name].kinds or name == "brain":
        return from_polar((0.72 if night else 0.5) + 0.07 * (values % 3), 0.14, 0.7 + values * 0.382)
    ordered = np.sort(everyone)
    rank = (np.searchsorted(ordered, values) + np.searchsorted(ordered, values, side="right")) / (2 * len(everyone))
    if night:
        return from_polar(0.55 + 0.38 * rank, 0.14, 0.62 + 0.6 * rank)
    return from_polar(0.78 - 0.45 * rank, 0.14, 0.62 + 0.6 * (1 - rank))
