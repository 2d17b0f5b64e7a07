"""How long the page takes to autotrain a blank brain, in fast mode."""

from time import perf_counter

from crobarium.brain.network import blank_brain
from crobarium.brain.text import read_brain, write_brain
from crobarium.wild.arena.battle import result
from crobarium.wild.rules.policies import control
from crobarium.wild.rules.senses import SHAPE
from tools.bench.brains import ROUNDS, TRAINING
from tools.bench.options import Options
from tools.hosting import DESK, open_site

MINUTES = 10
_TRAINED = """(ticks) => [...document.querySelectorAll("dt")].some(
    (term) => term.textContent === "Ticks" && term.nextElementSibling.textContent.replaceAll(",", "") >= ticks,
)"""


def run(options: Options) -> bool:
    with open_site() as site:
        page = site.visit(f"?hash={options.hashes[0]}&brains=hivemind&fast=1&paused=1", **DESK)
        page.evaluate("(text) => crobarium.loadBrain(text)", write_brain(blank_brain(SHAPE)))
        page.get_by_role("button", name="More", exact=True).click()
        page.get_by_role("button", name="Brains", exact=True).click()
        page.get_by_role("button", name="Autotrain", exact=True).click()
        started = perf_counter()
        page.wait_for_function(_TRAINED, arg=TRAINING, polling=500, timeout=3 * MINUTES * 60_000)
        minutes = (perf_counter() - started) / 60
        champion = read_brain(page.evaluate("crobarium.brain()"))
    print(f"autotrain: {TRAINING:,} ticks take the page {minutes:.1f} minutes; aim {MINUTES}")
    print(f"  its champion against control  {result((champion, control), 'unseen', ROUNDS)}")
    return minutes <= MINUTES
