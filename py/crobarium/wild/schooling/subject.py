"""The wild as a subject of the school."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

import numpy as np

from crobarium.brain.network import Brain, blank_brain
from crobarium.core.arrays import Ints
from crobarium.mint.token import hash_from_text
from crobarium.school.exam import sit
from crobarium.school.stands import Stand, stands_in
from crobarium.school.subject import Experience, Lessons, Plan
from crobarium.school.variations import Variation
from crobarium.wild.arena.battle import fight, result
from crobarium.wild.arena.bouts import Bouts
from crobarium.wild.arena.players import named_players
from crobarium.wild.arena.rounds import TICKS
from crobarium.wild.arena.teacher import scores_for, teacher
from crobarium.wild.rules.board import Board
from crobarium.wild.rules.policies import Player, ask, control
from crobarium.wild.rules.senses import SHAPE, SHAPES, Senses, network_inputs
from crobarium.wild.rules.tick import tick
from crobarium.wild.schooling.experience import experience_of, stand_experience
from crobarium.wild.schooling.sitting import ROLES, WildSitting
from crobarium.wild.world import WildMint

KINDS = (*ROLES, "wall", "stone", "goal")
PLANS = {
    "whole": Plan(last_practice=560, sparring=180),
    "short": Plan(effort=0.08, batches=4, steps=3000, rounds=1, generations=1, population=3, practice=2),
}


@dataclass
class Tutor:
    """A policy that lets the pupil drive until a tick, and notes what the teacher would have done throughout."""

    pupil: Brain
    until: float
    notes: list[Lessons] = field(default_factory=list)

    def __call__(self, board: Board, senses: Senses, rows: Ints) -> Ints:
        scores = teacher(board, senses, rows)
        self.notes.append(Lessons(network_inputs(board, senses, rows, SHAPE), scores.astype(np.int16)))
        return ask(self.pupil, board, senses, rows) if board.tick < self.until else scores


@cache
def _stands() -> dict[str, Stand]:
    return stands_in("crobarium.wild.schooling", KINDS)


def _some(count: int, effort: float) -> int:
    return max(2, round(count * effort))


class WildSubject:
    shapes, kinds, plans, drill = SHAPES, KINDS, PLANS, 150

    @property
    def stands(self) -> dict[str, Stand]:
        return _stands()

    @property
    def players(self) -> dict[str, Player]:
        return named_players()

    def sit(self, player: Player, stand: Stand, variations: Sequence[Variation]) -> WildSitting:
        return WildSitting(player, stand, variations)

    def tutorial(self, pupil: Brain, handover: float, stand: Stand, variations: Sequence[Variation]) -> Lessons:
        tutor = Tutor(pupil, handover * stand.ticks)
        sit(self, tutor, stand, variations)
        return Lessons.joined(tutor.notes)

    def world_lessons(self, pupil: Brain, handover: float, effort: float, seed: str) -> Lessons:
        tutor = Tutor(pupil, handover * TICKS)
        for name, rival in (("control", control), ("teacher", teacher)):
            Bouts((tutor, rival), f"{seed}/{name}", range(_some(20, effort))).finish()
        return Lessons.joined(tutor.notes + _from_a_mint(pupil, seed, _some(400, effort)))

    def experience(self, brain: Brain, effort: float, stakes: float, seed: str) -> Experience:
        stands = Experience.joined([stand_experience(brain, s, _some(30, effort), seed) for s in self.stands.values()])
        stands.advantage *= stakes
        return Experience.joined([experience_of(brain, _some(60, effort), seed), stands])

    def fitness(self, brain: Brain, effort: float, seed: str) -> float:
        """Its share of the strength against the teacher, which is less noisy than its share of wins."""
        strengths = fight((brain, teacher), seed, range(_some(200, effort)))
        return float(np.mean(strengths[:, 0] / np.maximum(1, strengths.sum(axis=1))))

    def record(self, brain: Brain, effort: float, seed: str) -> dict[str, str]:
        rivals: dict[str, Player] = {"control": control, "blank": blank_brain(SHAPE), "teacher": teacher}
        rounds = _some(400, effort * effort)
        return {f"Against {name}": str(result((brain, rival), seed, rounds)) for name, rival in rivals.items()}


def _from_a_mint(pupil: Brain, seed: str, ticks: int) -> list[Lessons]:
    """What the teacher makes of all that the pupil meets in an artwork."""
    mint = WildMint(hash_from_text(seed))
    world, notes = mint.start({"brains": "hivemind", "learning": False}), []
    world.brains.give(pupil)
    simulation = world.simulation
    for _ in range(ticks):
        turn = tick(simulation.habitat, simulation.way, simulation.state)
        notes.append(Lessons(turn.reactions.inputs, scores_for(turn.senses.view[turn.reactions.rows]).astype(np.int16)))
    return notes
