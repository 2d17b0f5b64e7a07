"""Evolution solves each zone, and only with selection; radiation kills fewer as it goes; and it is fast."""

from dataclasses import dataclass
from functools import partial
from statistics import mean, median
from time import perf_counter

from crobarium.app.session import Session
from crobarium.cli.io.workers import open_workers
from crobarium.core.work import spread
from crobarium.trials import rules
from crobarium.trials.policies import own_genes
from crobarium.trials.world import Trials
from tools.bench.figures import with_spread
from tools.bench.options import Options
from tools.hosting import open_site

MINTS = 20
FEW = 4
STEPS_A_SECOND = 1_000_000
_TIMED = """async () => {
    const started = performance.now();
    const { living } = await crobarium.step(600, { paint: false });
    return (living * 600) / ((performance.now() - started) / 1000);
}"""


@dataclass(frozen=True)
class Evolution:
    chance: float
    survival: list[float]
    irradiated: list[float]


def _trial(token: str, **settings: object) -> rules.Trial:
    world = Session(token, {"world": "trials", **settings}.items()).world
    assert isinstance(world, Trials)
    return world.simulation.trial


def evolve(token: str, generations: int, enough: float = 2.0, **settings: object) -> Evolution:
    """Stops early once survival is `enough`, or for a zone that isn't the east, three times chance."""
    trial = _trial(token, **settings)
    room = ~trial.field.barrier
    evolution = Evolution((trial.field.safe & room).sum() / room.sum(), [], [])
    enough = enough if settings["zone"] == "east" else min(enough, 3 * evolution.chance)
    while len(evolution.survival) < generations and max(evolution.survival, default=0) < enough:
        for _ in range(trial.length):
            rules.tick(trial, own_genes)
        rules.next_generation(trial)
        evolution.survival.append(trial.survivors / trial.started)
        evolution.irradiated.append(trial.irradiated / trial.started)
    return evolution


def _steps_a_second(token: str) -> float:
    trial = _trial(token, cells=200)
    started = perf_counter()
    for _ in range(trial.length):
        rules.tick(trial, own_genes)
    rules.next_generation(trial)
    return trial.started * trial.length / (perf_counter() - started)


def run(options: Options) -> bool:
    hashes = options.hashes[:MINTS]
    few = options.hashes[:FEW]
    speeds = [_steps_a_second(token) / 1e6 for token in hashes[:7]]
    with open_site() as site:
        in_page = site.visit(f"?hash={hashes[0]}&world=trials&cells=200&paused=1").evaluate(_TIMED) / 1e6
    print(f"trials: million creature-steps a second: CPython {with_spread(speeds)}, the page {in_page:.2f}", flush=True)
    met = [median(speeds) * 1e6 >= STEPS_A_SECOND]
    with open_workers(scheduler=options.scheduler) as pool:
        east = list(spread(pool, partial(evolve, generations=30, enough=0.9, zone="east"), hashes))
        solved = [len(one.survival) for one in east if max(one.survival) >= 0.9]
        print(f"  east          {len(solved)} of {len(east)} reach 90%, in generation {with_spread(solved, 0)}")
        met.append(len(solved) >= 0.9 * len(east))
        idle = list(spread(pool, partial(evolve, generations=30, zone="east", selection=False), few))
        first, last = (mean(one.survival[at] for one in idle) for at in (0, -1))
        print(
            f"  no selection  {first:.0%} at first and {last:.0%} after 30; chance {mean(o.chance for o in idle):.0%}"
        )
        met.append(abs(last - first) < 0.05)
        for zone in ("corners", "centre", "edges", "stripes"):
            runs = list(spread(pool, partial(evolve, generations=200, enough=0.85, zone=zone), few))
            reached = [max(one.survival) >= min(0.85, 3 * one.chance) for one in runs]
            taken = with_spread([len(one.survival) for one in runs], 0)
            print(f"  {zone:13} {sum(reached)} of {len(runs)} reach three times chance, in {taken}", flush=True)
            met.append(all(reached))
        rayed = list(spread(pool, partial(evolve, generations=20, zone="east", radiation=True), few))
    first, last = (mean(one.irradiated[at] for one in rayed) for at in (0, -1))
    print(f"  radiation     kills {first:.0%} at first and {last:.0%} after 20")
    return all(met) and last < first
