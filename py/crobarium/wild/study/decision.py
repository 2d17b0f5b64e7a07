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

_CALLINGS = {
    "home": "followed its home",
    "current": "rode the current",
    "scent": "followed its family's scent",
    "flock": "kept its place in the flock",
    "wander": "wandered",
}


@dataclass(frozen=True)
class Decision:
    tick: int
    view: Ints
    occupied: Flags
    legal: Flags
    hungry: bool
    scores: Ints | None
    inputs: Ints | None
    """Both None if it was not asked."""
    reaction: int
    planned: int
    move: int
    hunting: int | None
    hunted_by: int | None

    @classmethod
    def of(cls, turn: Turn, row: int, state: State) -> "Decision":
        asked, who = np.flatnonzero(turn.reactions.rows == row), turn.ids[row]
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

    def explained(self, way: str, mind: str) -> str:
        """`mind` is what scores its moves: its network, or the control rule."""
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
            why = f"{'It saw no prey' if self.hungry else 'It is not hungry'} and no predator is near, so it {calling}."
        if self.move != self.planned:
            return f"It tried to go {MOVE_NAMES[self.planned]}, but lost that cell to another and stayed. {why}"
        return f"It {'stayed in its cell' if self.move == STAY else f'went {MOVE_NAMES[self.move]}'}. {why}"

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
