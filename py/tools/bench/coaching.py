"""Coaching betters the shipped brain on one core, and the brain's challenge, slimmed, fits a chat and still wins."""

import time
from dataclasses import dataclass
from urllib.parse import urlencode

from crobarium.app import playback
from crobarium.app.session import Session
from crobarium.brain.network import Network
from crobarium.brain.text import read_brain, write_brain
from crobarium.cli.io.workers import open_workers
from crobarium.core.limits import CHAT_LIMIT
from crobarium.core.work import spread
from crobarium.mint.reading import read_link
from crobarium.wild.arena.battle import Tally, result
from crobarium.wild.rules.policies import shipped_brain
from crobarium.wild.schooling.coaching.coach import SESSIONS, Coach
from tools.bench.options import Options

SEEDS = 5
ROUNDS = 800
TARGET = 0.55
MOST_SECONDS = 600
SITE = "https://gallery.example.org/artists/someone/crobarium/index.html"


@dataclass(frozen=True)
class Outcome:
    seconds: float
    """Of the processor's time, so that a busy machine does not count."""
    whole: Tally
    link: str
    slim: Tally


def slim_challenge(brain: Network, token: str) -> str:
    """The link that the page sends for this brain, after Slim it if that is needed."""
    session = Session(token)
    session.press("load_brain", given=write_brain(brain))
    session.press("slim")
    if performance := session.performance:
        while not performance.show.over:
            playback.play(session, 1)
    (effect,) = session.press("send_fighter" if performance else "challenge").effects
    return f"{SITE}?{urlencode(effect['query'])}#{effect['fragment']}"


def _one_seed(number: int, token: str) -> Outcome:
    shipped = shipped_brain()
    started = time.process_time()
    coach = Coach(shipped, shipped, f"coaching {number}")
    for _ in coach.run():
        pass
    seconds = time.process_time() - started
    link = slim_challenge(coach.champion, token)
    received = read_brain(dict(read_link(link).parameters)["challenge"])
    whole = result((coach.champion, shipped), f"unseen {number}", ROUNDS)
    return Outcome(seconds, whole, link, result((received, shipped), f"unseen {number}", ROUNDS))


def run(options: Options) -> bool:
    print(f"coaching: {SESSIONS} sessions from the shipped brain and against it; target {TARGET:.0%}, and 50% slimmed")
    outcomes = []
    with open_workers(options.jobs, options.scheduler) as pool:
        for outcome in spread(pool, _one_seed, range(SEEDS), options.hashes):
            sent = f"in a link of {len(outcome.link):,} characters, {outcome.slim}"
            print(f"  after {outcome.seconds:.0f} s, {outcome.whole}; {sent}", flush=True)
            outcomes.append(outcome)
    good = [outcome for outcome in outcomes if outcome.whole.share >= TARGET and outcome.seconds <= MOST_SECONDS]
    travel = all(len(outcome.link) < CHAT_LIMIT and outcome.slim.share > 0.5 for outcome in good)
    return len(good) >= SEEDS - 1 and travel
