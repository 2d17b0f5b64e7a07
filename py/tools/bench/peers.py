"""The Python API beside its peers: the arena against MAgent2's battle, and the free wild against Mesa's wolf-sheep.

Each side does what its users would. The environments get random actions, and both models record as they run. Both
are warmed up first, and timed in processor time.
"""

import gc
import time
from collections.abc import Callable
from statistics import mean, median
from typing import Any

import numpy as np

import crobarium
from crobarium.env import parallel_env
from tools.bench.figures import ratios, with_spread
from tools.bench.options import Options
from tools.bench.outsiders import make_importable

TARGET = 10
ROUNDS = 5
STEPS = 100
WARMING = 200
"""Ticks, by when a free wild's population has settled."""
CELLS = {0: 120, 1500: 200, 4000: 200}
"""The grid for each crowd. The first is a mint's own."""
MESA_WARMING = 5
MESA_STEPS = 20
"""Soon after these its animals die out, and it would be timed on little but its grass."""
MESA_FOUNDERS = 1.8
"""From this many times our population, its mean over those steps is about the same."""
MESA_CELLS_EACH = 400 / 150
"""As in its example, which has 150 animals on 400 cells."""


def _rate(step: Callable[[], int], count: int) -> tuple[float, float]:
    """Agent-steps a second, and the mean number of agents. `step` gives the number that it stepped."""
    gc.collect()
    started = time.process_time()
    agents = [step() for _ in range(count)]
    return sum(agents) / (time.process_time() - started), mean(agents)


def _environment(env: Any, seed: int) -> tuple[float, float]:
    random = np.random.default_rng(seed)
    env.reset(seed=seed)
    moves = env.action_space(env.agents[0]).n

    def step() -> int:
        agents = list(env.agents)
        env.step(dict(zip(agents, random.integers(moves, size=len(agents)).tolist(), strict=True)))
        if not env.agents:
            env.reset()
        return len(agents)

    return _rate(step, STEPS)


def _free_wild(token: str, crowd: int) -> tuple[float, float]:
    world = crobarium.open(token, rules="free", brains="own", crowd=crowd, cells=CELLS[crowd])
    before = world.step(WARMING)["living"]
    world.events()
    gc.collect()
    started = time.process_time()
    living = (before + world.step(STEPS)["living"]) / 2
    world.events()
    return living * STEPS / (time.process_time() - started), living


def _wolf_sheep(animals: float, seed: int) -> tuple[float, float]:
    from mesa.examples.advanced.wolf_sheep.agents import Sheep, Wolf
    from mesa.examples.advanced.wolf_sheep.model import WolfSheep
    from mesa.experimental.devs import ABMSimulator

    side = round((animals * MESA_CELLS_EACH) ** 0.5)
    simulator = ABMSimulator()
    model = WolfSheep(side, side, round(animals * 2 / 3), round(animals / 3), seed=seed, simulator=simulator)

    def step() -> int:
        stepped = sum(len(model.agents_by_type[kind]) for kind in (Sheep, Wolf))
        simulator.run_for(1)
        return stepped

    # A cell works out its neighbourhood when it is first asked.
    assert all(len(cell.neighborhood) for cell in model.grid)
    simulator.run_for(MESA_WARMING)
    return _rate(step, MESA_STEPS)


def _report(title: str, pairs: list[tuple[tuple[float, float], tuple[float, float]]]) -> float:
    """Prints our rates and theirs, and gives the median ratio."""
    print(title)
    ours, theirs = zip(*pairs, strict=True)
    for name, runs in (("ours", ours), ("theirs", theirs)):
        thousands = with_spread([rate / 1000 for rate, _ in runs], 0)
        print(f"  {name:7} {thousands} thousand steps a second, with {mean(count for _, count in runs):,.0f} agents")
    each = ratios([rate for rate, _ in ours], [rate for rate, _ in theirs])
    print(f"  ratio   {with_spread(each)}")
    return median(each)


def run(options: Options) -> bool:
    make_importable("peers")
    from magent2.environments import battle_v4

    envs = parallel_env(), battle_v4.parallel_env(map_size=25)
    _report(
        "peers: the arena, and MAgent2's battle",
        [(_environment(envs[0], n), _environment(envs[1], n)) for n in range(ROUNDS)],
    )
    met = True
    for crowd in CELLS:
        pairs = []
        for seed, token in enumerate(options.hashes[:ROUNDS]):
            ours = _free_wild(token, crowd)
            pairs.append((ours, _wolf_sheep(ours[1] * MESA_FOUNDERS, seed)))
        met &= (
            _report(f"peers: the free wild at crowd={crowd}, and Mesa's wolf-sheep; target {TARGET}", pairs) >= TARGET
        )
    return met
