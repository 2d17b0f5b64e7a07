"""Following one crobe on the seabed: what it senses, and why it turned as it did."""

import numpy as np

from crobarium.brain.network import ONE
from crobarium.core.arrays import Ints, Points
from crobarium.scene.blocks import Block, facts, heading, table, text
from crobarium.scene.colour import from_hex, paint
from crobarium.scene.layout import Outline
from crobarium.scene.marks import Batch, discs
from crobarium.seabed.geometry import CELL
from crobarium.seabed.look.view import SeabedLook
from crobarium.seabed.rules.senses import INPUTS
from crobarium.seabed.rules.state import FAMILIES, Doing
from crobarium.seabed.rules.tick import Turn
from crobarium.seabed.simulation import SeabedSimulation
from crobarium.world.inspector import Inspector

FAMILY_NAMES = ("main", "second", "third")
TURN_NAMES = ("hard left", "left", "a little left", "straight on", "a little right", "right", "hard right")
_RING = 0.022


class SeabedInspector(Inspector):
    nobody_left = "The crobes have gone to ground until the next season"

    def __init__(self, simulation: SeabedSimulation, look: SeabedLook) -> None:
        self._simulation = simulation
        self._look = look
        self._season = simulation.season
        """That of the followed crobe. Numbers are given out afresh in each."""

    def _seen(self) -> Ints:
        """The slots of the crobes that are in the picture."""
        slots = self._simulation.state.crobes.doing.nonzero()[0]
        return slots if self._simulation.age <= self._simulation.habitat.calendar.growth else slots[:0]

    @property
    def slot(self) -> int | None:
        """The followed crobe's, while it lives."""
        crobes = self._simulation.state.crobes
        found = ((crobes.id == self.followed) & (crobes.doing > 0)).nonzero()[0]
        return int(found[0]) if len(found) and self._season == self._simulation.season else None

    def follow(self, creature: int | None) -> None:
        super().follow(creature)
        self._season = self._simulation.season

    def places(self) -> tuple[Ints, Points]:
        slots = self._seen()
        return self._simulation.state.crobes.id[slots], self._look.places(slots)[:, None]

    def next_creature(self) -> int | None:
        """The strongest, and then each of the others by number."""
        crobes = self._simulation.state.crobes
        slots = self._seen()
        if not len(slots):
            return None
        if self.followed is None:
            return int(crobes.id[slots[np.argmax(crobes.strength[slots])]])
        ids = np.sort(crobes.id[slots])
        return int(ids[np.searchsorted(ids, self.followed, side="right") % len(ids)])

    def name(self) -> str:
        return f"crobe {self.followed}"

    def marks(self) -> list[Batch]:
        if self.slot is None or not len(self._seen()):
            return []
        ring = discs(self._look.places(np.array([self.slot])), _RING)
        theme = self._look.theme()
        lines = ((theme["paper"], 0.007), (theme["pencil"], 0.003))
        return [Batch(Outline.DISC, ring, stroke=paint(from_hex(colour)), width=width) for colour, width in lines]

    def report(self) -> list[Block]:
        title = heading(self.name().capitalize())
        slot = self.slot
        if slot is None:
            ended = self._season != self._simulation.season
            return [title, text("Its season is over." if ended else "It was eaten, or starved, as it swam.")]
        crobes = self._simulation.state.crobes
        score = self._look.score
        about = {
            **({"Side": score.names[crobes.line[slot] // FAMILIES]} if score else {}),
            "Family": FAMILY_NAMES[crobes.line[slot] % FAMILIES],
            "Generation": crobes.generation[slot],
            "Strength": f"{crobes.strength[slot]:,}",
            "Cells grazed": f"{crobes.ground[slot]:,}",
        }
        turn = self._simulation.turn
        asked = (turn.seen.slots == slot).nonzero()[0] if turn else []
        decision = _decision(turn, int(asked[0]), crobes.doing[slot] == Doing.GRAZING) if turn and len(asked) else []
        return [title, text(self._doing(slot), lines=2), facts(about), *decision]

    def _doing(self, slot: int) -> str:
        crobes = self._simulation.state.crobes
        if not len(self._seen()):
            return "It has gone to ground, while the picture rests."
        if crobes.doing[slot] == Doing.SWIMMING:
            return "It is swimming in search of fresh mat, and loses strength as it goes."
        return f"It is {crobes.run[slot]} steps into a stroke that is {2 * crobes.width[slot] / CELL:.1f} cells wide."


def _decision(turn: Turn, row: int, moved: bool) -> list[Block]:
    """The turns in the order of their scores, and the senses that led to those."""
    scores = turn.scores[row]
    ranking = []
    for move in np.argsort(-scores, kind="stable").tolist():
        fate = "" if turn.seen.legal[row, move] else "would cross a trace"
        if move == turn.moves[row] and not fate:
            fate = "taken" if moved else "too narrow"
        ranking.append([TURN_NAMES[move], f"{scores[move] / ONE:.2f}", fate])
    senses = [
        [name, f"{signal / ONE:.2f}"] for name, signal in zip(INPUTS, turn.seen.inputs[row].tolist(), strict=True)
    ]
    return [
        table("What its network chose in this tick", ("Turn", "Score", "Outcome"), ranking),
        table("What it sensed", ("Sense", "From -1 to 1"), senses),
    ]
