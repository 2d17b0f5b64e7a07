import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import parallel_api_test, parallel_seed_test

import crobarium
from crobarium.env import GrazingEnv, StandsEnv, parallel_env

SHIPPED = crobarium.Brain.named("shipped")


def best(brain, observation, mask):
    return int(np.where(mask, brain.scores(observation), -np.inf).argmax())


@pytest.mark.parametrize("rival", [None, "control"])
def test_the_arena_passes_pettingzoos_tests(rival):
    parallel_api_test(parallel_env(rival), num_cycles=400)
    parallel_seed_test(lambda: parallel_env(rival, max_cycles=40))


@pytest.mark.parametrize("name", ["Stands", "Grazing"])
def test_the_others_pass_gymnasiums(name):
    check_env(gymnasium.make(f"crobarium/{name}-v0").unwrapped)


def test_a_good_brain_earns_more_in_the_arena_and_children_join():
    def earned(brain):
        env = parallel_env(rival="control", max_cycles=100)
        seen, infos = env.reset(seed=3)
        founders = set(seen)
        total = {}
        while env.agents:
            assert all(env.observation_space(agent).contains(seen[agent]) for agent in list(seen)[:2])
            actions = {agent: best(brain, *seen[agent].values()) for agent in env.agents if infos[agent]["alert"]}
            seen, rewards, _, _, infos = env.step(actions)
            total |= {agent: total.get(agent, 0) + reward for agent, reward in rewards.items()}
        return sum(total.values()), total.keys() - founders

    reward, children = earned(SHIPPED)
    assert reward > 0 > earned(crobarium.Brain.named("blank"))[0]
    assert children


def episode(env, brain, seed):
    observation, info = env.reset(seed=seed)
    total = 0
    over = False
    while not over:
        observation, reward, over, _, info = env.step(best(brain, observation, info["action_mask"]))
        total += reward
    return total


def test_a_good_brain_passes_stands_and_a_good_hand_grazes_more():
    stands = StandsEnv(held_out=True)
    passed = [
        sum(episode(stands, crobarium.Brain.named(name), seed) for seed in range(20)) for name in ("shipped", "blank")
    ]
    assert passed[0] >= 17 > 10 > passed[1]
    grazing = GrazingEnv(cells=40)
    blank = crobarium.open(crobarium.hash_of(0), world="seabed", cells=20, brain="blank").brain()
    assert episode(grazing, crobarium.Brain.named("comb"), 0) > episode(grazing, blank, 0) > 0


@pytest.mark.parametrize("action", [7, -1, 0.5, "west"])
def test_a_bad_action_and_a_step_before_reset_are_refused(action):
    env = parallel_env()
    with pytest.raises(crobarium.InputError, match="Call reset"):
        env.step({})
    env.reset(seed=0)
    with pytest.raises(crobarium.InputError, match="from 0 to 6"):
        env.step({env.agents[0]: action})
