"""A tick of about 1,500 crobes, each with its own learning brain, beside JavaScript's, in processor time.

Ours is a whole tick of the free wild under `diet=strength`, with its steering, breeding and tails. Its forward passes,
learning steps and births are counted in CPython, where the same ticks give the same world, and the yardstick does as
many of each.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain, islice
from statistics import mean, median
from unittest.mock import patch

from playwright.sync_api import Page

from crobarium.app.session import Session
from crobarium.brain.learning import reinforce
from crobarium.brain.pool import Pool
from crobarium.cli.drawing.commands import fresh_hashes
from crobarium.core.arrays import counting
from crobarium.wild.free.rules import lessons
from crobarium.wild.world import Wild
from tools.bench.figures import ratios, with_spread
from tools.bench.options import Options
from tools.bench.yardstick import processor_clock, yardstick
from tools.hosting import open_site

TARGET = 6.3
CELLS = 170
MIDDLE = 1500
THINKING = 2 / 3
SETTLING = 300
CROBES = range(1350, 1650)
MINTS = 5
WARMING = 64
TICKS = 64
TURNS = 3
THEIR_TICKS = 8 * TICKS
"""The yardstick runs for longer, as the clock counts only hundredths of a second."""
_STEP = "(ticks) => crobarium.step(ticks, { paint: false })"
_RUN = "(ticks) => yardstick.run(ticks)"
Work = dict[str, float]


def _is_crowded(census: Mapping[str, int]) -> bool:
    crowd = census["living"] + census["waste"]
    return crowd in CROBES and census["thinking"] >= THINKING * crowd


def _crowded(hashes: Iterable[str]) -> Iterator[Session]:
    """Free wilds that have settled at the right crowd, with no brain shared between two crobes."""
    for token in hashes:
        settings = {"rules": "free", "diet": "strength", "brains": "own", "cells": CELLS, "paused": True}
        founders = MIDDLE
        # A population settles at so many times its founders, so the second try is near.
        for _ in range(2):
            session = Session(token, [*settings.items(), ("crowd", founders)])
            session.advance(SETTLING)
            founders = founders * MIDDLE // session.census()["living"]
        if _is_crowded(session.census()):
            world = session.world
            assert isinstance(world, Wild)
            state = world.simulation.state
            state.pool = Pool(state.pool.shape, state.pool.weights[state.crobes.brain])
            state.crobes.brain = counting(len(state.crobes))
            yield session


def _load(page: Page, session: Session) -> None:
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Load a world", exact=True).click()
    chooser.value.set_files({"name": "world", "mimeType": "application/zip", "buffer": session.save()})
    while page.evaluate("crobarium.census()") != session.census():
        page.wait_for_timeout(100)


def work_of(session: Session, ticks: int) -> Work:
    """Runs some ticks, and counts the work of the mean one. An answer that a brain recalls is no forward pass."""
    before = session.census()
    with (
        patch.object(Pool, "think", autospec=True, side_effect=Pool.think) as thinking,
        patch.object(lessons, "reinforce", side_effect=reinforce) as learning,
    ):
        session.advance(ticks)
    after = session.census()
    return {
        "crobes": mean(census["living"] + census["waste"] for census in (before, after)),
        "passes": sum(len(call.args[1]) for call in thinking.call_args_list) / ticks,
        "lessons": sum(len(call.args[2]) for call in learning.call_args_list) / ticks,
        "births": (after["births"] - before["births"]) / ticks,
    }


def _spent(clock: Callable[[], float], page: Page, script: str, ticks: int) -> float:
    started = clock()
    page.evaluate(script, ticks)
    return clock() - started


def _race(clock: Callable[[], float], page: Page, rival: Page) -> tuple[float, float]:
    """Each side's milliseconds a tick, taken in turns."""
    ours = theirs = 0.0
    for _ in range(TURNS):
        # Every step ends by painting once and taking a census, which are no part of a tick.
        ours += _spent(clock, page, _STEP, TICKS) - _spent(clock, page, _STEP, 0)
        theirs += _spent(clock, rival, _RUN, THEIR_TICKS)
    return ours / (TURNS * TICKS), theirs / (TURNS * THEIR_TICKS)


def _described(times: Iterable[float], works: list[Work]) -> str:
    counts = ", ".join(f"{mean(work[name] for work in works):,.1f} {name}" for name in works[0])
    return f"{with_spread(list(times))} ms; {counts}"


def run(options: Options) -> bool:
    times = []
    our_work = []
    their_work = []
    with open_site() as site, yardstick(site.browser) as rival:
        page = site.visit("?paused=1")
        page.get_by_role("button", name="Share", exact=True).click()
        page.get_by_text("The whole world").click()
        clock = processor_clock(site.browser)
        for session in islice(_crowded(chain(options.hashes, fresh_hashes("crowded"))), MINTS):
            _load(page, session)
            page.evaluate(_STEP, WARMING)
            session.advance(WARMING)
            our_work.append(work_of(session, TURNS * TICKS))
            rival.evaluate("(work) => { window.yardstick = new Yardstick(work); }", our_work[-1])
            rival.evaluate(_RUN, THEIR_TICKS)
            times.append(_race(clock, page, rival))
            their_work.append(rival.evaluate(_RUN, TICKS))
            assert page.evaluate("crobarium.census()") == session.census()
    ours, theirs = zip(*times, strict=True)
    print(f"tick: {len(ours)} free wilds, against tuned JavaScript")
    print(f"  ours    {_described(ours, our_work)}")
    print(f"  theirs  {_described(theirs, their_work)}")
    print(f"  ratio   {with_spread(ratios(ours, theirs))}; target {TARGET}")
    return median(ratios(ours, theirs)) <= TARGET
