"""The meadow keeps its eight species, with the keeper and without, and schooling lengthens lives."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice

import numpy as np

from crobarium.app.session import Session
from crobarium.cli.drawing.commands import fresh_hashes
from crobarium.cli.io.workers import open_workers
from crobarium.core.arrays import Ints
from crobarium.core.work import spread
from crobarium.meadow.rules.state import DEATHS
from crobarium.meadow.schooling.curriculum import MeadowCurriculum
from crobarium.meadow.world import Meadow
from crobarium.school.exam import exam
from tools.bench.options import Options

MINTS = 20
ALONE = 10_000
KEPT = 50_000
WHOLE = 14
LONGER = 3
STARVED = 0.02


@dataclass(frozen=True)
class Fate:
    counts: Ints
    fewest: int
    """Of any species, at any tick."""
    deaths: Ints
    interventions: int
    founders_life: float
    """The mean ticks from tick 0 to a founder's death, or to the end."""
    exact: bool


def fate(token: str, ticks: int, keeper: bool = False, schooled: bool = True) -> Fate:
    world = Session(
        token, {"world": "meadow", "keeper": keeper, "brain": "shipped" if schooled else "blank"}.items()
    ).world
    assert isinstance(world, Meadow)
    state = world.simulation.state
    fauna = world.simulation.habitat.fauna
    lived = 0
    founders = len(state.herd)
    mass = world.simulation.census()["mass"]
    fewest = len(state.herd)
    while state.tick < ticks and len(state.herd):
        world.step()
        lived += int(np.count_nonzero(state.herd.id < founders))
        fewest = min(fewest, int(state.counts(fauna).min()))
    exact = world.simulation.census()["mass"] == mass
    return Fate(state.counts(fauna), fewest, state.deaths, state.interventions, lived / founders, exact)


def whole(fates: Sequence[Fate]) -> int:
    return sum(bool(one.counts.all()) for one in fates)


def unseen() -> list[str]:
    return list(islice(fresh_hashes("unseen meadows"), MINTS))


def run(options: Options) -> bool:
    with open_workers(scheduler=options.scheduler) as pool:
        fates = list(spread(pool, partial(fate, ticks=ALONE), unseen()))
        blank = list(spread(pool, partial(fate, ticks=ALONE, schooled=False), unseen()))
    deaths = np.sum([one.deaths for one in fates], axis=0)
    curriculum = MeadowCurriculum()
    shares = dict(zip(DEATHS, deaths / deaths.sum(), strict=True))
    schooled_life, blank_life = (float(np.mean([one.founders_life for one in group])) for group in (fates, blank))
    marks = exam(curriculum, curriculum.players["shipped"], "unseen", 200)
    print(f"meadow: {whole(fates)} of {MINTS} have all eight species at tick {ALONE:,}, unkept; target {WHOLE}")
    print(f"  mean counts       {np.mean([one.counts for one in fates], axis=0).round()}")
    print(f"  fewest of a kind  {sorted(one.fewest for one in fates)}")
    print(f"  deaths            {', '.join(f'{cause} {share:.1%}' for cause, share in shares.items())}")
    print(f"  a founder lives   {schooled_life:,.0f} ticks schooled and {blank_life:,.0f} blank; target {LONGER} times")
    print(f"  held-out stands   {marks.share:.1%} of {marks.total}")
    lives = schooled_life >= LONGER * blank_life and shares["hunger beside food"] < STARVED
    return whole(fates) >= WHOLE and lives and marks.share >= 0.95 and all(one.exact for one in fates)
