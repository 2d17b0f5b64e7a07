"""The wild's curriculum."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

import numpy as np

from crobarium.brain.network import Network, blank_brain
from crobarium.brain.text import write_brain
from crobarium.core.arrays import Ints
from crobarium.core.grid import SIGHT
from crobarium.mint.token import hash_from_text
from crobarium.school.curriculum import Experience, Lessons, Plan
from crobarium.school.exam import count_passes
from crobarium.school.stands import GOALS, Stand, stands_in
from crobarium.school.variations import Variation
from crobarium.spec.instance import open
from crobarium.spec.reading import read
from crobarium.wild.arena.battle import fight, result
from crobarium.wild.arena.bouts import Bouts, Versus
from crobarium.wild.arena.players import named_players
from crobarium.wild.arena.rounds import TICKS
from crobarium.wild.arena.teacher import teacher
from crobarium.wild.rules.observation import Observation
from crobarium.wild.rules.policies import Player, control, policy_of
from crobarium.wild.rules.senses import SHAPE, SHAPES
from crobarium.wild.schooling.episode import ROLES, WildEpisode
from crobarium.wild.schooling.experience import experience_of, stand_experience
from crobarium.wild.simulation import MintSimulation

KINDS = (*ROLES, "wall", "stone", "goal")
PLANS = {
    "whole": Plan(last_practice=560, sparring=180),
    "short": Plan(effort=0.08, batches=4, steps=3000, rounds=1, generations=1, population=3, practice=2),
}

# The size of each job at full effort.
LESSON_ROUNDS = 20
"""In the arena, against each rival."""
LESSON_TICKS = 400
"""In a mint."""
PRACTICE_VARIATIONS = 30
PRACTICE_ROUNDS = 60
FITNESS_ROUNDS = 200
RECORD_ROUNDS = 400


@dataclass
class Tutor:
    """A policy that lets the pupil drive until a tick, and notes what the teacher would have done throughout."""

    pupil: Network
    until: float
    notes: list[Lessons] = field(default_factory=list)

    def __call__(self, observation: Observation) -> Ints:
        scores = teacher(observation)
        self.notes.append(Lessons(observation.inputs(SHAPE), scores.astype(np.int16)))
        if observation.board.tick < self.until:
            return policy_of(self.pupil)(observation)
        return scores


@cache
def _stands() -> dict[str, Stand]:
    return stands_in("crobarium.wild.schooling", KINDS)


def _scaled(count: int, effort: float) -> int:
    """A job's size at this effort: two at least."""
    return max(2, round(count * effort))


class WildCurriculum:
    """Fills the school's `Curriculum`, `Explaining` and `Practisable` protocols, which say what each member is for."""

    shapes = SHAPES
    kinds = KINDS
    plans = PLANS
    drill = 150

    @property
    def stands(self) -> dict[str, Stand]:
        return _stands()

    @property
    def players(self) -> dict[str, Player]:
        return named_players()

    def episode(self, player: Player, stand: Stand, variations: Sequence[Variation]) -> WildEpisode:
        return WildEpisode(policy_of(player), stand, variations)

    def obstacle(self, stand: Stand, variation: Variation, steps: int) -> str:
        aim = GOALS[stand.goal]
        if steps > stand.ticks:
            return f"The {aim} is {steps} steps away, and the stand ends at tick {stand.ticks}."
        # A predator comes into sight by itself.
        if not variation.places("predator") and set(SIGHT).isdisjoint(variation.places(aim, "food", "guard")):
            return f"A pupil sees two cells, and keeps still while nothing is in sight. Put the {aim} nearer."
        return ""

    def blind_spot(self, stand: Stand) -> str:
        if stand.goal != "reach":
            return "A pupil sees only two cells, and remembers nothing."
        if "predator" in stand.pieces.values():
            return "With a predator about, a pupil can't see a goal, and has to be chased onto it."
        return "A pupil sees a goal only within two cells, and only while no food or guard is in sight."

    def tutorial(self, pupil: Network, handover: float, stand: Stand, variations: Sequence[Variation]) -> Lessons:
        tutor = Tutor(pupil, handover * stand.ticks)
        count_passes(self, tutor, stand, variations)
        return Lessons.joined(tutor.notes)

    def world_lessons(self, pupil: Network, handover: float, effort: float, seed: str) -> Lessons:
        tutor = Tutor(pupil, handover * TICKS)
        for name, rival in (("control", control), ("teacher", teacher)):
            Bouts(f"{seed}/{name}", range(_scaled(LESSON_ROUNDS, effort))).finish(Versus(tutor, rival))
        return Lessons.joined(tutor.notes + _from_a_mint(pupil, seed, _scaled(LESSON_TICKS, effort)))

    def experience(self, brain: Network, effort: float, stakes: float, seed: str) -> Experience:
        count = _scaled(PRACTICE_VARIATIONS, effort)
        stands = Experience.joined([stand_experience(brain, stand, count, seed) for stand in self.stands.values()])
        stands.advantage *= stakes
        return Experience.joined([experience_of(brain, _scaled(PRACTICE_ROUNDS, effort), seed), stands])

    def fitness(self, brain: Network, effort: float, seed: str) -> float:
        """Its share of the strength against the teacher, which is less noisy than its share of wins."""
        strengths = fight((brain, teacher), seed, range(_scaled(FITNESS_ROUNDS, effort)))
        return float(np.mean(strengths[:, 0] / np.maximum(1, strengths.sum(axis=1))))

    def record(self, brain: Network, effort: float, seed: str) -> dict[str, str]:
        rivals: dict[str, Player] = {"control": control, "blank": blank_brain(SHAPE), "teacher": teacher}
        rounds = _scaled(RECORD_ROUNDS, effort * effort)
        return {f"Against {name}": str(result((brain, rival), seed, rounds)) for name, rival in rivals.items()}


def _from_a_mint(pupil: Network, seed: str, ticks: int) -> list[Lessons]:
    """What the teacher makes of all that the pupil meets in an artwork."""
    options = {"brains": "hivemind", "learning": False, "brain": write_brain(pupil)}
    game = open(read(hash_from_text(seed), options).spec).world.simulation
    assert isinstance(game, MintSimulation)
    notes = []
    for _ in range(ticks):
        observation = game.observe()
        notes.append(Lessons(observation.inputs(pupil.shape), teacher(observation).astype(np.int16)))
        game.apply(observation, game.policy(observation))
    return notes
