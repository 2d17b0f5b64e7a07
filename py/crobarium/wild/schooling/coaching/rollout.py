"""A rollout: some rounds in which a pupil draws its moves by their odds, recorded so that it can learn from them."""

from dataclasses import dataclass

import numpy as np

from crobarium.brain.network import ONE
from crobarium.core.arrays import Flags, Floats, Ints, counting
from crobarium.core.dice import SPAN, Dice
from crobarium.core.grid import STAY
from crobarium.school.curriculum import Experience
from crobarium.school.student import Student, odds
from crobarium.wild.arena.bouts import Bouts
from crobarium.wild.arena.rounds import Fighters
from crobarium.wild.rules.contests import Outcome
from crobarium.wild.rules.crobes import MEAN_STRENGTH
from crobarium.wild.rules.observation import Observation
from crobarium.wild.rules.phases import SURE
from crobarium.wild.schooling.coaching.critic import Critic, situations_of
from crobarium.world.policy import Policy

WANDER = STAY + 1
"""An eighth action, which always scores SURE: a crobe wanders exactly when no move scores more."""
LEAST_CHANCE = 1e-6
DISCOUNT = 0.98
TRACE = 0.7
"""The lambda of generalised advantage estimation: how far a return rests on what happened, and not on the critic."""


@dataclass
class Decisions(Experience):
    chance: Floats
    """The probability with which the action was drawn."""


@dataclass(frozen=True)
class Harvest:
    """What a rollout has to teach: the pupil its decisions, and the critic the return from each situation."""

    decisions: Decisions
    situations: Ints
    returns: Floats


@dataclass(frozen=True)
class _Tick:
    """The arrays have an entry for each of the pupil's living crobes, and the decisions for each that was `asked`."""

    ids: Ints
    situations: Ints
    values: Floats
    reward: Floats
    asked: Flags
    decisions: Decisions


def chances(scores: Floats, legal: Flags) -> Floats:
    """(n, 8): the probability of each of the seven moves, and of wandering."""
    wandering = np.full((len(scores), 1), SURE / ONE, np.float32)
    return odds(np.concatenate([np.where(legal, scores, np.float32(-1)), wandering], axis=1))


class Rollout:
    """Call `step` until the bouts are over, and then `harvest`. The pupil is the first player."""

    def __init__(self, pupil: Student, critic: Critic, rival: Policy[Observation], bouts: Bouts, dice: Dice) -> None:
        self.bouts = bouts
        self._pupil = pupil
        self._critic = critic
        self._rival = rival
        self._dice = dice
        self._ticks: list[_Tick] = []

    def step(self) -> None:
        fighters = self.bouts.fighters
        observation = self.bouts.observe()
        ours = fighters.team[observation.rows] == 0
        decisions = self._decide(observation.only(ours))
        scores = np.empty((len(ours), WANDER), np.int64)
        scores[ours] = (decisions.action[:, None] == counting(WANDER)) * ONE
        scores[~ours] = self._rival(observation.only(~ours))

        rows = np.flatnonzero((fighters.team == 0) & ~fighters.waste)
        situations = situations_of(fighters, observation.senses, rows, self.bouts.tick)
        strength = fighters.strength / MEAN_STRENGTH
        was_waste = fighters.waste
        outcome = self.bouts.apply(observation, scores)
        reward = _rewards(fighters, strength, was_waste, outcome)[rows]
        values = self._critic.values(situations)
        asked = observation.senses.alert[rows]
        self._ticks.append(_Tick(fighters.id[rows], situations, values, reward, asked, decisions))

    def _decide(self, observation: Observation) -> Decisions:
        inputs = observation.inputs(self._pupil.shape)
        legal = observation.legal
        chance = chances(self._pupil.scores(inputs), legal)
        luck = self._dice.rolls("move", observation.ids, self.bouts.tick) / SPAN
        action = (chance[:, :WANDER].cumsum(axis=1) <= luck[:, None]).sum(axis=1)
        # A draw can land on the last action by rounding alone, so its chance is kept from being zero.
        drawn = np.maximum(chance[counting(len(action)), action], LEAST_CHANCE)
        return Decisions(inputs, legal, action, np.zeros(len(action)), drawn)

    def harvest(self) -> Harvest:
        """A decision's advantage is the return that followed it, less what the critic expected."""
        returns = []
        # Going back in time, these hold the next tick's crobes in order of id, and their prospects.
        later_ids = np.zeros(1, np.int64)
        prospects: Floats = np.zeros(1)
        for tick in reversed(self._ticks):
            place = np.minimum(np.searchsorted(later_ids, tick.ids), len(later_ids) - 1)
            survived = later_ids[place] == tick.ids
            earned = tick.reward + DISCOUNT * prospects[place] * survived
            returns.append(earned.astype(np.float32))
            tick.decisions.advantage = (earned - tick.values)[tick.asked].astype(np.float32)
            order = np.argsort(tick.ids)
            later_ids = tick.ids[order]
            prospects = (TRACE * earned + (1 - TRACE) * tick.values)[order]
        decisions = Decisions.joined([tick.decisions for tick in self._ticks])
        # Scaled to about 1, so that a rout and a close fight teach at the same pace.
        decisions.advantage /= np.sqrt(np.mean(decisions.advantage**2)) or 1
        return Harvest(
            decisions=decisions,
            situations=np.concatenate([tick.situations for tick in self._ticks]),
            returns=np.concatenate(returns[::-1]),
        )


def _rewards(fighters: Fighters, strength: Floats, was_waste: Flags, outcome: Outcome) -> Floats:
    """(n,): what each crobe has just added to its team's lead. `strength` and `was_waste` are from before the tick.

    Eating a rival counts twice, as one team gains what the other loses. Eating a teammate changes nothing.
    """
    eaters = outcome.eaters
    victims = outcome.victims
    swing = 2 * (fighters.team[eaters] != fighters.team[victims])
    starved = fighters.waste & ~was_waste
    reward: Floats = -strength * starved
    np.add.at(reward, eaters, strength[victims] * np.where(was_waste[victims], 1, swing))
    reward[victims] = -strength[victims] * swing
    return reward
