"""Environments for reinforcement learning: the arena for PettingZoo, and the stands and grazing for Gymnasium."""

from crobarium.lab.arguments import require_extra

require_extra("rl", "crobarium.env")

import gymnasium

from crobarium.env.arena import ArenaEnv
from crobarium.env.grazing import GrazingEnv
from crobarium.env.stands import StandsEnv

__all__ = ["GrazingEnv", "StandsEnv", "parallel_env"]

parallel_env = ArenaEnv
gymnasium.register("crobarium/Stands-v0", "crobarium.env:StandsEnv")
gymnasium.register("crobarium/Grazing-v0", "crobarium.env:GrazingEnv")
