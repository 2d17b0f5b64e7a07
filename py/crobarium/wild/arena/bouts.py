"""Bouts: any number of the arena's rounds, fought at once. No round is affected by the others beside it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from crobarium.brain.choice import best_legal
from crobarium.core.arrays import Flags, Ints, counting
from crobarium.core.dice import Dice
from crobarium.core.grid import STAY, ahead
from crobarium.wild.arena.grids import JoinedGrids
from crobarium.wild.arena.rounds import ENERGY, TICKS, Fighters, round_of
from crobarium.wild.arena.wandering import wandering_scores
from crobarium.wild.rules.board import Board
from crobarium.wild.rules.contests import Outcome, contest
from crobarium.wild.rules.crobes import MEAN_STRENGTH, NONE
from crobarium.wild.rules.observation import Observation
from crobarium.wild.rules.phases import SURE, absorb, make_moves, observe_board, reindex, survivors
from crobarium.wild.rules.policies import Player, policy_of
from crobarium.wild.rules.senses import Senses
from crobarium.world.policy import Policy

STARVING = 10
"""With less energy than this, a crobe eats its teammates too."""
RIPE = 4 * MEAN_STRENGTH
"""The strength at which a crobe divides."""
_FOUNDER_ID_BITS = 44
"""A child's id is its parent's, with the tick of its birth mixed in above these bits."""
_DICE = Dice.of("arena")


@dataclass(frozen=True)
class TickReport:
    """A tick of the arena, after the contests and before anyone has moved."""

    board: Board
    senses: Senses
    team: Ints
    planned: Ints
    outcome: Outcome


Watcher: TypeAlias = Callable[[TickReport], None]
"""Is shown each tick. The report's arrays change once it returns, so it must copy any that it keeps."""


class Versus:
    """The policy of a battle: each team's crobes are scored by that team's player."""

    def __init__(self, first: Player, second: Player) -> None:
        self._policies = policy_of(first), policy_of(second)

    def __call__(self, observation: Observation) -> Ints:
        fighters = observation.board.crobes
        assert isinstance(fighters, Fighters)
        teams = fighters.team[observation.rows]
        scores = np.empty((len(teams), STAY + 1), np.int64)
        for team, policy in enumerate(self._policies):
            members = teams == team
            scores[members] = policy(observation.only(members))
        return scores


class Bouts:
    """The rounds of a seed that have these numbers. Each ends when a team is gone, or after `limit` ticks.

    Example: `Bouts("seed", range(20)).finish(Versus(brain, control))`.
    """

    def __init__(self, seed: str, numbers: Iterable[int], limit: int = TICKS) -> None:
        self.limit = limit
        self.tick = 0
        self.rounds = [round_of(seed, number) for number in numbers]
        self.ground = JoinedGrids([each.grid for each in self.rounds], [each.walls for each in self.rounds])

        teams = [each.fighters for each in self.rounds]
        self.fighters = Fighters.joined(teams)
        self.fighters.bout = np.repeat(counting(len(teams)), [len(fighters) for fighters in teams])
        self.fighters.cell += self.ground.starts[self.fighters.bout]
        self.occupant = self.ground.index(self.fighters.cell)

        self.strengths = np.zeros((len(self.rounds), 2), np.int64)
        """Each team's living strength: now, or as its round ended. The greater wins."""
        self.running = np.ones(len(self.rounds), np.bool_)
        self._retired: list[Fighters] = []
        """Those who were left in the rounds that have been cleared."""
        self._judge()

    @property
    def over(self) -> bool:
        return not self.running.any()

    def fighters_of_first(self, count: int) -> Fighters:
        """A copy of the fighters of the first so many rounds: as they are now, or as their round ended."""
        everyone = Fighters.joined([self.fighters, *self._retired])
        return everyone.take(everyone.bout < count)

    def finish(self, policy: Policy[Observation], watch: Watcher | None = None) -> Ints:
        """Fights every round to its end. Returns (rounds, 2): each team's strength."""
        while not self.over:
            self.step(policy, watch)
        return self.strengths

    def step(self, policy: Policy[Observation], watch: Watcher | None = None) -> None:
        observation = self.observe()
        self.apply(observation, policy(observation), watch)

    def observe(self) -> Observation:
        """What the fighters of both teams see. It changes nothing."""
        fighters = self.fighters
        attack = fighters.strength * fighters.aggression >> 8
        defence = fighters.strength - attack
        starving = fighters.energy < STARVING

        def allows(eater: Ints, victim: Ints) -> Flags:
            fair_game = (fighters.team[eater] != fighters.team[victim]) | starving[eater]
            beaten = fair_game & (attack[eater] > defence[victim])
            return np.asarray(~fighters.waste[eater] & (fighters.waste[victim] | beaten))

        board = Board(self.ground, self.occupant, fighters, attack, allows, self.tick)
        return observe_board(board, _DICE)

    def apply(self, observation: Observation, scores: Ints, watch: Watcher | None = None) -> Outcome:
        """Finishes the tick that was observed, given (rows, 7) scores. The outcome's rows are those observed."""
        fighters = self.fighters
        vacated = fighters.cell
        planned = self._plan(observation, scores)
        outcome = contest(observation.board, planned, observation.luck)
        if watch:
            watch(TickReport(observation.board, observation.senses, fighters.team, planned, outcome))

        moved = make_moves(self.ground, fighters, outcome.move)
        fighters.energy = fighters.energy - moved
        absorb(fighters, outcome.eaters, outcome.victims, ENERGY)
        fighters.fed[outcome.eaters] = self.tick
        fighters.waste = fighters.waste | (fighters.energy <= 0)

        self._replace(survivors(fighters, outcome.victims), vacated)
        self._divide()
        self.tick += 1
        self._judge()
        return outcome

    def _plan(self, observation: Observation, scores: Ints) -> Ints:
        """Each crobe's best legal move if its policy is sure of one, and otherwise its wandering."""
        # The same choice as `sure_moves` makes, but merged with wandering so that moves are ranked only once.
        merged = wandering_scores(self.fighters, _DICE, self.tick)
        sure = ((scores > SURE) & observation.legal).any(axis=1)
        merged[observation.rows[sure]] = scores[sure]
        return best_legal(merged, observation.senses.legal, observation.luck)

    def _divide(self) -> None:
        """A crobe that has grown strong and digested leaves half of itself in the cell that it has just left."""
        fighters = self.fighters
        strong = fighters.strength >= RIPE
        digested = self.tick - fighters.fed >= fighters.digestion
        parents = np.flatnonzero(strong & digested & (fighters.last_move != STAY) & ~fighters.waste)
        if not len(parents):
            return
        backward = (fighters.last_move[parents] + 3) % 6
        behind = ahead(self.ground.sight, fighters.cell[parents], backward)
        room = self.occupant[behind] == NONE
        parents = parents[room]

        children = fighters.take(parents)
        children.id ^= (self.tick + 1) << _FOUNDER_ID_BITS
        children.cell = behind[room]
        children.strength = children.strength // 2
        children.born[:] = self.tick
        children.energy[:] = ENERGY
        children.last_move[:] = STAY
        children.beat += children.strides[:, 0]
        fighters.strength[parents] -= children.strength
        self._replace(Fighters.joined([fighters, children]), children.cell)

    def _judge(self) -> None:
        """Adds up each team's strength, and ends the rounds in which a team is gone or time is up."""
        fighters = self.fighters
        side = (fighters.bout * 2 + fighters.team).astype(np.intp)
        living = np.bincount(side, fighters.strength * ~fighters.waste, self.strengths.size)
        self.strengths[self.running] = living.reshape(-1, 2)[self.running]
        running = self.running & self.strengths.all(axis=1) & (self.tick < self.limit)
        # Ended rounds are set aside to save work. With the last there is none to save.
        if running.any() and (running != self.running).any():
            self._retired.append(fighters.take(~running[fighters.bout]))
            self._replace(fighters.take(running[fighters.bout]), fighters.cell)
        self.running = running

    def _replace(self, fighters: Fighters, vacated: Ints) -> None:
        reindex(self.occupant, vacated, fighters)
        self.fighters = fighters
