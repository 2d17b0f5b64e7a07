"""One crobe's decision in one tick, put into words: what it wanted, what was refused and why, what it did."""

from dataclasses import dataclass

import numpy as np

from crobarium.brain.network import ONE
from crobarium.core.arrays import Flags, Ints
from crobarium.core.grid import MOVE_NAMES, STAY, STEPS
from crobarium.wild.rules.crobes import NONE
from crobarium.wild.rules.phases import SURE
from crobarium.wild.rules.senses import EMPTY, PREDATOR, PREY
from crobarium.wild.rules.state import State
from crobarium.wild.rules.tick import Turn
from crobarium.wild.traits.options import Calling

# They tell of steering and not of moving, as a crobe that steers may yet stay in its cell.
_CALLINGS = {
    Calling.HOME: "was steering for its home",
    Calling.CURRENT: "was steering with the current",
    Calling.SCENT: "was steering by scent",
    Calling.FLOCK: "was steering with the flock",
    Calling.WANDER: "was steering by its own rhythm",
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
    steered: int
    """The move nearest to its course, legal or not."""
    planned: int
    """The move that it tried."""
    move: int
    """The move that it made."""
    pausing: bool
    hunting: int | None
    fleeing: int | None
    """The ids of its quarry, and of a hunter that was near enough to run from."""

    @classmethod
    def of(cls, turn: Turn, row: int, state: State) -> "Decision":
        asked = np.flatnonzero(turn.reactions.rows == row)
        who = turn.ids[row]
        plan = turn.plan
        hunter = next((hunt.hunter for hunt in state.hunts if hunt.quarry == who), None)
        return cls(
            tick=state.tick,
            view=turn.senses.view[row],
            occupied=turn.senses.neighbour[row] != NONE,
            legal=turn.senses.legal[row],
            hungry=bool(turn.hungry[row]),
            scores=turn.reactions.scores[asked[0]] if len(asked) else None,
            inputs=turn.reactions.inputs[asked[0]] if len(asked) else None,
            reaction=int(turn.reactions.move[row]),
            steered=int(np.abs(plan.aim[row] - STEPS).argmin()),
            planned=int(plan.move[row]),
            move=int(turn.outcome.move[row]),
            pausing=bool(plan.pausing[row]),
            hunting=next((hunt.quarry for hunt in state.hunts if hunt.hunter == who), None),
            fleeing=hunter if row in plan.fleeing else None,
        )

    @property
    def reacted(self) -> bool:
        """Whether its mind chose its move. A hunter's doesn't, however sure."""
        return self.reaction != NONE and self.hunting is None

    def explained(self, way: Calling, mind: str, lapse: str) -> str:
        """What it did and why, in two sentences.

        `mind` names what scores its moves, a network or the control rule, and `lapse` why that may go unasked.
        """
        return f"{self._deed()}. {self._reason(way, mind, lapse)}."

    def _deed(self) -> str:
        if self.move != self.planned:
            return f"It tried to go {MOVE_NAMES[self.planned]}, but lost that cell to another and stayed"
        if self.move != STAY:
            return f"It went {MOVE_NAMES[self.move]}"
        if self.reacted:
            return "It chose to stay in its cell"
        if not self.legal[self.steered]:
            return f"It stayed in its cell, as the way {MOVE_NAMES[self.steered]} was blocked"
        return "It stayed in its cell, as its course had not reached the next"

    def _reason(self, way: Calling, mind: str, lapse: str) -> str:
        if self.hunting is not None:
            return f"It was hunting crobe {self.hunting}, which comes before all else"
        sighted = " and ".join(name for name, code in (("prey", PREY), ("a predator", PREDATOR)) if code in self.view)
        if self.reacted:
            return f"It saw {sighted}, and {mind} was sure"
        if self.scores is not None:
            unmoved = f"It saw {sighted}, but {mind} scored no legal move over 0.6"
        elif sighted:
            unmoved = f"It saw {sighted}, but {lapse}"
        else:
            unmoved = "It saw no prey and no predator" if self.hungry else "It was not hungry and saw no predator"
        return f"{unmoved}, and it {self._course(way)}"

    def _course(self, way: Calling) -> str:
        """What steered a crobe that neither hunted nor reacted."""
        if self.fleeing is not None:
            return f"was veering from its hunter, crobe {self.fleeing}"
        return "was slowing for one of its pauses" if self.pausing else _CALLINGS[way]

    def ranking(self, scores: Ints) -> list[list[str]]:
        """Each move from best to worst, with its score and what became of it."""
        order = sorted(range(STAY + 1), key=lambda move: (-scores[move], move != self.reaction))
        # With two decimals, scores on both sides of SURE would read 0.60.
        return [[MOVE_NAMES[move], f"{scores[move] / ONE:.3f}", self._fate(move, scores)] for move in order]

    def _fate(self, move: int, scores: Ints) -> str:
        best = np.flatnonzero(scores == scores.max()).tolist()
        notes = ["wanted"] if best == [move] or (move in best and move == self.reaction) else []
        if not self.legal[move]:
            in_the_way = self.occupied[move] and self.view[move] in (EMPTY, PREDATOR)
            notes.append("refused: can't eat who is there" if in_the_way else "refused: a wall")
        elif scores[move] == scores[self.legal].max() <= SURE:
            notes.append("not sure enough")
        if self.hunting is not None and move == self.reaction != self.planned:
            notes.append("dropped for the hunt")
        if move == self.planned != self.move:
            notes.append("lost the cell")
        if move == self.move:
            notes.append("done")
        return ", ".join(notes)
