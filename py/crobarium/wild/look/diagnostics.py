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
    values: Callable[[State], Ints]
    kinds: tuple[str, ...] = ()
    """The names of the values, if they are kinds and not amounts."""
    unit: str = ""


MODES = {
    "strength": Mode(lambda s: s.crobes.strength),
    "energy": Mode(lambda s: s.crobes.energy, unit=" steps"),
    "age": Mode(lambda s: s.tick - s.crobes.born, unit=" ticks"),
    "generation": Mode(lambda s: s.crobes.generation),
    "attack": Mode(lambda s: s.crobes.genes[:, Gene.AGGRESSION] * 100 >> 8, unit="% attack"),
    "wandering": Mode(lambda s: s.crobes.genes[:, Gene.WANDER], WANDERINGS),
    "reproducing": Mode(lambda s: s.crobes.genes[:, Gene.STRATEGY], STRATEGIES),
    "family": Mode(lambda s: s.crobes.family, FAMILY_NAMES),
    "brain": Mode(lambda s: s.crobes.brain),
}


def diagnostic_scene(sheet: Sheet, traces: Traces, state: State, name: str, over: list[Batch]) -> Scene:
    crobes, values = state.crobes, MODES[name].values(state)
    centres = sheet.place(traces.figures.path[np.searchsorted(traces.figures.id, crobes.id), 0])
    colours = _colours(sheet, name, values, values)
    # Waste is hollow.
    fill = paint(colours, 1.0 * ~crobes.waste)
    dots = Batch(Outline.DISC, discs(centres, max(0.005, sheet.cell * 0.55)), 0.0, fill, paint(colours), 0.0015)
    return Scene.of(sheet.height, to_hex(sheet.colouring.ground), [*barriers(sheet), dots, *over])


def legend(sheet: Sheet, state: State, name: str) -> list[Block]:
    if name == "off":
        return []
    mode, values = MODES[name], MODES[name].values(state)
    if mode.kinds:
        shown, labels = np.arange(len(mode.kinds)), list(mode.kinds)
    elif name == "brain":
        shown = np.argsort(-np.bincount(values.astype(np.intp)), kind="stable")[:MOST_BRAINS_LISTED]
        shown = np.sort(shown[among(shown, values)])
        labels = [f"brain {number + 1}" for number in shown]
    else:
        shown = distinct(np.sort(values)[np.linspace(0, len(values) - 1, LEGEND_STEPS).astype(np.intp)])
        labels = [f"{value:,}{mode.unit}" for value in shown]
    return [swatches(dict(zip(labels, map(to_hex, _colours(sheet, name, shown, values)), strict=True)))]


def _colours(sheet: Sheet, name: str, values: Ints, among: Ints) -> Floats:
    """Amounts are coloured by their rank among all the crobes, so that one giant can't flatten the rest."""
    night = sheet.colouring.night
    if name == "family":
        return sheet.colouring.of(values, np.full(len(values), 128), 0)
    if MODES[name].kinds or name == "brain":
        return from_polar((0.72 if night else 0.5) + 0.07 * (values % 3), 0.14, 0.7 + values * 0.382)
    ordered = np.sort(among)
    rank = (np.searchsorted(ordered, values) + np.searchsorted(ordered, values, side="right")) / (2 * len(among))
    return from_polar(
        (0.55 + 0.38 * rank) if night else (0.78 - 0.45 * rank), 0.14, 0.62 + 0.6 * (rank if night else 1 - rank)
    )
