"""Playing a stand: a small set scene in which one pupil must eat, reach a goal or stay alive.

The pupil never wanders, so only its policy can pass. Predators know where it is about to go.
A crobe has no sense for a goal, so where no predator can chase it onto one, it is shown the goal as prey.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from crobarium.brain.choice import best_legal
from crobarium.core.arrays import Flags, Ints, Points
from crobarium.core.dice import Dice
from crobarium.core.grid import STAY, STEPS, Grid, ahead
from crobarium.core.plane import dot
from crobarium.school.stands import Offset, Stand
from crobarium.school.variations import Variation
from crobarium.wild.arena.grids import JoinedGrids
from crobarium.wild.rules.board import Board
from crobarium.wild.rules.contests import Outcome, contest
from crobarium.wild.rules.crobes import MEAN_STRENGTH, NONE, Bodies
from crobarium.wild.rules.observation import Observation
from crobarium.wild.rules.phases import make_moves, observe_board, sure_moves, survivors
from crobarium.wild.rules.senses import PREY
from crobarium.world.policy import Policy

ROLES = ("food", "pupil", "predator", "guard")
FOOD, PUPIL, PREDATOR, GUARD = range(len(ROLES))
ENERGY = 200
"""Every actor's energy, which is never spent."""
SMALLEST_RADIUS = 10
MARGIN = 2
"""In cells: the grid reaches at least this far beyond the furthest piece."""
_IDS_EACH = 512
"""The ids set aside for each variation's pieces."""
_DICE = Dice.of("stands")


@dataclass
class Actors(Bodies):
    """The pieces that can move or be eaten: one row each."""

    role: Ints
    variation: Ints


@cache
def _grid(radius: int) -> Grid:
    return Grid(2 * radius + 1, 2 * radius + 1, torus=False)


class StandGame:
    """Any number of variations of a stand, each on its own grid, played at once."""

    def __init__(self, stand: Stand, variations: Sequence[Variation]) -> None:
        self.stand = stand
        self.tick = 0
        count = len(variations)
        reach = max(max(abs(q), abs(r), abs(q + r)) for one in variations for (q, r), _ in one.pieces)
        self.radius = max(reach + MARGIN, SMALLEST_RADIUS)
        self.grid = _grid(self.radius)
        self.ground = JoinedGrids([self.grid] * count, [np.zeros(self.grid.size, np.bool_)] * count)
        self.goals = np.zeros_like(self.ground.walls)
        for number, variation in enumerate(variations):
            self.ground.walls[[self._cell(number, at) for at in variation.places("wall", "stone")]] = True
            self.goals[[self._cell(number, at) for at in variation.places("goal")]] = True
        self._goals_lure = stand.goal == "reach" and "predator" not in stand.pieces.values()
        self.actors = self._cast(variations)
        self.done = np.full(count, stand.goal == "live")
        """For each variation, whether its goal is met. Staying alive is met from the start."""
        self.alive = np.ones(count, np.bool_)

    @property
    def over(self) -> bool:
        return self.tick >= self.stand.ticks or not self._playing().any()

    @property
    def passed(self) -> Flags:
        """For each variation, whether the pupil has met the goal and is alive."""
        return np.asarray(self.done & self.alive)

    def movers(self) -> dict[str, Points]:
        """Where the first variation's actors are, by role, in cells from the pupil's start."""
        first = self.actors.take(self.actors.variation == 0)
        places = self.grid.centres[first.cell] - self.grid.centres[self._cell(0, (0, 0))]
        return {name: places[first.role == role] for role, name in enumerate(ROLES)}

    def observe(self) -> Observation:
        """What the pupils of the unsettled variations see. It changes nothing."""
        actors = self.actors
        role = actors.role

        def allows(eater: Ints, victim: Ints) -> Flags:
            # The pupil eats food, and predators and guards eat the pupil.
            one_above = np.minimum(role[eater], PREDATOR) == role[victim] + 1
            return np.asarray(one_above & (role[victim] <= PUPIL))

        board = Board(self.ground, self.ground.index(actors.cell), actors, actors.strength, allows, self.tick)
        able = (role == PUPIL) & self._playing()[actors.variation]
        observation = observe_board(board, _DICE, able)
        return self._lured(observation, able) if self._goals_lure else observation

    def _lured(self, observation: Observation, able: Flags) -> Observation:
        """Shows goals as prey to the pupils that see nothing else, and so would never move again."""
        senses = observation.senses
        lures = self.goals[self.ground.sight[self.actors.cell]] & (able & ~senses.alert)[:, None]
        alert = senses.alert | lures.any(axis=1)
        senses = replace(senses, view=np.where(lures, np.int8(PREY), senses.view), alert=alert)
        return Observation(observation.board, senses, observation.luck, np.flatnonzero(alert & able))

    def apply(self, observation: Observation, scores: Ints) -> Outcome:
        """Finishes the tick that was observed, given (rows, 7) scores. The outcome's rows are those observed."""
        planned = sure_moves(observation, scores, otherwise=STAY)
        self._plan_pursuit(observation, planned)
        outcome = contest(observation.board, planned, observation.luck)
        make_moves(self.ground, self.actors, outcome.move)
        self._judge(outcome)
        self.actors = survivors(self.actors, outcome.victims)
        self.tick += 1
        return outcome

    def _playing(self) -> Flags:
        """The unsettled variations. The rest stand still, so that no result depends on how long the others take."""
        return self.alive if self.stand.goal == "live" else self.alive & ~self.done

    def _plan_pursuit(self, observation: Observation, planned: Ints) -> None:
        """Adds to the planned moves. Predators make for the pupil's next cell; guards move only to strike it."""
        actors = self.actors
        pupils = actors.role == PUPIL
        ends = np.where(planned == STAY, actors.cell, ahead(self.ground.sight, actors.cell, planned))
        targets = np.full(len(self.alive), NONE, np.int64)
        targets[actors.variation[pupils]] = ends[pupils]

        rows = np.flatnonzero((actors.role >= PREDATOR) & self._playing()[actors.variation])
        cell = actors.cell[rows]
        target = targets[actors.variation[rows]]
        cells_each = self.grid.size + 1
        gap = self.grid.centres[target % cells_each] - self.grid.centres[cell % cells_each]
        miss = gap[:, None] - STEPS
        closeness = np.rint(dot(miss, miss) * -64).astype(np.int64)

        legal = observation.senses.legal[rows] & (actors.role[rows] == PREDATOR)[:, None]
        legal[:, :STAY] |= self.ground.sight[cell, :STAY] == target[:, None]
        legal[:, STAY] = True
        planned[rows] = best_legal(closeness, legal, observation.luck[rows])

    def _judge(self, outcome: Outcome) -> None:
        """Notes the variations whose pupil has just been eaten, or has met its goal."""
        variation = self.actors.variation
        pupils = self.actors.role == PUPIL
        eaten = outcome.victims[pupils[outcome.victims]]
        self.alive[variation[eaten]] = False
        if self.stand.goal == "eat":
            fed = outcome.eaters[pupils[outcome.eaters]]
            self.done[variation[fed]] = True
        if self.stand.goal == "reach":
            arrived = pupils & self.goals[self.actors.cell]
            self.done[variation[arrived]] = True

    def _cast(self, variations: Sequence[Variation]) -> Actors:
        """The actors of every variation, where they start."""
        rows = [
            (variation.key * _IDS_EACH + index, self._cell(number, at), variation.facing, ROLES.index(kind), number)
            for number, variation in enumerate(variations)
            for index, (at, kind) in enumerate(variation.pieces)
            if kind in ROLES
        ]
        ids, cell, facing, role, numbers = np.array(rows, np.int64).T
        zero = np.zeros_like(ids)
        return Actors(
            id=ids,
            born=zero,
            cell=cell,
            last_move=facing,
            # Each link of the food chain is twice as strong as the one that it eats.
            strength=MEAN_STRENGTH // 2 << np.minimum(role, PREDATOR),
            energy=zero + ENERGY,
            waste=zero > 0,
            role=role,
            variation=numbers,
        )

    def _cell(self, variation: int, offset: Offset) -> int:
        """The cell at an axial offset from the middle of a variation's grid."""
        row = self.radius + offset[1]
        column = self.radius + offset[0] + row // 2 - self.radius // 2
        return variation * (self.grid.size + 1) + row * self.grid.columns + column


class WildEpisode(StandGame):
    """A stand with a policy to play it, which is how the school steps one."""

    def __init__(self, policy: Policy[Observation], stand: Stand, variations: Sequence[Variation]) -> None:
        super().__init__(stand, variations)
        self.policy = policy

    def step(self) -> None:
        observation = self.observe()
        self.apply(observation, self.policy(observation))
