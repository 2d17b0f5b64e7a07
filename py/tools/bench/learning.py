"""Autotrain in the page, from the seabed's blank brain, and the ground that its champion then takes from that brain."""

from statistics import mean

from crobarium.app.session import Session
from crobarium.cli.io.workers import open_workers
from crobarium.core.work import spread
from crobarium.mint.token import hash_from_text
from tools.bench.options import Options
from tools.hosting import DESK, open_site

SEEDS = 5
SECONDS = 90
MATS = 4
TARGET = 0.7


def share_won(brain: str, rival: str, token: str) -> float:
    """Of the ground grazed in one season, over two contests with the sides swapped."""
    shares = []
    for side, cast in enumerate((f"hands:{brain};{rival}", f"hands:{rival};{brain}")):
        session = Session(token, [("world", "seabed")])
        session.press("load_brain", given=cast)
        session.press("skip")
        shares.append(session.census()["ground"][side])
    return float(mean(shares))


def run(options: Options) -> bool:
    champions = []
    with open_site() as site:
        for token in options.hashes[:SEEDS]:
            with site.visit(f"?hash={token}&world=seabed&fast=1#brain=blank", **DESK) as page:
                page.get_by_role("button", name="More", exact=True).click()
                page.get_by_role("button", name="Brains", exact=True).click()
                page.get_by_role("button", name="Autotrain", exact=True).click()
                page.wait_for_timeout(SECONDS * 1000)
                champions.append(page.evaluate("crobarium.brain()"))
    print(
        f"learning: the ground taken from blank on {MATS} fresh mats, after {SECONDS} s of autotrain; target {TARGET}"
    )
    mats = [hash_from_text(f"unseen {number}") for number in range(MATS)]
    with open_workers(scheduler=options.scheduler) as pool:
        shares = [mean(spread(pool, share_won, [brain] * MATS, ["blank"] * MATS, mats)) for brain in champions]
    print("  " + "  ".join(f"{share:.2f}" for share in shares))
    return min(shares) >= TARGET
