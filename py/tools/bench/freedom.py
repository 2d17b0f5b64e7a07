"""Under the free rules a mint lives, its brains decide fights, and its genes evolve."""

from dataclasses import dataclass, replace
from statistics import mean, median, stdev

import numpy as np

from crobarium.cli.io.workers import open_workers
from crobarium.core.arrays import Floats
from crobarium.core.work import spread
from crobarium.wild.free.simulation import FreeSimulation
from crobarium.wild.free.world import FreeMint
from crobarium.wild.networks import wild_kind
from crobarium.wild.rules.genes import Gene
from tools.bench.figures import with_spread
from tools.bench.options import Options

MINTS = 40
SETTLED = 300
"""The ticks in which the founders find the river. They are left out of the figures."""
EVOLVED = 3000
LONG = 10_000
MIRROR_TICKS = 1000
SAMPLE_EVERY = 20
STILL = 200
"""A mint has frozen if this many ticks go by with no birth, or with no meal."""
SECTIONS = 4


@dataclass(frozen=True)
class Life:
    """What became of one mint in each experiment."""

    sound: bool
    thinking: float
    swing: float
    """The greatest population over the least, less one."""
    generation: int
    maturity: float
    silenced_maturity: float
    """How far the mean of that gene moved, in ticks: as it is, and with no effect."""
    apart: float
    """How many times more the fenced sections' genes differ than those of the same areas with no fences."""
    against_blank: float
    against_itself: float


def _simulation(token: str, fight: str = "", **settings: int) -> FreeSimulation:
    world = FreeMint(token).start(settings)
    if fight:
        world.brains.load(wild_kind(is_advanced=False, sides=2).read(fight))
    return world.simulation


def _run(simulation: FreeSimulation, ticks: int) -> FreeSimulation:
    """Runs on to a tick, or until a fight is decided."""
    while simulation.tick < ticks and (simulation.state.sides == 1 or min(simulation.shares) > 0):
        simulation.step()
    return simulation


def _maturity(simulation: FreeSimulation) -> float:
    return float(simulation.state.crobes.genes[:, Gene.MATURITY].mean())


def _difference_of_quarters(simulation: FreeSimulation) -> float:
    """The spread of the four quarters' mean genes, each as a share of its range."""
    crobes = simulation.state.crobes
    genome = simulation.habitat.genome
    place = simulation.habitat.grid.centres[crobes.cell]
    quarter = 2 * (place.real > 0) + (place.imag > 0)
    means: Floats = np.array([crobes.genes[quarter == each].mean(axis=0) for each in set(quarter.tolist())])
    return float((means.std(axis=0) / (genome.high - genome.low)).mean())


def life_of(token: str) -> Life:
    simulation = _simulation(token)
    state = simulation.state
    strength = int(state.crobes.strength.sum())
    founders_maturity = _maturity(simulation)
    sound = True
    living = []
    thinking = []
    for tick in range(SETTLED, LONG + 1, SAMPLE_EVERY):
        _run(simulation, tick)
        sound &= int(state.crobes.strength.sum()) == strength and tick - min(state.last_birth, state.last_kill) < STILL
        if tick <= EVOLVED:
            living.append(int(np.count_nonzero(~state.crobes.waste)))
            thinking.append(state.thinking / living[-1])
        if tick == EVOLVED:
            generation = simulation.census()["generation"]
            maturity = _maturity(simulation)
            unfenced = _difference_of_quarters(simulation)

    silenced = _simulation(token)
    silenced.habitat = replace(silenced.habitat, silenced=(Gene.MATURITY,))
    return Life(
        sound,
        median(thinking),
        max(living) / min(living) - 1,
        generation,
        maturity - founders_maturity,
        _maturity(_run(silenced, EVOLVED)) - founders_maturity,
        _difference_of_quarters(_run(_simulation(token, sections=SECTIONS), EVOLVED)) / unfenced,
        _run(_simulation(token, "versus:shipped;blank"), EVOLVED).shares[0],
        _run(_simulation(token, "versus:shipped;shipped"), MIRROR_TICKS).shares[0],
    )


def run(options: Options) -> bool:
    with open_workers(scheduler=options.scheduler) as pool:
        return report(list(spread(pool, life_of, options.hashes[:MINTS])))


def report(lives: list[Life]) -> bool:
    count = len(lives)
    sound = sum(life.sound for life in lives)
    thinking = [life.thinking for life in lives]
    swing = [life.swing for life in lives]
    generation = [life.generation for life in lives]
    earlier = sum(life.maturity < 0 for life in lives)
    silenced = sum(life.silenced_maturity < 0 for life in lives)
    apart = [life.apart for life in lives]
    won = sum(life.against_blank >= 0.8 for life in lives)
    mirror = [life.against_itself for life in lives]
    doubt = 1.96 * stdev(mirror) / count**0.5
    print(f"freedom: {sound} of {count} mints breed, eat and keep their strength to tick {LONG:,}. By {EVOLVED:,}:")
    print(f"  thinking, in the median tick   {with_spread(thinking)}; target 0.2")
    print(f"  swing of the population        {with_spread(swing)}; target 0.33")
    print(f"  generation                     {with_spread(generation)}; target 20")
    print(f"  maturity comes earlier in      {earlier}, and with no effect in {silenced}; target 3 in 4, and not")
    print(f"  fenced genes differ more by    {with_spread(apart)}; target over 1")
    print(f"  shipped holds 80% from blank   in {won}; target 19 in 20")
    print(f"  the first of two like sides    {mean(mirror):.2f} ± {doubt:.2f} at tick {MIRROR_TICKS:,}; target 0.5")
    lively = median(thinking) >= 0.2 and median(swing) >= 1 / 3 and median(generation) >= 20
    evolves = earlier >= 0.75 * count > max(silenced, count - silenced) and median(apart) > 1
    fair = won >= 0.95 * count and abs(mean(mirror) - 0.5) <= doubt
    return sound == count and lively and evolves and fair
