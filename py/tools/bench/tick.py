"""A tick of about 1,500 crobes, each with its own brain and learning, beside the same in JavaScript."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from statistics import mean, median

from playwright.sync_api import Page

from crobarium.app.session import Session
from crobarium.brain.pool import Pool
from crobarium.cli.pictures import fresh_hashes
from crobarium.core.arrays import counting
from crobarium.wild.world import Wild
from tools.bench.figures import ratios, with_spread
from tools.bench.options import Options
from tools.bench.yardstick import yardstick
from tools.hosting import open_site

TARGETS = {"flat": 0.8, "graph": 0.25}
CELLS = 200
CROBES = range(1350, 1650)
MINTS = 7
TICKS = 200
_TIMED = """async (ticks) => {
    const time = async (ticks) => {
        const started = performance.now();
        await crobarium.step(ticks, { paint: false });
        return performance.now() - started;
    };
    await time(ticks / 2);
    // Every step ends by painting once and taking a census, which are no part of a tick.
    const idle = await time(0);
    return { ms: ((await time(ticks)) - idle) / ticks, ...(await crobarium.census()) };
}"""


def _crowded(hashes: Iterable[str]) -> Iterator[Session]:
    """The mints that have the right crowd on the widest grid, with no brain shared between two crobes."""
    for token in hashes:
        session = Session(token, {"cells": CELLS, "brains": "own", "paused": True}.items())
        world = session.world
        assert isinstance(world, Wild)
        if len(crobes := world.simulation.state.crobes) in CROBES:
            pool = world.simulation.state.pool
            world.simulation.state.pool = Pool(pool.shape, pool.weights[crobes.brain])
            crobes.brain = counting(len(crobes))
            yield session


def _load(page: Page, session: Session) -> None:
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Load a world").click()
    chooser.value.set_files({"name": "world", "mimeType": "application/zip", "buffer": session.save()})
    while page.evaluate("crobarium.census()") != session.census():
        page.wait_for_timeout(100)


def run(options: Options) -> bool:
    ours = []
    theirs = {kind: list[dict[str, float]]() for kind in TARGETS}
    with open_site() as site, yardstick(site.browser, options) as baseline:
        page = site.visit("?paused=1")
        page.get_by_role("button", name="Menu").click()
        page.get_by_role("tab", name="Save and share").click()
        for session in islice(_crowded(chain(options.hashes, fresh_hashes("crowded"))), MINTS):
            _load(page, session)
            ours.append(census := page.evaluate(_TIMED, TICKS))
            for kind, runs in theirs.items():
                population = census["living"] + census["waste"]
                runs.append(baseline.evaluate("(given) => run(...given)", [kind, CELLS, population, 90]))
    times = [census["ms"] for census in ours]
    crowd = mean(census["living"] + census["waste"] for census in ours)
    print(f"tick: {len(ours)} mints at {CELLS} cells")
    thinking = mean(census["thinking"] for census in ours) / crowd
    print(f"  ours   {with_spread(times)} ms, {crowd:,.0f} crobes, {thinking:.0%} thinking")
    met = True
    for kind, runs in theirs.items():
        their_times = [run["ms_per_tick"] for run in runs]
        crowd, thinking = (mean(run[name] for run in runs) for name in ("population", "thinking"))
        print(f"  {kind:6} {with_spread(their_times)} ms, {crowd:,.0f} crobes, {thinking:.0%} thinking")
        print(f"         ratio {with_spread(ratios(times, their_times))}; target {TARGETS[kind]}")
        met &= median(ratios(times, their_times)) <= TARGETS[kind]
    return met
