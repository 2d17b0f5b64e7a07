"""Trains PPO in each environment: by name, as vectors, and in other processes.

It needs `pip install 'crobarium[rl]' stable-baselines3 supersuit`, and takes a minute or two.
"""

import supersuit
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.evaluation import evaluate_policy
from stable_baselines3.common.vec_env import SubprocVecEnv, VecMonitor

from crobarium.env import parallel_env

# With its module before the colon, a name is found in any process.
STANDS = "crobarium.env:crobarium/Stands-v0"
GRAZING = "crobarium.env:crobarium/Grazing-v0"


def learn_a_stand() -> tuple[float, float]:
    """The share of held-out variations of one stand that PPO passes, before it is trained and after."""
    stands = make_vec_env(STANDS, n_envs=8, seed=0, env_kwargs={"stand": "catch"})
    exam = make_vec_env(STANDS, n_envs=4, seed=1, env_kwargs={"stand": "catch", "held_out": True})
    model = PPO("MlpPolicy", stands, n_steps=64, batch_size=256, learning_rate=3e-3, seed=0)
    before, _ = evaluate_policy(model, exam, 100)
    after, _ = evaluate_policy(model.learn(12_000), exam, 100)
    return before, after


def graze_in_two_processes() -> int:
    """The steps that PPO learned from."""
    beds = make_vec_env(GRAZING, n_envs=2, seed=0, vec_env_cls=SubprocVecEnv)
    model = PPO("MlpPolicy", beds, n_steps=256).learn(1024)
    beds.close()
    return int(model.num_timesteps)


def fight_in_two_processes() -> int:
    """The same, with one network for every crobe of a team. SuperSuit needs a fixed number of agents."""
    arena = supersuit.pettingzoo_env_to_vec_env_v1(parallel_env(rival="control", max_cycles=60, seats=32))
    arenas = VecMonitor(supersuit.concat_vec_envs_v1(arena, 2, num_cpus=2, base_class="stable_baselines3"))
    model = PPO("MultiInputPolicy", arenas, n_steps=64, batch_size=1024).learn(8192)
    arenas.close()
    return int(model.num_timesteps)


if __name__ == "__main__":
    torch.set_num_threads(1)
    before, after = learn_a_stand()
    print(f"Stands: it passes {after:.0%} of held-out variations, from {before:.0%}.")
    print(f"Grazing: {graze_in_two_processes():,} steps in two processes.")
    print(f"The arena: {fight_in_two_processes():,} steps in two processes.")
