"""The sweep: no mint dies, freezes or floods between ticks 300 and 3,000."""

from dataclasses import dataclass, field
from statistics import median

import numpy as np

from crobarium.cli.io.workers import open_workers
from crobarium.core.work import spread
from crobarium.wild.look.tails import knot_count
from crobarium.wild.traits.options import Calling, Tails
from crobarium.wild.world import WildMint
from tools.bench.options import Options

FIRST = 300
LAST = 3000
WINDOW = 300
VISIBLE = 0.05
"""The least shift of a share that counts as winning or losing ground."""


@dataclass
class Health:
    token: str
    homed: bool
    tail_points: int = 0
    least_living: float = 1.0
    """As a share of the founders."""
    fullest: float = 0.0
    longest_fast: int = 0
    longest_barren: int = 0
    """The most ticks between one meal and the next, and between one birth and the next."""
    shift: float = 0.0
    """The most that any family's share of the living moved from where it began."""
    faults: set[str] = field(default_factory=set)


def examine(token: str, last: int = LAST) -> Health:
    """Checks every tick, not a sample of them."""
    mint = WildMint(token)
    world = mint.start({})
    state = world.simulation.state
    health = Health(token, homed=mint.traits.way == Calling.HOME)
    founders = len(state.crobes)
    strength = state.crobes.strength.sum()
    first_shares = np.bincount(state.crobes.family, minlength=3) / founders
    last_meal = last_birth = 0
    while state.tick < last:
        meals = state.meals
        births = state.births
        world.simulation.step()
        last_meal = state.tick if state.meals > meals else last_meal
        last_birth = state.tick if state.births > births else last_birth
        if state.crobes.strength.sum() != strength:
            health.faults.add("strength changed")
        if state.tick < FIRST:
            continue
        families = state.crobes.family[~state.crobes.waste]
        if len(families) < 12 or len(families) * 3 < founders:
            health.faults.add("died")
            break
        health.least_living = min(health.least_living, len(families) / founders)
        health.fullest = max(health.fullest, len(state.crobes) / world.simulation.habitat.grid.size)
        health.longest_fast = max(health.longest_fast, state.tick - last_meal)
        health.longest_barren = max(health.longest_barren, state.tick - last_birth)
        shares = np.bincount(families, minlength=3) / len(families)
        health.shift = max(health.shift, float(np.abs(shares - first_shares).max()))
        if mint.traits.tails != Tails.OFF:
            health.tail_points = max(health.tail_points, len(state.crobes) * knot_count(world.look.sheet))
    if not health.homed and last >= LAST and health.shift < VISIBLE:
        health.faults.add(f"no family's share moved by more than {health.shift:.0%}")
    if health.fullest > 0.6:
        health.faults.add("flooded")
    if max(health.longest_fast, health.longest_barren) >= WINDOW:
        health.faults.add(f"froze: {health.longest_fast} ticks without a meal, {health.longest_barren} without a birth")
    return health


def run(options: Options) -> bool:
    with open_workers(scheduler=options.scheduler) as pool:
        mints = list(spread(pool, examine, options.hashes))
    failed = [mint for mint in mints if mint.faults]
    for mint in failed:
        print(mint.token, "; ".join(sorted(mint.faults)))
    free = sorted(mint.shift for mint in mints if not mint.homed) or [0.0]
    points = [mint.tail_points for mint in mints]
    print(f"sweep: {len(mints) - len(failed)} of {len(mints)} mints are healthy from tick {FIRST} to {LAST:,}")
    print(f"  fewest living, of the founders    {min(mint.least_living for mint in mints):.0%}")
    print(f"  fullest grid                      {max(mint.fullest for mint in mints):.0%}")
    print(f"  most ticks without a meal         {max(mint.longest_fast for mint in mints)}")
    print(f"  most ticks without a birth        {max(mint.longest_barren for mint in mints)}")
    print(f"  tail points drawn                 median {median(points):,.0f}, most {max(points):,}")
    print(f"  mints with no homes               {sum(not mint.homed for mint in mints) / len(mints):.0%}")
    print(f"  their largest shift of a share    least {free[0]:.0%}, median {median(free):.0%}")
    return not failed
