"""The inspector: it follows one crobe, and reports who it is and why it moved."""

from collections import deque

import numpy as np

from crobarium.brain.pool import Pool
from crobarium.core.arrays import Ints, Points
from crobarium.core.grid import MOVE_NAMES
from crobarium.scene.blocks import Block, facts, figure, heading, swatches, table, text
from crobarium.scene.colour import paint
from crobarium.scene.layout import Outline
from crobarium.scene.marks import Batch, discs
from crobarium.wild.look.events import TOP
from crobarium.wild.look.sheet import Sheet
from crobarium.wild.rules.crobes import NONE
from crobarium.wild.rules.genes import Gene
from crobarium.wild.rules.state import State
from crobarium.wild.simulation import MintSimulation
from crobarium.wild.study.decision import Decision
from crobarium.wild.study.diagrams import mind_scene, sight_colours
from crobarium.wild.traits.niches import FAMILY_NAMES
from crobarium.wild.traits.parameters import STRATEGIES, WANDERINGS
from crobarium.wild.view import WildLook
from crobarium.world.inspector import Inspector

CHILDREN_LISTED = 6
RING_RADIUS = 0.032
"""Of the ring round the followed crobe, as a share of the picture's width."""


class WildInspector(Inspector):
    reach = 0.07

    def __init__(self, simulation: MintSimulation, look: WildLook, lapse: str = "was too winded to react") -> None:
        """`lapse` is why, under these rules, a crobe that sees something may not be asked about it."""
        self._lapse = lapse
        self._simulation = simulation
        self._look = look
        self.follow(None)

    def follow(self, creature: int | None) -> None:
        super().follow(creature)
        self._ate: int | None = None
        """The crobe that was followed until this one ate it."""
        self._last_asked: Decision | None = None
        self._note_if_asked()
        self._children: deque[int] = deque(maxlen=CHILDREN_LISTED)

    def places(self) -> tuple[Ints, Points]:
        """The living crobes, and every point of their paths: a tap on a tail counts as much as one on a head."""
        figures = self._look.traces.figures
        living = figures.take(figures.died == NONE)
        return living.id, self._look.sheet.place(living.path)

    def next_creature(self) -> int | None:
        """A hunter if there is one, since that is where the drama is, and otherwise the next in order of id."""
        state = self._simulation.state
        living = np.sort(state.crobes.id[~state.crobes.waste])
        ids: list[int] = living.tolist() or state.crobes.id.tolist()
        hunters = [hunt.hunter for hunt in state.hunts if hunt.hunter != self.followed and hunt.hunter in ids]
        later = [crobe for crobe in ids if self.followed is not None and crobe > self.followed]
        return (hunters or later or ids)[0]

    def name(self) -> str:
        return f"crobe {self.followed}"

    def record(self) -> None:
        turn = self._simulation.turn
        crobes = self._simulation.state.crobes
        if (followed := self.followed) is None or turn is None:
            return
        if len(eaters := turn.outcome.eaters[turn.ids[turn.outcome.victims] == followed]):
            self.follow(int(turn.ids[eaters[0]]))
            self._ate = followed
        self._note_if_asked()
        newborn = crobes.id > turn.ids.max()
        self._children.extend(crobes.id[newborn & (crobes.parent == self.followed)].tolist())

    def _note_if_asked(self) -> None:
        if (decision := self._decision()) and decision.scores is not None:
            self._last_asked = decision

    def _decision(self) -> Decision | None:
        """The followed crobe's decision in the last tick, if it was there to make one."""
        turn = self._simulation.turn
        if turn is None or self.followed is None or not len(rows := np.flatnonzero(turn.ids == self.followed)):
            return None
        return Decision.of(turn, int(rows[0]), self._simulation.state)

    def marks(self) -> list[Batch]:
        sheet = self._look.sheet
        figures = self._look.traces.figures
        ring = discs(sheet.place(figures.path[figures.id == self.followed, 0]), RING_RADIUS)
        pens = ((sheet.colouring.ground, 0.014), (sheet.colouring.pencil, 0.006))
        return [Batch(Outline.DISC, ring, TOP, stroke=paint(colour), width=width) for colour, width in pens]

    def report(self) -> list[Block]:
        state = self._simulation.state
        if self.followed is None or (row := state.row_of(self.followed)) is None:
            return []
        title = f"Crobe {self.followed}" + (f", which ate crobe {self._ate}" if self._ate is not None else "")
        if state.crobes.waste[row]:
            oozed = state.crobes.born[row] == state.crobes.fed[row]
            origin = "It is waste that oozed from other waste" if oozed else "It ran out of energy and is waste"
            mind = [text(f"{origin}. It lies still until something eats it.")]
        elif decision := self._decision():
            mind = self._mind(self._look.sheet, state, row, decision)
        else:
            mind = [text("Play, or step one tick, to see why it moves.")]
        return [heading(title), *mind, facts(self._particulars(state, row))]

    def _mind(self, sheet: Sheet, state: State, row: int, decision: Decision) -> list[Block]:
        """Why the crobe in this row moved: in words, as a diagram, and as the scores of its moves."""
        has_network = self._simulation.habitat.has_networks
        mind = "its network" if has_network else "the control rule"
        pool = state.pool
        brain = state.crobes.brain[row, None]
        layers = [layer[0] for layer in pool.shape.layers(pool.weights[brain])]
        signals = _signals(pool, brain, decision) if has_network else []
        shown = "The 18 cells that it saw"
        if has_network:
            shown += ", and its network, " + ("which was not asked" if decision.scores is None else "as it answered")
        blocks = [
            text(decision.explained(sheet.traits.way, mind, self._lapse), lines=4),
            figure(mind_scene(sheet.colouring, decision, signals, layers), shown),
            swatches(sight_colours(sheet.colouring)),
        ]
        asked = self._last_asked
        if asked and asked.scores is not None:
            when = "in this tick" if asked.tick == state.tick else f"when last asked, at tick {asked.tick:,}"
            return [*blocks, table(f"Scores {when}", ("Move", "Score", "Outcome"), asked.ranking(asked.scores))]
        return [*blocks, text(f"Its scores will show here when {mind} is next asked, about prey or a predator.")]

    def _particulars(self, state: State, row: int) -> dict[str, object]:
        """Only those that have a bearing: waste does nothing, and without freedom nobody wanders."""
        crobes = state.crobes
        particulars: dict[str, object] = {
            "Family": FAMILY_NAMES[crobes.family[row]],
            "Generation": crobes.generation[row],
            "Parent": "none: a founder" if crobes.parent[row] == NONE else f"crobe {crobes.parent[row]}",
            "Children seen": ", ".join(map(str, self._children)) or "none yet",
            "Age": _counted(state.tick - crobes.born[row], "tick"),
            "Strength": f"{crobes.strength[row]:,}",
        }
        if crobes.waste[row]:
            return particulars
        genes = crobes.genes[row]
        attack = genes[Gene.AGGRESSION] * 100 >> 8
        resting = crobes.rested[row] - state.tick
        particulars |= {
            "Attack to defence": f"{attack} to {100 - attack}",
            "Energy": _counted(crobes.energy[row], "step"),
            "Hunger": f"full for {_counted(resting, 'tick')}" if resting > 0 else "hungry",
            "Last move": MOVE_NAMES[crobes.last_move[row]],
            "Breeds by": f"{STRATEGIES[genes[Gene.STRATEGY]]}, up to {genes[Gene.BROOD]} at a time",
        }
        if self._simulation.habitat.traits.freedom:
            particulars["Wanders by"] = WANDERINGS[genes[Gene.WANDER]]
        return particulars


def _signals(pool: Pool, brain: Ints, decision: Decision) -> list[Ints]:
    """Each layer's signals in this decision. A network that was not asked has none, and so is drawn unlit."""
    if decision.inputs is None or decision.scores is None:
        return [np.zeros(size, np.int16) for size in pool.shape.sizes]
    *inner, _ = pool.think(brain, decision.inputs[None]).signals
    # A lesson may have moved the weights a little since, so the outputs are those that it gave.
    return [*(layer[0] for layer in inner), decision.scores]


def _counted(count: int, unit: str) -> str:
    return f"{count:,} {unit}" + "s" * int(count != 1)
