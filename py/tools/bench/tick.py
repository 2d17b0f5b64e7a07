"""A tick of about 1,500 crobes, each with its own learning brain and most of them thinking, beside JavaScript's.

Ours is a whole tick of the free wild under `diet=strength`, with its steering, breeding and tails.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from statistics import mean, median

from playwright.sync_api import Page

from crobarium.app.session import Session
from crobarium.brain.pool import Pool
from crobarium.cli.drawing.commands import fresh_hashes
from crobarium.core.arrays import counting
from crobarium.wild.world import Wild
from tools.bench.figures import ratios, with_spread
from tools.bench.options import Options
from tools.bench.yardstick import yardstick
from tools.hosting import open_site

TARGET = 0.8
CELLS = 200
OUR_CELLS = 170
"""The yardstick's crobes bunch up, so ours need a smaller grid to have as many in sight."""
MIDDLE = 1500
THINKING = 2 / 3
SETTLING = 300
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


def _is_like_the_yardstick(census: Mapping[str, int]) -> bool:
    crowd = census["living"] + census["waste"]
    return crowd in CROBES and census["thinking"] >= THINKING * crowd


def _crowded(hashes: Iterable[str]) -> Iterator[Session]:
    """Free wilds that have settled at the right crowd, with no brain shared between two crobes."""
    for token in hashes:
        settings = {"rules": "free", "diet": "strength", "brains": "own", "cells": OUR_CELLS, "paused": True}
        founders = MIDDLE
        # A population settles at so many times its founders, so the second try is near.
        for _ in range(2):
            session = Session(token, [*settings.items(), ("crowd", founders)])
            session.advance(SETTLING)
            founders = founders * MIDDLE // session.census()["living"]
        if _is_like_the_yardstick(session.census()):
            world = session.world
            assert isinstance(world, Wild)
            state = world.simulation.state
            state.pool = Pool(state.pool.shape, state.pool.weights[state.crobes.brain])
            state.crobes.brain = counting(len(state.crobes))
            yield session


def _load(page: Page, session: Session) -> None:
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Load a world").click()
    chooser.value.set_files({"name": "world", "mimeType": "application/zip", "buffer": session.save()})
    while page.evaluate("crobarium.census()") != session.census():
        page.wait_for_timeout(100)


def _described(times: list[float], crowds: list[float], thinking: list[float]) -> str:
    return f"{with_spread(times)} ms, {mean(crowds):,.0f} crobes, {mean(thinking):.0%} thinking"


def run(options: Options) -> bool:
    ours = []
    theirs = []
    with open_site() as site, yardstick(site.browser, options) as baseline:
        page = site.visit("?paused=1")
        page.get_by_role("button", name="Share", exact=True).click()
        page.get_by_text("The whole world").click()
        for session in islice(_crowded(chain(options.hashes, fresh_hashes("crowded"))), MINTS):
            _load(page, session)
            ours.append(census := page.evaluate(_TIMED, TICKS))
            population = census["living"] + census["waste"]
            theirs.append(baseline.evaluate("(given) => run(...given)", ["flat", CELLS, population, TICKS]))
    times = [census["ms"] for census in ours]
    crowds = [census["living"] + census["waste"] for census in ours]
    thinking = ratios([census["thinking"] for census in ours], crowds)
    their_figures = [[run[name] for run in theirs] for name in ("ms_per_tick", "population", "thinking")]
    each = ratios(times, their_figures[0])
    print(f"tick: {len(ours)} free wilds, against the yardstick `flat`")
    print(f"  ours   {_described(times, crowds, thinking)}")
    print(f"  flat   {_described(*their_figures)}")
    print(f"  ratio  {with_spread(each)}; target {TARGET}")
    return median(each) <= TARGET and mean(thinking) >= THINKING
