"""No seabed dies or stalls in many seasons, its strength is exact, and its picture is as good late as early."""

from dataclasses import dataclass
from statistics import median

import numpy as np

from crobarium.app.session import Session
from crobarium.cli.io.workers import open_workers
from crobarium.core.work import spread
from crobarium.seabed.rules.state import FAMILIES
from crobarium.seabed.world import Seabed
from tools.bench.figures import with_spread
from tools.bench.judging import painted, write_sheets
from tools.bench.options import Options
from tools.hands.handwriting import handwriting_of
from tools.setup import CACHE

MINTS = 100
SEASONS = 20
JUDGED = 24
LATE = 10
"""So many mints are put on sheets for a judge, in their first season and in this one."""
STALLED = 0.4
"""A season has stalled if it grazes less of the mat than this."""
FOLDER = CACHE / "seasons"


@dataclass(frozen=True)
class Life:
    grazed: list[float]
    living: list[int]
    """In each season."""
    exact: bool
    thinking: float
    """The share of the living that asked their network, in the median tick up to the first preview."""
    drift: float
    """The most that any family's curl has changed by the late season, as a ratio."""
    scenes: list[bytes]


def life_of(token: str, is_judged: bool) -> Life:
    session = Session(token, [("world", "seabed")])
    world = session.world
    assert isinstance(world, Seabed)
    simulation = world.simulation
    strength = session.census()["strength"]
    thinking = []
    for _ in range(session.mint.preview_tick):
        world.step()
        thinking.append(simulation.state.thinking / np.count_nonzero(simulation.state.crobes.doing))
    censuses = []
    curls = []
    scenes = []
    for season in range(1, SEASONS + 1):
        if season > 1:
            session.advance(simulation.habitat.calendar.length)
        censuses.append(session.census())
        if season in (1, LATE):
            curls.append(np.array([handwriting_of(simulation, family).curl + 1 for family in range(FAMILIES)]))
            scenes += [world.scene().pack()] if is_judged else []
    return Life(
        [census["grazed"] for census in censuses],
        [census["living"] for census in censuses],
        all(census["strength"] == strength for census in censuses),
        median(thinking),
        float(np.exp(np.abs(np.log(curls[1] / curls[0])).max())),
        scenes,
    )


def run(options: Options) -> bool:
    tokens = options.hashes[:MINTS]
    lives = []
    with open_workers(scheduler=options.scheduler) as pool:
        for life in spread(pool, life_of, tokens, [number < JUDGED for number in range(len(tokens))]):
            lives.append(life)
            if len(lives) == min(JUDGED, len(tokens)):
                names = [f"{token} season {season}" for token in tokens[:JUDGED] for season in (1, LATE)]
                write_sheets(dict(zip(names, painted([s for one in lives for s in one.scenes]), strict=True)), FOLDER)
                print(
                    f"seasons: sheets of seasons 1 and {LATE} are in {FOLDER}, and their key is beside it", flush=True
                )
    sound = [life.exact and min(life.living) > 0 and min(life.grazed) >= STALLED for life in lives]
    print(f"seasons: {sum(sound)} of {len(lives)} seabeds live, graze and keep their strength for {SEASONS} seasons")
    print(f"  least of the mat grazed in a season  {with_spread([min(life.grazed) for life in lives])}")
    print(f"  thinking, in the median tick         {with_spread([life.thinking for life in lives])}")
    print(f"  greatest change in a family's curl   {with_spread([life.drift for life in lives])} by season {LATE}")
    return all(sound)
