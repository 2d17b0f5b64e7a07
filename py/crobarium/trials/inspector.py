"""The trials' inspector: one creature's genes, and a diagram of the wiring that they make."""

import numpy as np

from crobarium.brain.genes import ABSENT, SLOTS, WEIGHT_UNIT, decode
from crobarium.brain.wiring import UNIT
from crobarium.core.arrays import Ints, Points, counting, distinct
from crobarium.mint.tints import Tints
from crobarium.scene.blocks import Block, facts, figure, heading, table, text
from crobarium.scene.colour import CALMED, EXCITED, from_hex, mix, paint
from crobarium.scene.layout import Outline
from crobarium.scene.marks import Batch, discs
from crobarium.scene.scene import Scene
from crobarium.trials.field import LETHAL
from crobarium.trials.look import placed
from crobarium.trials.rules import ACTIONS, GENETICS, SENSES, Decisions, Trial
from crobarium.trials.simulation import TrialsSimulation
from crobarium.trials.view import TrialsLook
from crobarium.world.inspector import Inspector

HEIGHT = 0.66


class TrialsInspector(Inspector):
    """It follows a row of the crowd, so each generation's creature in that row takes over."""

    reach = 0.05

    def __init__(self, simulation: TrialsSimulation, look: TrialsLook) -> None:
        self._simulation = simulation
        self._look = look

    @property
    def row(self) -> int | None:
        """The row that is followed, unless this generation is too small to have it."""
        present = self.followed is not None and self.followed < len(self._simulation.trial.crowd)
        return self.followed if present else None

    def places(self) -> tuple[Ints, Points]:
        heads = self._look.threads.head
        return counting(len(heads)), placed(heads)[:, None]

    def next_creature(self) -> int | None:
        if not (count := len(self._simulation.trial.crowd)):
            return None
        return 0 if self.row is None else (self.row + 1) % count

    def name(self) -> str:
        return f"creature {(self.row or 0) + 1}"

    def marks(self) -> list[Batch]:
        if self.row is None:
            return []
        ring = discs(placed(self._look.threads.head[[self.row]]), 0.018)
        return [Batch(Outline.DISC, ring, stroke=paint(self._look.tints.pencil), width=0.004)]

    def report(self) -> list[Block]:
        if self.row is None:
            return []
        return _report(self._simulation.trial, self.row, self._simulation.decisions, self._look.tints)


def _report(trial: Trial, row: int, decisions: Decisions | None, tints: Tints) -> list[Block]:
    crowd, genome = trial.crowd, trial.crowd.genome[row]
    genes = genome[genome != ABSENT]
    state = "dead" if not crowd.alive[row] else "safe" if trial.field.safe[crowd.cell[row]] else "outside the zone"
    chose = ACTIONS[decisions.action[row]] if decisions else "nothing yet"
    rows = [
        [f"{gene:08x}", f"{_source(source)} to {_target(target)}", f"{weight / WEIGHT_UNIT:+.2f}"]
        for gene, source, target, weight in zip(genes, *decode(genes), strict=True)
    ]
    places = [*_column(0.09, len(SENSES)), *_column(0.92, len(ACTIONS))]
    return [
        heading(f"Creature {row + 1} of generation {trial.generation}"),
        facts({"It is": state, "It chose": chose, "Dose": f"{crowd.dose[row] / LETHAL:.0%}"}),
        figure(_diagram(trial, row, decisions, tints), "Its wiring", zip((*SENSES, *ACTIONS), places, strict=True)),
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


def _diagram(trial: Trial, row: int, decisions: Decisions | None, tints: Tints) -> Scene:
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
    if decisions:
        lit[0], lit[2] = decisions.inputs[:, row], decisions.outputs[:, row]
    level = np.concatenate(lit) / UNIT
    glow = mix(from_hex(paper), np.where(level[:, None] > 0, EXCITED, CALMED), np.sqrt(np.abs(level)))
    strokes = paint(np.where(weight[:, None] > 0, EXCITED, CALMED), 0.8)
    neurons = discs(np.concatenate([senses, hidden, actions]), 0.018)
    batches = [
        Batch(Outline.LINE, wires, stroke=strokes, width=0.002 + 0.008 * np.abs(weight) / WEIGHT_UNIT),
        Batch(Outline.DISC, neurons, fill=paint(glow), stroke=paint(tints.pencil), width=0.003),
    ]
    return Scene.of(HEIGHT, paper, batches)
