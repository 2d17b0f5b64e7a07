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
"""Of the diagram, whose width is 1."""
_WIRE_PULL = 0.16
"""How far to the side a wire's control points are from its ends."""
_LOOP_RISE = -0.09j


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
        count = len(self._simulation.trial.crowd)
        if not count:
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
    crowd = trial.crowd
    genome = crowd.genome[row]
    genes = genome[genome != ABSENT]
    # The policy is asked about the dead too, but nothing comes of it.
    if not crowd.alive[row]:
        decisions = None
    state = {"It is": _plight(trial, row)}
    if decisions:
        state["It chose"] = ACTIONS[decisions.action[row]]
    state["Dose"] = f"{100 * crowd.dose[row] // LETHAL}%"
    rows = [
        [f"{gene:08x}", f"{_source(source)} to {_target(target)}", f"{weight / WEIGHT_UNIT:+.2f}"]
        for gene, source, target, weight in zip(genes, *decode(genes), strict=True)
    ]
    places = [*_column(0.09, len(SENSES)), *_column(0.92, len(ACTIONS))]
    return [
        heading(f"Creature {row + 1} of generation {trial.generation}"),
        facts(state),
        figure(_diagram(trial, row, decisions, tints), "Its wiring", zip((*SENSES, *ACTIONS), places, strict=True)),
        text("Senses feed any hidden neurons, in the middle, and actions. Orange excites, and blue calms."),
        table("Its genes", ["Gene", "Connects", "Weight"], rows),
    ]


def _plight(trial: Trial, row: int) -> str:
    if not trial.crowd.alive[row]:
        return "dead"
    return "in the zone" if trial.field.safe[trial.crowd.cell[row]] else "outside the zone"


def _source(slot: int) -> str:
    """The name of what a gene reads. Senses take the first SLOTS numbers, and hidden neurons the next."""
    if slot >= SLOTS:
        return f"hidden {slot - SLOTS}"
    return SENSES[slot] if slot < len(SENSES) else f"no sense ({slot})"


def _target(slot: int) -> str:
    """The name of what a gene feeds. Hidden neurons take the first SLOTS numbers, and actions the next."""
    if slot < SLOTS:
        return f"hidden {slot}"
    action = slot - SLOTS
    return ACTIONS[action] if action < len(ACTIONS) else f"no action ({action})"


def _column(x: float, count: int) -> Points:
    """Evenly spaced places down the diagram."""
    return np.asarray(x + 1j * HEIGHT * (np.arange(count) + 0.5) / max(1, count))


def _wires(start: Points, end: Points) -> Points:
    """Cubic curves that leave to the right and arrive from the left, so that a loop shows as one."""
    t = np.linspace(0, 1, 20)
    bow = np.where(start == end, _LOOP_RISE, 0)
    pulls = 3 * t * (1 - t) * ((1 - t) * (start + _WIRE_PULL + bow) + t * (end - _WIRE_PULL + bow))
    return np.asarray((1 - t) ** 3 * start + pulls + t**3 * end)


def _diagram(trial: Trial, row: int, decisions: Decisions | None, tints: Tints) -> Scene:
    """One creature's senses, hidden neurons and actions in columns, wired by its genes and lit by their values."""
    genome = trial.crowd.genome[row]
    paper = tints.theme()["paper"]
    source, target, weight = decode(genome[GENETICS.live(genome)])
    slots = distinct(np.concatenate([source[source >= SLOTS] - SLOTS, target[target < SLOTS]]))
    senses = _column(0.21, len(SENSES))
    hidden = _column(0.5, len(slots))
    actions = _column(0.81, len(ACTIONS))

    # Where each slot is drawn.
    sources = np.zeros(2 * SLOTS, np.complex128)
    sources[: len(senses)] = senses
    sources[SLOTS + slots] = hidden
    targets = np.zeros(2 * SLOTS, np.complex128)
    targets[slots] = hidden
    targets[SLOTS : SLOTS + len(actions)] = actions
    wires = _wires(sources[source, None], targets[target, None])

    sensed = decisions.inputs[:, row] if decisions else np.zeros(len(senses))
    thought = trial.hidden[trial.wiring.hidden // SLOTS == row] * trial.crowd.alive[row]
    urged = decisions.outputs[:, row] if decisions else np.zeros(len(actions))
    level = np.concatenate([sensed, thought, urged]) / UNIT
    glow = mix(from_hex(paper), np.where(level[:, None] > 0, EXCITED, CALMED), np.sqrt(np.abs(level)))
    strokes = paint(np.where(weight[:, None] > 0, EXCITED, CALMED), 0.8)
    neurons = discs(np.concatenate([senses, hidden, actions]), 0.018)
    batches = [
        Batch(Outline.LINE, wires, stroke=strokes, width=0.002 + 0.008 * np.abs(weight) / WEIGHT_UNIT),
        Batch(Outline.DISC, neurons, fill=paint(glow), stroke=paint(tints.pencil), width=0.003),
    ]
    return Scene.of(HEIGHT, paper, batches)
