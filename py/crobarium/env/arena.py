"""The arena as a PettingZoo parallel environment. Each crobe is an agent, and an episode is one round."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from pettingzoo import ParallelEnv

from crobarium.core.arrays import Array, Ints
from crobarium.core.errors import InputError
from crobarium.core.grid import STAY
from crobarium.env.moves import MOVES, scores_for
from crobarium.env.pictures import RENDERING, THEME, Pixels, checked_mode, rendered
from crobarium.lab.arguments import whole_number
from crobarium.lab.contests import Player, player_of
from crobarium.wild.arena.bouts import Bouts
from crobarium.wild.arena.drawing import Ringside
from crobarium.wild.arena.rounds import TICKS
from crobarium.wild.rules.observation import Observation
from crobarium.wild.rules.phases import SURE
from crobarium.wild.rules.policies import policy_of
from crobarium.wild.rules.senses import SHAPE

TEAMS = ("first", "second")
NAMES_EACH = 128
"""Several times as many crobes as a team has in a round. Any more would go their own way."""
Seen: TypeAlias = dict[str, Array]
Infos: TypeAlias = dict[str, dict[str, Any]]


class ArenaEnv(ParallelEnv[str, Seen, int]):
    """Two teams hunt each other.

    A crobe gains 1 for a meal, and loses 1 by dying. Those who are left gain 1 if their team wins, and lose 1 if it
    loses. Agents are named `first_0`, `second_0` and so on, and a child joins under its team's next name.

    Args:
        rival: A brain, a policy or a name that plays the second team, which then has no agents.
        max_cycles: The most ticks that a round lasts.
        render_mode: "rgb_array" or None.
        seats: Gives each team just so many agents, from a round's start to its end, as SuperSuit needs. One whose
            crobe is dead or unborn sees nothing and earns nothing. A crobe with no seat wanders.
    """

    metadata = {"name": "crobarium_arena_v0", **RENDERING}  # noqa: RUF012

    def __init__(
        self,
        rival: Player | None = None,
        max_cycles: int = TICKS,
        render_mode: str | None = None,
        seats: int | None = None,
    ) -> None:
        self.render_mode = checked_mode(render_mode)
        self.max_cycles = whole_number("max_cycles", max_cycles, 1, 1_000_000)
        self._rival = None if rival is None else player_of(rival)
        self._is_seated = seats is not None
        each = NAMES_EACH if seats is None else whole_number("seats", seats, 1, NAMES_EACH)
        teams = TEAMS if rival is None else TEAMS[:1]
        self._names = [[f"{team}_{number}" for number in range(each)] for team in teams]
        self.possible_agents = [name for names in self._names for name in names]
        self.agents: list[str] = []
        self._observation_space = _observation_space()
        self._action_spaces = {agent: spaces.Discrete(MOVES) for agent in self.possible_agents}
        self._seed = ""
        self._round = -1
        self._ringside = Ringside()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self._observation_space

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self._action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[dict[str, Seen], Infos]:
        """Starts the first round of a seed, or with none the next round of the last seed."""
        if seed is None and not self._seed:
            # Drawn only now, so that copies of one environment fight different rounds.
            seed = int(np.random.default_rng().integers(1 << 62))
        self._seed, self._round = (self._seed, self._round + 1) if seed is None else (str(seed), 0)
        self._bouts = Bouts(self._seed, [self._round], self.max_cycles)
        self._unused = [iter(names) for names in self._names]
        self._agent_of: dict[int, str | None] = {}
        """By id. A crobe with no name is not an agent."""
        observations, infos = self._observe()
        self._blindfold(observations, infos, self.agents)
        return observations, infos

    def step(
        self, actions: Mapping[str, int]
    ) -> tuple[dict[str, Seen], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """Makes one tick. An illegal move stays, and an agent with no action wanders, as an unsure brain's does."""
        if not self.agents:
            raise InputError("No round is running. Call reset.")
        bouts = self._bouts
        before = self._rows
        ids = bouts.fighters.id
        outcome = bouts.apply(*self._choices(actions))
        observations, infos = self._observe()

        dead = [agent for agent in before if agent not in observations]
        rewards = dict.fromkeys(self.agents, 0.0) | dict.fromkeys(dead, -1.0)
        for eater in ids[outcome.eaters].tolist():
            if agent := self._agent_of.get(eater):
                rewards[agent] += 1
        is_decided = not bouts.strengths[0].all()
        terminations = dict.fromkeys(rewards, is_decided)
        truncations = dict.fromkeys(rewards, bouts.over and not is_decided)
        if not self._is_seated:
            terminations |= dict.fromkeys(dead, True)
            truncations |= dict.fromkeys(dead, False)
        self._blindfold(observations, infos, rewards)
        if bouts.over:
            self._settle(rewards)
        return observations, rewards, terminations, truncations, infos

    def render(self) -> Pixels | None:
        """The picture, as (height, width, 3) bytes, if `render_mode` is "rgb_array"."""
        return rendered(self.render_mode, bool(self._seed), lambda: self._ringside.scene(self._bouts, THEME))

    @staticmethod
    def _blindfold(observations: dict[str, Seen], infos: Infos, agents: Iterable[str]) -> None:
        """Adds entries for those of these agents that have no living crobe."""
        for agent in agents:
            if agent not in observations:
                observations[agent] = _no_sight()
                infos[agent] = {"alert": False}

    def _choices(self, actions: Mapping[str, int]) -> tuple[Observation, Ints]:
        """The crobes that are moved in this tick, by an action or by the rival, and their scores."""
        seen = self._seen
        acting = [agent for agent in actions if agent in self._rows]
        rows = np.array([self._rows[agent] for agent in acting], np.intp)
        scores = scores_for([actions[agent] for agent in acting])
        scores[:, STAY] = np.maximum(scores[:, STAY], SURE + 1)
        if self._rival:
            theirs = seen.only(self._bouts.fighters.team[seen.rows] == 1)
            rows = np.concatenate([rows, theirs.rows])
            scores = np.concatenate([scores, policy_of(self._rival)(theirs)])
        return replace(seen, rows=rows), scores

    def _observe(self) -> tuple[dict[str, Seen], Infos]:
        """Names any newborn, and gives what each living agent sees."""
        fighters = self._bouts.fighters
        seen = self._seen = self._bouts.observe()
        rows = np.flatnonzero(~fighters.waste & (fighters.team < len(self._names)))
        ids = fighters.id[rows].tolist()
        for id, team in zip(ids, fighters.team[rows].tolist(), strict=True):
            if id not in self._agent_of:
                self._agent_of[id] = None if self._bouts.over else next(self._unused[team], None)
        agents = [self._agent_of[id] for id in ids]
        self._rows = {agent: row for agent, row in zip(agents, rows.tolist(), strict=True) if agent}
        self.agents = list(self.possible_agents if self._is_seated else self._rows)

        rows = np.array(list(self._rows.values()), np.intp)
        everyone = replace(seen, rows=rows)
        inputs = everyone.readings.astype(np.float32)
        masks = everyone.legal.astype(np.int8)
        observations = [{"observation": row, "action_mask": mask} for row, mask in zip(inputs, masks, strict=True)]
        infos = [{"alert": alert} for alert in seen.senses.alert[rows].tolist()]
        return dict(zip(self._rows, observations, strict=True)), dict(zip(self._rows, infos, strict=True))

    def _settle(self, rewards: dict[str, float]) -> None:
        """Ends the round, and pays those who are left by whether their team is the stronger."""
        first, second = self._bouts.strengths[0].tolist()
        lead = float((first > second) - (first < second))
        for agent in self._rows:
            rewards[agent] += lead if agent.startswith(TEAMS[0]) else -lead
        self.agents = []


def _observation_space() -> spaces.Dict:
    inputs = spaces.Box(0, 1, SHAPE.ends[:1], np.float32)
    return spaces.Dict({"observation": inputs, "action_mask": spaces.MultiBinary(MOVES)})


def _no_sight() -> Seen:
    """The dead and the unborn see nothing, and can only stay."""
    mask = (np.arange(MOVES) == STAY).astype(np.int8)
    return {"observation": np.zeros(SHAPE.ends[0], np.float32), "action_mask": mask}
