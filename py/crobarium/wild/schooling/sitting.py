"""Sitting a stand. The pupil never wanders, so only its brain can pass; predators know where it is about to go."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from crobarium.brain.choice import best_legal
from crobarium.core.arrays import Flags, Ints, Points, counting
from crobarium.core.dice import Dice
from crobarium.core.grid import STAY, STEPS, Grid, ahead
from crobarium.core.plane import dot
from crobarium.school.stands import Offset, Stand
from crobarium.school.variations import Variation
from crobarium.wild.arena.pitches import Pitches
from crobarium.wild.rules.board import Board
from crobarium.wild.rules.contests import contest
from crobarium.wild.rules.crobes import MEAN_STRENGTH, NONE, Bodies
from crobarium.wild.rules.policies import SURE, Player, ask
from crobarium.wild.rules.senses import Senses, sense

ROLES = ("food", "pupil", "predator", "guard")
FOOD, PUPIL, PREDATOR, GUARD = range(len(ROLES))
_DICE = Dice.of("stands")


@dataclass
class Actors(Bodies):
    role: Ints
    variation: Ints


@cache
def _grid(radius: int) -> Grid:
    return Grid(2 * radius + 1, 2 * radius + 1, torus=False)


class WildSitting:
    def __init__(self, player: Player, stand: Stand, variations: Sequence[Variation]) -> None:
        self.player, self.stand, self.tick = player, stand, 0
        reach = max(max(abs(q), abs(r), abs(q + r)) for one in variations for (q, r), _ in one.pieces)
        self.radius = max(reach + 2, 10)
        self.grid = _grid(self.radius)
        self.pitches = Pitches([self.grid] * len(variations), [np.zeros(self.grid.size, np.bool_)] * len(variations))
        self.goals = np.zeros_like(self.pitches.walls)
        rows = []
        for number, variation in enumerate(variations):
            self.pitches.walls[[self._cell(number, at) for at in variation.places("wall", "stone")]] = True
            self.goals[[self._cell(number, at) for at in variation.places("goal")]] = True
            rows += [
                (variation.key * 512 + index, self._cell(number, at), variation.facing, ROLES.index(kind), number)
                for index, (at, kind) in enumerate(variation.pieces)
                if kind in ROLES
            ]
        ids, cell, facing, role, number_of = np.array(rows, np.int64).T
        zero, strength = np.zeros_like(ids), MEAN_STRENGTH // 2 << np.minimum(role, PREDATOR)
        self.actors = Actors(ids, zero, cell, facing, strength, zero + 200, zero > 0, role, number_of)
        self.done = np.full(len(variations), stand.goal == "live")
        self.alive = np.ones(len(variations), np.bool_)

    def _cell(self, variation: int, offset: Offset) -> int:
        row = self.radius + offset[1]
        column = self.radius + offset[0] + row // 2 - self.radius // 2
        return variation * (self.grid.size + 1) + row * self.grid.columns + column

    @property
    def over(self) -> bool:
        finished = ~self.alive if self.stand.goal == "live" else self.done | ~self.alive
        return self.tick >= self.stand.ticks or bool(finished.all())

    @property
    def passed(self) -> Flags:
        return np.asarray(self.done & self.alive)

    def movers(self) -> dict[str, Points]:
        first = self.actors.take(self.actors.variation == 0)
        places = self.grid.centres[first.cell] - self.grid.centres[self._cell(0, (0, 0))]
        return {name: places[first.role == role] for role, name in enumerate(ROLES)}

    def step(self) -> None:
        actors, role = self.actors, self.actors.role

        def allows(eater: Ints, victim: Ints) -> Flags:
            return np.asarray((np.minimum(role[eater], PREDATOR) == role[victim] + 1) & (role[victim] <= PUPIL))

        board = Board(self.pitches, self.pitches.index(actors.cell), actors, actors.strength, allows, self.tick)
        luck = _DICE.rolls("luck", actors.id, self.tick)
        outcome = contest(board, self._plan(board, sense(board), luck), luck)
        actors.cell, actors.last_move = self._ends(outcome.move), outcome.move
        self.alive[actors.variation[outcome.victims[role[outcome.victims] == PUPIL]]] = False
        if self.stand.goal == "eat":
            self.done[actors.variation[outcome.eaters[role[outcome.eaters] == PUPIL]]] = True
        if self.stand.goal == "reach":
            self.done[actors.variation[(role == PUPIL) & self.goals[actors.cell]]] = True
        self.actors = actors.take(np.delete(counting(len(actors)), outcome.victims))
        self.tick += 1

    def _ends(self, move: Ints) -> Ints:
        return np.where(move == STAY, self.actors.cell, ahead(self.pitches.sight, self.actors.cell, move))

    def _plan(self, board: Board, senses: Senses, luck: Ints) -> Ints:
        actors, planned = self.actors, np.full(len(self.actors), STAY, np.int64)
        # A variation that is settled stands still, so that its result can't depend on how long the others take.
        playing = (self.alive & ~(self.done & (self.stand.goal != "live")))[actors.variation]
        rows = np.flatnonzero((actors.role == PUPIL) & senses.alert & playing)
        scores = ask(self.player, board, senses, rows)
        best = best_legal(scores, senses.legal[rows], luck[rows])
        planned[rows] = np.where(scores[counting(len(rows)), best] > SURE, best, STAY)

        target = np.full(len(self.alive), NONE, np.int64)
        target[actors.variation[actors.role == PUPIL]] = self._ends(planned)[actors.role == PUPIL]
        rows = np.flatnonzero((actors.role >= PREDATOR) & playing)
        prey, stride = target[actors.variation[rows]], self.grid.size + 1
        miss = (self.grid.centres[prey % stride] - self.grid.centres[actors.cell[rows] % stride])[:, None] - STEPS
        strikes = np.column_stack([self.pitches.sight[actors.cell[rows], :STAY] == prey[:, None], rows < 0])
        legal = strikes | (senses.legal[rows] & (actors.role[rows] == PREDATOR)[:, None])
        legal[:, STAY] = True
        planned[rows] = best_legal(np.rint(dot(miss, miss) * -64).astype(np.int64), legal, luck[rows])
        return planned
