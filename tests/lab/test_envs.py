import pickle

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


@pytest.mark.parametrize(("rival", "seats"), [(None, None), ("control", None), ("control", 12)])
def test_the_arena_passes_pettingzoos_tests(rival, seats):
    parallel_api_test(parallel_env(rival, seats=seats), num_cycles=400)
    parallel_seed_test(lambda: parallel_env(rival, max_cycles=40, seats=seats))


def test_a_seated_arena_keeps_every_agent_to_the_end_and_pays_as_the_other_does():
    seated, plain = parallel_env(max_cycles=60, seats=100), parallel_env(max_cycles=60)
    assert set(seated.reset(seed=3)[0]) == set(seated.possible_agents) > set(plain.reset(seed=3)[0])
    deaths = 0
    while seated.agents:
        actions = {agent: number % 7 for number, agent in enumerate(seated.possible_agents)}
        seen, rewards, terminations, truncations, _ = answers = seated.step(actions)
        living, paid, *_ = plain.step(actions)
        assert all(set(answer) == set(seated.possible_agents) for answer in answers)
        assert rewards == dict.fromkeys(rewards, 0) | paid
        assert {terminations[agent] or truncations[agent] for agent in seen} == {not seated.agents}
        assert not any(seen[agent]["observation"].any() for agent in seen.keys() - living)
        deaths += list(paid.values()).count(-1)
    assert deaths


def test_copies_of_an_arena_fight_different_rounds():
    pickled = pickle.dumps(parallel_env("shipped", seats=8))
    first, second = ([seen["observation"] for seen in pickle.loads(pickled).reset()[0].values()] for _ in range(2))
    assert not np.array_equal(first, second)


@pytest.mark.parametrize("name", ["Stands", "Grazing"])
def test_they_run_by_name_as_vectors_in_new_processes(name):
    def played(mode, **options):
        envs = gymnasium.make_vec(f"crobarium/{name}-v0", 2, mode, options, render_mode="rgb_array")
        envs.reset(seed=1)
        steps = [envs.step(np.array([tick % 7, 3]))[0] for tick in range(30)]
        pictures = envs.render()
        envs.close()
        return steps, pictures

    for here, there in zip(played("sync"), played("async", context="spawn"), strict=True):
        assert np.array_equal(here, there)


@pytest.mark.parametrize("make", [StandsEnv, GrazingEnv, parallel_env])
def test_each_draws_what_happens(make):
    env = make(render_mode="rgb_array")
    with pytest.raises(crobarium.InputError, match="Call reset"):
        env.render()
    env.reset(seed=2)
    before = env.render()
    for action in (0, 1):
        env.step({} if make is parallel_env else action)
    assert (before.shape, before.dtype) == ((400, 400, 3), np.uint8)
    assert (env.render() != before).any()
    assert make().render() is None
    with pytest.raises(crobarium.InputError, match="rgb_array"):
        make(render_mode="human")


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
