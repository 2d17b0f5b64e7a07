"""Bouts: any number of rounds, fought at once. No round is affected by the others that it is fought beside."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from crobarium.brain.choice import best_legal
from crobarium.core.arrays import Flags, Ints, counting
from crobarium.core.dice import Dice
from crobarium.core.grid import STAY, STEPS, ahead
from crobarium.core.plane import dot, point, unit
from crobarium.wild.arena.pitches import Pitches
from crobarium.wild.arena.rounds import ENERGY, TICKS, Fighters, round_of
from crobarium.wild.rules.board import Board
from crobarium.wild.rules.contests import Outcome, contest
from crobarium.wild.rules.crobes import MEAN_STRENGTH, NONE
from crobarium.wild.rules.genes import RANDOM
from crobarium.wild.rules.policies import SURE, Player, ask
from crobarium.wild.rules.senses import Senses, sense
from crobarium.wild.rules.ways.wander import GOING

STARVING = 10
"""With less energy than this, a crobe eats its teammates too."""
RIPE = 4 * MEAN_STRENGTH
_DICE = Dice.of("arena")
_A, _B, _C = 1 - counting(27) // np.array([[9], [3], [1]]) % 3
_WISHES = np.concatenate([unit(_A * STEPS[3] + _B * STEPS[1] + _C * STEPS[5]), unit(point(_A, _B)), STEPS])
_LIKINGS = (dot(_WISHES[:, None] - STEPS, _WISHES[:, None] - STEPS) * -64 - 0.5).astype(np.int64)
"""How well each move suits each wish: 27 rhythms on three axes, 27 on two, six directions at random, and a pause."""


@dataclass(frozen=True)
class Moment:
    """A tick, after the contests and before anyone has moved."""

    board: Board
    senses: Senses
    team: Ints
    planned: Ints
    outcome: Outcome


class Bouts:
    def __init__(self, players: tuple[Player, Player], seed: str, numbers: Iterable[int], limit: int = TICKS) -> None:
        self.players, self.limit, self.tick = players, limit, 0
        self.rounds = [round_of(seed, number) for number in numbers]
        self.pitches = Pitches([r.grid for r in self.rounds], [r.walls for r in self.rounds])
        fighters = self.fighters = Fighters.joined([r.fighters for r in self.rounds])
        fighters.bout = np.repeat(counting(len(self.rounds)), [len(r.fighters) for r in self.rounds])
        fighters.cell += self.pitches.starts[fighters.bout]
        self.occupant = self.pitches.index(fighters.cell)
        self.strengths = np.zeros((len(self.rounds), 2), np.int64)
        """Each team's living strength: now, or as its round ended. The greater wins."""
        self.running = np.ones(len(self.rounds), np.bool_)
        self._judge()

    @property
    def over(self) -> bool:
        return not self.running.any()

    def finish(self, watch: Callable[[Moment], None] | None = None) -> Ints:
        while not self.over:
            self.step(watch)
        return self.strengths

    def step(self, watch: Callable[[Moment], None] | None = None) -> None:
        fighters, vacated = self.fighters, self.fighters.cell
        luck = _DICE.rolls("luck", fighters.id, self.tick)
        board = self._board()
        senses = sense(board)
        planned = self._plan(board, senses, luck)
        outcome = contest(board, planned, luck)
        if watch:
            watch(Moment(board, senses, fighters.team, planned, outcome))
        self._move_and_feed(outcome)
        self._settle(fighters.take(np.delete(counting(len(fighters)), outcome.victims)), vacated)
        self._divide()
        self.tick += 1
        self._judge()

    def _board(self) -> Board:
        f = self.fighters
        attack = f.strength * f.aggression >> 8
        defence, starving = f.strength - attack, f.energy < STARVING

        def allows(eater: Ints, victim: Ints) -> Flags:
            fair_game = (f.team[eater] != f.team[victim]) | starving[eater]
            return np.asarray(~f.waste[eater] & (f.waste[victim] | (fair_game & (attack[eater] > defence[victim]))))

        return Board(self.pitches, self.occupant, f, attack, allows, self.tick)

    def _plan(self, board: Board, senses: Senses, luck: Ints) -> Ints:
        """The best legal move of each crobe's player if that is sure, and otherwise its wandering."""
        scores = _LIKINGS.take(self._wishes(), axis=0)
        for team, player in enumerate(self.players):
            rows = np.flatnonzero(senses.alert & (self.fighters.team == team))
            own = ask(player, board, senses, rows)
            sure = ((own > SURE) & senses.legal[rows]).any(axis=1)
            scores[rows[sure]] = own[sure]
        return best_legal(scores, senses.legal, luck)

    def _wishes(self) -> Ints:
        f = self.fighters
        time = f.beat + self.tick
        beats = time[:, None] // f.strides
        rhythm = f.wander * 27 + beats % 3 @ np.array([9, 3, 1])
        wish = np.where(f.wander == RANDOM, 54 + _DICE.below("whim", 6, f.id * 1021 + beats[:, 0]), rhythm)
        return np.where(time % (GOING + f.pause) >= GOING, 54 + STAY, wish)

    def _move_and_feed(self, outcome: Outcome) -> None:
        f, moved = self.fighters, outcome.move != STAY
        f.cell = np.where(moved, ahead(self.pitches.sight, f.cell, outcome.move), f.cell)
        f.last_move, f.energy = outcome.move, f.energy - moved
        np.add.at(f.strength, outcome.eaters, f.strength[outcome.victims])
        f.energy[outcome.eaters], f.fed[outcome.eaters] = ENERGY, self.tick
        f.waste = f.waste | (f.energy <= 0)

    def _divide(self) -> None:
        """A crobe that has grown strong and digested leaves half of itself in the cell that it has just left."""
        f = self.fighters
        ripe = (f.strength >= RIPE) & (self.tick - f.fed >= f.digestion) & (f.last_move != STAY) & ~f.waste
        if not len(parents := np.flatnonzero(ripe)):
            return
        behind = ahead(self.pitches.sight, f.cell[parents], (f.last_move[parents] + 3) % 6)
        room = self.occupant[behind] == NONE
        parents, children = parents[room], f.take(parents[room])
        children.id ^= (self.tick + 1) << 44
        children.cell, children.strength = behind[room], children.strength // 2
        children.born[:], children.energy[:], children.last_move[:] = self.tick, ENERGY, STAY
        children.beat += children.strides[:, 0]
        f.strength[parents] -= children.strength
        self._settle(Fighters.joined([f, children]), children.cell)

    def _judge(self) -> None:
        """A round ends when a team is gone, or at the tick limit."""
        f = self.fighters
        living = np.bincount((f.bout * 2 + f.team).astype(np.intp), f.strength * ~f.waste, self.strengths.size)
        self.strengths[self.running] = living.reshape(-1, 2)[self.running]
        running = self.running & self.strengths.all(axis=1) & (self.tick < self.limit)
        if running.any() and (running != self.running).any():
            self._settle(f.take(running[f.bout]), f.cell)
        self.running = running

    def _settle(self, fighters: Fighters, vacated: Ints) -> None:
        self.occupant[vacated] = NONE
        self.occupant[fighters.cell] = counting(len(fighters))
        self.fighters = fighters
