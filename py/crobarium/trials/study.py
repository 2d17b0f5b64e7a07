"""Looking closer: one creature's wiring, and how the generations have fared."""

from collections.abc import Sequence

import numpy as np

from crobarium.brain.genes import ABSENT, SLOTS, WEIGHT_UNIT, decode
from crobarium.brain.wiring import UNIT
from crobarium.core.arrays import Points, distinct
from crobarium.mint.tints import Tints
from crobarium.scene.blocks import Block, chart, facts, figure, heading, table, text
from crobarium.scene.colour import CALMED, EXCITED, from_hex, mix, paint
from crobarium.scene.marks import Batch, DrawList, Outline, discs
from crobarium.scene.scene import Scene
from crobarium.trials.field import LETHAL
from crobarium.trials.rules import ACTIONS, GENETICS, SENSES, Moment, Trial

HEIGHT = 0.66


def report(trial: Trial, row: int, moment: Moment | None, tints: Tints) -> list[Block]:
    crowd, genome = trial.crowd, trial.crowd.genome[row]
    genes = genome[genome != ABSENT]
    state = "dead" if not crowd.alive[row] else "safe" if trial.field.safe[crowd.cell[row]] else "outside the zone"
    chose = ACTIONS[moment.action[row]] if moment else "nothing yet"
    rows = [
        [f"{gene:08x}", f"{_source(source)} to {_target(target)}", f"{weight / WEIGHT_UNIT:+.2f}"]
        for gene, source, target, weight in zip(genes, *decode(genes), strict=True)
    ]
    places = [*_column(0.09, len(SENSES)), *_column(0.92, len(ACTIONS))]
    return [
        heading(f"Creature {row + 1} of generation {trial.generation}"),
        facts({"It is": state, "It chose": chose, "Dose": f"{crowd.dose[row] / LETHAL:.0%}"}),
        figure(_diagram(trial, row, moment, tints), "Its wiring", zip((*SENSES, *ACTIONS), places, strict=True)),
        text("Senses feed hidden neurons, in the middle, and actions. Orange excites, and blue calms."),
        table("Its genes", ["Gene", "Connects", "Weight"], rows),
    ]


def _source(slot: int) -> str:
    return f"hidden {slot - SLOTS}" if slot >= SLOTS else SENSES[slot] if slot < len(SENSES) else f"no sense ({slot})"


def _target(slot: int) -> str:
    action = slot - SLOTS
    return f"hidden {slot}" if action < 0 else ACTIONS[action] if action < len(ACTIONS) else f"no action ({action})"


def _column(x: float, count: int) -> Points:
    return np.asarray(x + 1j * HEIGHT * (np.arange(count) + 0.5) / max(1, count))


def _diagram(trial: Trial, row: int, moment: Moment | None, tints: Tints) -> Scene:
    genome, paper = trial.crowd.genome[row], tints.theme()["paper"]
    source, target, weight = decode(genome[GENETICS.live(genome)])
    slots = distinct(np.concatenate([source[source >= SLOTS] - SLOTS, target[target < SLOTS]]))
    senses, hidden, actions = _column(0.21, len(SENSES)), _column(0.5, len(slots)), _column(0.81, len(ACTIONS))
    sources, targets = np.zeros((2, 2 * SLOTS), np.complex128)
    sources[: len(senses)], sources[SLOTS + slots] = senses, hidden
    targets[slots], targets[SLOTS : SLOTS + len(actions)] = hidden, actions

    # Each wire is a cubic curve that leaves to the right and arrives from the left, so a loop shows as one.
    start, end, t = sources[source, None], targets[target, None], np.linspace(0, 1, 20)
    bow = np.where(start == end, -0.09j, 0)
    pulls = 3 * t * (1 - t) * ((1 - t) * (start + 0.16 + bow) + t * (end - 0.16 + bow))
    wires = (1 - t) ** 3 * start + pulls + t**3 * end
    lit = [np.zeros(len(senses)), trial.hidden[trial.wiring.hidden // SLOTS == row], np.zeros(len(actions))]
    if moment:
        lit[0], lit[2] = moment.inputs[:, row], moment.outputs[:, row]
    level = np.concatenate(lit) / UNIT
    glow = mix(from_hex(paper), np.where(level[:, None] > 0, EXCITED, CALMED), np.sqrt(np.abs(level)))
    strokes = paint(np.where(weight[:, None] > 0, EXCITED, CALMED), 0.8)
    neurons = discs(np.concatenate([senses, hidden, actions]), 0.018)
    batches = [
        Batch(Outline.LINE, wires, stroke=strokes, width=0.002 + 0.008 * np.abs(weight) / WEIGHT_UNIT),
        Batch(Outline.DISC, neurons, fill=paint(glow), stroke=paint(tints.pencil), width=0.003),
    ]
    return Scene(HEIGHT, paper, DrawList.of(batches))


def charts(history: Sequence[tuple[int, int, int]], tints: Tints) -> list[Block]:
    """From each generation's number, and the percentages that survived and that radiation killed."""
    if len(history) < 2:
        return [text("A chart of survival begins after two generations.")]
    (generations, survived, irradiated), theme = zip(*history, strict=True), tints.theme()
    series = {"survived": (theme["pencil"], survived), "irradiated": (theme["third"], irradiated)}
    return [chart("Percent, by generation", generations, series)]
