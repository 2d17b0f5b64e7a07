"""One crobe's decision in one tick, put into words: what it wanted, what was refused and why, what it did."""

from dataclasses import dataclass

import numpy as np

from crobarium.brain.network import ONE
from crobarium.core.arrays import Flags, Ints
from crobarium.core.grid import MOVE_NAMES, STAY
from crobarium.wild.rules.crobes import NONE
from crobarium.wild.rules.phases import SURE
from crobarium.wild.rules.senses import PREDATOR, PREY
from crobarium.wild.rules.state import State
from crobarium.wild.rules.tick import Turn
from crobarium.wild.traits.options import Calling

_CALLINGS = {
    Calling.HOME: "followed its home",
    Calling.CURRENT: "rode the current",
    Calling.SCENT: "followed its family's scent",
    Calling.FLOCK: "kept its place in the flock",
    Calling.WANDER: "wandered",
}


@dataclass(frozen=True)
class Decision:
    """What one crobe sensed and chose, copied out of a tick's arrays."""

    tick: int
    view: Ints
    occupied: Flags
    legal: Flags
    hungry: bool
    scores: Ints | None
    inputs: Ints | None
    """Its mind's outputs and inputs. Both are None if its mind was not asked."""
    reaction: int
    """The move that its mind was sure of, or NONE."""
    planned: int
    """The move that it tried."""
    move: int
    """The move that it made."""
    hunting: int | None
    hunted_by: int | None

    @classmethod
    def of(cls, turn: Turn, row: int, state: State) -> "Decision":
        asked = np.flatnonzero(turn.reactions.rows == row)
        who = turn.ids[row]
        return cls(
            tick=state.tick,
            view=turn.senses.view[row],
            occupied=turn.senses.neighbour[row] != NONE,
            legal=turn.senses.legal[row],
            hungry=bool(turn.hungry[row]),
            scores=turn.reactions.scores[asked[0]] if len(asked) else None,
            inputs=turn.reactions.inputs[asked[0]] if len(asked) else None,
            reaction=int(turn.reactions.move[row]),
            planned=int(turn.planned[row]),
            move=int(turn.outcome.move[row]),
            hunting=next((hunt.quarry for hunt in state.hunts if hunt.hunter == who), None),
            hunted_by=next((hunt.hunter for hunt in state.hunts if hunt.quarry == who), None),
        )

    def explained(self, way: Calling, mind: str) -> str:
        """What it did and why, in two sentences. `mind` names what scores its moves: a network or the control rule."""
        calling = _CALLINGS[way]
        sighted = " and ".join(name for name, code in (("prey", PREY), ("a predator", PREDATOR)) if code in self.view)
        if self.hunting is not None:
            why = f"It is hunting crobe {self.hunting}, and that comes before all else."
        elif self.reaction != NONE:
            why = f"It saw {sighted}, and {mind} was sure."
        elif self.scores is not None:
            why = f"It saw {sighted}, but {mind} scored no legal move over 0.6, so it {calling}."
        elif sighted:
            why = f"It saw {sighted}, but is winded from reacting, so it {calling}."
        elif self.hunted_by is not None:
            why = f"Crobe {self.hunted_by} is hunting it, so it {calling}, ready to veer away."
        else:
            idle = "It saw no prey" if self.hungry else "It is not hungry"
            why = f"{idle} and no predator is near, so it {calling}."
        if self.move != self.planned:
            return f"It tried to go {MOVE_NAMES[self.planned]}, but lost that cell to another and stayed. {why}"
        did = "stayed in its cell" if self.move == STAY else f"went {MOVE_NAMES[self.move]}"
        return f"It {did}. {why}"

    def ranking(self, scores: Ints) -> list[list[str]]:
        """Each move from best to worst, with its score and what became of it."""
        order = sorted(range(STAY + 1), key=lambda move: (-scores[move], move != self.reaction))
        return [[MOVE_NAMES[move], f"{scores[move] / ONE:.2f}", self._fate(move, order[0], scores)] for move in order]

    def _fate(self, move: int, best: int, scores: Ints) -> str:
        notes = ["wanted"] if move == best and self.scores is not None else []
        if not self.legal[move]:
            notes.append("refused: can't eat who is there" if self.occupied[move] else "refused: a wall")
        elif notes and scores[move] <= SURE:
            notes.append("not sure enough")
        if move == self.planned != self.move:
            notes.append("lost the cell")
        if move == self.move:
            notes.append("done")
        return ", ".join(notes)
